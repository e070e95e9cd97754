import { groupRows, type CombatRoles, type GroupRow } from "../../engine/knowledge/group-rows";
import { knownOn } from "../../engine/knowledge/state";
import type { Snapshot } from "../../engine/perception/snapshot";
import type { GroupSummary } from "../../engine/results";
import { atOnce, type Steps } from "../../engine/steps";
import { sceneFrom } from "../../foundry/arguments";
import { combatantTokenIds, shownTokenIds } from "../../foundry/combats";
import { requireGm } from "../../foundry/failures";
import { knowledge } from "../../foundry/knowledge";
import { snapshotOf } from "../../foundry/snapshot";
import { journeysOf } from "../arrivals/journeys";

function combatRolesOn(scene: Scene): CombatRoles {
  const combats = game.combats.contents;
  return {
    combatantIds: combatantTokenIds(scene, combats),
    shownIds: new Set(combats.flatMap((combat) => [...shownTokenIds(scene, combat)])),
    hearerIds: new Set(knowledge().combats.flatMap(({ heardByIds }) => heardByIds)),
  };
}

/** A scene's groups of foes, with every step behind what they know. */
export function* rowsOn(scene: Scene, snapshot: Snapshot): Steps<GroupRow[]> {
  const known = knownOn(knowledge(), scene.id);
  const roles = combatRolesOn(scene);
  const journeys = yield* journeysOf(scene, snapshot);
  yield;
  return groupRows(snapshot, known, roles, journeys);
}

/** The panel's rows, folded ones included. It changes nothing. */
export function groups(sceneRef?: Scene | string): GroupSummary[] {
  requireGm();
  const scene = sceneFrom(sceneRef);
  return structuredClone(atOnce(rowsOn(scene, snapshotOf(scene))).map((row) => ({ ...row, journey: undefined })));
}
