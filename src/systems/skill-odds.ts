import { remember } from "../engine/text/remember";
import { parsePercent, parseTypedNumber, shortText } from "../engine/text/typed-text";

/** A skill as a sheet states it. `over` means that the target or more succeeds; otherwise the target or less. */
export interface SkillRoll {
  formula: unknown;
  target: unknown;
  over?: boolean;
  /** Added to the target. */
  adjustment?: number;
}

/** Ruling: where a system gives a d20 bonus and no target, the task is of medium difficulty. */
const D20_TARGET = 15;

const parseDice = remember((formula): { count: number; sides: number; bonus: number } | undefined => {
  const match = /^([1-4]?)d(\d{1,3}|%)(?: ?([+-]) ?(\d{1,3}))?$/.exec(shortText(formula) ?? "");
  if (!match) return undefined;
  const sides = match[2] === "%" ? 100 : Number(match[2]);
  const bonus = match[3] ? Number(match[3] + match[4]!) : 0;
  return sides > 1 ? { count: Number(match[1] || 1), sides, bonus } : undefined;
});

/** Of all the throws of up to four dice, how many total `most` or less. */
function throwsAtMost(count: number, sides: number, most: number): number {
  const choose = (n: number, k: number): number => (n < k ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  let throws = 0;
  for (let over = 0; over <= count; over++) {
    throws += (-1) ** over * choose(count, over) * choose(Math.min(most, count * sides) - over * sides, count);
  }
  return throws;
}

/** The percent chance that a roll succeeds. Undefined if the target is blank, zero or a formula. */
export function rollPercent({ formula, target, over = false, adjustment = 0 }: SkillRoll): number | undefined {
  const stated = parsePercent(target);
  if (stated !== undefined) return Math.round(Math.min(Math.max(stated + adjustment, 0), 100));
  const number = parseTypedNumber(typeof target === "string" ? target.replace(/\+ ?$/, "") : target);
  // Number fields turn a blank into zero.
  if (number === undefined || number <= 0) return undefined;
  const isBlank = typeof formula !== "string" || !formula.trim();
  // Without a die, only a number too large for a d20 is surely a percentage.
  const dice = isBlank ? (number > 20 && !over ? parseDice("d100") : undefined) : parseDice(formula);
  if (!dice) return undefined;
  const needed = number + adjustment - dice.bonus;
  const most = over ? Math.ceil(needed) - 1 : Math.floor(needed);
  const share = throwsAtMost(dice.count, dice.sides, most) / dice.sides ** dice.count;
  return Math.round(100 * (over ? 1 - share : share));
}

/** The percent chance that d20 plus a bonus reaches 15. `edge` is 1 for advantage and -1 for disadvantage. */
export function d20Percent(bonus: number, edge = 0): number {
  const share = Math.min(Math.max((21 - D20_TARGET + bonus) / 20, 0), 1);
  return Math.round(100 * (edge > 0 ? 1 - (1 - share) ** 2 : edge < 0 ? share ** 2 : share));
}
