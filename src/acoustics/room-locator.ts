import { edgesAt, isOnEdge, NO_SIDE, sideWestOf } from "./edge-finder";
import { OUTSIDE, type Rooms } from "./rooms";
import type { SegmentGrid } from "./segment-grid";

/** What `soleRoomAt` returns for a place that lies exactly on a wall. */
export const ON_A_WALL = -1;

const UNKNOWN = -1;

/** Finds the room at a place given in whole steps. */
export class RoomLocator {
  private readonly grid: SegmentGrid;
  private readonly roomOfSide: Int32Array;
  /** A cell that no edge enters is all one room, found when first asked for. */
  private readonly roomOfEmptyCell: Int32Array;

  constructor(grid: SegmentGrid, rooms: Rooms) {
    this.grid = grid;
    this.roomOfSide = rooms.roomOfSide;
    this.roomOfEmptyCell = new Int32Array(grid.columns * grid.rows).fill(UNKNOWN);
  }

  /** The room there or, on a wall, the one to its east or south. */
  roomAt(x: number, y: number): number {
    const side = sideWestOf(this.grid, x, y);
    return side === NO_SIDE ? OUTSIDE : this.roomOfSide[side]!;
  }

  /** The room there, or `ON_A_WALL`. */
  soleRoomAt(x: number, y: number): number {
    const { grid, roomOfEmptyCell } = this;
    const cell = grid.rowAt(y) * grid.columns + grid.columnAt(x);
    if (roomOfEmptyCell[cell] !== UNKNOWN) return roomOfEmptyCell[cell]!;
    const { starts, items } = grid.cells;
    const end = starts[cell + 1]!;
    if (starts[cell] === end) return (roomOfEmptyCell[cell] = this.roomAt(x, y));
    for (let at = starts[cell]!; at < end; at++) if (isOnEdge(grid, items[at]!, x, y)) return ON_A_WALL;
    return this.roomAt(x, y);
  }

  /** Every room that the place is in or on the boundary of. */
  roomsTouching(x: number, y: number): number[] {
    const edges = edgesAt(this.grid, x, y);
    if (edges.length === 0) return [this.roomAt(x, y)];
    return [...new Set(edges.flatMap((edge) => [this.roomOfSide[2 * edge]!, this.roomOfSide[2 * edge + 1]!]))];
  }
}
