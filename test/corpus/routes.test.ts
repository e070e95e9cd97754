import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Rectangle, WallData } from "../../src/engine/acoustics/wall-data";
import { createWalkMap } from "../../src/engine/walking/walk-map";
import { readGridMap } from "../walking/grid-maps";
import { FineRaster, WallOracle } from "../walking/oracle";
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
    const walk = createWalkMap(input);
    const oracle = new WallOracle(walls);
    const raster = new FineRaster(input);
    // Points near walls are the hard ones, and most of them are in the rooms and not the rock.
    const nearWalls = [...raster.points.keys()].filter((at) => oracle.wallsNear(raster.points[at]!, grid.size).length);
    const place = fc.noBias(fc.nat(nearWalls.length - 1)).map((at) => nearWalls[at]!);
    let reachedCount = 0;
    const property = fc.property(place, fc.array(place, { minLength: 60, maxLength: 60 }), (start, ends) => {
      const from = raster.points[start]!;
      const anyWay = raster.pixelsFrom(start, "passed");
      const unlockedWay = raster.pixelsFrom(start, "avoided");
      const routes = walk.routes(from, ends.map((end) => raster.points[end]!));
      ends.forEach((end, at) => {
        const route = routes[at];
        const pair = JSON.stringify([from, raster.points[end]]);
        if (anyWay[end]! < Infinity) expect(route, pair).not.toBeNull();
        if (!route) return;
        reachedCount++;
        expect([route.path[0], route.path.at(-1)]).toEqual([from, raster.points[end]]);
        expect(oracle.wallsCrossedBy(route.path), pair).toEqual([]);
        const passed = route.path.slice(1).flatMap((to, leg) => oracle.wallsOn(route.path[leg]!, to));
        expect(route.doorIds.toSorted(), pair).toEqual(passed.filter(({ ds }) => ds !== 1).map(({ _id }) => _id).sort());
        if (unlockedWay[end] === Infinity) return;
        expect(route.lockedDoorIds, pair).toEqual([]);
        expect(route.pixels, pair).toBeLessThanOrEqual(1.02 * unlockedWay[end]! + grid.size / 2);
      });
    });
    fc.assert(property, { seed: 13, numRuns: 8, endOnFailure: true });
    expect(reachedCount).toBeGreaterThan(20);
  });
});
