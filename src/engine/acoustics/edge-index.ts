import { SegmentGrid } from "./segment-grid";
import type { WallGraph } from "./wall-graph";

const CELLS_PER_EDGE = 0.5;

/** Past this many new edges for each old one, the main grid has more removed edges than are worth stepping over. */
const MOST_ADDED_SHARE = 0.5;

/** Finds a graph's edges while they are being cut. Cuts are few, so their pieces go in a small grid of their own. */
export class EdgeIndex {
  /** The results of the last `search`. */
  readonly found: number[] = [];
  readonly graph: WallGraph;
  #main: SegmentGrid;
  #added: SegmentGrid | undefined;

  constructor(graph: WallGraph) {
    this.graph = graph;
    this.#main = this.#gridFrom(0);
  }

  /** Takes in the edges added since the last call. It may compact the graph. */
  update(): void {
    const mainCount = this.#main.segments.length / 4;
    if (this.graph.edgeCount > (1 + MOST_ADDED_SHARE) * mainCount) this.#rebuild();
    else this.#added = this.#gridFrom(mainCount);
  }

  /** Compacts the graph, and gives one grid of all its edges. */
  finish(): SegmentGrid {
    if (this.#added) this.#rebuild();
    return this.#main;
  }

  /** Fills `found` with every edge within `reach` of the line, and some beyond it, each once. Returns how many. */
  search(x0: number, y0: number, x1: number, y1: number, reach: number): number {
    const { found, graph } = this;
    const main = this.#main;
    const added = this.#added;
    const mainCount = main.segments.length / 4;
    let count = 0;
    for (let grid = main, first = 0; ; grid = added, first = mainCount) {
      for (let at = 0, end = grid.search(x0, y0, x1, y1, reach); at < end; at++) {
        const edge = first + grid.found[at]!;
        if (!graph.isRemoved(edge)) found[count++] = edge;
      }
      if (!added || grid === added) return count;
    }
  }

  #rebuild(): void {
    this.graph.compact();
    this.#main = this.#gridFrom(0);
    this.#added = undefined;
  }

  #gridFrom(firstEdge: number): SegmentGrid {
    return new SegmentGrid(this.graph.segments.subarray(4 * firstEdge, 4 * this.graph.edgeCount), CELLS_PER_EDGE);
  }
}
