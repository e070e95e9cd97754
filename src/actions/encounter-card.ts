import type { EncounterCard } from "../cards/card";
import { cardBase } from "../cards/messages";
import { rollDie, rollSideDie } from "../foundry/dice";
import type { EncounterDice, Procedure } from "../engine/rules/encounter-facts";
import { sizeUpOnScene, type Setting } from "./sides";

/** Rolls every die that a ruling could need, so that an overrule never calls for a new one. */
export async function rollEncounterDice(procedure: Procedure): Promise<EncounterDice> {
  const faces = procedure === "roll-under" ? 20 : 6;
  return {
    party: await rollSideDie(faces, "party"),
    foes: await rollSideDie(faces, "foes"),
    coin: procedure === "alertness" ? await rollDie(2) : 0,
    d3: procedure === "segments" ? await rollDie(3) : 0,
    d6: procedure === "segments" ? await rollDie(6) : 0,
  };
}

/** A new card for an encounter. It rolls unless it is given dice. */
export async function encounterCard(
  occasion: EncounterCard["occasion"],
  setting: Setting,
  dice?: EncounterDice,
): Promise<EncounterCard> {
  return {
    ...cardBase(setting.scene),
    ...sizeUpOnScene(setting),
    kind: "encounter",
    occasion,
    dice: dice ?? (await rollEncounterDice(setting.procedure)),
    overrules: { party: null, foes: null },
    marked: { party: false, foes: false },
    combatId: null,
    settledBy: null,
    noise: null,
  };
}
