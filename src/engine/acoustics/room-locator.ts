import { edgesAt, NO_SIDE, sideWestOf } from "./edge-finder";
import { OUTSIDE, type Rooms } from "./rooms";
import type { SegmentGrid } from "./segment-grid";
import type { Segments } from "./segments";

/** What `soleRoomAt` returns for a place that may lie exactly on a wall. */
export const ON_A_WALL = -1;

/**
 * Finds the room at a place given in whole steps. Each cell has a landmark whose room is known. Crossing an edge
 * changes the room by the XOR of those on its two sides, so the edges crossed on the way from the landmark can be
 * taken in any order, with no search for the nearest.
 */
export class RoomLocator {
  readonly #grid: SegmentGrid;
  readonly #roomOfSide: Int32Array;
  readonly #itemSegments: Segments;
  /** For each of the grid's items, what crossing it does to the room. */
  readonly #changes: Int32Array;
  /** For each cell, where its items start and then its landmark's room. */
  readonly #cells: Int32Array;
  /** Landmarks stand on the west sides of cells, and half a step off, so that none is a vertex. */
  readonly #landmarkXs: Float64Array;
  readonly #landmarkYs: Float64Array;

  constructor(grid: SegmentGrid, { roomOfSide }: Rooms) {
    const { columns, rows } = grid;
    const { starts } = grid.cells;
    this.#grid = grid;
    this.#roomOfSide = roomOfSide;
    this.#itemSegments = grid.segmentsByItem();
    this.#changes = grid.cells.items.map((edge) => roomOfSide[2 * edge]! ^ roomOfSide[2 * edge + 1]!);
    const xs = (this.#landmarkXs = new Float64Array(columns + 1).map(
      (_, column) => Math.floor(grid.westOf(column)) + 0.5,
    ));
    const ys = (this.#landmarkYs = new Float64Array(rows).map((_, row) => Math.floor(grid.northOf(row + 0.5)) + 0.5));
    const cells = (this.#cells = new Int32Array(2 * starts.length));
    for (let cell = 0; cell < starts.length; cell++) cells[2 * cell] = starts[cell]!;
    for (let row = 0; row < rows; row++) {
      let room = ON_A_WALL;
      for (let column = 0; column < columns; column++) {
        cells[2 * (row * columns + column) + 1] = room === ON_A_WALL ? this.roomAt(xs[column]!, ys[row]!) : room;
        room = this.#walk(column, row, xs[column + 1]!, ys[row]!);
      }
    }
  }

  /** The room there or, on a wall, the one to its east or south. */
  roomAt(x: number, y: number): number {
    const side = sideWestOf(this.#grid, x, y);
    return side === NO_SIDE ? OUTSIDE : this.#roomOfSide[side]!;
  }

  /** The room there, or `ON_A_WALL` if the place or its cell's landmark is on one. */
  soleRoomAt(x: number, y: number): number {
    return this.#walk(this.#grid.columnAt(x), this.#grid.rowAt(y), x, y);
  }

  /** Every room that the place is in or on the boundary of. */
  roomsTouching(x: number, y: number): number[] {
    const edges = edgesAt(this.#grid, x, y);
    if (edges.length === 0) return [this.roomAt(x, y)];
    return [...new Set(edges.flatMap((edge) => [this.#roomOfSide[2 * edge]!, this.#roomOfSide[2 * edge + 1]!]))];
  }

  /** The room reached by walking from a cell's landmark to a place in that cell, or `ON_A_WALL` if either is on one. */
  #walk(column: number, row: number, x: number, y: number): number {
    const segments = this.#itemSegments;
    const changes = this.#changes;
    const cells = this.#cells;
    const cell = row * this.#grid.columns + column;
    const landmarkX = this.#landmarkXs[column]!;
    const landmarkY = this.#landmarkYs[row]!;
    const dx = x - landmarkX;
    const dy = y - landmarkY;
    let room = cells[2 * cell + 1]!;
    for (let at = cells[2 * cell]!, end = cells[2 * cell + 2]!; at < end; at++) {
      const x0 = segments[4 * at]! - landmarkX;
      const y0 = segments[4 * at + 1]! - landmarkY;
      const x1 = segments[4 * at + 2]! - landmarkX;
      const y1 = segments[4 * at + 3]! - landmarkY;
      // Each side is one product less another, which rounding can make 0 but never of the wrong sign.
      const sideOfStart = dx * y0 - dy * x0;
      const sideOfEnd = dx * y1 - dy * x1;
      const sides = (x0 * y1 - y0 * x1) * ((x0 - dx) * (y1 - dy) - (y0 - dy) * (x1 - dx));
      if (sides === 0 && sideOfStart * sideOfEnd <= 0) return ON_A_WALL;
      // Masking costs less than a branch that the processor cannot foresee.
      room ^= changes[at]! & -((+(sideOfStart > 0) ^ +(sideOfEnd > 0)) & +(sides < 0));
    }
    return room;
  }
}
