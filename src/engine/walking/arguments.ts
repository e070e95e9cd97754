import { checkPoint, isWithin, refuse } from "../acoustics/checks";
import { MAX_COORDINATE_PIXELS } from "../acoustics/limits";
import type { Point, Rectangle } from "../acoustics/wall-data";
import type { Box } from "./geometry";
import type { Teleport } from "./network";

/** Teleports in one cell are all linked to each other, so their cost can grow with the square of their number. */
const MAX_TELEPORTS = 2000;

/** The bounds as a box. Throws unless they have an area and are on the canvas. */
export function requireBounds(bounds: Rectangle): Box {
  const { x, y, width, height } = bounds ?? {};
  const isOnCanvas = [x, y, width, height, x + width, y + height].every((value) =>
    isWithin(value, MAX_COORDINATE_PIXELS),
  );
  if (!isOnCanvas || width <= 0 || height <= 0) {
    refuse(
      "bounds",
      `a rectangle with an x, a y, and a width and height above 0, within ${MAX_COORDINATE_PIXELS} pixels`,
    );
  }
  return { left: x, top: y, right: x + width, bottom: y + height };
}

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
