import { expect, test } from "vitest";
import { createSoundMap } from "../../src/engine/acoustics/sound-map";
import type { Rectangle, WallData } from "../../src/engine/acoustics/wall-data";
import { readShared } from "./shared";

interface Case {
  scene: string;
  open: string[];
  pairs: [ax: number, ay: number, bx: number, by: number, halvings: number][];
}

interface Scene {
  walls: (WallData & { _id: string })[];
  sceneRect: Rectangle;
  grid: { size: number };
}

test.for(readShared<Case[]>("cases/halvings.json"))("$scene with $open.length doors open", ({ scene, open, pairs }) => {
  const { walls, sceneRect, grid } = readShared<Scene>(`scenes/${scene}.json`);
  const map = createSoundMap({ walls, bounds: sceneRect, gridSize: grid.size });
  for (const wall of walls) if (wall.door) map.setDoorOpen(wall._id, open.includes(wall._id));
  const found = pairs.map(([ax, ay, bx, by]) => [ax, ay, bx, by, map.halvings({ x: ax, y: ay }, { x: bx, y: by })]);
  expect(found).toEqual(pairs);
});
