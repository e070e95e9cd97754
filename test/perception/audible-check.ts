import { createGrid } from "../../sandbox/grid/create-grid";
import type { Point, Rectangle } from "../../src/engine/acoustics/wall-data";
import { DEFAULT_RULES } from "../../src/engine/rules/house-rules";
import { addAudible, type AudibleArea } from "../../src/engine/perception/audible-area";
import { HAIR_FEET, reachPixels } from "../../src/engine/perception/audible-outline";
import { createFloors, type StackedWall } from "../../src/engine/map/floors";
import { hears, type Source } from "../../src/engine/perception/hearing";
import type { SceneMap } from "../../src/engine/map/scene-map";
import { atOnce } from "../../src/engine/steps";
import { creature } from "./fixtures";

export interface TestScene {
  walls: StackedWall[];
  sceneRect: Rectangle;
  grid: { type: number; size: number; distance: number; units: string };
  diagonals?: number;
  regions?: { ring: Point[]; kind: "overwhelming" | "soundproof" }[];
}

/** Numbers from 0 to 1 that are the same on every run. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function isInside(ring: readonly Point[], { x, y }: Point): boolean {
  const crossed = ring.filter((a, index) => {
    const b = ring.at(index - 1)!;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}

/** A scene in feet, measured by the stand-in's grids. */
export function stageFor({ walls, sceneRect, grid, diagonals, regions = [] }: TestScene): SceneMap {
  const ruler = createGrid(grid, diagonals);
  const floors = createFloors({
    readWalls: () => walls,
    levels: [],
    bounds: sceneRect,
    gridSize: grid.size,
    gapSquares: DEFAULT_RULES.gapSquares,
    onSkippedWalls() {},
  });
  return {
    rules: DEFAULT_RULES,
    feetPerPixel: grid.distance / grid.size,
    measureFeet: (from, to) => ruler.measurePath([from, to]).distance,
    locate: (spot) => ({
      ...spot,
      floor: floors.at(spot),
      overwhelmed: regions.some(({ ring, kind }) => kind === "overwhelming" && isInside(ring, spot)),
      enclosure: regions.map(({ ring, kind }) => kind === "soundproof" && isInside(ring, spot)).join(),
    }),
  };
}

/** What is painted for one source. */
export function audibleArea(
  map: SceneMap,
  source: Source,
  regions: TestScene["regions"] = [],
): { alert: number[]; unalert: number[] } {
  const area: AudibleArea = [[], []];
  const steps = addAudible(
    area,
    map,
    source,
    regions.flatMap(({ ring }) => ring.map((to, index) => [ring.at(index - 1)!, to])),
  );
  atOnce(steps);
  return { alert: area[0], unalert: area[1] };
}

/** Whether any of the triangles covers a point. */
export function isPainted(triangles: readonly number[], { x, y }: Point): boolean {
  const side = (from: number, to: number): number =>
    (triangles[from]! - x) * (triangles[to + 1]! - y) - (triangles[from + 1]! - y) * (triangles[to]! - x);
  for (let at = 0; at < triangles.length; at += 6) {
    if (side(at, at + 2) > 0 && side(at + 2, at + 4) > 0 && side(at + 4, at) > 0) return true;
  }
  return false;
}

const LISTENER = creature("listener", "foes", null);

/**
 * Holds the painted area against `hears` at random points, denser near the source. A point is wrong when the ruling
 * differs from the paint there and everywhere within `HAIR_FEET` of it. Points under a large token are left out.
 */
export function compare(
  scene: TestScene,
  map: SceneMap,
  source: Source,
  random: () => number,
  count: number,
): { wrong: object[]; heard: number; excused: number } {
  const area = audibleArea(map, source, scene.regions);
  const reach = 1.1 * reachPixels(map, source, source.noiseFeet);
  const girthPixels = source.spaces.length > 1 ? Math.max(...source.spaces.map(({ x }) => x)) + scene.grid.size / 2 : 0;
  const hairPixels = HAIR_FEET / map.feetPerPixel;
  const tally = { wrong: [] as object[], heard: 0, excused: 0 };
  for (let sample = 0; sample < count; sample++) {
    const spread = reach / 2 ** (sample % 3);
    const point = {
      x: source.position.x + (2 * random() - 1) * spread,
      y: source.position.y + (2 * random() - 1) * spread,
    };
    if (Math.max(Math.abs(point.x - source.position.x), Math.abs(point.y - source.position.y)) < girthPixels) continue;
    for (const attention of ["alert", "unalert"] as const) {
      const ruling = (x: number, y: number): boolean =>
        hears(map, source, { ...LISTENER, attention, position: map.locate({ ...source.position, x, y }) });
      const painted = isPainted(area[attention], point);
      const heard = ruling(point.x, point.y);
      tally.heard += Number(heard);
      if (painted === heard) continue;
      const isAtBorder = Array.from({ length: 32 }, (_, step) => (step * Math.PI) / 16).some(
        (angle) => ruling(point.x + hairPixels * Math.cos(angle), point.y + hairPixels * Math.sin(angle)) === painted,
      );
      if (isAtBorder) tally.excused++;
      else
        tally.wrong.push({
          from: [source.position.x, source.position.y],
          feet: source.noiseFeet,
          point,
          attention,
          heard,
        });
    }
  }
  return tally;
}
