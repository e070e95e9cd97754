import { packBuckets, type Buckets } from "./buckets";
import type { Segments } from "./segments";

const EXTENT_SAMPLES = 256;
const MEAN_CELLS_PER_SEGMENT = 4;

/** The range that most segments cover along an axis, so that one stray wall does not stretch every cell. */
function busyRange(segments: Segments, axis: 0 | 1): [number, number] {
  const endCount = segments.length / 2;
  const samples = new Int32Array(Math.min(endCount, EXTENT_SAMPLES));
  if (samples.length === 0) return [0, 1];
  for (let at = 0; at < samples.length; at++) {
    samples[at] = segments[2 * Math.floor((at * endCount) / samples.length) + axis]!;
  }
  samples.sort();
  const strays = samples.length >> 5;
  const low = samples[strays]!;
  const high = samples[samples.length - 1 - strays]!;
  const margin = (high - low) / 16 + 1;
  return [low - margin, high + margin];
}

/** Square cells that list the segments passing through them. The outermost cells reach to infinity. */
export class SegmentGrid {
  readonly segments: Segments;
  readonly columns: number;
  readonly rows: number;
  /** The side of a cell. */
  readonly cellSteps: number;
  /** The segments of cell `row * columns + column`. */
  readonly cells: Buckets;
  /** The results of the last `search`. */
  readonly found: Int32Array;
  /** The first cell and the one past the last, for each row that the last traced line covers. */
  readonly runs: Int32Array;
  readonly #left: number;
  readonly #top: number;
  readonly #cellsPerStep: number;
  readonly #lastSearchOf: Float64Array;
  #searchCount = 0;

  /** More cells suit searches near a point; fewer suit long lines. */
  constructor(segments: Segments, cellsPerSegment: number) {
    const count = segments.length / 4;
    const [left, right] = busyRange(segments, 0);
    const [top, bottom] = busyRange(segments, 1);
    const width = right - left;
    const height = bottom - top;
    let length = 0;
    for (let at = 0; at < segments.length; at += 4) {
      length += Math.min(width, Math.abs(segments[at + 2]! - segments[at]!));
      length += Math.min(height, Math.abs(segments[at + 3]! - segments[at + 1]!));
    }
    const cellCount = count * cellsPerSegment + 1;
    // The last two terms bound the memory taken by a narrow map and by long walls.
    const cellSteps = Math.max(
      Math.sqrt((width * height) / cellCount),
      (width + height) / cellCount,
      length / (MEAN_CELLS_PER_SEGMENT * count + 1),
    );
    this.segments = segments;
    this.cellSteps = cellSteps;
    this.#left = left;
    this.#top = top;
    this.#cellsPerStep = 1 / cellSteps;
    this.columns = Math.ceil(width / cellSteps);
    this.rows = Math.ceil(height / cellSteps);
    this.runs = new Int32Array(2 * this.rows);
    this.found = new Int32Array(count);
    this.#lastSearchOf = new Float64Array(count);
    this.cells = packBuckets(this.columns * this.rows, (put) => {
      for (let at = 0; at < segments.length; at += 4) {
        const runsEnd = this.trace(segments[at]!, segments[at + 1]!, segments[at + 2]!, segments[at + 3]!, 1);
        for (let run = 0; run < runsEnd; run += 2) {
          for (let cell = this.runs[run]!; cell < this.runs[run + 1]!; cell++) put(cell, at >> 2);
        }
      }
    });
  }

  columnAt(x: number): number {
    return clampCell((x - this.#left) * this.#cellsPerStep, this.columns);
  }

  rowAt(y: number): number {
    return clampCell((y - this.#top) * this.#cellsPerStep, this.rows);
  }

  cellAt(x: number, y: number): number {
    return this.rowAt(y) * this.columns + this.columnAt(x);
  }

  /** The x of a column's west side. */
  westOf(column: number): number {
    return this.#left + column / this.#cellsPerStep;
  }

  /** The y of a row's north side. */
  northOf(row: number): number {
    return this.#top + row / this.#cellsPerStep;
  }

  /**
   * A copy of the segment of each of `cells.items`. On a large map a query spends most of its time waiting for memory,
   * and this puts a cell's segments in one place.
   */
  segmentsByItem(): Segments {
    const { segments } = this;
    const { items } = this.cells;
    const copies = new Int32Array(4 * items.length);
    for (let at = 0; at < copies.length; at++) copies[at] = segments[4 * items[at >> 2]! + (at & 3)]!;
    return copies;
  }

  /**
   * Fills `found` with every segment within `reach` of the line, and some beyond it, each once. Returns how many.
   * The reach is along each axis, so a level line covers a whole box, corners included.
   */
  search(x0: number, y0: number, x1: number, y1: number, reach: number): number {
    const { runs, found } = this;
    const lastSearchOf = this.#lastSearchOf;
    const { starts, items } = this.cells;
    const search = ++this.#searchCount;
    const runsEnd = this.trace(x0, y0, x1, y1, reach);
    let count = 0;
    for (let run = 0; run < runsEnd; run += 2) {
      for (let at = starts[runs[run]!]!, end = starts[runs[run + 1]!]!; at < end; at++) {
        const segment = items[at]!;
        if (lastSearchOf[segment] === search) continue;
        lastSearchOf[segment] = search;
        found[count++] = segment;
      }
    }
    return count;
  }

  /** Fills `runs` with the cells within `reach` of the line, and returns the length used. */
  trace(x0: number, y0: number, x1: number, y1: number, reach: number): number {
    const { runs, columns } = this;
    const cellsPerStep = this.#cellsPerStep;
    // From here on, lengths are in cells and the line runs downwards.
    const margin = reach * cellsPerStep;
    const startX = ((y0 <= y1 ? x0 : x1) - this.#left) * cellsPerStep;
    const endX = ((y0 <= y1 ? x1 : x0) - this.#left) * cellsPerStep;
    const startY = ((y0 <= y1 ? y0 : y1) - this.#top) * cellsPerStep;
    const endY = ((y0 <= y1 ? y1 : y0) - this.#top) * cellsPerStep;
    const slope = (endX - startX) / (endY - startY);
    const firstRow = clampCell(startY - margin, this.rows);
    const lastRow = clampCell(endY + margin, this.rows);
    let used = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      const enterY = row - margin;
      const leaveY = row + 1 + margin;
      const enterX = row === firstRow || enterY <= startY ? startX : startX + (enterY - startY) * slope;
      const leaveX = row === lastRow || leaveY >= endY ? endX : startX + (leaveY - startY) * slope;
      runs[used++] = row * columns + clampCell((slope < 0 ? leaveX : enterX) - margin, columns);
      runs[used++] = row * columns + clampCell((slope < 0 ? enterX : leaveX) + margin, columns) + 1;
    }
    return used;
  }
}

function clampCell(position: number, count: number): number {
  return position <= 0 ? 0 : position >= count ? count - 1 : position | 0;
}
