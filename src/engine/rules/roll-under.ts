import { netAlertness, readRows, type AlertnessSide, type DistanceRuling } from "./alertness";
import { requireBoolean, requireInteger, requireObject } from "./arguments";
import type { HouseRules } from "./house-rules";
import { bySide, type BySide } from "./sides";

export const DEFAULT_SKILL = 13;

/** What training, or a point of alertness or stealth, is worth on the d20. */
export const D20_STEP = 3;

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
