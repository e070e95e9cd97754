import type { Borders, Doorway } from "./borders";
import { SegmentGrid } from "./segment-grid";
import { crossingSteps, isSameCrossing, type Segments } from "./segments";

const CELLS_PER_DOORWAY = 0.7;

/** Counts the shut doors on a straight line. Doorways have an index of their own, since walls far outnumber them. */
export class DoorLine {
  private readonly borders: Borders;
  private readonly grid: SegmentGrid;
  /** The last line's crossings, nearest first: how far along each is, and which doorway. */
  private readonly hitSteps: Float64Array;
  private readonly hitDoorways: Int32Array;

  constructor(borders: Borders, edges: Segments) {
    const { doorways } = borders;
    const segments = new Int32Array(4 * doorways.length).map((_, at) => edges[4 * doorways[at >> 2]!.edge + (at & 3)]!);
    this.borders = borders;
    this.grid = new SegmentGrid(segments, CELLS_PER_DOORWAY);
    this.hitSteps = new Float64Array(doorways.length);
    this.hitDoorways = new Int32Array(doorways.length);
  }

  /** The number of points at which the line crosses a doorway that counts. */
  count(ax: number, ay: number, bx: number, by: number): number {
    const { grid, hitSteps, hitDoorways } = this;
    const { countsOnLine } = this.borders;
    if (countsOnLine.length === 0) return 0;
    const candidates = grid.search(ax, ay, bx, by, 0);
    let hits = 0;
    for (let at = 0; at < candidates; at++) {
      const doorway = grid.found[at]!;
      const steps = crossingSteps(grid.segments, doorway, ax, ay, bx, by);
      if (steps < 0 || !countsOnLine[doorway]) continue;
      let slot = hits++;
      for (; slot > 0 && hitSteps[slot - 1]! > steps; slot--) {
        hitSteps[slot] = hitSteps[slot - 1]!;
        hitDoorways[slot] = hitDoorways[slot - 1]!;
      }
      hitSteps[slot] = steps;
      hitDoorways[slot] = doorway;
    }
    let points = 0;
    for (let at = 0; at < hits; at++) {
      if (points > 0 && isSameCrossing(hitSteps[at]!, hitSteps[points - 1]!)) continue;
      hitSteps[points] = hitSteps[at]!;
      hitDoorways[points++] = hitDoorways[at]!;
    }
    return points;
  }

  /** One doorway for each point that `count` counts, in order from `a`. */
  list(ax: number, ay: number, bx: number, by: number): Doorway[] {
    return Array.from(this.hitDoorways.subarray(0, this.count(ax, ay, bx, by)), (at) => this.borders.doorways[at]!);
  }
}
