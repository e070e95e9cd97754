import { MAX_COORDINATE_PIXELS } from "./limits";
import type { Point, Rectangle } from "./wall-data";

// Far beyond any canvas, yet small enough that products of coordinates stay finite.
const MAX_POINT_PIXELS = 1e12;

/** Throws an error that names the argument and says what it should have been. */
export function refuse(name: string, expected: string): never {
  throw new TypeError(`${name} must be ${expected}`);
}

/** Whether the value is a number no farther from zero than `max`. */
export function isWithin(value: unknown, max: number): value is number {
  return typeof value === "number" && Math.abs(value) <= max;
}

/** Throws, naming the argument, unless it is a usable point. */
export function checkPoint(name: string, point: Point): void {
  if (!isWithin(point?.x, MAX_POINT_PIXELS) || !isWithin(point.y, MAX_POINT_PIXELS)) {
    refuse(name, `a point whose x and y are numbers within ${MAX_POINT_PIXELS} pixels of 0`);
  }
}

/** Throws unless the bounds have an area and are on the canvas. */
export function checkBounds(bounds: Rectangle): void {
  const isUsable = (start: number, size: number): boolean =>
    [start, size, start + size].every((value) => isWithin(value, MAX_COORDINATE_PIXELS)) && size > 0;
  if (!isUsable(bounds?.x, bounds?.width) || !isUsable(bounds.y, bounds.height)) {
    refuse(
      "bounds",
      `a rectangle with an x, a y, and a width and height above 0, within ${MAX_COORDINATE_PIXELS} pixels`,
    );
  }
}
