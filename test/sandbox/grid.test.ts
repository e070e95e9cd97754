import { describe, expect, test } from "vitest";
import { createGrid } from "../../sandbox/grid/create-grid";
import type { Grid } from "../../sandbox/grid/grid";
import { GRID_DIAGONALS } from "../../sandbox/grid/square-grid";

const grid = (type: number, diagonals = 0): Grid =>
  createGrid({ type, size: 100, distance: 5, units: "ft" }, diagonals);
const ORIGIN = { x: 50, y: 50 };

test.each([
  ["EQUIDISTANT", 20],
  ["EXACT", 5 + 15 * Math.SQRT2],
  ["APPROXIMATE", 27.5],
  ["RECTILINEAR", 35],
  ["ALTERNATING_1", 25],
  ["ALTERNATING_2", 30],
  ["ILLEGAL", 35],
] as const)("four squares by three is measured by the %s rule", (rule, feet) => {
  expect(grid(1, GRID_DIAGONALS[rule]).measurePath([ORIGIN, { x: 450, y: 350 }]).distance).toBeCloseTo(feet);
});

test("alternating diagonals carry over from leg to leg", () => {
  const path = [0, 1, 2, 3].map((step) => ({ i: step, j: step }));
  const { segments } = grid(1, GRID_DIAGONALS.ALTERNATING_1).measurePath(path);
  expect(segments.map(({ distance }) => distance)).toEqual([5, 10, 5]);
});

test("elevation counts, and must be given to all points or none", () => {
  const ground = { ...ORIGIN, elevation: 0 };
  expect(grid(0).measurePath([ground, { x: 350, y: 50, elevation: 20 }])).toMatchObject({ distance: 25, spaces: 0 });
  expect(grid(1).measurePath([ground, { x: 350, y: 50, elevation: 20 }]).distance).toBe(20);
  expect(grid(0).measurePath([ground, { x: 350, y: 50 }]).distance).toBeNaN();
});

test.each([0, 1, 2, 4])("every corner of a circle on grid type %i is one radius away", (type) => {
  const measuring = grid(type, GRID_DIAGONALS.APPROXIMATE);
  const corners = measuring.getCircle(ORIGIN, 30);
  expect(corners.length).toBeGreaterThanOrEqual(6);
  for (const corner of corners) expect(measuring.measurePath([ORIGIN, corner]).distance).toBeCloseTo(30);
});

describe.each([2, 3, 4, 5])("hex grid type %i", (type) => {
  const hexes = grid(type);
  const offsets = Array.from({ length: 49 }, (_, n) => ({ i: Math.floor(n / 7), j: n % 7 }));

  test("a centre lies in its own hex", () => {
    expect(offsets.map((offset) => hexes.getOffset(hexes.getCenterPoint(offset)))).toEqual(offsets);
  });

  test("six hexes are one step away and twelve are two", () => {
    const distances = offsets.map((offset) => hexes.measurePath([{ i: 3, j: 3 }, offset]).distance);
    expect([5, 10].map((feet) => distances.filter((distance) => distance === feet).length)).toEqual([6, 12]);
  });

  test.each([
    ["EQUIDISTANT", 20],
    ["EXACT", 5 + 15 * Math.SQRT2],
    ["APPROXIMATE", 27.5],
    ["RECTILINEAR", 35],
    ["ALTERNATING_1", 25],
    ["ALTERNATING_2", 30],
    ["ILLEGAL", 35],
  ] as const)("four hexes along and three up is measured by the %s rule", (rule, feet) => {
    const path = [
      { i: 0, j: 0, k: 0 },
      { i: 0, j: 4, k: 3 },
    ];
    expect(grid(type, GRID_DIAGONALS[rule]).measurePath(path).distance).toBeCloseTo(feet);
  });

  test("a token three across covers seven hexes", () => {
    expect(hexes.spacesUnder(hexes.getCenterPoint({ i: 3, j: 3 }), 3, 3)).toHaveLength(7);
  });
});
