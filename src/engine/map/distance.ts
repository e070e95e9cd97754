import type { Point } from "../acoustics/wall-data";
import { ROUNDING_FEET } from "../rules/noise";
import type { Body, Position, SceneMap } from "./scene-map";

/** The eight winds, clockwise from the right of the canvas. */
export const DIRECTIONS = [
  "east",
  "southEast",
  "south",
  "southWest",
  "west",
  "northWest",
  "north",
  "northEast",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The compass direction of `to`, with north at the top of the canvas. */
export function directionOf(from: Point, to: Point): Direction {
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
  return DIRECTIONS[(eighths + 8) % 8]!;
}

/** The centre of the occupied space that is nearest to the target. */
export function spaceNearest(body: Body, target: Point): Position {
  // Apart, since a function that holds a closure allocates on every call, and this one is called for every creature.
  return body.spaces.length === 1 ? body.position : nearestOfSeveral(body, target);
}

function nearestOfSeveral({ position, spaces }: Body, target: Point): Position {
  const squaredGap = ({ x, y }: Point): number => (position.x + x - target.x) ** 2 + (position.y + y - target.y) ** 2;
  const best = spaces.reduce((nearest, space) => (squaredGap(space) < squaredGap(nearest) ? space : nearest));
  return { x: position.x + best.x, y: position.y + best.y, elevation: position.elevation, level: position.level };
}

/** How far a body's spaces lie from its centre, along either axis. */
export function girthPixels({ spaces }: Body): number {
  return spaces.length === 1 ? 0 : spaces.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
}

/** An upright box, as its centre and the pixels from there to its sides. */
export interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** The box around all the spaces of these bodies. */
export function boxAround(bodies: readonly Body[]): Box {
  let left = Infinity,
    top = Infinity,
    right = -Infinity,
    bottom = -Infinity;
  for (const body of bodies) {
    const { x, y } = body.position;
    const girth = girthPixels(body);
    left = Math.min(left, x - girth);
    top = Math.min(top, y - girth);
    right = Math.max(right, x + girth);
    bottom = Math.max(bottom, y + girth);
  }
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    halfWidth: (right - left) / 2,
    halfHeight: (bottom - top) / 2,
  };
}

/** The most pixels, along either axis, that can measure as this many feet. */
export function pixelsWithin(map: SceneMap, feet: number): number {
  return (feet + ROUNDING_FEET) / map.feetPerPixel;
}

/** False only if `leastFeet` is above `feet` between the body and everything in the box. */
export function isNearBox(map: SceneMap, box: Box, body: Body, feet: number): boolean {
  const reachPixels = pixelsWithin(map, feet) + girthPixels(body);
  const { x, y } = body.position;
  return Math.abs(x - box.x) <= box.halfWidth + reachPixels && Math.abs(y - box.y) <= box.halfHeight + reachPixels;
}

/** As the ghost flies: by the scene's ruler, between the nearest occupied spaces. */
export function distanceFeet(map: SceneMap, a: Body, b: Body): number {
  const inB = spaceNearest(b, spaceNearest(a, b.position));
  return map.measureFeet(spaceNearest(a, inB), inB);
}

/** Never more than `distanceFeet` on any grid, and far cheaper, so it rules most pairs out. */
export function leastFeet(map: SceneMap, a: Body, b: Body): number {
  const to = spaceNearest(b, spaceNearest(a, b.position));
  const from = spaceNearest(a, to);
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) * map.feetPerPixel;
}

/** The nearest of the others, or null if there are none. */
export function nearestTo<T extends Body>(
  map: SceneMap,
  body: Body,
  others: readonly T[],
): { other: T; distanceFeet: number } | null {
  let best: { other: T; distanceFeet: number } | null = null;
  for (const other of others) {
    if (best && leastFeet(map, body, other) >= best.distanceFeet) continue;
    const feet = distanceFeet(map, body, other);
    if (!best || feet < best.distanceFeet) best = { other, distanceFeet: feet };
  }
  return best;
}

/** The others in order of distance. The nearest is often all that is wanted, so the rest are measured only on demand. */
export function* nearestFirst<T extends Body>(
  map: SceneMap,
  body: Body,
  others: readonly T[],
): Generator<{ other: T; distanceFeet: number }> {
  const nearest = nearestTo(map, body, others);
  if (!nearest) return;
  yield nearest;
  yield* others
    .filter((other) => other !== nearest.other)
    .map((other) => ({ other, distanceFeet: distanceFeet(map, body, other) }))
    .sort((a, b) => a.distanceFeet - b.distanceFeet);
}

/** The item with the lowest score; the first of them in a tie. */
export function lowest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const own = score(item);
    if (!best || own < best.score) best = { item, score: own };
  }
  return best?.item;
}
