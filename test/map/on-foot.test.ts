import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { createGrid } from "../../sandbox/grid/create-grid";
import { GRID_DIAGONALS } from "../../sandbox/grid/square-grid";
import { TOUR } from "../../sandbox/table/situations";
import { distanceFeet } from "../../src/engine/map/distance";
import { createFloors } from "../../src/engine/map/floors";
import { placesOnFoot, waysTo as waysInSteps } from "../../src/engine/map/on-foot";
import { ONE_SPACE } from "../../src/engine/map/scene-map";
import { withDoors } from "../../src/engine/perception/hearing";
import { atOnce } from "../../src/engine/steps";

const GRIDS = {
  ...Object.fromEntries(Object.entries(GRID_DIAGONALS).map(([name, diagonals]) => [name, { type: 1, diagonals }])),
  gridless: { type: 0 },
  "hex rows": { type: 2 },
  "hex columns": { type: 4 },
};
const LARGE = [-50, 50].flatMap((x) => [-50, 50].map((y) => ({ x, y })));

const wall = (squares, more = {}) => ({ _id: squares.join(), c: squares.map((each) => each * 100), ...more });
const spot = (column, row, more = {}) => ({ x: column * 100 + 50, y: row * 100 + 50, bottom: -Infinity, top: Infinity, levelIds: [], ...more }); // prettier-ignore

/** Forty 5 ft squares each way. */
function mapOf(walls, { type = 1, diagonals = 0, teleports = [], levels = [] } = {}) {
  const grid = createGrid({ type, size: 100, distance: 5, units: "ft" }, diagonals);
  const bounds = { x: 0, y: 0, width: 4000, height: 4000 };
  const floors = createFloors({
    readWalls: () => walls,
    readTeleports: () => teleports,
    levels,
    bounds,
    gridSize: 100,
  });
  const measurePathFeet = (waypoints) => grid.measurePath(waypoints).distance;
  const centreOfSpace = ({ x, y }) => grid.getCenterPoint({ x, y });
  const locate = (position) => ({ ...position, floor: floors.at(position) });
  return {
    floors,
    locate,
    feetPerPixel: 0.05,
    grid: { spacePixels: 100, centreOfSpace, measurePathFeet },
    measureFeet: (from, to) => measurePathFeet([from, to]),
    body: (column, row, more = {}) => ({
      position: locate({ ...centreOfSpace(spot(column, row)), elevation: 0, level: null, ...more }),
      spaces: ONE_SPACE,
    }),
    large: (column, row) => ({
      position: locate({ x: (column + 1) * 100, y: (row + 1) * 100, elevation: 0, level: null }),
      spaces: LARGE,
    }),
  };
}

const waysTo = (...question) => atOnce(waysInSteps(...question));
const wayOf = (map, walker, goal, options) => waysTo(map, [goal], [walker], options)[0];

describe("in the open", () => {
  test.each(Object.keys(GRIDS))("a way is the ruler's distance, with no search: %s", (name) => {
    const map = mapOf([], GRIDS[name]);
    const search = vi.spyOn(map.body(0, 0).position.floor.walk(), "routes");
    const square = fc.integer({ min: 1, max: 37 });
    const body = fc.oneof(
      fc.tuple(square, square, fc.nat(30)).map(([column, row, elevation]) => map.body(column, row, { elevation })),
      fc.tuple(square, square).map(([column, row]) => map.large(column, row)),
    );
    fc.assert(
      fc.property(body, fc.array(body, { minLength: 1, maxLength: 3 }), (walker, goals) => {
        const [{ feet, goalIndex }] = waysTo(map, goals, [walker]);
        expect(feet).toBe(Math.min(...goals.map((goal) => distanceFeet(map, walker, goal))));
        expect(feet).toBe(distanceFeet(map, walker, goals[goalIndex]));
      }),
    );
    expect(search).not.toHaveBeenCalled();
  });
});

describe("round corners", () => {
  const { walls } = TOUR.find(({ id }) => id === "E").scene();

  test("Situation E's paladin has 40 ft to the passage, and comes at the ghoul from the east", () => {
    const map = mapOf(walls);
    expect(wayOf(map, map.body(6, 14), map.body(13, 10))).toMatchObject({ feet: 40, heading: "south" });
    expect(wayOf(map, map.body(6, 14), map.body(6, 6))).toMatchObject({ feet: 105, heading: "east", squeezes: false });
  });

  // 21 steps, of which 3 and then 2 are diagonal.
  test.each([
    ["EXACT", 105 + 25 * (Math.SQRT2 - 1)],
    ["APPROXIMATE", 117.5],
    ["RECTILINEAR", 130],
    ["ALTERNATING_1", 115],
    ["ALTERNATING_2", 120],
    ["ILLEGAL", 130],
  ])("diagonals count by the rule %s", (name, feet) => {
    const map = mapOf(walls, GRIDS[name]);
    expect(wayOf(map, map.body(6, 14), map.body(6, 6)).feet).toBeCloseTo(feet);
  });

  test("a doorway is crossed straight, not from jamb to jamb", () => {
    const map = mapOf([wall([5, 0, 5, 5]), wall([5, 6, 5, 40])]);
    expect(wayOf(map, map.body(2, 2), map.body(7, 9)).feet).toBe(5 * (3 + 1 + 4));
  });

  test("a gridless scene measures the taut path, and a hex scene whole hexes", () => {
    const screen = [wall([10, 0, 10, 8.5])];
    const gridless = mapOf(screen, GRIDS.gridless);
    expect(wayOf(gridless, gridless.body(5, 2), gridless.body(14, 2)).feet).toBeCloseTo(75.4, 0);
    const hex = mapOf(screen, GRIDS["hex rows"]);
    const { feet } = wayOf(hex, hex.body(5, 2), hex.body(14, 2));
    expect([80, 85]).toContain(Math.round(feet * 100) / 100);
  });

  test("a large creature counts from its nearest space, and squeezes where a small one does not", () => {
    const map = mapOf(walls);
    expect(waysTo(map, [map.body(6, 6)], [map.large(5, 14), map.body(6, 14)])).toMatchObject([
      { feet: 105, squeezes: true },
      { feet: 105, squeezes: false },
    ]);
  });

  test("the nearest goal is the nearest on foot, and the limit is in the ruler's feet", () => {
    const map = mapOf(walls);
    const [paladin, ghoul] = [map.body(6, 14), map.body(6, 6)];
    expect(waysTo(map, [ghoul, map.body(15, 14)], [paladin])).toMatchObject([{ goalIndex: 1, feet: 45 }]);
    expect(wayOf(map, paladin, ghoul, { maxFeet: 105 }).feet).toBe(105);
    expect(wayOf(map, paladin, ghoul, { maxFeet: 100 })).toBeNull();
    expect(wayOf(map, paladin, map.body(0, 0))).toBeNull();
    expect(waysTo(map, [], [paladin])).toEqual([null]);
  });
});

test("a door is followed with no rebuild, and an ear against it leaves its lock alone", () => {
  const map = mapOf([wall([5, 0, 5, 5]), wall([5, 5, 5, 6], { _id: "door", door: 1 }), wall([5, 6, 5, 9])]);
  const [walker, goal] = [map.body(3, 5), map.body(6, 5)];
  const walk = goal.position.floor.walk();
  expect(wayOf(map, walker, goal)).toMatchObject({ feet: 15, doorIds: ["door"] });
  map.floors.setDoorState("door", "locked");
  withDoors(goal.position, ["door"], true, () => {});
  expect(wayOf(map, walker, goal)).toMatchObject({ feet: 45, doorIds: [], heading: "south" });
  map.floors.setDoorState("door", "open");
  expect(wayOf(map, walker, goal)).toMatchObject({ feet: 15, doorIds: [] });
  expect(goal.position.floor.walk()).toBe(walk);
});

describe("teleports", () => {
  test("a jump costs nothing, and goes one way", () => {
    const map = mapOf([wall([20, 0, 20, 40])], { teleports: [{ from: spot(2, 2), to: spot(30, 30) }] });
    expect(wayOf(map, map.body(5, 2), map.body(30, 34))).toMatchObject({
      feet: 35,
      teleportLegs: [1],
      heading: "north",
    });
    expect(wayOf(map, map.body(30, 34), map.body(5, 2))).toBeNull();
  });

  test("they lead from level to level, and nothing else does", () => {
    const levels = ["cellar", "hall", "loft"].map((id, at) => ({ id, bottom: 10 * at }));
    const on = (at) => ({ levelIds: [levels[at].id], bottom: 10 * at, top: 10 * at + 10 });
    const teleports = [
      { from: spot(2, 2, on(0)), to: spot(2, 2, on(1)) },
      { from: spot(2, 2, on(1)), to: spot(2, 2, on(0)) },
      { from: spot(8, 2, on(1)), to: spot(9, 2, on(2)) },
    ];
    const map = mapOf([], { levels, teleports });
    const [below, above] = [map.body(5, 2, { level: "cellar" }), map.body(9, 4, { level: "loft", elevation: 20 })];
    expect(wayOf(map, below, above)).toMatchObject({ feet: 15 + 30 + 10, teleportLegs: [1, 3] });
    expect(wayOf(map, above, below)).toBeNull();
  });
});

describe("places on foot", () => {
  test.each(Object.keys(GRIDS))("they are at the distance asked for, down a diagonal passage too: %s", (name) => {
    const map = mapOf([wall([0, 2, 38, 40]), wall([2, 0, 40, 38])], GRIDS[name]);
    const from = map.body(2, 2);
    const places = atOnce(placesOnFoot(map, from, 100));
    expect(places.length).toBeGreaterThan(0);
    for (const { position, way } of places) {
      expect(Math.abs(position.x - position.y)).toBeLessThan(200);
      expect(Math.abs(map.measureFeet(position, from.position) - 100)).toBeLessThan(5.01);
      expect(way.heading).toBe("southEast");
    }
  });
});
