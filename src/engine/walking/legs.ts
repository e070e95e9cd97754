import { hinders, type Barrier } from "./barriers";
import { dotFrom, pixelsFrom, sideOf, TOUCH_PIXELS } from "./geometry";
import type { Place } from "./place";

// Covers rounding in `sideOf`, so that a leg through the very joint of two walls cannot miss both.
const SIDE_ROUNDING = 1e-4;

/** Whether the straight leg so much as touches any of the solid barriers. */
export function isBlocked(from: Place, to: Place, solids: readonly Barrier[]): boolean {
  const { x, y } = from;
  const dx = to.x - x;
  const dy = to.y - y;
  for (const solid of solids) {
    const { a, b } = solid;
    // `sideOf(from, to, …)`, spelt out because most of the time spent on a new cell is spent here.
    const sideOfA = dx * (a.y - y) - dy * (a.x - x);
    const sideOfB = dx * (b.y - y) - dy * (b.x - x);
    if (isOneSide(sideOfA, sideOfB) || isOneSide(sideOf(a, b, from), sideOf(a, b, to))) continue;
    if (isStandingOn(from, solid) || isStandingOn(to, solid)) continue;
    const isInLine = Math.abs(sideOfA) <= SIDE_ROUNDING && Math.abs(sideOfB) <= SIDE_ROUNDING;
    if (!isInLine || isAlongside(from, to, solid)) return true;
  }
  return false;
}

/** Whether one who walks the leg comes up against a door or one-way wall, from a side that it stops. */
export function comesAgainst(from: Place, to: Place, passable: Barrier): boolean {
  const { a, b, stoppedSide } = passable;
  const startsOnRight = sideOf(a, b, from) > 0;
  if (startsOnRight === sideOf(a, b, to) > 0 || (stoppedSide !== 0 && startsOnRight !== stoppedSide > 0)) return false;
  const sideOfA = sideOf(from, to, a);
  const sideOfB = sideOf(from, to, b);
  // For a door, exactly 0 counts as the left, so a leg between the leaves of a double door passes just one of them.
  const isAstride = passable.door ? sideOfA > 0 !== sideOfB > 0 : !isOneSide(sideOfA, sideOfB);
  return isAstride && !isStandingOn(from, passable) && !isStandingOn(to, passable);
}

/** How many locked doors one who walks the leg must pass; Infinity if a one-way wall stops them. */
export function locksOn(from: Place, to: Place, passables: readonly Barrier[]): number {
  let locks = 0;
  for (const passable of passables) {
    if (hinders(passable) && comesAgainst(from, to, passable)) locks += passable.door ? 1 : Infinity;
  }
  return locks;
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
