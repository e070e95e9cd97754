import type { Buckets } from "./buckets";
import type { Budget } from "./limits";
import { applyCuts, Cuts, nodeEdges, type NodedGraph } from "./noding";
import { crossingSteps, distanceToSegment, nearestOnSegment } from "./segments";
import { COST, type Material } from "./wall-graph";

const JOIN: Material = { wallCost: COST.shut, doors: [], isJoin: true };
const SOUNDPROOF_JOIN: Material = { ...JOIN, wallCost: COST.soundproof };

/** The sides that start from a vertex which no other edge reaches. */
export function looseSides({ starts, items }: Buckets): number[] {
  const sides = [];
  for (let vertex = 0; vertex + 1 < starts.length; vertex++) {
    if (starts[vertex + 1]! - starts[vertex]! === 1) sides.push(items[starts[vertex]!]!);
  }
  return sides;
}

/**
 * Draws a short wall from each loose end to every wall in plain view within `gapSteps`. Taking all of them, and not
 * the nearest, leaves no tie for the order of the walls to break. Joins from soundproof edges are soundproof.
 */
export function joinGaps(
  noded: NodedGraph,
  gapSteps: number,
  isSoundproof: (material: Material) => boolean,
  budget: Budget,
): NodedGraph {
  const { graph } = noded;
  const cuts = new Cuts();
  const joins: [from: number, to: number, material: Material][] = [];
  for (const side of looseSides(graph.sidesByOrigin())) {
    for (const { edge, x, y } of findLandings(noded, side, gapSteps, budget)) {
      budget.spendCrossing();
      const vertex = graph.vertices.add(Math.round(x), Math.round(y));
      cuts.add(edge, vertex);
      joins.push([graph.origin(side), vertex, isSoundproof(graph.materials[side >> 1]!) ? SOUNDPROOF_JOIN : JOIN]);
    }
  }
  if (joins.length === 0) return noded;
  const firstPiece = applyCuts(graph, cuts);
  for (const join of joins) graph.addEdge(...join);
  return nodeEdges(graph, budget, firstPiece);
}

interface Landing {
  edge: number;
  x: number;
  y: number;
}

/** The places to which the loose end that `side` starts from should be joined. */
function findLandings({ graph, grid }: NodedGraph, side: number, gapSteps: number, budget: Budget): Landing[] {
  const { segments } = grid;
  const x = segments[2 * side]!;
  const y = segments[2 * side + 1]!;
  // The extra step keeps a gap of exactly the tolerance from being lost to rounding.
  const reach = gapSteps + 1;
  const count = grid.search(x, y, x, y, reach);
  const near: number[] = [];
  for (let at = 0; at < count; at++) {
    if (distanceToSegment(segments, grid.found[at]!, x, y) <= reach) near.push(grid.found[at]!);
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
