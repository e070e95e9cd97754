import type { Barrier } from "./barriers";
import type { Box, Line } from "./geometry";
import type { Place } from "./place";

/** What a route needs of a cell that is not split any further. */
export interface Contents {
  /** Walls that nobody passes, and the seals over cracks. */
  readonly solids: readonly Barrier[];
  /** Doors and one-way walls. */
  readonly passables: readonly Barrier[];
  readonly corners: readonly Place[];
}

/** A rectangle of the floor. Everything but its box and walls is filled in when a route first needs it. */
export class Cell implements Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The walls in or near the cell, until it is split. */
  walls: readonly Barrier[];
  /** Null for a cell that stays whole. */
  halves: readonly [Cell, Cell] | null | undefined;
  contents: Contents | undefined;
  /** The gaps at its corners that are narrower than each width asked about. */
  gapsByWidth: Map<number, readonly Line[]> | undefined;
  /** Gates and the ends of teleports, and once `isConnected`, corners. */
  readonly places: Place[] = [];
  /** Whether it has gates to all of its neighbours. */
  isConnected = false;

  constructor({ left, top, right, bottom }: Box, walls: readonly Barrier[]) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.walls = walls;
  }

  /** The length of its longer side. */
  get sizePixels(): number {
    return Math.max(this.right - this.left, this.bottom - this.top);
  }
}
