import type { Point } from "../acoustics/wall-data";
import { meetsBox, pixelsAlong, pixelsBetween, sideOf, TOUCH_PIXELS, type Box } from "./geometry";
import type { Network } from "./network";
import type { Place } from "./place";

/** Pulls a path tight, as if it were a string, without taking it through any more locked doors. */
export function pullTaut(network: Network, path: readonly Place[]): Place[] {
  const taut = [path[0]!];
  const ahead = path.slice(1).reverse();
  while (ahead.length > 1) {
    const bend = ahead.pop()!;
    const shortCut = shortCutPast(network, taut.at(-1)!, bend, ahead.at(-1)!);
    if (!shortCut) {
      taut.push(bend);
      continue;
    }
    ahead.push(...shortCut.reverse());
    // The bend before has a new neighbour, and may now be slack too.
    if (taut.length > 1) ahead.push(taut.pop()!);
  }
  return [...taut, ...ahead];
}

/** The corners, if any, of a shorter way from `before` to `after`. Nothing if the bend has to stay. */
function shortCutPast(network: Network, before: Place, bend: Place, after: Place): Place[] | undefined {
  if (bend.corner && isInTriangle(before, bend, after, bend.corner.tip)) return undefined;
  const slack = [before, bend, after];
  const isAllowed = (path: Place[]): boolean => {
    const locks = network.locksAlong(path);
    return locks === 0 || (locks < Infinity && locks <= network.locksAlong(slack));
  };
  if (isAllowed([before, after])) return [];
  const corners = wrap(before, after, Math.sign(sideOf(before, after, bend)), cornersIn(network, before, bend, after));
  const path = [before, ...corners, after];
  return pixelsAlong(path) < pixelsAlong(slack) - TOUCH_PIXELS && isAllowed(path) ? corners : undefined;
}

function cornersIn({ tree }: Network, before: Place, bend: Place, after: Place): Place[] {
  const heightPixels = Math.abs(sideOf(before, after, bend)) / pixelsBetween(before, after);
  const isNear = (box: Box): boolean =>
    meetsBox(box, before, bend, heightPixels) || meetsBox(box, bend, after, heightPixels);
  const corners: Place[] = [];
  for (const cell of tree.cellsWhere(isNear)) {
    for (const place of tree.contentsOf(cell).corners) {
      if (isInTriangle(before, bend, after, place.corner!.tip)) corners.push(place);
    }
  }
  return corners;
}

function isInTriangle(a: Point, b: Point, c: Point, point: Point): boolean {
  const turn = sideOf(a, b, c);
  return turn * sideOf(a, b, point) > 0 && turn * sideOf(b, c, point) > 0 && turn * sideOf(c, a, point) >= 0;
}

/** The convex hull of the corners on one side of the line from `from` to `to`, in order. */
function wrap(from: Place, to: Place, side: number, corners: readonly Place[]): Place[] {
  const heightOf = (corner: Place): number => side * sideOf(from, to, corner);
  const outside = corners.filter((corner) => heightOf(corner) > TOUCH_PIXELS);
  if (outside.length === 0) return [];
  const peak = outside.reduce((best, corner) => (heightOf(corner) > heightOf(best) ? corner : best));
  return [...wrap(from, peak, side, outside), peak, ...wrap(peak, to, side, outside)];
}
