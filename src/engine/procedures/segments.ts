import { termsOf } from "../encounter/odds";
import { requireInteger, requireObject } from "../rules/arguments";
import { bySide, opposite, ORDINARY_CHANCE, type BySide } from "../rules/sides";
import type { Procedure } from "./procedure";

export interface SurpriseSide {
  roll: number;
  surprisesOn?: number;
  surprisedOn?: number;
}

export interface SurpriseRuling {
  /** Segments lost, net of the other side's. */
  partySegments: number;
  foesSegments: number;
  /** The highest face on which each side is surprised. */
  chances: BySide<number>;
  /** Segments lost before the two sides' are set against each other. */
  grossSegments: BySide<number>;
}

/** AD&D: when both sides are surprised, the one that lost more loses the difference. */
export function netSegments(gross: BySide<number>): BySide<number> {
  return bySide((side) => Math.max(0, gross[side] - gross[opposite(side)]));
}

/** A side that rolls its chance or less on a d6 loses as many segments as the die shows. */
export function resolveSurprise(encounter: BySide<SurpriseSide>): SurpriseRuling {
  const sides = bySide((side) => requireObject(side, requireObject("encounter", encounter)[side]));
  const chances = bySide(
    (side) =>
      requireInteger(`${opposite(side)}.surprisesOn`, sides[opposite(side)].surprisesOn ?? ORDINARY_CHANCE) +
      requireInteger(`${side}.surprisedOn`, sides[side].surprisedOn ?? ORDINARY_CHANCE) -
      ORDINARY_CHANCE,
  );
  const grossSegments = bySide((side) => {
    const roll = requireInteger(`${side}.roll`, sides[side].roll, 1, 6);
    return roll <= chances[side] ? roll : 0;
  });
  const net = netSegments(grossSegments);
  return { partySegments: net.party, foesSegments: net.foes, chances, grossSegments };
}

/** AD&D: the segments that Dexterity adds to, or takes off, a surprised character's own. */
export function dexteritySegments(dexterity: number): number {
  if (dexterity <= 5) return Math.min(3, 6 - dexterity);
  return dexterity >= 16 ? Math.max(-3, 15 - dexterity) : 0;
}

export const segments: Procedure = {
  faces: 6,
  otherDice: { d3: 3, d6: 6 },
  effect: "segments",
  givesDistance: true,
  knacks: ["ranger", "elf", "undetected", "wiseWatch"],
  read(sides, dice) {
    const { chances, grossSegments } = resolveSurprise(
      bySide((side) => ({
        roll: dice[side],
        surprisesOn: sides[side].surprisesOn.value,
        surprisedOn: sides[side].surprisedOn.value - sides[side].modifier,
      })),
    );
    return bySide((side) => ({
      lostSegments: grossSegments[side],
      row: null,
      start: ORDINARY_CHANCE,
      terms: termsOf(sides, side, -1),
      score: chances[side],
    }));
  },
};
