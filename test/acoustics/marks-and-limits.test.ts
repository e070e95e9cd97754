import { expect, test } from "vitest";
import { createBarriers } from "../../src/engine/acoustics/barriers";
import { LimitError, MAX_WALLS } from "../../src/engine/acoustics/limits";
import { createSoundMap, type SoundMap } from "../../src/engine/acoustics/sound-map";
import type { WallData } from "../../src/engine/acoustics/wall-data";
import { generateDungeon } from "../bench/dungeon";

const west = { x: 100, y: 500 };
const east = { x: 900, y: 500 };
const divider = { _id: "d", c: [500, 0, 500, 1000] };
const mapOf = (walls: WallData[]): SoundMap =>
  createSoundMap({ walls, bounds: { x: 0, y: 0, width: 1000, height: 1000 }, gridSize: 100 });
const sees = (walls: WallData[]): boolean => createBarriers(walls, "sight").isClear(west, east);

test("a broken wall does not muffle", () => {
  expect(mapOf([{ ...divider, flags: { earshot: { broken: true } } }]).halvings(west, east)).toBe(0);
});

test("a soundproof cell is silent until its door opens", () => {
  const flags = { earshot: { soundproof: true } };
  const map = mapOf([
    { c: [50, 400, 200, 450], flags },
    { c: [200, 450, 200, 600], flags },
    { _id: "d", c: [200, 600, 50, 600], door: 1, flags },
    { c: [50, 600, 50, 410], flags },
  ]);
  expect(map.halvings(west, east)).toBe(Infinity);
  map.setDoorOpen("d", true);
  expect(map.halvings(west, east)).toBe(0);
});

test("an explanation prefers a door to a wall, and the door nearest the line", () => {
  const map = mapOf([
    { _id: "far", c: [500, 0, 500, 100], door: 1 },
    { c: [500, 100, 500, 700] },
    { _id: "near", c: [500, 700, 500, 1000], door: 1 },
  ]);
  expect(map.explain(west, east)).toEqual({ halvings: 1, doors: 1, walls: 0, doorIds: ["near"] });
});

test("an explanation names the first by id of stacked doors, and no door that is drawn on a wall", () => {
  const stacked = ["b", "a", "c"].map((_id) => ({ ...divider, _id, door: 1 }));
  expect(mapOf(stacked).explain(west, east).doorIds).toEqual(["a"]);
  const walledUp = mapOf([divider, { _id: "false", c: [500, 0, 500, 100], door: 1 }]);
  expect(walledUp.explain(west, east)).toEqual({ halvings: 1, doors: 0, walls: 1, doorIds: [] });
});

test("thousands of doors on one edge count once, and past the limit are refused", () => {
  const doors = (count) => Array.from({ length: count }, (_, at) => ({ ...divider, _id: `d${at}`, door: 1 }));
  expect(mapOf(doors(5000)).halvings(west, east)).toBe(1);
  expect(() => mapOf(doors(11_000))).toThrow(LimitError);
});

test("doors that share an id move together, and one that lets sound through can be opened", () => {
  const map = mapOf([
    { _id: "twin", c: [300, 0, 300, 1000], door: 1 },
    { _id: "curtain", c: [500, 0, 500, 1000], door: 1, sound: 0 },
    { _id: "twin", c: [700, 0, 700, 1000], door: 1 },
  ]);
  map.setDoorOpen("curtain", true);
  expect(map.halvings(west, east)).toBe(2);
  map.setDoorOpen("twin", true);
  expect(map.halvings(west, east)).toBe(0);
});

test("malformed walls are skipped, and bad arguments are named", () => {
  const map = mapOf([{ _id: "a", c: [0, NaN, 1, 1] }, { c: [1] }, { _id: "b", c: [0, 0, 1e300, 0] }]);
  expect(map.skippedWallIds).toEqual(["a", "#1", "b"]);
  expect(() => map.halvings(west, { x: NaN, y: 0 })).toThrow(/^b must/);
  expect(() => map.setDoorOpen("none", true)).toThrow(/^wallId must/);
});

test("200,000 walls are mapped", () => {
  expect(createSoundMap(generateDungeon(205_000, 1)).plan().rooms.length).toBeGreaterThan(10_000);
});

test("too many walls, and thousands through one point, are refused", () => {
  expect(() => mapOf(Array(MAX_WALLS + 1).fill(divider))).toThrow(LimitError);
  expect(() => mapOf(Array.from({ length: 5000 }, (_, at) => ({ c: [at, 0, 5000 - at, 900] })))).toThrow(LimitError);
});

test("sight passes near windows, open doors, one limited wall and the open side of a one-way wall", () => {
  const kinds = [
    { sight: 30, threshold: { sight: 1000 } },
    { door: 1, ds: 1 },
    { sight: 10 },
    { dir: 1 },
    { dir: 2 },
    { sight: 40 },
    {},
  ];
  expect(kinds.map((kind) => sees([{ ...divider, ...kind }]))).toEqual([true, true, true, true, false, false, false]);
});

test("a shared corner is one crossing and does not leak", () => {
  const corner = [{ c: [400, 0, 500, 500] }, { c: [500, 500, 400, 1000] }];
  const limited = corner.map((wall) => ({ ...wall, sight: 10 }));
  expect([sees(corner), sees(limited), sees([...limited, { c: [700, 0, 700, 900], sight: 10 }])]).toEqual([
    false,
    true,
    false,
  ]);
});

test("walls stop a charge and doors do not", () => {
  expect([0, 1].map((door) => createBarriers([{ ...divider, door }], "move").isClear(west, east))).toEqual([
    false,
    true,
  ]);
});

test("the nearest door is shut, not secret, and within reach", () => {
  const doors = [
    { ...divider, door: 1 },
    { c: [200, 0, 200, 900], door: 2 },
    { c: [300, 0, 300, 900], door: 1, ds: 1 },
  ];
  const map = mapOf(doors);
  expect([map.nearestDoor(west, 400), map.nearestDoor(west, 399)]).toEqual(["d", null]);
  map.setDoorOpen("#2", false);
  expect(map.nearestDoor(west, 400)).toBe("#2");
});

test("a door exactly at the ear's reach is found, though a wall cuts it", () => {
  const map = mapOf([{ _id: "d", c: [600, 400, 200, 700], door: 1 }, { c: [500, 700, 200, 200] }]);
  expect(map.nearestDoor({ x: 400, y: 300 }, 200)).toBe("d");
});

test("an ear goes to no broken door or curtain, and to the first by id of two as near", () => {
  const door = (_id, x, more = {}) => ({ _id, c: [x, 400, x, 600], door: 1, ...more });
  const doors = [
    door("z", 50),
    door("y", 150),
    door("b", 90, { flags: { earshot: { broken: true } } }),
    door("a", 110, { sound: 0 }),
  ];
  expect([doors, doors.toReversed()].map((walls) => mapOf(walls).nearestDoor(west, 100))).toEqual(["y", "y"]);
});
