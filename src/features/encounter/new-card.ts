import { ruleEncounter } from "../../engine/encounter/ruling";
import type { NewCard } from "../cards/kind";
import type { EncounterCard } from "./card";
import { rolledUnmarkedIds } from "./initiative";

type Given = Pick<EncounterCard, "occasion" | "roll" | "unmeasuredBecause"> &
  Partial<Pick<EncounterCard, "combatId" | "isSettled" | "noise" | "wandering" | "canShowWhere">>;

/** Rules on a roll, and makes its card. Unless told otherwise, it is a fresh roll outside any combat. */
export function newEncounterCard(scene: Scene | null, given: Given): NewCard<EncounterCard> {
  return {
    kind: "encounter",
    sceneId: scene?.id ?? null,
    ruling: ruleEncounter(given.roll),
    initiativeIds: rolledUnmarkedIds(scene),
    combatId: null,
    isSettled: false,
    noise: null,
    ...given,
  };
}
