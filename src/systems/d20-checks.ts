import type { Check } from "../engine/rules/sheet";
import { parseTypedNumber } from "../engine/text/typed-text";
import { at, type Fields } from "./loose-data";

/** The reasons for rolling twice. A blank one is a reason that the sheet does not name. */
export interface Edges {
  advantage?: string;
  disadvantage?: string;
}

/** A d20 check. Advantage and disadvantage cancel. */
export function checkWith(bonus: number, { advantage, disadvantage }: Edges = {}): Check {
  if ((advantage === undefined) === (disadvantage === undefined)) return { bonus, mode: "normal" };
  const mode = advantage === undefined ? "disadvantage" : "advantage";
  const cause = advantage ?? disadvantage;
  return cause ? { bonus, mode, cause } : { bonus, mode };
}

/** 1 for advantage, -1 for disadvantage, else 0. */
export function edgeOf({ mode }: Check): number {
  return { normal: 0, advantage: 1, disadvantage: -1 }[mode];
}

/** 5e: 10 plus the bonus, and 5 more or less for advantage or disadvantage. */
export function passiveScore(check: Check): number {
  return 10 + check.bonus + 5 * edgeOf(check);
}

/** The bonus of a score in 5e and Shadowdark. */
export function d20Bonus(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** An ability's bonus as the system prepares it, or for source data by its score. */
export function abilityBonus(
  system: Fields,
  key: string,
  bonusOf: (score: number) => number | undefined = d20Bonus,
): number | undefined {
  const score = parseTypedNumber(at(system, "abilities", key, "value"));
  return parseTypedNumber(at(system, "abilities", key, "mod")) ?? (score === undefined ? undefined : bonusOf(score));
}
