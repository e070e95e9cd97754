import type { Borders } from "./borders";
import { SegmentGrid } from "./segment-grid";
import { crossingSteps, distanceToSegment, isAstride, isSameCrossing, type Segments } from "./segments";

const CELLS_PER_DOORWAY = 0.7;

/** Finds the shut doors on a straight line, or near a place. Doorways have an index of their own, since walls far outnumber them. */
export class DoorLine {
  readonly #borders: Borders;
  readonly #grid: SegmentGrid;
  readonly #itemSegments: Segments;
  /** The last line's crossings, nearest first: how far along each is, and its place among the grid's items. */
  readonly #hitSteps: Float64Array;
  readonly #hitItems: Int32Array;

  constructor(borders: Borders, edges: Segments) {
    const { doorwayEdges } = borders;
    const segments = new Int32Array(4 * doorwayEdges.length).map(
      (_, at) => edges[4 * doorwayEdges[at >> 2]! + (at & 3)]!,
    );
    this.#borders = borders;
    this.#grid = new SegmentGrid(segments, CELLS_PER_DOORWAY);
    this.#itemSegments = this.#grid.segmentsByItem();
    this.#hitSteps = new Float64Array(this.#grid.cells.items.length);
    this.#hitItems = new Int32Array(this.#hitSteps.length);
  }

  /** The number of points at which the line crosses a doorway that counts, or `atLeast` if that is more. */
  count(ax: number, ay: number, bx: number, by: number, atLeast = 0): number {
    const hitSteps = this.#hitSteps;
    const hitItems = this.#hitItems;
    if (hitItems.length <= atLeast) return atLeast;
    const candidates = this.#gather(ax, ay, bx, by);
    if (candidates <= atLeast) return atLeast;
    let hits = 0;
    for (let at = 0; at < candidates; at++) {
      const item = hitItems[at]!;
      const steps = crossingSteps(this.#itemSegments, item, ax, ay, bx, by);
      if (steps < 0) continue;
      let slot = hits++;
      for (; slot > 0 && hitSteps[slot - 1]! > steps; slot--) {
        hitSteps[slot] = hitSteps[slot - 1]!;
        hitItems[slot] = hitItems[slot - 1]!;
      }
      hitSteps[slot] = steps;
      hitItems[slot] = item;
    }
    let points = 0;
    for (let at = 0; at < hits; at++) {
      if (points > 0 && isSameCrossing(hitSteps[at]!, hitSteps[points - 1]!)) continue;
      hitSteps[points] = hitSteps[at]!;
      hitItems[points++] = hitItems[at]!;
    }
    return Math.max(points, atLeast);
  }

  /** One doorway for each point that `count` counts, in order from `a`. */
  list(ax: number, ay: number, bx: number, by: number): number[] {
    return Array.from(this.#hitItems.subarray(0, this.count(ax, ay, bx, by)), (item) => this.#grid.cells.items[item]!);
  }

  /** The nearest shut door within reach that is not secret. */
  nearestDoorId(x: number, y: number, reachSteps: number): string | null {
    const grid = this.#grid;
    let nearestId: string | null = null;
    // Cutting a door where a wall crosses it can bend it by up to a step.
    let nearestSteps = reachSteps + 1;
    for (const doorway of grid.found.subarray(0, grid.search(x, y, x, y, nearestSteps))) {
      const steps = distanceToSegment(grid.segments, doorway, x, y);
      const [id] = this.#borders.shutDoorIdsOf(doorway, "ordinary");
      // Ties go by id, so that every client picks the same door.
      if (id === undefined || steps > nearestSteps || (steps === nearestSteps && nearestId !== null && nearestId < id))
        continue;
      nearestId = id;
      nearestSteps = steps;
    }
    return nearestId;
  }

  /** Fills `hitItems` with the doors that the line may cross, and returns how many. Repeats merge as one point later. */
  #gather(ax: number, ay: number, bx: number, by: number): number {
    const grid = this.#grid;
    const hitItems = this.#hitItems;
    const { countsOnLine } = this.#borders;
    const segments = this.#itemSegments;
    const { runs } = grid;
    const { starts, items } = grid.cells;
    const runsEnd = grid.trace(ax, ay, bx, by, 0);
    let count = 0;
    for (let run = 0; run < runsEnd; run += 2) {
      for (let at = starts[runs[run]!]!, end = starts[runs[run + 1]!]!; at < end; at++) {
        hitItems[count] = at;
        // Adding costs less than a branch that the processor cannot foresee.
        count += countsOnLine[items[at]!]! & +isAstride(segments, at, ax, ay, bx, by);
      }
    }
    return count;
  }
}
