import fc from "fast-check";
import { expect, test } from "vitest";
import { signedArea, type PlanRoom } from "../../src/engine/acoustics/plan";
import { createSoundMap, type SoundMap } from "../../src/engine/acoustics/sound-map";
import type { Point, WallData } from "../../src/engine/acoustics/wall-data";
import { generateDungeon } from "../bench/dungeon";
import { jstsRoomAreas } from "../bench/peers";

const options = { seed: 1, numRuns: 300 };
const bounds = { x: 0, y: 0, width: 600, height: 600 };
const onGrid = fc.integer({ min: -1, max: 7 }).map((square) => 100 * square);
const coordinate = fc.oneof(
  onGrid,
  onGrid,
  fc.integer({ min: -400, max: 2800 }).map((quarters) => quarters / 4),
);
const wallsOf = (value: fc.Arbitrary<number>): fc.Arbitrary<WallData[]> =>
  fc
    .array(fc.record({ c: fc.tuple(value, value, value, value), door: fc.nat(1), ds: fc.nat(2) }), {
      maxLength: 25,
      size: "max",
    })
    .map((walls) => walls.map((wall, at) => ({ ...wall, _id: `w${at}` })));
const walls = wallsOf(coordinate);
// Rounding bends slanted walls, so only on the grid is "exactly on a wall" the same at every scale.
const anywhere = fc.integer({ min: -100, max: 700 }).map((pixels) => pixels + 0.37);
const offWalls = fc.record({ x: anywhere, y: anywhere.map((y) => y + 0.24) });
const point = fc.oneof(offWalls, fc.record({ x: onGrid, y: onGrid }));
const mapOf = (walls: WallData[]): SoundMap => createSoundMap({ walls, bounds, gridSize: 100 });
const areaOf = ({ outline, holes }: PlanRoom): number =>
  [outline, ...holes].reduce((sum, ring) => sum + signedArea(ring), 0);

test("halvings are symmetric, explained in full, and blind to wall order", () => {
  const property = fc.property(walls, point, point, (walls, a, b) => {
    const halvings = mapOf(walls).halvings(a, b);
    expect(mapOf(walls).halvings(b, a)).toBe(halvings);
    expect(mapOf(walls.toReversed()).halvings(a, b)).toBe(halvings);
    expect(mapOf(walls).explain(a, b).doors).toBeLessThanOrEqual(halvings);
  });
  fc.assert(property, options);
});

test("opening a door never adds a halving, and agrees with a rebuild", () => {
  const property = fc.property(walls, point, point, (walls, a, b) => {
    const map = mapOf(walls);
    for (const door of walls.filter((wall) => wall.door)) {
      const before = map.halvings(a, b);
      map.setDoorOpen(door._id!, true);
      expect(map.halvings(a, b)).toBeLessThanOrEqual(before);
    }
    expect(map.halvings(a, b)).toBe(mapOf(walls.map((wall) => ({ ...wall, ds: 1 }))).halvings(a, b));
  });
  fc.assert(property, options);
});

test.for([-1, 3])("stretching x by %i and y by as much changes nothing", (factor) => {
  const scale = Math.abs(factor);
  const move = ({ x, y }: Point): Point => ({ x: x * factor, y: y * scale });
  const property = fc.property(walls, offWalls, offWalls, (walls, a, b) => {
    const moved = createSoundMap({
      walls: walls.map((wall) => ({ ...wall, c: wall.c.map((value, at) => value * (at % 2 ? scale : factor)) })),
      bounds: { x: Math.min(0, 600 * factor), y: 0, width: 600 * scale, height: 600 * scale },
      gridSize: 100 * scale,
    });
    expect(moved.halvings(move(a), move(b))).toBe(mapOf(walls).halvings(a, b));
  });
  fc.assert(property, options);
});

test("room areas add up, even for walls a few rounding steps long", () => {
  const tiny = fc.nat(12).map((steps) => 300 + steps / 256);
  const property = fc.property(fc.oneof(walls, wallsOf(tiny)), (walls) => {
    const [outside, ...inside] = mapOf(walls).plan().rooms.map(areaOf);
    expect(inside.filter((area) => area <= 0)).toEqual([]);
    expect(inside.reduce((sum, area) => sum + area)).toBeCloseTo(-outside!, 3);
  });
  fc.assert(property, options);
});

test.for([1, 2, 3])("dungeon %i has the rooms that JSTS finds", (seed) => {
  const input = generateDungeon(400, seed);
  const large = (areas: number[]): number[] => areas.filter((area) => area > 50).sort((a, b) => a - b);
  const ours = large(createSoundMap(input, { gapSquares: 0 }).plan().rooms.map(areaOf));
  expect(ours).toEqual(large(jstsRoomAreas(input, 256)).map((area) => expect.closeTo(area, -1)));
});
