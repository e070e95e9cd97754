import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { Rectangle, WallData } from "../../src/engine/acoustics/wall-data";
import { createWalkMap } from "../../src/engine/walking/walk-map";
import { readGridMap } from "../walking/grid-maps";
import { WallOracle } from "../walking/oracle";
import { checkAgainstRaster } from "../walking/raster-check";
import { listShared, readShared, SHARED_FOLDER } from "./shared";

interface Scene {
  walls: WallData[];
  sceneRect: Rectangle;
  grid: { size: number };
}

describe("published lengths", () => {
  it.each(["room-64-64-8.map", "16room_000.map"])("hold on %s", (name) => {
    const { input, published } = readGridMap(join(SHARED_FOLDER, "routes", name));
    const walk = createWalkMap(input);
    const oracle = new WallOracle(input.walls);
    expect(published.length).toBeGreaterThan(100);
    for (const { from, to, pixels } of published) {
      const route = walk.routes(from, [to])[0]!;
      const pair = JSON.stringify([from, to]);
      expect(route.pixels, pair).toBeLessThanOrEqual(1.01 * pixels);
      expect(route.pixels, pair).toBeGreaterThanOrEqual(0.8 * pixels - input.gridSize);
      expect(oracle.wallsCrossedBy(route.path), pair).toEqual([]);
    }
  });
});

describe("routes on real scenes", () => {
  it.each(listShared("scenes"))("cross no wall, and match a fine raster, on %s", (path) => {
    const { walls, sceneRect, grid } = readShared<Scene>(path);
    const input = { walls, bounds: sceneRect, gridSize: grid.size };
    checkAgainstRaster(input, 8);
  });
});
