import type { Point } from "../acoustics/wall-data";
import type { Barrier } from "./barriers";
import type { Cell } from "./cell";

/**
 * A route may turn at a `waypoint`. A `start` is only walked from and a `finish` only walked to, so they may stand on
 * a wall without becoming a way through it. A teleport leads from a finish to a start.
 */
export type Role = "waypoint" | "start" | "finish";

/** A straight way to another place through doors or one-way walls. */
export interface Passage {
  readonly place: Place;
  readonly crossed: readonly Barrier[];
}

/** The places in a straight line from one place, within its cells. */
export interface Links {
  readonly clear: Place[];
  readonly passages: Passage[];
}

/** A node of the graph that is searched. */
export class Place implements Point {
  // Numbers from the start, so that the engine stores them as numbers.
  readonly x: number = NaN;
  readonly y: number = NaN;
  readonly role: Role;
  /** A gate lies between two cells, and any other place is in one. */
  readonly cells: readonly Cell[];
  /** For a place beside a corner, the corner's tip. */
  tip: Point | undefined;
  /** The other end of a teleport. */
  twin: Place | undefined;
  links: Links | undefined;

  // Searches and floods keep their notes here, which is much faster than a map. An id tells whose notes they are.
  searchId = 0;
  locks = 0;
  pixels = Infinity;
  previous: Place | undefined;
  isSettled = false;
  floodId = 0;
  floodLocks = 0;

  constructor({ x, y }: Point, role: Role, cells: readonly Cell[], tip?: Point) {
    this.x = x;
    this.y = y;
    this.role = role;
    this.cells = cells;
    this.tip = tip;
  }
}
