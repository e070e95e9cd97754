import { describe, expect, it } from "vitest";
import { createWalkMap, LimitError, type Point, type Route, type WalkMap, type WallData } from "../../src/engine";
import type { Teleport } from "../../src/engine/walking/walk-map";
import { WallOracle } from "./oracle";

const bounds = { x: 0, y: 0, width: 2000, height: 2000 };
const at = (x: number, y: number): Point => ({ x, y });
const WEST = at(550, 550);
const EAST = at(1450, 550);

const mapOf = (walls: WallData[], teleports?: Teleport[]): WalkMap =>
  createWalkMap({ walls, bounds, gridSize: 100, teleports });
const routeOn = (walls: WallData[], from = WEST, to = EAST): Route | null => mapOf(walls).routes(from, [to])[0]!;
/** A stretch of the line that parts west from east. */
const divide = (top: number, bottom: number, more: Partial<WallData> = {}, x = 1000): WallData => ({
  c: [x, top, x, bottom],
  ...more,
});
const door = (_id: string, top: number, more: Partial<WallData> = {}, x = 1000): WallData =>
  divide(top, top + 100, { _id, door: 1, ...more }, x);
const withDoor = (id: string, x: number, more: Partial<WallData> = {}): WallData[] => [
  divide(0, 500, {}, x),
  door(id, 500, more, x),
  divide(600, 2000, {}, x),
];
const twoDoors = (near: Partial<WallData> = {}): WallData[] => [
  divide(0, 500),
  door("near", 500, near),
  divide(600, 1800),
  door("far", 1800),
  divide(1900, 2000),
];

describe("walls", () => {
  it("leave a straight line across open floor, whatever stops only sight or sound", () => {
    expect(routeOn([divide(0, 2000, { move: 0 })])).toEqual({
      path: [WEST, EAST],
      pixels: 900,
      doorIds: [],
      lockedDoorIds: [],
      squeezes: false,
      teleportLegs: [],
      originIndex: 0,
    });
  });

  it("are rounded closely, without touching their ends", () => {
    const walls = [divide(0, 1150)];
    const { path, pixels } = routeOn(walls)!;
    expect(pixels).toBeGreaterThan(1500);
    expect(pixels).toBeLessThan(1510);
    expect(new WallOracle(walls).wallsCrossedBy(path)).toEqual([]);
  });

  it.each([0, 1, 5, 20])("are not slipped through at a crack of %d pixels", (gap) => {
    expect(routeOn([divide(0, 550 - gap / 2), divide(550 + gap / 2, 2000)])).toBeNull();
    expect(routeOn([divide(gap, 2000)])).toBeNull();
    expect(routeOn([{ c: [0, 1000, 1000, 1000] }, divide(0, 1000 - gap)])).toBeNull();
  });

  it("let a route along a slanting passage a quarter of a square wide", () => {
    const walls = [
      divide(0, 313, {}, 700),
      divide(345, 2000, {}, 700),
      { c: [700, 313, 1300, 713] },
      { c: [700, 345, 1300, 745] },
    ];
    expect(new WallOracle(walls).wallsCrossedBy(routeOn(walls)!.path)).toEqual([]);
  });

  it("have a point on them on both sides, and a point beside them on its own", () => {
    const reached = (x: number): boolean[] =>
      mapOf([divide(0, 2000)])
        .routes(at(x, 700), [WEST, EAST])
        .map(Boolean);
    expect([999.5, 1000, 1000.5].map(reached)).toEqual([
      [true, false],
      [true, true],
      [false, true],
    ]);
  });

  it.each([
    [1, false],
    [2, true],
  ])("of direction %d let the west through: %s", (dir, isOpenEastwards) => {
    const walk = mapOf([{ c: [1000, 2000, 1000, 0], dir }]);
    expect(Boolean(walk.routes(WEST, [EAST])[0])).toBe(isOpenEastwards);
    expect(Boolean(walk.routes(EAST, [WEST])[0])).toBe(!isOpenEastwards);
    expect(walk.routes(WEST, [EAST], { towards: true })[0]?.path).toEqual(isOpenEastwards ? undefined : [EAST, WEST]);
  });

  it("say who squeezes", () => {
    const walk = mapOf(withDoor("door", 1000));
    expect([100, 200].map((widthPixels) => walk.routes(WEST, [at(1450, 1550)], { widthPixels })[0]!.squeezes)).toEqual([
      false,
      true,
    ]);
    const corridor = mapOf([divide(0, 2000), divide(0, 2000, {}, 1100)]);
    expect(corridor.routes(at(1050, 500), [at(1050, 900)], { widthPixels: 200 })[0]!.squeezes).toBe(true);
    expect(mapOf([divide(0, 1150)]).routes(WEST, [EAST], { widthPixels: 300 })[0]!.squeezes).toBe(false);
  });
});

describe("doors", () => {
  it("are named in the order walked, unless open", () => {
    const walk = mapOf([...withDoor("c", 1200), ...withDoor("b", 1000, { ds: 1 }), ...withDoor("a", 800)]);
    expect(walk.routes(WEST, [EAST])[0]!.doorIds).toEqual(["a", "c"]);
    expect(walk.routes(WEST, [EAST], { towards: true })[0]!.doorIds).toEqual(["c", "a"]);
  });

  it("count once where a route passes between two leaves, and not for one who stands in them", () => {
    const walls = [divide(0, 450), door("upper", 450), door("lower", 550), divide(650, 2000)];
    expect(routeOn(walls)!.doorIds).toHaveLength(1);
    expect(routeOn(walls, at(1000, 500))!.doorIds).toEqual([]);
  });

  it("are avoided when locked or secret, until there is no other way", () => {
    expect(routeOn(twoDoors({ door: 2 }))!.doorIds).toEqual(["far"]);
    const walk = mapOf(twoDoors());
    const route = (): Route => walk.routes(WEST, [EAST])[0]!;
    expect(route().doorIds).toEqual(["near"]);
    walk.setDoorState("near", "locked");
    expect(route()).toMatchObject({ doorIds: ["far"], lockedDoorIds: [] });
    walk.setDoorState("far", "locked");
    expect(route()).toMatchObject({ doorIds: ["near"], lockedDoorIds: ["near"] });
    walk.setDoorState("near", "open");
    expect(route()).toMatchObject({ doorIds: [], pixels: 900 });
  });

  it("are not forced just because the other way is past maxPixels", () => {
    expect(mapOf(twoDoors({ ds: 2 })).routes(WEST, [EAST], { maxPixels: 1000 })).toEqual([null]);
  });
});

describe("teleports", () => {
  const teleport = { from: at(550, 1550), to: at(1450, 750) };

  it("lead one way, at no cost", () => {
    const walk = mapOf([divide(0, 2000)], [teleport]);
    const expected = { path: [WEST, teleport.from, teleport.to, EAST], pixels: 1200, teleportLegs: [1] };
    expect(walk.routes(WEST, [EAST])[0]).toMatchObject(expected);
    expect(walk.routes(EAST, [WEST], { towards: true })[0]).toMatchObject(expected);
    expect(walk.routes(EAST, [WEST])).toEqual([null]);
  });

  it("are taken when they lie behind the walker but are shorter", () => {
    const walk = mapOf([], [{ from: at(250, 550), to: at(1550, 550) }]);
    expect(walk.routes(WEST, [EAST], { maxPixels: 400 })[0]!.pixels).toBe(400);
  });

  it("are no hole in a wall that they stand on", () => {
    expect(mapOf([divide(0, 2000)], [{ from: at(1000, 550), to: at(100, 100) }]).routes(WEST, [EAST])).toEqual([null]);
  });
});

describe("questions", () => {
  it("find the nearest of several origins on foot", () => {
    const routes = mapOf([divide(0, 1500)]).routes([at(950, 550), at(1900, 550)], [at(1050, 550), WEST]);
    expect(routes.map((route) => [route!.originIndex, route!.pixels])).toEqual([
      [1, 850],
      [0, 400],
    ]);
  });

  it("keep to maxPixels and to the scene", () => {
    const routes = mapOf([]).routes(WEST, [WEST, EAST, at(1451, 550), at(-5, 550)], { maxPixels: 900 });
    expect(routes.map((route) => route?.pixels)).toEqual([0, 900, undefined, undefined]);
  });

  it("find places spread out at a distance on foot, and none in sealed rock", () => {
    const places = mapOf([...withDoor("door", 1000), { c: [0, 1000, 1000, 1000] }]).placesAt(WEST, 1000, {
      tolerancePixels: 50,
    });
    expect(places.length).toBeGreaterThan(3);
    for (const { point, route } of places) {
      expect(Math.abs(route.pixels - 1000)).toBeLessThanOrEqual(50);
      expect(route).toMatchObject({ doorIds: ["door"], path: expect.arrayContaining([WEST, point]) });
      expect(places.filter((other) => Math.hypot(other.point.x - point.x, other.point.y - point.y) < 150)).toHaveLength(
        1,
      );
    }
  });

  it("find a walled-in target out of reach on the vastest scene", () => {
    const walls = [{ c: [0, 1000, 1000, 1000] }, divide(0, 1000)];
    const walk = createWalkMap({ walls, bounds: { ...bounds, width: 4e6, height: 4e6 }, gridSize: 20 });
    expect(walk.routes(EAST, [WEST, at(3e6, 550)]).map((route) => route?.pixels)).toEqual([undefined, 3e6 - 1450]);
  });
});

describe("bad input", () => {
  const input = { walls: [], bounds, gridSize: 100 };
  const bad = "bad" as never;
  it.each<[string, () => unknown]>([
    ["input", () => createWalkMap(bad)],
    ["walls", () => createWalkMap({ ...input, walls: bad })],
    ["bounds", () => createWalkMap({ ...input, bounds: { ...bounds, width: 0 } })],
    ["gridSize", () => createWalkMap({ ...input, gridSize: 0 })],
    ["teleports[0].to", () => mapOf([], [{ from: WEST, to: bad }])],
    ["from", () => mapOf([]).routes(at(NaN, 0), [])],
    ["targets[1]", () => mapOf([]).routes(WEST, [EAST, bad])],
    ["maxPixels", () => mapOf([]).routes(WEST, [], { maxPixels: -1 })],
    ["widthPixels", () => mapOf([]).routes(WEST, [], { widthPixels: NaN })],
    ["towards", () => mapOf([]).routes(WEST, [], { towards: bad })],
    ["pixels", () => mapOf([]).placesAt(WEST, Infinity)],
    ["tolerancePixels", () => mapOf([]).placesAt(WEST, 1, { tolerancePixels: bad })],
    ["wallId", () => mapOf([]).setDoorState("none", "open")],
    ["state", () => mapOf(twoDoors()).setDoorState("near", bad)],
  ])("is named: %s", (name, call) => {
    expect(call).toThrow(`${name} must be`);
  });

  it("skips malformed walls and merges repeated ones", () => {
    const walk = mapOf([null as never, { _id: "short", c: [1, 2] }, ...Array<WallData>(5000).fill(divide(0, 1150))]);
    expect(walk.skippedWallIds).toEqual(["#0", "short"]);
    expect(walk.routes(WEST, [EAST])[0]!.pixels).toBeCloseTo(1505, -1);
  });

  it("gives a LimitError for too many walls, and in a tangle", () => {
    expect(() => mapOf(Array<WallData>(250_001).fill(divide(0, 1)))).toThrow(LimitError);
    const tangle = Array.from({ length: 5000 }, (_, index) => ({
      c: [500 + index / 100, 500, 600, 600 - index / 100],
    }));
    expect(() => routeOn(tangle)).toThrow(LimitError);
  });
});

describe("a double door with one leaf open", () => {
  const walls = [divide(0, 500), door("shut", 500), door("open", 600, { ds: 1 }), divide(700, 2000)];

  it("is passed by the open leaf", () => {
    const { doorIds, path } = routeOn(walls)!;
    expect(doorIds).toEqual([]);
    expect(path).toEqual([WEST, at(1000, 610), EAST]);
  });

  it("is two doors if a wall runs between them", () => {
    expect(routeOn([...walls, { c: [1000, 600, 2000, 600] }])!.doorIds).toEqual(["shut"]);
  });
});

it("a prepared map sees a way that is unlocked later, though it is past the limit", () => {
  const walk = mapOf([divide(0, 500), door("near", 500, { ds: 2 }), divide(600, 1900), door("far", 1900, { ds: 2 })]);
  while (walk.prepare());
  expect(walk.routes(WEST, [EAST], { maxPixels: 1000 })[0]!.lockedDoorIds).toEqual(["near"]);
  walk.setDoorState("far", "closed");
  expect(walk.routes(WEST, [EAST], { maxPixels: 1000 })).toEqual([null]);
});
