import { CONSTANTS } from "../client/config";
import { isOnLevel, type WallDocument } from "../documents/structures";
import type { TokenDocument } from "../documents/token";
import type { Point } from "../world/data";

export function isOpenDoor({ door, ds }: WallDocument): boolean {
  return door > 0 && ds === CONSTANTS.WALL_DOOR_STATES.OPEN;
}

/** A wall's ends, or null if its coordinates cannot be drawn. */
export function endsOf({ c }: WallDocument): [Point, Point] | null {
  if (!Array.isArray(c) || c.length !== 4 || !c.every((value) => Number.isFinite(value) && Math.abs(value) < 1e7))
    return null;
  return [
    { x: c[0], y: c[1] },
    { x: c[2], y: c[3] },
  ];
}

function side(a: Point, b: Point, point: Point): number {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}

/** Whether a wall on the token's level stops a straight line. */
export function isBlocked(token: TokenDocument, from: Point, to: Point, sense: "move" | "sight"): boolean {
  return token.parent.walls.some((wall) => {
    const ends = wall[sense] === CONSTANTS.WALL_SENSE_TYPES.NORMAL && !isOpenDoor(wall) && endsOf(wall);
    if (!ends || !isOnLevel(wall, token.level)) return false;
    return side(...ends, from) * side(...ends, to) < 0 && side(from, to, ends[0]) !== side(from, to, ends[1]);
  });
}
