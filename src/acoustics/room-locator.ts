import { edgesAt, NO_SIDE, ON_AN_EDGE, sideWestOf } from "./edge-finder";
import { OUTSIDE, type Rooms } from "./rooms";
import type { SegmentGrid } from "./segment-grid";

/** What `soleRoomAt` returns for a place that lies exactly on a wall. */
export const ON_A_WALL = -1;

const UNKNOWN = -1;

/** Finds the room at a place given in whole steps. */
export class RoomLocator {
  readonly #grid: SegmentGrid;
  readonly #roomOfSide: Int32Array;
  /** For each cell, the start of the nearest clearing (a run of empty cells) at or west of it, or else of its row. */
  readonly #clearings: Int32Array;
  /** A clearing is all one room, found when first asked for and then noted in each of its cells. */
  readonly #roomOfCell: Int32Array;

  constructor(grid: SegmentGrid, rooms: Rooms) {
    this.#grid = grid;
    this.#roomOfSide = rooms.roomOfSide;
    this.#roomOfCell = new Int32Array(grid.columns * grid.rows).fill(UNKNOWN);
    let clearing = 0;
    this.#clearings = this.#roomOfCell.map((_, cell) => {
      if (cell % grid.columns === 0 || (this.#isEmpty(cell) && !this.#isEmpty(cell - 1))) clearing = cell;
      return clearing;
    });
  }

  /** The room there or, on a wall, the one to its east or south. */
  roomAt(x: number, y: number): number {
    const side = sideWestOf(this.#grid, x, y);
    return side === NO_SIDE ? OUTSIDE : this.#roomOfSide[side]!;
  }

  /** The room there, or `ON_A_WALL`. */
  soleRoomAt(x: number, y: number): number {
    const grid = this.#grid;
    const clearings = this.#clearings;
    const roomOfCell = this.#roomOfCell;
    const cell = grid.cellAt(x, y);
    if (roomOfCell[cell] !== UNKNOWN) return roomOfCell[cell]!;
    const clearing = clearings[cell]!;
    const side = sideWestOf(grid, x, y, clearing, true);
    if (side !== NO_SIDE) return side === ON_AN_EDGE ? ON_A_WALL : this.#roomOfSide[side]!;
    // No edge stands between the place and the clearing, so they share a room.
    if (roomOfCell[clearing] !== UNKNOWN) return roomOfCell[clearing]!;
    const room = this.roomAt(x, y);
    for (let at = clearing; clearings[at] === clearing && this.#isEmpty(at); at++) roomOfCell[at] = room;
    return room;
  }

  /** Every room that the place is in or on the boundary of. */
  roomsTouching(x: number, y: number): number[] {
    const edges = edgesAt(this.#grid, x, y);
    if (edges.length === 0) return [this.roomAt(x, y)];
    return [...new Set(edges.flatMap((edge) => [this.#roomOfSide[2 * edge]!, this.#roomOfSide[2 * edge + 1]!]))];
  }

  #isEmpty(cell: number): boolean {
    const { starts } = this.#grid.cells;
    return starts[cell] === starts[cell + 1];
  }
}
