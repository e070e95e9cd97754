import type { Effect } from "../encounter/effects";
import type { SideFacts } from "../encounter/facts";
import { weakestOf } from "../encounter/stealth-facts";
import { bySide, opposite } from "../rules/sides";
import type { SkillRoll } from "../rules/skill";
import type { Procedure } from "./procedure";

/** Which of a side's observers are surprised. `stealth` is the other side's worst roll; null unless all of it sneaks. */
type Judge = (side: SideFacts, stealth: SkillRoll | null) => boolean[];

/** A procedure with no surprise die, in which each side's stealth is set against the other's creatures. */
export function contestProcedure(effect: Effect, judge: Judge): Procedure {
  return {
    faces: 0,
    otherDice: {},
    effect,
    givesDistance: false,
    knacks: ["light"],
    read: (sides, dice) =>
      bySide((side) => {
        const weakest = weakestOf(sides[opposite(side)], dice.stealth);
        const { observers } = sides[side];
        const caught = judge(sides[side], weakest?.skill ?? null).map((is, index) => is && !observers[index]!.isImmune);
        const lostSegments = Number(caught.includes(true));
        return { lostSegments, row: null, start: 0, terms: [], score: 0, contest: { weakest, caught } };
      }),
  };
}
