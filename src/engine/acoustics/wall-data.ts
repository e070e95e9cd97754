/** A place on the canvas, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** An upright rectangle on the canvas, in pixels. */
export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** The fields of Foundry's wall data that Earshot reads. Absent fields take Foundry's defaults. */
export interface WallData {
  _id?: string | null;
  c: readonly number[];
  sound?: number;
  sight?: number;
  light?: number;
  /** How near a window, or how far from a reverse one, lets a sense through, in the scene's units. */
  threshold?: { sight?: number | null; light?: number | null };
  move?: number;
  dir?: number;
  door?: number;
  ds?: number;
  flags?: { earshot?: { broken?: unknown; soundproof?: unknown } };
}

/** Whether a point is inside a rectangle or on its edge. */
export function isInRectangle({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}
