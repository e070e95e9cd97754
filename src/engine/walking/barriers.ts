import type { Point, WallData } from "../acoustics/wall-data";
import { isDoor, isWellFormed, SENSE, wallIdOf } from "../acoustics/walls";
import type { Box, Line } from "./geometry";

/** Foundry's door states, in the order of a wall's `ds`. */
export const DOOR_STATES = ["closed", "open", "locked"] as const;
export type DoorState = (typeof DOOR_STATES)[number];

/** The state that a wall's data gives its door. */
export function doorStateOf({ ds }: { ds?: number | null }): DoorState {
  return DOOR_STATES[ds ?? 0] ?? "closed";
}

const SECRET_DOOR = 2;
/** For Foundry's `dir` of left and right, the sign of `sideOf` for those who are stopped. */
const STOPPED_SIDES: Record<number, number> = { 1: -1, 2: 1 };

/** The one part of a walk map that changes. */
export interface Door {
  readonly id: string;
  readonly isSecret: boolean;
  state: DoorState;
}

/** A wall that stops movement, a door, a side of the scene, or a seal over a crack. */
export interface Barrier extends Line {
  /** The sign of `sideOf` for those whom a one-way wall stops; 0 if it stops everyone. */
  readonly stoppedSide: number;
  readonly door: Door | undefined;
}

/** A barrier that nobody passes. */
export function solidBarrier(a: Point, b: Point): Barrier {
  return { a, b, stoppedSide: 0, door: undefined };
}

/** Whether nobody can ever pass the barrier. */
export function isSolid(barrier: Barrier): boolean {
  return barrier.stoppedSide === 0 && barrier.door === undefined;
}

/** Whether the door is a last resort: locked, or secret and shut. */
export function isLocked(door: Door): boolean {
  return door.state === "locked" || (door.isSecret && door.state === "closed");
}

/** Whether a door or one-way wall can make any difference to a route, as things stand. */
export function hinders({ door }: Barrier): boolean {
  return door === undefined || isLocked(door);
}

/** What a walk map keeps of one floor's walls. */
export interface Floor {
  barriers: Barrier[];
  doors: Map<string, Door>;
  skippedWallIds: string[];
}

/** Copies the walls that stop movement, and adds the scene's four sides. */
export function readFloor(walls: readonly WallData[], { left, top, right, bottom }: Box): Floor {
  const floor: Floor = { barriers: [], doors: new Map(), skippedWallIds: [] };
  const add = (c: readonly number[], stoppedSide = 0, door?: Door): void => {
    if (c[0] === c[2] && c[1] === c[3]) return;
    floor.barriers.push({ a: { x: c[0]!, y: c[1]! }, b: { x: c[2]!, y: c[3]! }, stoppedSide, door });
  };
  walls.forEach((wall, index) => {
    const door = isDoor(wall) ? readDoor(wall, index) : undefined;
    if (door) floor.doors.set(door.id, door);
    if (!isWellFormed(wall)) floor.skippedWallIds.push(wallIdOf(wall, index));
    else if (wall.move !== SENSE.none) add(wall.c, STOPPED_SIDES[wall.dir ?? 0], door);
  });
  add([left, top, right, top]);
  add([right, top, right, bottom]);
  add([right, bottom, left, bottom]);
  add([left, bottom, left, top]);
  return floor;
}

function readDoor(wall: WallData, index: number): Door {
  return {
    id: wallIdOf(wall, index),
    isSecret: wall.door === SECRET_DOOR,
    state: doorStateOf(wall),
  };
}
