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

it("searches that take turns, spoiling each other at any step, find what each finds alone", () => {
  const points = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 6, maxLength: 6 });
  const turnLength = fc.integer({ min: 1, max: 6 });
  const property = fc.property(fc.noBias(scene), fc.noBias(points), turnLength, (input, [from, ...targets], turn) => {
    const lengths = (routes) => routes.map((route) => route && [Math.round(route.pixels), route.lockedDoorIds.length]);
    const alone = createWalkMap(input);
    const shared = createWalkMap(input);
    const searches = [
      shared.inSteps.routes(from, targets),
      shared.inSteps.routes(targets[0], [from]),
      shared.inSteps.placesAt(from, 400),
    ];
    const found = new Map();
    while (found.size < searches.length) {
      for (const search of searches) {
        for (let count = 0; count < turn && !found.has(search); count++) {
          const step = search.next();
          if (step.done) found.set(search, step.value);
        }
      }
    }
    const [out, back, places] = searches.map((search) => found.get(search));
    expect(lengths(out)).toEqual(lengths(alone.routes(from, targets)));
    expect(lengths(back)).toEqual(lengths(alone.routes(targets[0], [from])));
    expect(places.map(({ point }) => point)).toEqual(alone.placesAt(from, 400).map(({ point }) => point));
  });
  fc.assert(property, { seed: 3, numRuns: 30, endOnFailure: true });
});
