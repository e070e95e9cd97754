import { bySide } from "../rules/sides";
import type { Procedure } from "./procedure";
import { segments } from "./segments";

/** B/X: the same d6 and odds as for segments, but any surprise costs just the one round. */
export const round: Procedure = {
  faces: 6,
  otherDice: {},
  effect: "round",
  givesDistance: false,
  knacks: ["light"],
  read(sides, dice) {
    const readings = segments.read(sides, dice);
    return bySide((side) => ({ ...readings[side], lostSegments: Math.min(1, readings[side].lostSegments) }));
  },
};
