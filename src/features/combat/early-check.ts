import { settlingRoll } from "../../engine/knowledge/standing-roll";
import { currentScene, scenesOf } from "../../foundry/combats";
import { requireGm } from "../../foundry/failures";
import { knowledge, record } from "../../foundry/knowledge";
import { inTurn } from "../../foundry/queue";
import { procedureSetting } from "../../foundry/settings";
import { checkSurprise } from "../encounter/roll-encounter";
import { rollAtStart, sidesAtStart } from "./check";
import { newEncounterCard } from "../encounter/new-card";

/** States a standing Roll Encounter again over the combatants, if one settles them, and says whether it did. */
async function restateFor(combat: Combat): Promise<boolean> {
  const scene = scenesOf(combat)[0] ?? currentScene();
  const sides = sidesAtStart(combat, scene);
  const standing = settlingRoll(knowledge(), sides);
  // An earlier check is made afresh, as the GM may have changed who is sneaking.
  if (!standing || standing.roll.encounter.procedure === procedureSetting("combatProcedure")) return false;
  const { roll, unmeasuredBecause } = await rollAtStart(combat, scene, sides, { ...standing, isSettled: true });
  const card = newEncounterCard(scene, { occasion: "check", roll, isSettled: true, unmeasuredBecause });
  record("encounterRolled", { card, roll, partyIds: standing.partyIds, sleeperIds: standing.sleeperIds });
  return true;
}

/** Rules on a combat that has not begun as its start would, so that the surprised can be marked before initiative. */
export async function checkBeforeInitiative(combat: Combat | null): Promise<void> {
  requireGm();
  const isRestated = combat !== null && (await inTurn(() => restateFor(combat)));
  if (!isRestated) await checkSurprise({ combat });
}
