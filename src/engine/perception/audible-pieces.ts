import type { Point } from "../acoustics/wall-data";
import { lowest } from "../map/distance";
import { pixelsBetween, pixelsFrom, sideOf } from "../walking/geometry";

/** The corners of a convex polygon, clockwise on screen, or the two ends of a line. */
export type Shape = Point[];

export const ORIGIN = { x: 0, y: 0 };

/** What a cut leaves of a line within this of it is rounding dust. */
const DUST_PIXELS = 1e-6;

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

/** A polygon, and the lines that still pass through it. With none left, it is a finished piece. */
export interface Part {
  polygon: Shape;
  lines: Shape[];
}

function rightOf({ polygon, lines }: Part, from: Point, to: Point): Part {
  const dust = DUST_PIXELS * pixelsBetween(from, to);
  const kept = [];
  for (const line of lines) {
    const start = sideOf(from, to, line[0]!);
    const end = sideOf(from, to, line[1]!);
    if (start > dust || end > dust) kept.push(start < -dust || end < -dust ? clip(line, from, to) : line);
  }
  return { polygon: clip(polygon, from, to), lines: kept };
}

/**
 * Cuts a polygon into convex pieces that none of the lines passes through, those about the origin first. It gives every
 * part on the way, so that the caller can pause. The lines may cross, but need a length.
 */
export function* cutUp(whole: Part): Generator<Part> {
  const waiting = [whole];
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    if (part.polygon.length < 3) continue;
    yield part;
    if (part.lines.length === 0) continue;
    const [from, to] = part.lines[part.lines.length >> 1] as [Point, Point];
    const halves = [rightOf(part, from, to), rightOf(part, to, from)];
    waiting.push(...(sideOf(from, to, ORIGIN) > 0 ? halves.reverse() : halves));
  }
}

/** A path without the corners that stray from it by less than this (Douglas and Peucker's method). */
export function simplify(path: readonly Point[], slackPixels: number): Point[] {
  const chord = { a: path[0]!, b: path.at(-1)! };
  const farthest = lowest([...path.keys()], (at) => -pixelsFrom(chord, path[at]!))!;
  if (pixelsFrom(chord, path[farthest]!) <= slackPixels) return [chord.a, chord.b];
  return [
    ...simplify(path.slice(0, farthest + 1), slackPixels),
    ...simplify(path.slice(farthest), slackPixels).slice(1),
  ];
}
