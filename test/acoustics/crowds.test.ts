import { expect, test } from "vitest";
import { LimitError } from "../../src/engine/acoustics/limits";
import { createSoundMap, type SoundMap } from "../../src/engine/acoustics/sound-map";
import type { WallData } from "../../src/engine/acoustics/wall-data";

const SIDE = 100_000;
const northWest = { x: 1, y: 2 };
const southEast = { x: SIDE - 1, y: SIDE - 2 };
const divider = [SIDE / 2, 0, SIDE / 2, SIDE];
const diagonal = (reach: number): number[] => [0, reach, reach, 0];
const mapOf = (count: number, wallAt: (at: number) => WallData): SoundMap =>
  createSoundMap({
    walls: Array.from({ length: count }, (_, at) => ({ _id: `w${at}`, ...wallAt(at) })),
    bounds: { x: 0, y: 0, width: SIDE, height: SIDE },
    gridSize: 100,
  });

test("50,000 stacked walls, drawn either way, are one wall", () => {
  const map = mapOf(50_000, (at) => ({ c: at % 2 ? divider : [SIDE / 2, SIDE, SIDE / 2, 0] }));
  expect(map.halvings(northWest, southEast)).toBe(1);
  expect(map.plan()).toEqual(mapOf(1, () => ({ c: divider })).plan());
});

test("3,000 stacked doors count once, until the last is open", () => {
  const map = mapOf(3000, () => ({ c: divider, door: 1 }));
  for (let at = 1; at < 3000; at++) map.setDoorOpen(`w${at}`, true);
  expect(map.explain(northWest, southEast)).toEqual({ halvings: 1, doors: 1, walls: 0, doorIds: ["w0"] });
  map.setDoorOpen("w0", true);
  expect(map.halvings(northWest, southEast)).toBe(0);
});

test("3,000 long diagonals make a room each, and the route goes round by the outside", () => {
  const map = mapOf(3000, (at) => ({ c: diagonal(30 * (at + 1)) }));
  expect(map.plan().rooms).toHaveLength(3002);
  expect(map.halvings(northWest, southEast)).toBe(2);
});

test("3,000 long diagonal doors each count once on the line", () => {
  const map = mapOf(3000, (at) => ({ c: diagonal(30 * (at + 1)), door: 1 }));
  expect(map.halvings(northWest, southEast)).toBe(3000);
});

test.for<[string, number, (at: number) => WallData]>([
  ["stacked doors", 20_000, () => ({ c: divider, door: 1 })],
  ["stacked walls with different ends", 5000, (at) => ({ c: [SIDE / 2, at, SIDE / 2, SIDE - at] })],
  ["crowded diagonals", 20_000, (at) => ({ c: diagonal(5 * (at + 1)) })],
  ["crossing diagonals", 4000, (at) => ({ c: at % 2 ? diagonal(20 * at) : [10 * at, 0, SIDE, SIDE - 10 * at] })],
])("too many %s are refused", ([, count, wallAt]) => {
  expect(() => mapOf(count, wallAt)).toThrow(LimitError);
});
