import { pointsOf, termsOf, type Term } from "../encounter/odds";
import { netAlertness, readRows, segmentsOfRow, type AlertnessSide, type DistanceRuling } from "./alertness";
import { requireBoolean, requireInteger, requireObject } from "../rules/arguments";
import type { HouseRules } from "../rules/house-rules";
import { bySide, type BySide } from "../rules/sides";
import type { Procedure } from "./procedure";

export const DEFAULT_SKILL = 13;

/** What training, or a point of alertness or stealth, is worth on the d20. */
const D20_STEP = 3;

export interface RollUnderSide extends AlertnessSide {
  skill?: number;
  trained?: boolean;
  modifier?: number;
}

/** Ruling: a d20 at or under the skill gives warning, and each 3 of margin is a row of the distance table. */
export function resolveRollUnder(
  encounter: BySide<RollUnderSide> & { terrain?: number },
  rules?: Partial<HouseRules>,
): DistanceRuling & { targets: BySide<number> } {
  requireObject("encounter", encounter);
  const targets = bySide((side) => {
    const steps = netAlertness(encounter, side);
    const { skill = DEFAULT_SKILL, trained = false, modifier = 0 } = encounter[side];
    return (
      requireInteger(`${side}.skill`, skill) +
      requireInteger(`${side}.modifier`, modifier) +
      D20_STEP * (steps + Number(requireBoolean(`${side}.trained`, trained)))
    );
  });
  const rows = bySide((side) => {
    const margin = targets[side] - requireInteger(`${side}.roll`, encounter[side].roll, 1, 20);
    return Math.min(6, Math.max(1, 3 + Math.floor(margin / D20_STEP)));
  });
  return { ...readRows(rows, encounter.terrain, rules), targets };
}

const TRAINING: Term = { amount: D20_STEP, reason: "trained", name: null, isOpponents: false };

export const rollUnder: Procedure = {
  faces: 20,
  otherDice: {},
  effect: null,
  givesDistance: true,
  knacks: ["ranger", "undetected", "trainedWatch"],
  read(sides, dice) {
    const { rows, targets } = resolveRollUnder(
      bySide((side) => ({ ...sides[side], ...pointsOf(sides[side]), roll: dice[side] })),
    );
    return bySide((side) => ({
      lostSegments: segmentsOfRow(rows[side]),
      row: rows[side],
      start: sides[side].skill,
      terms: [...termsOf(sides, side, D20_STEP), ...(sides[side].trained ? [TRAINING] : [])],
      score: targets[side],
    }));
  },
};
