import fc from "fast-check";
import { expect, it } from "vitest";
import { createWalkMap, type WallData } from "../../src/engine";
import { checkAgainstRaster } from "./raster-check";

const bounds = { x: 0, y: 0, width: 2000, height: 2000 };
const coordinate = fc.integer({ min: 0, max: 2000 });
const reach = fc.integer({ min: -350, max: 350 });
const kind = fc.constantFrom<Partial<WallData>>(
  {},
  {},
  {},
  {},
  { door: 1 },
  { door: 1, ds: 2 },
  { dir: 1 },
  { dir: 2 },
);
const scene = fc
  .tuple(
    fc.array(fc.tuple(coordinate, coordinate, reach, reach, kind), { minLength: 70, maxLength: 70 }),
    fc.constantFrom(1, 100),
  )
  .map(([walls, snap]) => ({
    walls: walls.map(([x, y, dx, dy, more], index) => ({
      _id: `w${index}`,
      c: [x, y, x + dx, y + dy].map((pixels) => snap * Math.round(pixels / snap)),
      ...more,
    })),
    bounds,
    gridSize: 100,
  }));

it("routes through random walls cross none, and match a fine raster", () => {
  fc.assert(
    fc.property(fc.noBias(scene), (input) => checkAgainstRaster(input, 3)),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

it("preparing a map changes no route, whatever is locked or unlocked afterwards", () => {
  const point = fc.record({ x: coordinate, y: coordinate });
  const points = fc.array(point, { minLength: 8, maxLength: 8 });
  const maxPixels = fc.constantFrom(900, Infinity);
  const property = fc.property(
    fc.noBias(scene),
    fc.noBias(points),
    maxPixels,
    (input, [from, ...targets], maxPixels) => {
      const prepared = createWalkMap(input);
      const compare = (): void => {
        const [expected, actual] = [createWalkMap(input), prepared].map((walk) =>
          walk
            .routes(from, targets, { maxPixels })
            .map((route) => route && [Math.round(route.pixels), route.lockedDoorIds]),
        );
        expect(actual).toEqual(expected);
      };
      while (prepared.prepare());
      compare();
      for (const wall of input.walls.filter(({ door }) => door)) {
        wall.ds = wall.ds ? 0 : 2;
        prepared.setDoorState(wall._id, wall.ds ? "locked" : "closed");
      }
      compare();
      while (prepared.prepare());
      compare();
    },
  );
  fc.assert(property, { seed: 2, numRuns: 40, endOnFailure: true });
});
