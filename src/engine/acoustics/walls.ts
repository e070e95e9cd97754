import { isWithin, refuse } from "./checks";
import { LimitError, MAX_COORDINATE_PIXELS, MAX_WALLS } from "./limits";
import { toSteps, type Segments } from "./segments";
import type { WallData } from "./wall-data";

/** Foundry's values for a wall's `sound`, `sight` and `move`. */
export const SENSE = { none: 0, limited: 10, normal: 20, proximity: 30, distance: 40 } as const;

const DOOR = { ordinary: 1, secret: 2 } as const;
const DOOR_STATE_OPEN = 1;

/** Throws unless `walls` is a list of a size that can be worked with. */
export function checkWalls(walls: readonly WallData[]): void {
  if (!Array.isArray(walls)) refuse("walls", "an array of wall data");
  if (walls.length > MAX_WALLS) throw new LimitError("walls", MAX_WALLS);
}

/** Whether the wall has four usable coordinates. */
export function isWellFormed(wall: WallData | undefined): wall is WallData {
  for (let index = 0; index < 4; index++) if (!isWithin(wall?.c?.[index], MAX_COORDINATE_PIXELS)) return false;
  return true;
}

/** The wall's id or, for one that has none, `#` and its place in the list. */
export function wallIdOf(wall: WallData | undefined, index: number): string {
  return wall?._id ?? `#${index}`;
}

/** Whether the wall is a door, secret or not. */
export function isDoor(wall: { door?: number | null } | undefined): boolean {
  return wall?.door === DOOR.ordinary || wall?.door === DOOR.secret;
}

/** Whether the wall is a door that players can see. */
export function isOrdinaryDoor(wall: { door?: number | null }): boolean {
  return wall.door === DOOR.ordinary;
}

/** Whether the wall is a door that stands open. Locked doors are shut. */
export function isOpenDoor(wall: { door?: number | null; ds?: number | null }): boolean {
  return isDoor(wall) && wall.ds === DOOR_STATE_OPEN;
}

/** Whether the GM has marked the wall as letting noise through. */
export function isBroken(wall: WallData): boolean {
  return wall.flags?.earshot?.broken === true;
}

/** Whether the GM has marked the wall as letting no noise through. */
export function isSoundproof(wall: WallData): boolean {
  return wall.flags?.earshot?.soundproof === true;
}

/** Whether the wall would stop sound if it were shut and intact. The GM's soundproof mark outranks `sound`. */
export function stopsSound(wall: WallData): boolean {
  return (wall.sound ?? SENSE.normal) >= SENSE.normal || isSoundproof(wall);
}

/** The segments of well-formed walls, in the same order. */
export function segmentsOf(walls: readonly WallData[]): Segments {
  const segments = new Int32Array(4 * walls.length);
  for (let at = 0; at < segments.length; at++) segments[at] = toSteps(walls[at >> 2]!.c[at & 3]!);
  return segments;
}
