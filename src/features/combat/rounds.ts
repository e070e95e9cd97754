import { knownOfCombat } from "../../engine/knowledge/combats";
import { idsOf } from "../../engine/perception/snapshot";
import { bySide } from "../../engine/rules/sides";
import { scenesOf, shownTokenIds } from "../../foundry/combats";
import { alone } from "../../foundry/failures";
import { knowledge, record } from "../../foundry/knowledge";
import { batched, inTurn } from "../../foundry/queue";
import { combatOn, fights, sidesOfCombat } from "../../foundry/sides";
import { remindOfArrivals } from "../arrivals/reminders";
import { checkCombat } from "./check";
import { hearFight } from "./fight-noise";
import { addWaiting } from "./joining";

/** The actors who are in some other combat, whose marks wait for its round to end. */
function sparedUuids(combat: Combat): string[] {
  const uuidsIn = ({ combatants }: Combat): string[] => combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []);
  const own = new Set(uuidsIn(combat));
  return fights()
    .flatMap(uuidsIn)
    .filter((uuid) => !own.has(uuid));
}

/** Foundry's `combatStart` fires on one client, before the update, and not at all for Next Round; the round itself is the signal. */
export async function onRoundChange(combat: Combat): Promise<void> {
  const { round } = combat;
  await inTurn(async () => {
    const scenes = scenesOf(combat).filter((scene) => (combatOn(scene) ?? combat) === combat);
    record("roundBegan", { combatId: combat.id!, round, sparedUuids: sparedUuids(combat), sceneIds: idsOf(scenes) });
    const heardOn = round === 1 ? await checkCombat(combat) : null;
    await remindOfArrivals(scenes);
    await hearFight(combat, heardOn);
    if (round > 0) alone(() => addWaiting(combat), null);
  });
}

/** Attends to any round that began while no GM was there to see it. */
export async function catchUpOnRounds(): Promise<void> {
  const missed = game.combats.filter((combat) => combat.round !== (knownOfCombat(knowledge(), combat.id!)?.round ?? 0));
  await Promise.all(missed.map(onRoundChange));
}

/** Foes who join a combat that began with none, in round 1, have its card ruled again. */
export const onCombatantAdded = batched(async (combatants: Combatant[]) => {
  for (const combat of new Set(combatants.map(({ parent }) => parent!))) {
    if (knownOfCombat(knowledge(), combat.id!)?.openCheck) await checkCombat(combat);
  }
});

/** An open door may carry a fight to new ears. */
export async function onDoorOpened(scene: Scene): Promise<void> {
  await inTurn(async () => {
    for (const combat of fights()) if (scenesOf(combat).includes(scene)) await hearFight(combat);
  });
}

/** Marks end with their combat, and its survivors are forewarned of each other. */
export function onCombatEnd(combat: Combat): Promise<unknown> {
  // In turn, as a ruling on its last round may be paused.
  if (!combat.started) return inTurn(() => record("documentsDeleted", { combatIds: [combat.id!] }));
  const survivors = scenesOf(combat).map((scene) => {
    const sides = sidesOfCombat(combat, scene);
    const shownIds = shownTokenIds(scene, combat);
    // Those added hidden may never have arrived.
    const fighters = bySide((side) => {
      const shown = idsOf(sides[side]).filter((id) => shownIds.has(id));
      return shown.length > 0 || side === "foes" ? shown : idsOf(sides[side]);
    });
    return { sceneId: scene.id!, ...fighters };
  });
  const ended = { combatId: combat.id!, survivors, sparedUuids: sparedUuids(combat) };
  return inTurn(() => record("combatEnded", ended));
}
