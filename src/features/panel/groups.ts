import { groupRows, type CombatRoles, type GroupRow } from "../../engine/knowledge/group-rows";
import { knownOn } from "../../engine/knowledge/state";
import type { Snapshot } from "../../engine/perception/snapshot";
import type { GroupSummary } from "../../engine/results";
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
export function rowsOn(scene: Scene, snapshot: Snapshot = snapshotOf(scene)): GroupRow[] {
  return groupRows(snapshot, knownOn(knowledge(), scene.id), combatRolesOn(scene), journeysOf(scene, snapshot));
}

/** The panel's rows, folded ones included. It changes nothing. */
export function groups(scene?: Scene | string): GroupSummary[] {
  requireGm();
  return structuredClone(rowsOn(sceneFrom(scene)).map((row) => ({ ...row, journey: undefined })));
}
