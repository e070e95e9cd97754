import createGraph from "ngraph.graph";
import { aStar } from "ngraph.path";
import type { Point } from "../../src/engine/acoustics/wall-data";
import type { WalkMapInput } from "../../src/engine/walking/walk-map";
import { WallOracle } from "../walking/oracle";

const ONWARD_STEPS = [
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
] as const;

/** ngraph.path's A* between the centres of whole squares. It is told which squares are floor, which spares it the rock. */
export function createSquareFinder(
  { walls, bounds, gridSize }: WalkMapInput,
  floor: readonly Point[],
): (from: Point, to: Point) => unknown[] {
  const oracle = new WallOracle(walls);
  const graph = createGraph<Point>();
  const stride = bounds.width / gridSize + 1;
  const idOf = ({ x, y }: Point): number => Math.floor(y / gridSize) * stride + Math.floor(x / gridSize);
  for (const centre of floor) graph.addNode(idOf(centre), centre);
  for (const centre of floor) {
    for (const [columns, rows] of ONWARD_STEPS) {
      const next = graph.getNode(idOf(centre) + rows * stride + columns);
      if (next && oracle.wallsOn(centre, next.data).length === 0) graph.addLink(idOf(centre), next.id);
    }
  }
  const octile = ({ data: a }: { data: Point }, { data: b }: { data: Point }): number => {
    const dx = Math.abs(a.x - b.x);
    const dy = Math.abs(a.y - b.y);
    return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
  };
  const finder = aStar(graph, { distance: octile, heuristic: octile });
  return (from, to) => finder.find(idOf(from), idOf(to));
}
