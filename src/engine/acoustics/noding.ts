import { addTo } from "./buckets";
import type { EdgeIndex } from "./edge-index";
import type { Budget } from "./limits";
import type { SegmentGrid } from "./segment-grid";
import { turnOf, type Segments } from "./segments";
import type { WallGraph } from "./wall-graph";

/** A graph whose edges meet only at their ends, with an index of those edges. */
export interface NodedGraph {
  readonly graph: WallGraph;
  readonly grid: SegmentGrid;
}

/** The vertices at which edges are to be split, by edge. */
export type Cuts = Map<number, number[]>;

/**
 * Splits edges wherever they cross or touch, by iterated snap rounding: a crossing is rounded to a whole step, which
 * bends both edges a little, so the pieces are checked again. Only the last `uncheckedCount` edges may touch others.
 */
export function nodeEdges(index: EdgeIndex, budget: Budget, uncheckedCount: number): void {
  for (;;) {
    const cuts = findCuts(index, uncheckedCount, budget);
    if (cuts.size === 0) return;
    const oldCount = index.graph.edgeCount;
    applyCuts(index.graph, cuts);
    uncheckedCount = index.graph.edgeCount - oldCount;
    index.update();
  }
}

/** Replaces the cut edges with their pieces, which go last. */
export function applyCuts(graph: WallGraph, cuts: Cuts): void {
  // All go before any piece comes, or a piece could be merged into an edge that is about to go.
  for (const edge of cuts.keys()) graph.removeEdge(edge);
  cuts.forEach((vertices, edge) => {
    let from = graph.origin(2 * edge);
    const end = graph.origin(2 * edge + 1);
    const material = graph.materialOf(edge);
    if (vertices.length > 1) sortAlong(graph, vertices, graph.x(end) - graph.x(from), graph.y(end) - graph.y(from));
    for (const to of vertices) {
      graph.addEdge(from, to, material);
      from = to;
    }
    graph.addEdge(from, end, material);
  });
}

function sortAlong(graph: WallGraph, vertices: number[], dx: number, dy: number): void {
  vertices.sort((one, other) => (graph.x(one) - graph.x(other)) * dx + (graph.y(one) - graph.y(other)) * dy);
}

function findCuts(index: EdgeIndex, uncheckedCount: number, budget: Budget): Cuts {
  const { graph, found } = index;
  const { segments } = graph;
  const cuts: Cuts = new Map();
  const cutAtEndOf = (edge: number, side: number): boolean => {
    if (!passesThrough(segments, edge, segments[2 * side]!, segments[2 * side + 1]!)) return false;
    addTo(cuts, edge, graph.origin(side));
    return true;
  };
  for (let edge = graph.edgeCount - uncheckedCount; edge < graph.edgeCount; edge++) {
    const x0 = segments[4 * edge]!;
    const y0 = segments[4 * edge + 1]!;
    const x1 = segments[4 * edge + 2]!;
    const y1 = segments[4 * edge + 3]!;
    const count = index.search(x0, y0, x1, y1, 0);
    budget.spendComparisons(count);
    for (let at = 0; at < count; at++) {
      const other = found[at]!;
      if (other >= edge) continue;
      const x2 = segments[4 * other]!;
      const y2 = segments[4 * other + 1]!;
      const x3 = segments[4 * other + 2]!;
      const y3 = segments[4 * other + 3]!;
      if (y2 > y1 || y3 < y0 || Math.min(x2, x3) > Math.max(x0, x1) || Math.max(x2, x3) < Math.min(x0, x1)) continue;
      // One cut is enough: the pieces are compared again.
      if (
        cutAtEndOf(edge, 2 * other) ||
        cutAtEndOf(edge, 2 * other + 1) ||
        cutAtEndOf(other, 2 * edge) ||
        cutAtEndOf(other, 2 * edge + 1)
      ) {
        budget.spendCrossing();
        continue;
      }
      const startSide = turnOf(x2, y2, x3, y3, x0, y0);
      const endSide = turnOf(x2, y2, x3, y3, x1, y1);
      if (startSide * endSide >= 0) continue;
      if (turnOf(x0, y0, x1, y1, x2, y2) * turnOf(x0, y0, x1, y1, x3, y3) >= 0) continue;
      budget.spendCrossing();
      const along = startSide / (startSide - endSide);
      const vertex = graph.vertices.add(Math.round(x0 + along * (x1 - x0)), Math.round(y0 + along * (y1 - y0)));
      addTo(cuts, edge, vertex);
      addTo(cuts, other, vertex);
    }
  }
  return cuts;
}

/** Whether an edge passes, between its ends, through the one-step square centred on `x, y`. */
function passesThrough(segments: Segments, edge: number, x: number, y: number): boolean {
  const x0 = segments[4 * edge]! - x;
  const y0 = segments[4 * edge + 1]! - y;
  const x1 = segments[4 * edge + 2]! - x;
  const y1 = segments[4 * edge + 3]! - y;
  if (y0 > 0 || y1 < 0 || (x0 > 0 && x1 > 0) || (x0 < 0 && x1 < 0)) return false;
  if ((x0 === 0 && y0 === 0) || (x1 === 0 && y1 === 0)) return false;
  return 2 * Math.abs(x0 * y1 - y0 * x1) < Math.abs(x1 - x0) + y1 - y0;
}
