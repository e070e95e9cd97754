import type { Point } from "../acoustics/wall-data";

/** The corners of a convex polygon, clockwise on screen, or the two ends of a line. */
export type Shape = Point[];

/** What a cut leaves of a line within this of it is rounding dust. */
const DUST_PIXELS = 1e-6;

/** Twice the area of the triangle: positive if `point` is on the right hand, walking from `from` to `to`. */
export function sideOf(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** The length of a line. */
export function pixelsBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The part of a shape on the right hand of a line. */
export function clip(shape: Shape, from: Point, to: Point): Shape {
  const kept = [];
  let last = shape.at(shape.length > 2 ? -1 : 0)!;
  for (const corner of shape) {
    const before = sideOf(from, to, last);
    const after = sideOf(from, to, corner);
    const along = before / (before - after);
    if (before * after < 0) {
      kept.push({ x: last.x + along * (corner.x - last.x), y: last.y + along * (corner.y - last.y) });
    }
    if (after >= 0) kept.push(corner);
    last = corner;
  }
  return kept;
}

/** Cuts a polygon into convex pieces that none of the lines passes through. The lines may cross, but need a length. */
export function cutUp(polygon: Shape, lines: Shape[], visit: (piece: Shape) => void): void {
  if (polygon.length < 3) return;
  if (lines.length === 0) return visit(polygon);
  function keepRightOf(from: Point, to: Point): void {
    const dust = DUST_PIXELS * pixelsBetween(from, to);
    const kept = [];
    for (const line of lines) {
      const start = sideOf(from, to, line[0]!);
      const end = sideOf(from, to, line[1]!);
      if (start > dust || end > dust) kept.push(start < -dust || end < -dust ? clip(line, from, to) : line);
    }
    cutUp(clip(polygon, from, to), kept, visit);
  }
  const [from, to] = lines[lines.length >> 1] as [Point, Point];
  keepRightOf(from, to);
  keepRightOf(to, from);
}
