import type { Point } from "../acoustics/wall-data";
import type { Cell } from "./cell";
import type { CellTree } from "./cell-tree";
import { dotFrom, nearestOn, pixelsBetween, sideOf, type Line } from "./geometry";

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
    if (gapsIn(tree, cell, gapPixels).some(({ a, b }) => crosses(leg, a, b))) return true;
  }
  return false;
}

/** Creatures come in few sizes, but a macro can ask about any. */
const MAX_WIDTHS_A_CELL = 8;

/** The spans narrower than this from a cell's corners to walls. Walls never move, so they are found once. */
function gapsIn(tree: CellTree, cell: Cell, gapPixels: number): readonly Line[] {
  const known = cell.gapsByWidth?.get(gapPixels);
  if (known) return known;
  const tips = new Set(tree.contentsOf(cell).corners.map(({ corner }) => corner!.tip));
  const gaps = [...tips].flatMap((tip) => {
    const walls = tree.solidsNear(tip, gapPixels);
    const others = walls.filter(({ a, b }) => pixelsBetween(a, tip) > 0 && pixelsBetween(b, tip) > 0);
    const isOnSolid = others.length < walls.length;
    return isOnSolid ? others.map((wall) => ({ a: tip, b: nearestOn(wall, tip) })) : [];
  });
  if (!cell.gapsByWidth || cell.gapsByWidth.size === MAX_WIDTHS_A_CELL) cell.gapsByWidth = new Map();
  cell.gapsByWidth.set(gapPixels, gaps);
  return gaps;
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
