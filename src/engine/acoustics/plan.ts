import { isSoundproofWhenShut, type Floor } from "./floor";
import { looseSides } from "./gaps";
import { COST, isJoin, wallCostOf } from "./materials";
import { OUTSIDE } from "./rooms";
import { toPoint } from "./segments";
import type { Point } from "./wall-data";

/** An enclosed area. Rings do not repeat their first point, and leave out walls that jut into the room. */
export interface PlanRoom {
  /** What `roomAt` returns inside it, and its place in the plan's `rooms`. */
  id: number;
  /** Empty for room 0, which is everything beyond the scene's edge. */
  outline: Point[];
  holes: Point[][];
}

/** A stretch of wall or door that meets others only at its ends. */
export interface PlanEdge {
  from: Point;
  to: Point;
  /** The room on each hand, as seen on screen when walking from `from` to `to`. */
  leftRoom: number;
  rightRoom: number;
  doorIds: string[];
  /** Whether a wall is here, so that opening any doors changes nothing. */
  hasWall: boolean;
  /** Whether the edge was added to close a gap. */
  isJoin: boolean;
  /** Whether no route crosses here while the doors are shut. */
  isSoundproof: boolean;
}

/** A sound map as plain data for drawing, in pixels. It does not depend on which doors are open. */
export interface Plan {
  rooms: PlanRoom[];
  edges: PlanEdge[];
  /** Wall ends that meet nothing, even after gaps are joined. */
  looseEnds: Point[];
  /** Doors that have the same room on both sides along their whole length. */
  idleDoorIds: string[];
}

/** Describes a floor for drawing. */
export function drawPlan(floor: Floor): Plan {
  const { graph, grid, rooms, doors } = floor;
  const startOf = (side: number): Point => toPoint(grid.segments[2 * side]!, grid.segments[2 * side + 1]!);
  const edges = Array.from({ length: graph.edgeCount }, (_, edge) => ({
    from: startOf(2 * edge),
    to: startOf(2 * edge + 1),
    leftRoom: rooms.roomOfSide[2 * edge + 1]!,
    rightRoom: rooms.roomOfSide[2 * edge]!,
    doorIds: graph.stacks.doorsOf(graph.materialOf(edge)).map((door) => doors.ids[door]!),
    hasWall: wallCostOf(graph.materialOf(edge)) !== COST.open,
    isJoin: isJoin(graph.materialOf(edge)),
    isSoundproof: isSoundproofWhenShut(floor, edge),
  }));
  const idleDoorIds = new Set(edges.flatMap((edge) => edge.doorIds));
  for (const { leftRoom, rightRoom, doorIds } of edges) {
    if (leftRoom !== rightRoom) for (const id of doorIds) idleDoorIds.delete(id);
  }
  return {
    rooms: outlineRooms(floor, startOf),
    edges,
    looseEnds: looseSides(graph).map(startOf),
    idleDoorIds: [...idleDoorIds],
  };
}

function outlineRooms({ rooms: { count, roomOfSide, nextSide } }: Floor, startOf: (side: number) => Point): PlanRoom[] {
  const rooms = Array.from({ length: count }, (_, id): PlanRoom => ({ id, outline: [], holes: [] }));
  const separates = (side: number): boolean => roomOfSide[side] !== roomOfSide[side ^ 1];
  const isDrawn = new Uint8Array(nextSide.length);
  for (let start = 0; start < nextSide.length; start++) {
    if (isDrawn[start] || !separates(start)) continue;
    const ring = [];
    for (let side = start; !isDrawn[side];) {
      isDrawn[side] = 1;
      ring.push(startOf(side));
      side = nextSide[side]!;
      while (!separates(side)) side = nextSide[side ^ 1]!;
    }
    const room = rooms[roomOfSide[start]!]!;
    if (room.id !== OUTSIDE && signedArea(ring) > 0) room.outline = ring;
    else room.holes.push(ring);
  }
  return rooms;
}

/** A ring's area in square pixels: positive for a room's outline, and negative for a hole. */
export function signedArea(ring: readonly Point[]): number {
  let twice = 0;
  for (let at = 2; at < ring.length; at++) {
    const [origin, from, to] = [ring[0]!, ring[at - 1]!, ring[at]!];
    twice += (from.x - origin.x) * (to.y - origin.y) - (from.y - origin.y) * (to.x - origin.x);
  }
  return twice / 2;
}
