import fc from "fast-check";
import { expect, test } from "vitest";
import { buildFloor } from "../../src/engine/acoustics/floor";
import { ON_A_WALL, RoomLocator } from "../../src/engine/acoustics/room-locator";
import { toSteps } from "../../src/engine/acoustics/segments";
import { atOnce } from "../../src/engine/steps";

/** The room by exact arithmetic on every edge due west, or `ON_A_WALL`. */
function plainRoomAt({ grid: { segments }, rooms: { roomOfSide } }, x: number, y: number): number {
  let room = 0;
  for (let edge = 0; 4 * edge < segments.length; edge++) {
    const [x0, y0, x1, y1] = [x, y, x, y].map((from, at) => BigInt(segments[4 * edge + at]) - BigInt(from));
    if (x0 * y1 === y0 * x1 && x0 * x1 <= 0 && y0 * y1 <= 0) return ON_A_WALL;
    if (y0 <= 0 && y1 > 0 && x0 * y1 < y0 * x1) room ^= roomOfSide[2 * edge] ^ roomOfSide[2 * edge + 1];
  }
  return room;
}

const whole = (min: number, max: number) => fc.integer({ min, max });

test.for([
  ["on the grid", whole(-1, 7).map((squares) => 100 * squares)],
  ["anywhere", whole(-400, 2800).map((quarters) => quarters / 4)],
  ["a few steps long", whole(0, 12).map((steps) => 300 + steps / 256)],
  [
    "nearly in line across the largest canvas",
    fc.tuple(whole(-4, 4), whole(0, 2)).map(([far, steps]) => 9e5 * far + steps / 256),
  ],
])("rooms are found among walls %s", ([, value]) => {
  const walls = fc.array(fc.record({ c: fc.tuple(value, value, value, value) }), { maxLength: 25, size: "max" });
  const coordinate = fc
    .oneof({ arbitrary: value, weight: 4 }, whole(-100, 700), fc.constantFrom(-1e12, 1e12))
    .map(toSteps);
  const places = fc.array(fc.tuple(coordinate, coordinate), { minLength: 30, maxLength: 30 });
  let located = 0;
  const property = fc.property(walls, places, (walls, places) => {
    const floor = atOnce(buildFloor(walls, { x: 0, y: 0, width: 600, height: 600 }, 20));
    const locator = new RoomLocator(floor.grid, floor.rooms);
    for (const [x, y] of places) {
      const room = locator.soleRoomAt(x, y);
      if (room === ON_A_WALL) continue;
      expect(room).toBe(plainRoomAt(floor, x, y));
      located++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(located).toBeGreaterThan(3000);
});
