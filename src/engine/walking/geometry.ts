import type { Point } from "../acoustics/wall-data";

/** An upright rectangle, by its sides in pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A straight stretch from `a` to `b`. */
export interface Line {
  readonly a: Point;
  readonly b: Point;
}

/** Points nearer to each other than this are one point. It is far above rounding and far below a pixel. */
export const TOUCH_PIXELS = 1e-4;

/** Above 0 if `point` is to the right of the way from `a` to `b` on screen, and in proportion to how far. */
export function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/** The dot product of the ways from `origin` to `a` and to `b`: above 0 if they are under a right angle apart. */
export function dotFrom(origin: Point, a: Point, b: Point): number {
  return (a.x - origin.x) * (b.x - origin.x) + (a.y - origin.y) * (b.y - origin.y);
}

/** The straight distance. `Math.hypot` is several times slower. */
export function pixelsBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The length of a path. */
export function pixelsAlong(path: readonly Point[]): number {
  let pixels = 0;
  for (let at = 1; at < path.length; at++) pixels += pixelsBetween(path[at - 1]!, path[at]!);
  return pixels;
}

/** The point of the line that is nearest to `point`. */
export function nearestOn({ a, b }: Line, point: Point): Point {
  const share = Math.max(0, Math.min(1, dotFrom(a, b, point) / (dotFrom(a, b, b) || 1)));
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

/** How far the point is from the line. */
export function pixelsFrom(line: Line, point: Point): number {
  return pixelsBetween(point, nearestOn(line, point));
}

/** Whether the point is in the box, grown by a margin. */
export function isInBox(box: Box, { x, y }: Point, marginPixels: number): boolean {
  return (
    x >= box.left - marginPixels &&
    x <= box.right + marginPixels &&
    y >= box.top - marginPixels &&
    y <= box.bottom + marginPixels
  );
}

/** Whether the line from `a` to `b` meets the box, grown by a margin. */
export function meetsBox(box: Box, a: Point, b: Point, marginPixels: number): boolean {
  const halfWidth = (box.right - box.left) / 2 + marginPixels;
  const halfHeight = (box.bottom - box.top) / 2 + marginPixels;
  const offsetX = (a.x + b.x - box.left - box.right) / 2;
  const offsetY = (a.y + b.y - box.top - box.bottom) / 2;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return (
    Math.abs(offsetX) <= halfWidth + Math.abs(dx) / 2 &&
    Math.abs(offsetY) <= halfHeight + Math.abs(dy) / 2 &&
    Math.abs(offsetX * dy - offsetY * dx) <= halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)
  );
}

/** Takes, again and again, the item farthest from all those taken, while any is at least `minApartPixels` from them. */
export function spreadOut<T>(
  items: readonly T[],
  pointOf: (item: T) => Point,
  maxCount: number,
  minApartPixels: number,
): T[] {
  const taken: T[] = [];
  let left = items.map((item) => ({ item, apartPixels: Infinity }));
  while (left.length > 0 && taken.length < maxCount) {
    const next = left.reduce((best, other) => (other.apartPixels > best.apartPixels ? other : best));
    taken.push(next.item);
    for (const other of left)
      other.apartPixels = Math.min(other.apartPixels, pixelsBetween(pointOf(other.item), pointOf(next.item)));
    left = left.filter((other) => other !== next && other.apartPixels >= minApartPixels);
  }
  return taken;
}
