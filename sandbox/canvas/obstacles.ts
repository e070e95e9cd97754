import { CONSTANTS } from "../client/config";
import type { Scene } from "../documents/scene";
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

/** The walls on a level that can be drawn. */
export function wallsOn({ walls }: Scene, levelId: string | undefined): WallDocument[] {
  return walls.filter((wall) => endsOf(wall) && isOnLevel(wall, levelId));
}

export function distanceToWall(point: Point, [a, b]: [Point, Point]): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.min(Math.max(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(a.x + along * dx - point.x, a.y + along * dy - point.y);
}

export function side(a: Point, b: Point, point: Point): number {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}

export function crosses(from: Point, to: Point, ends: [Point, Point]): boolean {
  return side(...ends, from) * side(...ends, to) < 0 && side(from, to, ends[0]) !== side(from, to, ends[1]);
}

/** Whether a wall on the token's level stops a straight line. */
export function isBlocked(token: TokenDocument, from: Point, to: Point, sense: "move" | "sight"): boolean {
  return token.parent.walls.some((wall) => {
    const ends = wall[sense] === CONSTANTS.WALL_SENSE_TYPES.NORMAL && !isOpenDoor(wall) && endsOf(wall);
    return ends && isOnLevel(wall, token.level) && crosses(from, to, ends);
  });
}
