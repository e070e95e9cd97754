import type { Point } from "./wall-data";

/** Geometry is done in whole steps, this many to a pixel, so that "the same point" has an exact meaning. */
export const STEPS_PER_PIXEL = 256;

/** Line segments as runs of `x0, y0, x1, y1`, in steps. */
export type Segments = Int32Array;

// Rounding can move a crossing by a step on each of two walls.
const SAME_PLACE_STEPS = 2;

/** Converts pixels to the nearest whole step. */
export function toSteps(pixels: number): number {
  return Math.floor(pixels * STEPS_PER_PIXEL + 0.5);
}

/** Converts a place in steps to a point in pixels. */
export function toPoint(x: number, y: number): Point {
  return { x: x / STEPS_PER_PIXEL, y: y / STEPS_PER_PIXEL };
}

/** The place on a segment that is nearest to `x, y`, in steps and not rounded. */
export function nearestOnSegment(segments: ArrayLike<number>, index: number, x: number, y: number): Point {
  const x0 = segments[4 * index]!;
  const y0 = segments[4 * index + 1]!;
  const dx = segments[4 * index + 2]! - x0;
  const dy = segments[4 * index + 3]! - y0;
  const along = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1)));
  return { x: x0 + along * dx, y: y0 + along * dy };
}

/** How many steps `x, y` is from a segment. */
export function distanceToSegment(segments: ArrayLike<number>, index: number, x: number, y: number): number {
  const nearest = nearestOnSegment(segments, index, x, y);
  return Math.sqrt((nearest.x - x) ** 2 + (nearest.y - y) ** 2);
}

/**
 * Twice the area of a triangle of whole steps, above 0 if it runs clockwise on screen. Its sign is exact: rounding
 * never puts two products in the wrong order, so only huge ones that look equal need more than a double.
 */
export function turnOf(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  const one = (bx - ax) * (cy - ay);
  const other = (by - ay) * (cx - ax);
  if (one !== other || Math.abs(one) <= Number.MAX_SAFE_INTEGER) return one - other;
  return Number(BigInt(bx - ax) * BigInt(cy - ay) - BigInt(by - ay) * BigInt(cx - ax));
}

/** Whether the endless line through `a` and `b` meets a segment. */
export function isAstride(segments: Segments, index: number, ax: number, ay: number, bx: number, by: number): boolean {
  const dx = bx - ax;
  const dy = by - ay;
  const sideOfStart = dx * (segments[4 * index + 1]! - ay) - dy * (segments[4 * index]! - ax);
  const sideOfEnd = dx * (segments[4 * index + 3]! - ay) - dy * (segments[4 * index + 2]! - ax);
  return sideOfStart * sideOfEnd <= 0;
}

/**
 * How many steps from `a` the line to `b` crosses a segment, or -1 if it does not. Touching the segment's end is a
 * crossing, so nothing slips between two that meet. Running along it, or starting or stopping on it, is not.
 */
export function crossingSteps(
  segments: Segments,
  index: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): number {
  if (!isAstride(segments, index, ax, ay, bx, by)) return -1;
  const x0 = segments[4 * index]! - ax;
  const y0 = segments[4 * index + 1]! - ay;
  const x1 = segments[4 * index + 2]! - ax;
  const y1 = segments[4 * index + 3]! - ay;
  const dx = bx - ax;
  const dy = by - ay;
  const sideOfA = x0 * y1 - y0 * x1;
  const sideOfB = (x0 - dx) * (y1 - dy) - (y0 - dy) * (x1 - dx);
  if (sideOfA * sideOfB >= 0) return -1;
  return (sideOfA / (sideOfA - sideOfB)) * Math.sqrt(dx * dx + dy * dy);
}

/** Whether two results of `crossingSteps` for one line are a single crossing point. */
export function isSameCrossing(steps: number, otherSteps: number): boolean {
  return Math.abs(steps - otherSteps) <= SAME_PLACE_STEPS;
}
