import { ORDINARY_MOVEMENT } from "../engine/rules/charge";
import { FEET_PER_UNIT } from "../engine/rules/units";
import { textOf } from "./loose-data";
import type { Found } from "./reader";
import { firstMeasure, shortText, type Measure } from "../engine/text/typed-text";

/** What an unburdened human's movement is called in each family of games. */
export const HUMAN_PACE = {
  rate: ORDINARY_MOVEMENT,
  feetPerTurn: 120,
  feetPerRound: 40,
  feetPerSixSeconds: 30,
} as const;

/**
 * The first speed in a field, on the scale where an unburdened human has 12. `humanPace` is what the sheet would show
 * for that human. A rate written as a distance is read as a distance per turn. `bareUnit` is that of a number with none.
 */
export function movementRate(typed: unknown, humanPace: number, bareUnit?: Measure["unit"]): Found<number> | undefined {
  // In "0 (fly 15)" the speed that matters is the second.
  const afterZero = typeof typed === "string" ? firstMeasure(typed.replace(/^\s*0(?![.,]?\d)/, "")) : undefined;
  const measure = afterZero ?? firstMeasure(typed);
  if (!measure) return undefined;
  const { amount, unit = bareUnit } = measure;
  const isRate = humanPace === HUMAN_PACE.rate && (!unit || unit === "inches");
  const feet = unit === "metres" ? amount * FEET_PER_UNIT.metres : amount;
  const humanFeet = humanPace === HUMAN_PACE.rate ? HUMAN_PACE.feetPerTurn : humanPace;
  const rate = isRate ? amount : (feet * HUMAN_PACE.rate) / humanFeet;
  const value = Math.round(rate * 100) / 100;
  return Number.isFinite(value) ? { value, detail: textOf(typed) } : undefined;
}

/** Rates run in threes up to 48, and feet a turn in fives from 30. Both can be 30 or 45, where feet are far commoner. */
function isFeetPerTurn(bareNumber: number): boolean {
  return bareNumber > 48 || (bareNumber >= 30 && bareNumber % 5 === 0);
}

/** A GM's own entry as a rate: "9", "90", "90 ft", "27 m", or a stat block's "120' (40')". */
export function typedMovementRate(typed: unknown): number | undefined {
  const perTurn = shortText(typed)?.replace(/(?<=.) ?(?:\([^()]*\)|(?:\/|per |a ) ?turn)$/, "") ?? typed;
  const measure = firstMeasure(perTurn);
  if (!measure?.alone) return undefined;
  return movementRate(perTurn, HUMAN_PACE.rate, isFeetPerTurn(measure.amount) ? "feet" : undefined)?.value;
}
