import { parseOdds, parseTypedNumber } from "../../engine/text/typed-text";
import { at, unwrap, type Fields } from "../loose-data";
import type { Reading } from "../reader";

function scoreIn(ability: unknown): number | undefined {
  // Sheets leave an unrolled score at zero.
  return (
    parseTypedNumber(at(ability, "curr")) || parseTypedNumber(at(ability, "score") ?? unwrap(ability)) || undefined
  );
}

/** The sheet's own bonus, else B/X's: 13 to 15 is +1, 16 and 17 are +2, 18 is +3, and the same below average. */
function bonusIn(ability: unknown): number | undefined {
  const score = scoreIn(ability);
  const byScore = score && [4, 6, 9, 13, 16, 18].filter((step) => score >= step).length - 3;
  return parseTypedNumber(at(ability, "mod") ?? at(ability, "willMod")) ?? byScore;
}

/** A chance in 6 typed as "3", "1-3" or "3 in 6". Sheets leave a blank at zero. */
export function chanceInSix(typed: unknown): number | undefined {
  const odds = parseOdds(typed);
  const chance = odds ? Math.round((6 * odds.faces) / odds.sides) : parseTypedNumber(typed);
  return chance !== undefined && chance >= 1 && chance <= 6 ? chance : undefined;
}

/** Ability scores, their bonuses and the chance to force a door. */
export function readScores(system: Fields): Reading {
  const abilities =
    at(system, "final", "abilities") ?? at(system, "scores") ?? at(system, "abilities") ?? at(system, "attributes");
  const strength = at(abilities, "str") ?? at(abilities, "strength");
  const dexterity = at(abilities, "dex") ?? at(abilities, "dexterity") ?? at(abilities, "agl");
  return {
    strength: scoreIn(strength),
    dexterity: scoreIn(dexterity),
    strengthBonus: bonusIn(strength),
    dexterityBonus: bonusIn(dexterity),
    wisdomBonus: bonusIn(at(abilities, "wis") ?? at(abilities, "wisdom")),
    openDoors: chanceInSix(at(system, "modifiers", "openDoors", "value")),
  };
}
