import { orient2d } from "robust-predicates";
import type { Budget } from "./limits";
import { SegmentGrid } from "./segment-grid";
import type { Segments } from "./segments";
import type { WallGraph } from "./wall-graph";

const CELLS_PER_EDGE = 1;

/** A graph whose edges meet only at their ends, with an index of those edges. */
export interface NodedGraph {
  readonly graph: WallGraph;
  readonly grid: SegmentGrid;
}

/** The vertices at which edges are to be split, by edge. */
export class Cuts {
  readonly byEdge = new Map<number, number[]>();

  add(edge: number, vertex: number): void {
    const vertices = this.byEdge.get(edge);
    if (vertices) vertices.push(vertex);
    else this.byEdge.set(edge, [vertex]);
  }
}

/**
 * Splits edges wherever they cross or touch, by iterated snap rounding: a crossing is rounded to a whole step, which
 * bends both edges a little, so the pieces are checked again. Edges before `firstUnchecked` are clear of each other.
 */
export function nodeEdges(graph: WallGraph, budget: Budget, firstUnchecked = 0): NodedGraph {
  for (;;) {
    const grid = new SegmentGrid(graph.toSegments(), CELLS_PER_EDGE);
    const cuts = findCuts(graph, grid, firstUnchecked, budget);
    if (cuts.byEdge.size === 0) return { graph, grid };
    firstUnchecked = applyCuts(graph, cuts);
  }
}

/** Replaces the cut edges with their pieces, which go last. Returns the number of the first piece. */
export function applyCuts(graph: WallGraph, cuts: Cuts): number {
  const isCut = new Uint8Array(graph.edgeCount);
  const chains = Array.from(cuts.byEdge, ([edge, vertices]) => {
    isCut[edge] = 1;
    const from = graph.origin(2 * edge);
    const to = graph.origin(2 * edge + 1);
    const dx = graph.x(to) - graph.x(from);
    const dy = graph.y(to) - graph.y(from);
    vertices.sort((one, other) => (graph.x(one) - graph.x(other)) * dx + (graph.y(one) - graph.y(other)) * dy);
    return { vertices: [from, ...vertices, to], material: graph.materials[edge]! };
  });
  graph.removeEdges(isCut);
  const firstPiece = graph.edgeCount;
  for (const { vertices, material } of chains) {
    for (let at = 1; at < vertices.length; at++) graph.addEdge(vertices[at - 1]!, vertices[at]!, material);
  }
  return firstPiece;
}

function findCuts(graph: WallGraph, grid: SegmentGrid, firstUnchecked: number, budget: Budget): Cuts {
  const { segments, found } = grid;
  const cuts = new Cuts();
  const cutAtEndOf = (edge: number, side: number): boolean => {
    if (!passesThrough(segments, edge, segments[2 * side]!, segments[2 * side + 1]!)) return false;
    cuts.add(edge, graph.origin(side));
    return true;
  };
  for (let edge = firstUnchecked; edge < graph.edgeCount; edge++) {
    const x0 = segments[4 * edge]!;
    const y0 = segments[4 * edge + 1]!;
    const x1 = segments[4 * edge + 2]!;
    const y1 = segments[4 * edge + 3]!;
    const count = grid.search(x0, y0, x1, y1, 0);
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
      const startSide = orient2d(x2, y2, x3, y3, x0, y0);
      const endSide = orient2d(x2, y2, x3, y3, x1, y1);
      if (startSide * endSide >= 0) continue;
      if (orient2d(x0, y0, x1, y1, x2, y2) * orient2d(x0, y0, x1, y1, x3, y3) >= 0) continue;
      budget.spendCrossing();
      const along = startSide / (startSide - endSide);
      const vertex = graph.vertices.add(Math.round(x0 + along * (x1 - x0)), Math.round(y0 + along * (y1 - y0)));
      cuts.add(edge, vertex);
      cuts.add(other, vertex);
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
