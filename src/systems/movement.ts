import { ORDINARY_MOVEMENT } from "../engine/rules/charge";
import { FEET_PER_UNIT } from "../engine/rules/units";
import { textOf } from "./loose-data";
import type { Found } from "./reader";
import { firstMeasure } from "../engine/text/typed-text";

/** What an unburdened human's movement is called in each family of games. */
export const HUMAN_PACE = {
  rate: ORDINARY_MOVEMENT,
  feetPerTurn: 120,
  feetPerRound: 40,
  feetPerSixSeconds: 30,
} as const;

/**
 * The first speed in a field, on the scale where an unburdened human has 12. `humanPace` is what the sheet would show
 * for that human. A rate written as a distance is read as a distance per turn.
 */
export function movementRate(typed: unknown, humanPace: number): Found<number> | undefined {
  const measure = firstMeasure(typed);
  if (!measure) return undefined;
  const { amount, unit } = measure;
  const isRate = humanPace === HUMAN_PACE.rate && (!unit || unit === "inches");
  const feet = unit === "metres" ? amount * FEET_PER_UNIT.metres : amount;
  const humanFeet = humanPace === HUMAN_PACE.rate ? HUMAN_PACE.feetPerTurn : humanPace;
  const rate = isRate ? amount : (feet * HUMAN_PACE.rate) / humanFeet;
  const value = Math.round(rate * 100) / 100;
  return Number.isFinite(value) ? { value, detail: textOf(typed) } : undefined;
}
