import { expect, test } from "vitest";
import { ONE_SPACE } from "../../src/engine/map/scene-map";
import { compare, seeded, stageFor, type TestScene } from "../perception/audible-check";
import { listShared, readShared } from "./shared";

const SOURCES = 24;
const POINTS = 300;

test.for(listShared("scenes"))("on %s a point is painted exactly when a listener there would hear", (path) => {
  const random = seeded(path.length);
  const stored = readShared<TestScene & { levels?: { _id: string }[] }>(path);
  const walls = stored.walls.map((wall) => (wall.door ? { ...wall, ds: Number(random() < 0.3) } : wall));
  const scene = { ...stored, walls, diagonals: path.length % 7 };
  const map = stageFor(scene);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  let [heard, excused] = [0, 0];
  for (let at = 0; at < SOURCES; at++) {
    // Beside a wall, where the rooms are; every sixth is on the very end of one.
    const [x, y] = pick(walls)
      .c.slice(0, 2)
      .map((pixels) => pixels + (at % 6 ? (random() - 0.5) * 6 * scene.grid.size : 0));
    const position = map.locate({ x: x!, y: y!, elevation: 0, level: stored.levels ? pick(stored.levels)._id : null });
    const source = { position, spaces: ONE_SPACE, noiseFeet: pick([30, 60, 90, 180]) };
    const tally = compare(scene, map, source, random, POINTS);
    expect(tally.wrong).toEqual([]);
    heard += tally.heard;
    excused += tally.excused;
  }
  expect(heard).toBeGreaterThan(SOURCES * POINTS * 0.1);
  expect(excused).toBeLessThan(heard / 100);
});
