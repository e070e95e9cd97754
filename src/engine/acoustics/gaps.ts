import { addTo } from "./buckets";
import type { EdgeIndex } from "./edge-index";
import type { Budget } from "./limits";
import { COST, joinOf } from "./materials";
import { applyCuts, nodeEdges, type Cuts } from "./noding";
import { crossingSteps, distanceToSegment, nearestOnSegment } from "./segments";
import type { Point } from "./wall-data";
import type { WallGraph } from "./wall-graph";

/** The sides that start from a vertex which no other edge reaches. */
export function looseSides(graph: WallGraph): number[] {
  const spokeCounts = new Uint8ClampedArray(graph.vertices.size);
  const sideCount = 2 * graph.edgeCount;
  for (let side = 0; side < sideCount; side++) if (!graph.isRemoved(side >> 1)) spokeCounts[graph.origin(side)]!++;
  const sides = [];
  for (let side = 0; side < sideCount; side++) {
    if (!graph.isRemoved(side >> 1) && spokeCounts[graph.origin(side)] === 1) sides.push(side);
  }
  return sides;
}

/**
 * Draws a short wall from each loose end to every wall in plain view within `gapSteps`. Taking all of them, and not
 * the nearest, leaves no tie for the order of the walls to break. Joins from soundproof edges are soundproof.
 */
export function joinGaps(
  index: EdgeIndex,
  gapSteps: number,
  isSoundproof: (edge: number) => boolean,
  budget: Budget,
): void {
  const { graph } = index;
  const cuts: Cuts = new Map();
  /** Runs of two vertices and a material. */
  const joins: number[] = [];
  const land: Landing = (side, edge, { x, y }) => {
    budget.spendCrossing();
    const vertex = graph.vertices.add(Math.round(x), Math.round(y));
    addTo(cuts, edge, vertex);
    joins.push(graph.origin(side), vertex, joinOf(isSoundproof(side >> 1) ? COST.soundproof : COST.shut));
  };
  for (const side of looseSides(graph)) findLandings(index, side, gapSteps, budget, land);
  if (joins.length === 0) return;
  const oldCount = graph.edgeCount;
  applyCuts(graph, cuts);
  for (let at = 0; at < joins.length; at += 3) graph.addEdge(joins[at]!, joins[at + 1]!, joins[at + 2]!);
  const uncheckedCount = graph.edgeCount - oldCount;
  index.update();
  nodeEdges(index, budget, uncheckedCount);
}

type Landing = (side: number, edge: number, place: Point) => void;

/** Calls `land` with each place to which the loose end that `side` starts from should be joined. */
function findLandings(index: EdgeIndex, side: number, gapSteps: number, budget: Budget, land: Landing): void {
  const { graph, found } = index;
  const { segments } = graph;
  const x = segments[2 * side]!;
  const y = segments[2 * side + 1]!;
  // The extra step keeps a gap of exactly the tolerance from being lost to rounding.
  const reach = gapSteps + 1;
  const count = index.search(x, y, x, y, reach);
  let nearCount = 0;
  for (let at = 0; at < count; at++) {
    if (distanceToSegment(segments, found[at]!, x, y) <= reach) found[nearCount++] = found[at]!;
  }
  budget.spendComparisons(count + 2 * nearCount ** 2);

  const root = graph.origin(side ^ 1);
  const isStub = (graph.x(root) - x) ** 2 + (graph.y(root) - y) ** 2 <= reach ** 2;
  for (let at = 0; at < nearCount; at++) {
    const edge = found[at]!;
    if (edge === side >> 1) continue;
    // A short overshoot is already joined to the wall that it pokes through.
    if (isStub && (graph.origin(2 * edge) === root || graph.origin(2 * edge + 1) === root)) continue;
    const landing = nearestOnSegment(segments, edge, x, y);
    const steps = distanceToSegment(segments, edge, x, y);
    let isShadowed = false;
    for (let otherAt = 0; otherAt < nearCount && !isShadowed; otherAt++) {
      const other = found[otherAt]!;
      // The wall either bends nearer in its next edge, or stands behind another.
      isShadowed =
        other !== edge &&
        (distanceToSegment(segments, other, landing.x, landing.y) < 1
          ? distanceToSegment(segments, other, x, y) < steps - 1e-3
          : crossingSteps(segments, other, x, y, landing.x, landing.y) >= 0);
    }
    if (!isShadowed) land(side, edge, landing);
  }
}
