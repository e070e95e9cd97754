import Flatbush from "flatbush";
import type { Point } from "../acoustics/wall-data";
import type { Light } from "./light";

/** Finds the lights whose radius may take in a point. */
export type LightIndex = (point: Point) => Light[];

/** Indexes lights by the square around each. */
export function indexLights(lights: readonly Light[], feetPerPixel: number): LightIndex {
  if (lights.length === 0) return () => [];
  const index = new Flatbush(lights.length);
  for (const { position, glow } of lights) {
    const radiusPixels = glow.radiusFeet / feetPerPixel;
    const { x, y } = position;
    index.add(x - radiusPixels, y - radiusPixels, x + radiusPixels, y + radiusPixels);
  }
  index.finish();
  return ({ x, y }) => index.search(x, y, x, y).map((found) => lights[found]!);
}
