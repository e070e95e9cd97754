import type { Data } from "../world/data";
import { SQUARE_PIXELS } from "./dungeon-plan";

/** A token's light. */
export const TORCH: Data = { bright: 15, dim: 30 };

/** An ambient light at a place given in squares. */
export function lampAt(column: number, row: number, radiusFeet: number): Data {
  return { x: column * SQUARE_PIXELS, y: row * SQUARE_PIXELS, config: { bright: radiusFeet / 2, dim: radiusFeet } };
}

/** A darkness source at a place given in squares. */
export function darknessAt(column: number, row: number, radiusFeet: number): Data {
  return { ...lampAt(column, row, radiusFeet), config: { dim: radiusFeet, negative: true } };
}
