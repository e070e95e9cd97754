import type { DistanceDice } from "../../engine/encounter/distance-dice";
import type { Encounter, EncounterRoll } from "../../engine/encounter/facts";
import type { EncounterDice } from "../../engine/encounter/odds";
import { PROCEDURES } from "../../engine/procedures/procedures";
import { SIDES } from "../../engine/rules/sides";
import type { SkillRoll } from "../../engine/rules/skill";
import { rollDice, rollDie, rollSideDie, rollSkill } from "../../foundry/dice";

async function rollTotal(thrown: DistanceDice | null): Promise<number> {
  return thrown ? (await rollDice(thrown.count, thrown.faces)).reduce((sum, face) => sum + face, 0) : 0;
}

/** A roll for each lurker that `earlier` lacks. A sneak's secret roll stands, unless `afresh`. */
async function rollStealth(
  { sides }: Encounter,
  earlier: Record<string, SkillRoll>,
  afresh: boolean,
): Promise<Record<string, SkillRoll>> {
  const rolls = { ...earlier };
  // One who walks openly gives the whole side away, and then there is nothing to roll.
  for (const side of SIDES.filter((each) => sides[each].openNames.length === 0)) {
    for (const { key, test, standing } of sides[side].lurkers)
      rolls[key] ??= standing && !afresh ? standing : await rollSkill(test);
  }
  return rolls;
}

/** Rolls every die that a ruling could need, so that an overrule never calls for a new one. */
export async function rollFor(encounter: Encounter, { afresh = false } = {}): Promise<EncounterRoll> {
  const { procedure, distances } = encounter;
  const { faces, otherDice } = PROCEDURES[procedure];
  const dice: EncounterDice = { party: 0, foes: 0, coin: 0, d3: 0, d6: 0 };
  if (faces > 0) for (const side of SIDES) dice[side] = await rollSideDie(faces, side);
  else dice.stealth = await rollStealth(encounter, {}, afresh);
  if (!distances)
    for (const name of ["coin", "d3", "d6"] as const) if (otherDice[name]) dice[name] = await rollDie(otherDice[name]);
  return withMissingDice({ encounter, dice, overrules: { party: null, foes: null } });
}

/** The same roll over facts that have changed, with any dice that they newly call for. */
export async function withMissingDice(roll: EncounterRoll): Promise<EncounterRoll> {
  const { encounter } = roll;
  const { distances, measured } = encounter;
  const dice = { ...roll.dice };
  if (dice.stealth) dice.stealth = await rollStealth(encounter, dice.stealth, false);
  if (distances && !measured)
    dice.distance ??= { usual: await rollTotal(distances.usual), surprised: await rollTotal(distances.surprised) };
  return { ...roll, dice };
}
