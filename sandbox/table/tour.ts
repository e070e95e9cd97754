import { collections } from "../client/collections";
import { game } from "../client/game";
import { text } from "../client/i18n";
import { session } from "../client/session";
import { Actor } from "../documents/actor";
import { Combat } from "../documents/combat";
import { Scene } from "../documents/scene";
import { TOUR_CAST } from "./actors";
import { recast } from "./cast-world";
import { TOUR } from "./situations";

type Api = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** Activates a scene. An encounter shows on every scene until it is linked to one, so those in view stay behind. */
export async function leaveFor(scene: Scene): Promise<void> {
  const unlinked = collections.combats.filter((combat) => !combat.scene);
  await Combat.updateDocuments(unlinked.map(({ id }) => ({ _id: id, scene: collections.scenes.current?.id ?? null })));
  await scene.activate();
}

/** Opens a fresh copy of a stop's scene, in place of the last stop and its combat. */
export async function visit(stopId: string): Promise<void> {
  const { scene: sceneData, dice = [], calls = [], alert } = TOUR.find(({ id }) => id === stopId)!;
  const earlier = collections.scenes.filter((scene) => Boolean(scene.getFlag("world", "tour"))).map(({ id }) => id);
  await Actor.createDocuments(
    TOUR_CAST.filter(({ _id }) => !collections.actors.has(_id as string)).map((actor) =>
      recast(actor, session.world.system),
    ),
    { keepId: true },
  );

  // The tour tells the articles' own situations.
  if (game.settings.settings.has(`${session.moduleId}.ruleset`))
    await game.settings.set(session.moduleId, "ruleset", "articles");

  const scene = (await Scene.create({
    ...sceneData(),
    name: text(`Tour.${stopId}.Title`),
    "flags.world.tour": stopId,
  })) as Scene;
  await leaveFor(scene);
  const fought = collections.combats.filter((combat) => earlier.includes(combat.scene?.id ?? ""));
  await Combat.deleteDocuments(fought.map(({ id }) => id));
  await Scene.deleteDocuments(earlier);
  session.hub.loadedDice.splice(0, Infinity, ...dice);

  const { api } = game.modules.get(session.moduleId) as unknown as { api: Api };
  if (alert)
    await api.setAttention!(
      scene.tokens.filter(({ name }) => name === alert),
      "alert",
    );
  for (const [name, ...args] of calls) await api[name]!(...args);
}
