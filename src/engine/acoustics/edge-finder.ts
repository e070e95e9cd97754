import { bucket } from "./buckets";
import type { SegmentGrid } from "./segment-grid";

/** What `sideWestOf` returns when nothing lies to the west. */
export const NO_SIDE = -1;

/**
 * The side of the nearest edge due west that faces `x, y`, and so borders the room there. A place on an edge is taken
 * to be a hair east and south of it. The grid's segments must be noded, and run downwards.
 */
export function sideWestOf(grid: SegmentGrid, x: number, y: number): number {
  const { segments } = grid;
  const { starts, items } = grid.cells;
  let nearestSide = NO_SIDE;
  let nearestX = -Infinity;
  let nearestSlope = 0;
  // The cells of a row are packed end to end, so one loop walks west through them all.
  for (let at = starts[grid.cellAt(x, y) + 1]! - 1, last = starts[grid.cellAt(-Infinity, y)]!; at >= last; at--) {
    const edge = items[at]!;
    const y0 = segments[4 * edge + 1]!;
    const y1 = segments[4 * edge + 3]!;
    if (y < y0 || y >= y1) continue;
    const x0 = segments[4 * edge]!;
    const dx = segments[4 * edge + 2]! - x0;
    const hitX = x0 + ((y - y0) * dx) / (y1 - y0);
    if (hitX > x || hitX < nearestX) continue;
    const slope = dx / (y1 - y0);
    // Edges that leave one vertex tie there, and the one that leans farthest east is nearest just below it.
    if (hitX === nearestX && slope <= nearestSlope) continue;
    nearestSide = 2 * edge + 1;
    nearestX = hitX;
    nearestSlope = slope;
    last = starts[grid.cellAt(hitX, y)]!;
  }
  return nearestSide;
}

/** Whether `x, y` lies exactly on an edge that runs downwards, its ends included. */
function isOnEdge(grid: SegmentGrid, edge: number, x: number, y: number): boolean {
  const { segments } = grid;
  const y0 = segments[4 * edge + 1]! - y;
  const y1 = segments[4 * edge + 3]! - y;
  const x0 = segments[4 * edge]! - x;
  const x1 = segments[4 * edge + 2]! - x;
  return x0 * y1 === y0 * x1 && x0 * x1 <= 0 && y0 * y1 <= 0;
}

/** The edges on which `x, y` lies. */
export function edgesAt(grid: SegmentGrid, x: number, y: number): number[] {
  return [...bucket(grid.cells, grid.cellAt(x, y))].filter((edge) => isOnEdge(grid, edge, x, y));
}
