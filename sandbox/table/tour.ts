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

/** Opens a fresh copy of a stop's scene, in place of the last stop and its combat. */
export async function visit(stopId: string): Promise<void> {
  const { scene: sceneData, dice = [], calls = [], alert } = TOUR.find(({ id }) => id === stopId)!;
  const earlier = collections.scenes.filter((scene) => Boolean(scene.getFlag("world", "tour"))).map(({ id }) => id);
  const fought = collections.combats.filter(({ combatants }) =>
    combatants.some(({ sceneId }) => earlier.includes(sceneId!)),
  );
  await Combat.deleteDocuments(fought.map(({ id }) => id));
  await Actor.createDocuments(
    TOUR_CAST.filter(({ _id }) => !collections.actors.has(_id as string)).map((actor) => recast(actor, game.system.id)),
    { keepId: true },
  );

  // The tour tells the articles' own situations.
  await game.settings.set(session.moduleId, "ruleset", "articles");

  const scene = (await Scene.create({
    ...sceneData(),
    name: text(`Tour.${stopId}.Title`),
    "flags.world.tour": stopId,
  })) as Scene;
  await scene.activate();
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
