import fc from "fast-check";
import { expect } from "vitest";
import { createWalkMap, type WalkMapInput } from "../../src/engine/walking/walk-map";
import { FineRaster, WallOracle } from "./oracle";

/** Checks routes from seeded sources: they cross no wall, name their doors, and do as well as a fine raster. */
export function checkAgainstRaster(input: WalkMapInput, sourceCount: number): void {
  const { walls, gridSize } = input;
  const walk = createWalkMap(input);
  const oracle = new WallOracle(walls);
  const raster = new FineRaster(input);
  // Points near walls are the hard ones, and most of them are in the rooms and not the rock.
  const nearWalls = [...raster.points.keys()].filter((at) => oracle.wallsNear(raster.points[at]!, gridSize).length);
  const place = fc.noBias(fc.nat(nearWalls.length - 1)).map((at) => nearWalls[at]!);
  let reachedCount = 0;
  const property = fc.property(place, fc.array(place, { minLength: 60, maxLength: 60 }), (start, ends) => {
    const from = raster.points[start]!;
    const anyWay = raster.pixelsFrom(start, "passed");
    const unlockedWay = raster.pixelsFrom(start, "avoided");
    const routes = walk.routes(
      from,
      ends.map((end) => raster.points[end]!),
    );
    ends.forEach((end, at) => {
      const route = routes[at];
      const pair = JSON.stringify([from, raster.points[end]]);
      if (anyWay[end]! < Infinity) expect(route, pair).not.toBeNull();
      if (!route) return;
      reachedCount++;
      expect([route.path[0], route.path.at(-1)]).toEqual([from, raster.points[end]]);
      expect(oracle.wallsCrossedBy(route.path), pair).toEqual([]);
      const passed = route.path.slice(1).flatMap((to, leg) => oracle.wallsOn(route.path[leg]!, to));
      expect(route.doorIds.toSorted(), pair).toEqual(
        passed
          .filter(({ ds }) => ds !== 1)
          .map(({ _id }) => _id)
          .sort(),
      );
      if (unlockedWay[end] === Infinity) return;
      expect(route.lockedDoorIds, pair).toEqual([]);
      expect(route.pixels, pair).toBeLessThanOrEqual(1.02 * unlockedWay[end]! + gridSize / 2);
    });
  });
  fc.assert(property, { seed: 13, numRuns: sourceCount, endOnFailure: true });
  expect(reachedCount).toBeGreaterThan(0);
}
