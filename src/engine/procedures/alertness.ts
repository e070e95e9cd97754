import { pointsOf, termsOf } from "../encounter/odds";
import { requireInteger, requireNumber, requireObject } from "../rules/arguments";
import { DEFAULT_RULES, type HouseRules } from "../rules/house-rules";
import { bySide, opposite, type BySide, type Side } from "../rules/sides";
import type { Procedure } from "./procedure";

/** Rows 1 and 2 of the distance table mean surprise. */
export const LAST_SURPRISED_ROW = 2;

/** What can lie between two sides, by the face of a d6. */
export const BETWEEN = ["door", "corner", "intersection", "stairwell", "twoCorners", "wall"] as const;

export interface AlertnessSide {
  roll: number;
  alertness?: number;
  stealth?: number;
}

export interface DistanceRuling {
  partySurprised: boolean;
  foesSurprised: boolean;
  /** With one side surprised, the distance of the ambush. */
  distanceFeet: number;
  /** With one side surprised, where the other notices it. Otherwise equal to `distanceFeet`. */
  noticedAtFeet: number;
  /** The row of the distance table that each side reached. */
  rows: BySide<number>;
}

/** Reads two rows of the distance table as an encounter. `terrain` multiplies the distances. */
export function readRows(rows: BySide<number>, terrain = 1, rules: Partial<HouseRules> = {}): DistanceRuling {
  const table = rules.distanceFeet ?? DEFAULT_RULES.distanceFeet;
  const feet = (row: number): number =>
    requireNumber(`distanceFeet[${row - 1}]`, table[row - 1], 0) * requireNumber("terrain", terrain, 0);
  const surprised = bySide((side) => rows[side] <= LAST_SURPRISED_ROW);
  const isAmbush = surprised.party !== surprised.foes;
  return {
    partySurprised: surprised.party,
    foesSurprised: surprised.foes,
    distanceFeet: feet(isAmbush ? Math.min(rows.party, rows.foes) : rows.party),
    noticedAtFeet: feet(isAmbush ? Math.max(rows.party, rows.foes) : rows.party),
    rows,
  };
}

/** A side's own alertness less the other side's stealth. */
export function netAlertness(sides: BySide<AlertnessSide>, side: Side): number {
  const other = opposite(side);
  return (
    requireInteger(`${side}.alertness`, requireObject(side, sides[side]).alertness ?? 0) -
    requireInteger(`${other}.stealth`, requireObject(other, sides[other]).stealth ?? 0)
  );
}

/** One d6 a side settles surprise and distance together. Ruling: totals beyond the table read as 1 or 6. */
export function resolveAlertness(
  encounter: BySide<AlertnessSide> & { terrain?: number },
  rules?: Partial<HouseRules>,
): DistanceRuling & { totals: BySide<number> } {
  requireObject("encounter", encounter);
  const totals = bySide(
    (side) => netAlertness(encounter, side) + requireInteger(`${side}.roll`, encounter[side].roll, 1, 6),
  );
  const rows = bySide((side) => Math.min(6, Math.max(1, totals[side])));
  return { ...readRows(rows, encounter.terrain, rules), totals };
}

/** A row that means surprise costs as many segments as its number. */
export function segmentsOfRow(row: number): number {
  return row <= LAST_SURPRISED_ROW ? row : 0;
}

export const alertness: Procedure = {
  faces: 6,
  otherDice: { coin: 2 },
  effect: null,
  givesDistance: true,
  knacks: ["ranger", "rogue", "undetected", "wiseWatch"],
  read(sides, dice) {
    const { rows, totals } = resolveAlertness(
      bySide((side) => {
        const points = pointsOf(sides[side]);
        return { roll: dice[side], stealth: points.stealth, alertness: points.alertness + sides[side].modifier };
      }),
    );
    return bySide((side) => ({
      lostSegments: segmentsOfRow(rows[side]),
      row: rows[side],
      start: dice[side],
      terms: termsOf(sides, side, 1),
      score: totals[side],
    }));
  },
};
