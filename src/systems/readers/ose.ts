import { callingOf } from "../class-and-race";
import { at, textOf } from "../loose-data";
import type { ActorView, Reading } from "../reader";
import { rollPercent } from "../skill-odds";
import { parseTypedNumber } from "../../engine/text/typed-text";

const STOCK_LISTENING = 1;

/** Old-School Essentials: the generic paths, and the x-in-6 chance to listen at doors. */
export function readOse({ system }: ActorView, soFar: Reading): Reading {
  const target = at(system, "exploration", "ld");
  const value = rollPercent({ formula: "d6", target });
  // Every sheet starts at 1 in 6, which says nothing of a thief whose Hear Noise is still blank.
  const isUntouched = callingOf(soFar.className ?? "").rogue && parseTypedNumber(target) === STOCK_LISTENING;
  if (soFar.hearNoise || value === undefined || isUntouched) return {};
  return { hearNoise: { value, detail: parseTypedNumber(target) ? `${textOf(target)}/6` : textOf(target) } };
}
