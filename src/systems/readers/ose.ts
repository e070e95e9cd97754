import { callingOf } from "../class-and-race";
import { at, textOf, type Fields } from "../loose-data";
import type { ActorView, Reading } from "../reader";
import { rollPercent } from "../skill-odds";
import { chanceInSix } from "./generic-scores";
import { parseTypedNumber } from "../../engine/text/typed-text";

const STOCK_LISTENING = 1;
const STOCK_OPEN_DOORS = 2;

function readListening(system: Fields, soFar: Reading): Reading {
  const target = at(system, "exploration", "ld");
  const value = rollPercent({ formula: "d6", target });
  // Every sheet starts at 1 in 6, which says nothing of a thief whose Hear Noise is still blank.
  const isUntouched = callingOf(soFar.className ?? "").rogue && parseTypedNumber(target) === STOCK_LISTENING;
  if (soFar.hearNoise || value === undefined || isUntouched) return {};
  return { hearNoise: { value, detail: parseTypedNumber(target) ? `${textOf(target)}/6` : textOf(target) } };
}

/** The sheet rolls a chance that starts at 2 whatever the Strength, so it counts only once someone has changed it. */
function readOpenDoors(system: Fields): number | undefined {
  const typed = chanceInSix(at(system, "exploration", "od"));
  return typed === STOCK_OPEN_DOORS ? undefined : typed;
}

/** Old-School Essentials: the generic paths, and the chances in 6 to listen at doors and to force them. */
export function readOse({ system }: ActorView, soFar: Reading): Reading {
  return { ...readListening(system, soFar), openDoors: readOpenDoors(system) };
}
