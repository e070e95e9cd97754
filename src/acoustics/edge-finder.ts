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
  const rowStart = grid.rowAt(y) * grid.columns;
  let nearestSide = NO_SIDE;
  let nearestX = -Infinity;
  let nearestSlope = 0;
  let lastCell = rowStart;
  for (let cell = rowStart + grid.columnAt(x); cell >= lastCell; cell--) {
    for (let at = starts[cell]!, end = starts[cell + 1]!; at < end; at++) {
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
      lastCell = rowStart + grid.columnAt(hitX);
    }
  }
  return nearestSide;
}

/** Whether `x, y` lies exactly on an edge that runs downwards, its ends included. */
export function isOnEdge(grid: SegmentGrid, edge: number, x: number, y: number): boolean {
  const { segments } = grid;
  const y0 = segments[4 * edge + 1]! - y;
  const y1 = segments[4 * edge + 3]! - y;
  if (y0 > 0 || y1 < 0) return false;
  const x0 = segments[4 * edge]! - x;
  const x1 = segments[4 * edge + 2]! - x;
  return x0 * x1 <= 0 && x0 * y1 === y0 * x1;
}

/** The edges on which `x, y` lies. */
export function edgesAt(grid: SegmentGrid, x: number, y: number): number[] {
  return [...bucket(grid.cells, grid.rowAt(y) * grid.columns + grid.columnAt(x))].filter((edge) =>
    isOnEdge(grid, edge, x, y),
  );
}
