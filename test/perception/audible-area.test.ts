import { describe, expect, test } from "vitest";
import { createGrid } from "../../sandbox/grid/create-grid";
import { GRID_DIAGONALS } from "../../sandbox/grid/square-grid";
import type { Point } from "../../src/engine/acoustics/wall-data";
import { ONE_SPACE } from "../../src/engine/map/scene-map";
import { audibleArea, compare, isPainted, seeded, stageFor, type TestScene } from "./audible-check";
import { room, mapOf, wall } from "./fixtures";

const SIZE = 100;
const SPACES = 24;

const GRIDS = [
  ...Object.entries(GRID_DIAGONALS).map(([name, diagonals]) => ({ name: `square, ${name}`, type: 1, diagonals })),
  { name: "gridless", type: 0, diagonals: 0 },
  { name: "hex rows", type: 2, diagonals: 0 },
  { name: "hex columns", type: 4, diagonals: 0 },
];

/** Boxes and stray walls that overlap freely, with doors in every state and regions that cut across them. */
function tangle(random: () => number, type: number, diagonals: number): TestScene {
  const whole = (below: number): number => Math.floor(random() * below);
  const anywhere = (): number => random() * SPACES * SIZE;
  const kind = (): object =>
    [{ door: 1 }, { door: 1 }, { door: 1, ds: 1 }, { flags: { earshot: { soundproof: true } } }][whole(10)] ?? {};
  const lines = Array.from({ length: 6 }, () => [anywhere(), anywhere(), anywhere(), anywhere()]);
  for (let box = 0; box < 10; box++) {
    const [left, top] = [whole(SPACES - 4) * SIZE, whole(SPACES - 4) * SIZE];
    const [right, bottom] = [left + (2 + whole(6)) * SIZE, top + (2 + whole(6)) * SIZE];
    lines.push([left, top, right, top], [right, top, right, bottom], [right, bottom, left, bottom]);
    lines.push([left, bottom, left, top + SIZE], [left, top + SIZE, left, top]);
  }
  const ring = (): Point[] => Array.from({ length: 3 }, () => ({ x: anywhere(), y: anywhere() }));
  const square = [0, 1, 2, 3].map((at) => ({ x: (at % 3 ? 14 : 8) * SIZE, y: (at < 2 ? 6 : 12) * SIZE }));
  return {
    walls: lines.map((c, index) => wall(c, { _id: `wall${index}`, ...kind() })),
    sceneRect: { x: 0, y: 0, width: SPACES * SIZE, height: SPACES * SIZE },
    grid: { type, size: SIZE, distance: 5, units: "ft" },
    diagonals,
    regions: [
      { kind: "overwhelming", ring: ring() },
      { kind: "overwhelming", ring: square },
      { kind: "soundproof", ring: ring() },
    ],
  };
}

function spacesOf({ grid }: TestScene, across: number): Point[] {
  const ruler = createGrid(grid.type ? grid : { ...grid, type: 1 });
  const middle = ruler.getCenterPoint({ i: 10, j: 10 });
  const shift = across % 2 ? 0 : SIZE / 2;
  const centre = { x: middle.x + shift, y: middle.y + shift };
  return ruler
    .spacesUnder(centre, across, across)
    .map((offset) => ruler.getCenterPoint(offset))
    .map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
}

describe.for(GRIDS)("on a grid that is $name", ({ type, diagonals }) => {
  test.for([1, 2, 3])("a point is painted exactly when it hears a token %i spaces across", (across) => {
    const random = seeded(100 * type + 10 * diagonals + across);
    let [heard, excused] = [0, 0];
    for (let round = 0; round < 3; round++) {
      const scene = tangle(random, type, diagonals);
      const map = stageFor(scene);
      const spaces = across === 1 ? ONE_SPACE : spacesOf(scene, across);
      for (let at = 0; at < 8; at++) {
        // Half of the sources snap to half spaces, which puts them on walls, on corners and in line with both.
        const snap = at % 2 ? SIZE / 2 : 1e-3;
        const [x, y] = [0, 0].map(() => Math.round((random() * SPACES * SIZE) / snap) * snap);
        const position = map.locate({ x: x!, y: y!, elevation: 0, level: null });
        const tally = compare(scene, map, { position, spaces, noiseFeet: [30, 60, 90, 180][at >> 1]! }, random, 200);
        expect(tally.wrong).toEqual([]);
        heard += tally.heard;
        excused += tally.excused;
      }
    }
    expect(heard).toBeGreaterThan(300);
    expect(excused).toBeLessThan(heard / 100);
  });
});

describe("a loud noise in a shut room", () => {
  const areaWith = (doorOpen: boolean, noiseFeet = 90) => {
    const map = mapOf(room(-10, -10, 10, 10));
    const position = map.at(0, 0);
    position.floor.sound().setDoorOpen("door", doorOpen);
    return audibleArea(map, { position, spaces: ONE_SPACE, noiseFeet });
  };
  const paintedWest = (triangles: number[], feet: number[]) => feet.map((x) => isPainted(triangles, { x: -x, y: 0.3 }));

  test("carries half as far, and half again to the unalert", () => {
    const { alert, unalert } = areaWith(false);
    expect(paintedWest(alert, [44, 46])).toEqual([true, false]);
    expect(paintedWest(unalert, [22, 23])).toEqual([true, false]);
  });

  test("carries in full on every side once the door is open", () => {
    expect(paintedWest(areaWith(true).alert, [89, 91])).toEqual([true, false]);
  });

  test("paints nothing if it is silenced", () => {
    expect(areaWith(true, 0)).toEqual({ alert: [], unalert: [] });
  });
});

test("a door that shuts off nothing still casts a shadow", () => {
  const map = mapOf([wall([10, -3, 10, 3], { door: 1 })]);
  const { alert } = audibleArea(map, { position: map.at(0, 0), spaces: ONE_SPACE, noiseFeet: 60 });
  expect([1, 14, 16].map((y) => isPainted(alert, { x: 50, y }))).toEqual([false, false, true]);
});
