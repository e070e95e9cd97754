import { packBuckets, type Buckets } from "./buckets";
import { NO_SIDE, sideWestOf } from "./edge-finder";
import type { NodedGraph } from "./noding";
import { turnOf, type Segments } from "./segments";

/** The number of the unbounded room, beyond the scene's edge. */
export const OUTSIDE = 0;

/** The areas that a noded graph encloses, numbered from `OUTSIDE`. */
export interface Rooms {
  readonly count: number;
  /** The room that each side of each edge borders. */
  readonly roomOfSide: Int32Array;
  /** The side that follows each one around its room. */
  readonly nextSide: Int32Array;
}

/** Finds the rooms by walking around each ring of sides. */
export function traceRooms({ graph, grid }: NodedGraph): Rooms {
  const { segments } = grid;
  const spokes = packBuckets(graph.vertices.size, (put) => {
    for (let side = 0; side < 2 * graph.edgeCount; side++) put(graph.origin(side), side);
  });
  const nextSide = linkSides(segments, spokes);
  const ringOfSide = new Int32Array(nextSide.length).fill(-1);
  const roomOfRing: number[] = [];
  const islands: { ring: number; x: number; y: number }[] = [];
  let count = OUTSIDE + 1;
  for (let start = 0; start < nextSide.length; start++) {
    if (ringOfSide[start] !== -1) continue;
    const ring = roomOfRing.length;
    let westmost = start;
    for (let side = start; ringOfSide[side] === -1; side = nextSide[side]!) {
      ringOfSide[side] = ring;
      if (segments[2 * side]! < segments[2 * westmost]!) westmost = side;
    }
    // A ring that faces west at its westmost vertex goes around the outside of an island of walls.
    const westFacingSide = spokes.items[spokes.starts[graph.origin(westmost) + 1]! - 1]!;
    const isIsland = ringOfSide[westFacingSide] === ring;
    if (isIsland) islands.push({ ring, x: segments[2 * westmost]!, y: segments[2 * westmost + 1]! });
    roomOfRing.push(isIsland ? OUTSIDE : count++);
  }
  // From west to east, so that whatever an island sees already has its room.
  for (const { ring, x, y } of islands.sort((one, other) => one.x - other.x)) {
    const side = sideWestOf(grid, x - 0.25, y);
    if (side !== NO_SIDE) roomOfRing[ring] = roomOfRing[ringOfSide[side]!]!;
  }
  // The rings are done with, so their array is reused.
  const roomOfSide = ringOfSide;
  for (let side = 0; side < nextSide.length; side++) roomOfSide[side] = roomOfRing[ringOfSide[side]!]!;
  return { count, roomOfSide, nextSide };
}

/** Sorts each vertex's spokes clockwise on screen from just past west, and chains each arriving side to the next. */
function linkSides(segments: Segments, spokes: Buckets): Int32Array {
  const { starts, items } = spokes;
  const compare = (one: number, other: number): number =>
    halfTurns(segments, one) - halfTurns(segments, other) ||
    -turnOf(
      segments[2 * one]!,
      segments[2 * one + 1]!,
      segments[2 * (one ^ 1)]!,
      segments[2 * (one ^ 1) + 1]!,
      segments[2 * (other ^ 1)]!,
      segments[2 * (other ^ 1) + 1]!,
    );
  const nextSide = new Int32Array(items.length);
  for (let vertex = 0; vertex + 1 < starts.length; vertex++) {
    const start = starts[vertex]!;
    const end = starts[vertex + 1]!;
    // Most vertices have two or three spokes, for which a call to `sort` would be most of the cost.
    for (let at = start + 1; at < end; at++) {
      const side = items[at]!;
      let slot = at;
      for (; slot > start && compare(items[slot - 1]!, side) > 0; slot--) items[slot] = items[slot - 1]!;
      items[slot] = side;
    }
    for (let at = start; at < end; at++) nextSide[items[at]! ^ 1] = items[at === start ? end - 1 : at - 1]!;
  }
  return nextSide;
}

/** 0 for a side that heads north, 1 for south or due east, and 2 for due west. */
function halfTurns(segments: Segments, side: number): number {
  if ((side & 1) === 0) return 1;
  return segments[2 * side + 1] === segments[2 * (side ^ 1) + 1] ? 2 : 0;
}
