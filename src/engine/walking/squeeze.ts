import type { Point } from "../acoustics/wall-data";
import type { CellTree } from "./cell-tree";
import { dotFrom, nearestOn, pixelsBetween, pixelsFrom, sideOf, type Line } from "./geometry";

/** Walls are stored in whole pixels, so a gap that is meant to be one square can be a little less. */
const ROUNDING_PIXELS = 1;
/** Two walls hem a creature in when they are at least 135 degrees apart, as it sees them. */
const OPPOSITE_COSINE = -Math.SQRT1_2;

/** Whether a path without teleports goes through a gap, or starts or ends in one, that is narrower than the width. */
export function squeezesAlong(tree: CellTree, path: readonly Point[], widthPixels: number): boolean {
  const gapPixels = widthPixels - ROUNDING_PIXELS;
  if (gapPixels <= 0) return false;
  return (
    isHemmedIn(tree, path[0]!, gapPixels) ||
    isHemmedIn(tree, path.at(-1)!, gapPixels) ||
    path.slice(1).some((b, at) => passesGap(tree, { a: path[at]!, b }, gapPixels))
  );
}

/** A gap is narrowest at a corner, so only the spans from corners to walls need measuring. */
function passesGap(tree: CellTree, leg: Line, gapPixels: number): boolean {
  for (const cell of tree.cellsAlong(leg.a, leg.b, gapPixels)) {
    for (const { corner } of tree.contentsOf(cell).corners) {
      const { tip } = corner!;
      if (pixelsFrom(leg, tip) >= gapPixels) continue;
      const walls = tree.solidsNear(tip, gapPixels);
      const isOnSolid = walls.some(({ a, b }) => pixelsBetween(a, tip) === 0 || pixelsBetween(b, tip) === 0);
      if (isOnSolid && walls.some((wall) => crosses(leg, tip, nearestOn(wall, tip)))) return true;
    }
  }
  return false;
}

function isHemmedIn(tree: CellTree, point: Point, gapPixels: number): boolean {
  const sides = tree.solidsNear(point, gapPixels).map((wall) => nearestOn(wall, point));
  const areOpposite = (one: Point, other: Point): boolean =>
    dotFrom(point, one, other) < OPPOSITE_COSINE * pixelsBetween(point, one) * pixelsBetween(point, other);
  return sides.some((one) => sides.some((other) => pixelsBetween(one, other) < gapPixels && areOpposite(one, other)));
}

function crosses({ a, b }: Line, one: Point, other: Point): boolean {
  return sideOf(a, b, one) * sideOf(a, b, other) < 0 && sideOf(one, other, a) * sideOf(one, other, b) <= 0;
}
