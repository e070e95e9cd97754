import type { WaySummary } from "../map/way-summary";
import { requireNumber, requireObject } from "./arguments";
import { ROUNDING_FEET } from "./noise";

/** A creature this near can strike, or put an ear to a door, without moving. */
export const REACH_FEET = 5;

/** The movement rate of an unburdened human. */
export const ORDINARY_MOVEMENT = 12;

/** A charge covers twice the movement rate in feet each segment. */
export function chargeFeet(charge: { movement: number; segments: number }): number {
  const { movement, segments } = requireObject("charge", charge);
  return 2 * requireNumber("movement", movement, 0) * requireNumber("segments", segments, 0);
}

export interface ChargeRuling {
  outcome: "inReach" | "arrives" | "short" | "blocked";
  coveredFeet: number;
  /** The segment in which the charger arrives; 0 if it need not move or never does. */
  segment: number;
  segmentsLeft: number;
}

/** The charge of runners who fare alike. */
export interface Charge extends ChargeRuling {
  names: string[];
  movement: number;
  /** What the nearest of them has to cross, and the farthest. */
  distanceFeet: number;
  farthestFeet: number;
  /** The way of the nearest; null if there is none, and missing off the map. */
  way?: WaySummary | null;
}

/** How far a charge gets in the free segments. One that is `blocked` has no way to go, and never arrives. */
export function resolveCharge(charge: {
  movement: number;
  segments: number;
  distanceFeet: number;
  blocked: boolean;
}): ChargeRuling {
  const { movement, segments, blocked } = charge;
  const distanceFeet = charge.distanceFeet - ROUNDING_FEET;
  const coveredFeet = chargeFeet(charge);
  if (blocked) return { outcome: "blocked", coveredFeet, segment: 0, segmentsLeft: 0 };
  if (distanceFeet <= REACH_FEET) return { outcome: "inReach", coveredFeet, segment: 0, segmentsLeft: segments };
  if (coveredFeet < distanceFeet) return { outcome: "short", coveredFeet, segment: 0, segmentsLeft: 0 };
  const segment = Math.ceil(distanceFeet / chargeFeet({ movement, segments: 1 }));
  return { outcome: "arrives", coveredFeet, segment, segmentsLeft: segments - segment };
}

/** How far a creature gets in a free round or turn. It arrives if its move brings it within reach, with its action left. */
export function resolveFreeMove(move: { coveredFeet: number; distanceFeet: number; blocked: boolean }): ChargeRuling {
  const { coveredFeet, blocked } = move;
  const toCrossFeet = move.distanceFeet - ROUNDING_FEET - REACH_FEET;
  const outcome = blocked ? "blocked" : toCrossFeet <= 0 ? "inReach" : coveredFeet < toCrossFeet ? "short" : "arrives";
  return { outcome, coveredFeet, segment: 0, segmentsLeft: 0 };
}
