import { isLocked, isSolid, type Barrier } from "./barriers";
import { dotFrom, pixelsFrom, sideOf, TOUCH_PIXELS } from "./geometry";
import type { Place } from "./place";

const NOTHING: readonly Barrier[] = [];

// Covers rounding in `sideOf`, so that a leg through the very joint of two walls cannot miss both.
const SIDE_ROUNDING = 1e-4;

/** The doors and one-way walls that the straight leg crosses, or null if it so much as touches a solid barrier. */
export function crossedBy(from: Place, to: Place, barriers: readonly Barrier[]): readonly Barrier[] | null {
  let crossed = NOTHING;
  for (const barrier of barriers) {
    const { a, b } = barrier;
    const sideOfA = sideOf(from, to, a);
    const sideOfB = sideOf(from, to, b);
    if (isOneSide(sideOfA, sideOfB)) continue;
    const sideOfFrom = sideOf(a, b, from);
    const sideOfTo = sideOf(a, b, to);
    if (isOneSide(sideOfFrom, sideOfTo) || isStandingOn(from, barrier) || isStandingOn(to, barrier)) continue;
    if (isSolid(barrier)) {
      const isInLine = Math.abs(sideOfA) <= SIDE_ROUNDING && Math.abs(sideOfB) <= SIDE_ROUNDING;
      if (!isInLine || isAlongside(from, to, barrier)) return null;
    } else if (sideOfA > 0 !== sideOfB > 0 && sideOfFrom > 0 !== sideOfTo > 0) {
      // Exactly 0 counts as one side, so a leg between the leaves of a double door passes just one of them.
      crossed = [...crossed, barrier];
    }
  }
  return crossed;
}

function isOneSide(side: number, otherSide: number): boolean {
  return side > SIDE_ROUNDING ? otherSide > SIDE_ROUNDING : side < -SIDE_ROUNDING && otherSide < -SIDE_ROUNDING;
}

/** One who stands on a wall or in a doorway is on both sides of it. */
function isStandingOn(place: Place, barrier: Barrier): boolean {
  return place.role !== "waypoint" && pixelsFrom(barrier, place) <= TOUCH_PIXELS;
}

/** Whether a leg overlaps a barrier that is in line with it. */
function isAlongside(from: Place, to: Place, { a, b }: Barrier): boolean {
  return dotFrom(a, from, to) <= 0 || dotFrom(b, from, to) <= 0 || dotFrom(from, a, b) <= 0;
}

/** Whether a barrier on a leg is in the way of one who walks it from `from`. A one-way wall may not be. */
export function isFacing({ a, b, stoppedSide }: Barrier, from: Place): boolean {
  return stoppedSide === 0 || sideOf(a, b, from) > 0 === stoppedSide > 0;
}

/** How many locked doors one who walks a leg from `from` must pass; Infinity if a one-way wall stops them. */
export function locksAmong(crossed: readonly Barrier[], from: Place): number {
  let locks = 0;
  for (const barrier of crossed) {
    if (!isFacing(barrier, from)) continue;
    if (!barrier.door) return Infinity;
    if (isLocked(barrier.door)) locks++;
  }
  return locks;
}
