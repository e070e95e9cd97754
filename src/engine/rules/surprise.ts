import { requireInteger, requireObject } from "./arguments";
import { bySide, opposite, ORDINARY_CHANCE, type BySide } from "./sides";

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

/** AD&D: a random encounter starts 1d3 x 10 ft apart with surprise, and (1d6 + 4) x 10 ft without. */
export function randomEncounterFeet(dice: { d3: number; d6: number }, withSurprise: boolean): number {
  return 10 * (withSurprise ? dice.d3 : dice.d6 + 4);
}
