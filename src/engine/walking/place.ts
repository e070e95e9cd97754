import type { Point } from "../acoustics/wall-data";
import type { Barrier } from "./barriers";
import type { Cell } from "./cell";
import type { Corner } from "./corners";

/**
 * A route may turn at a `waypoint`. A `start` is only walked from and a `finish` only walked to, so they may stand on
 * a wall without becoming a way through it. A teleport leads from a finish to a start.
 */
export type Role = "waypoint" | "start" | "finish";

/** The places that one place is in a straight line from, within one cell, if doors and one-way walls are ignored. */
export interface Links {
  readonly places: readonly Place[];
  /** How far away each is. */
  readonly pixels: readonly number[];
  /** The doors and one-way walls that may be in the way. */
  readonly passables: readonly Barrier[];
  /** The locked doors on the way to each place, and on the way back. Null if nothing in the cell hinders. */
  locks: { readonly forwards: readonly number[]; readonly backwards: readonly number[] } | null;
  /** How many times locks had changed when `locks` were counted. */
  countedAt: number;
}

/** A node of the graph that is searched. */
export class Place implements Point {
  // Numbers from the start, so that the engine stores them as numbers.
  readonly x: number = NaN;
  readonly y: number = NaN;
  readonly role: Role;
  /** A gate lies between two cells, and any other place is in one. */
  readonly cells: readonly Cell[];
  /** The corner that a route goes round by turning here. */
  readonly corner: Corner | undefined;
  /** The other end of a teleport. */
  twin: Place | undefined;
  /** Into the first of `cells`, and for a gate into the second, once they are found. */
  links: Links | undefined;
  farLinks: Links | undefined;
  /** Its parents in the forests that `groupOf` reads. */
  island: Place | undefined;
  ward: Place | undefined;

  // Searches and floods keep their notes here, which is much faster than a map. An id tells whose notes they are.
  searchId = 0;
  locks = 0;
  pixels = Infinity;
  previous: Place | undefined;
  settledId = 0;
  floodId = 0;
  floodLocks = 0;
  floodedFrom: Place | undefined;

  constructor({ x, y }: Point, role: Role, cells: readonly Cell[], corner?: Corner) {
    this.x = x;
    this.y = y;
    this.role = role;
    this.cells = cells;
    this.corner = corner;
  }
}
