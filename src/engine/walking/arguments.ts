import { checkPoint, refuse } from "../acoustics/checks";
import type { Point } from "../acoustics/wall-data";
import type { Teleport } from "./network";

/** Teleports in one cell are all linked to each other, so their cost can grow with the square of their number. */
const MAX_TELEPORTS = 2000;

/** Throws, naming the first bad entry, unless it is a list of points. */
export function checkPoints(name: string, points: readonly Point[]): void {
  if (!Array.isArray(points)) refuse(name, "an array of points");
  for (const [at, point] of points.entries()) checkPoint(`${name}[${at}]`, point);
}

/** Throws, naming the first bad end, unless it is a list of teleports. */
export function checkTeleports(teleports: readonly Teleport[]): void {
  if (!Array.isArray(teleports) || teleports.length > MAX_TELEPORTS) {
    refuse("teleports", `an array of at most ${MAX_TELEPORTS} teleports`);
  }
  for (const [at, teleport] of teleports.entries()) {
    checkPoint(`teleports[${at}].from`, teleport?.from);
    checkPoint(`teleports[${at}].to`, teleport.to);
  }
}
