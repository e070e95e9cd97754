import { addTo } from "./buckets";
import type { EdgeIndex } from "./edge-index";
import type { Budget } from "./limits";
import { COST, joinOf, type Material } from "./materials";
import { applyCuts, nodeEdges, type Cuts } from "./noding";
import { crossingSteps, distanceToSegment, nearestOnSegment } from "./segments";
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
  const joins: [from: number, to: number, material: Material][] = [];
  for (const side of looseSides(graph)) {
    for (const { edge, x, y } of findLandings(index, side, gapSteps, budget)) {
      budget.spendCrossing();
      const vertex = graph.vertices.add(Math.round(x), Math.round(y));
      addTo(cuts, edge, vertex);
      joins.push([graph.origin(side), vertex, joinOf(isSoundproof(side >> 1) ? COST.soundproof : COST.shut)]);
    }
  }
  if (joins.length === 0) return;
  const oldCount = graph.edgeCount;
  applyCuts(graph, cuts);
  for (const join of joins) graph.addEdge(...join);
  const uncheckedCount = graph.edgeCount - oldCount;
  index.update();
  nodeEdges(index, budget, uncheckedCount);
}

interface Landing {
  edge: number;
  x: number;
  y: number;
}

/** The places to which the loose end that `side` starts from should be joined. */
function findLandings(index: EdgeIndex, side: number, gapSteps: number, budget: Budget): Landing[] {
  const { graph, found } = index;
  const { segments } = graph;
  const x = segments[2 * side]!;
  const y = segments[2 * side + 1]!;
  // The extra step keeps a gap of exactly the tolerance from being lost to rounding.
  const reach = gapSteps + 1;
  const count = index.search(x, y, x, y, reach);
  const near: number[] = [];
  for (let at = 0; at < count; at++) {
    if (distanceToSegment(segments, found[at]!, x, y) <= reach) near.push(found[at]!);
  }
  budget.spendComparisons(count + 2 * near.length ** 2);

  const root = graph.origin(side ^ 1);
  const isStub = (graph.x(root) - x) ** 2 + (graph.y(root) - y) ** 2 <= reach ** 2;
  const landings: Landing[] = [];
  for (const edge of near) {
    if (edge === side >> 1) continue;
    // A short overshoot is already joined to the wall that it pokes through.
    if (isStub && (graph.origin(2 * edge) === root || graph.origin(2 * edge + 1) === root)) continue;
    const landing = nearestOnSegment(segments, edge, x, y);
    const steps = distanceToSegment(segments, edge, x, y);
    const isShadowedBy = (other: number): boolean =>
      other !== edge &&
      (distanceToSegment(segments, other, landing.x, landing.y) < 1
        ? distanceToSegment(segments, other, x, y) < steps - 1e-3
        : crossingSteps(segments, other, x, y, landing.x, landing.y) >= 0);
    // The wall either bends nearer in its next edge, or stands behind another.
    if (!near.some(isShadowedBy)) landings.push({ edge, ...landing });
  }
  return landings;
}
