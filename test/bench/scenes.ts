import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { MONSTERS, PARTY, tokenFor } from "../../sandbox/table/actors";
import { TORCH } from "../../sandbox/table/lights";
import type { Data } from "../../sandbox/world/data";
import type { SoundMapInput } from "../../src/engine/acoustics/sound-map";
import type { Point, WallData } from "../../src/engine/acoustics/wall-data";
import { SEED, seededRandom, tile } from "./dungeon";

const GROUP_SIZE = 5;
const GRID = 100;

/** The walls of each exported scene in a folder, by its file's name. */
export function readScenes(folder: string): [string, SoundMapInput][] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .map((file): [string, SoundMapInput] => {
      const { walls, sceneRect, width, height, grid } = JSON.parse(readFileSync(join(folder, file), "utf8"));
      return [
        basename(file, ".json"),
        { walls, bounds: sceneRect ?? { x: 0, y: 0, width, height }, gridSize: grid?.size },
      ];
    })
    .filter(([, input]) => input.walls?.length > 0);
}

/** The party at the first spot, and a group of monsters at each of the others, the nearest first. */
function tokensAt([home, ...lairs]: Point[], gridSize: number): Data[] {
  const standAt = ({ x, y }: Point, at: number): Point => ({
    x: (Math.floor(x / gridSize) + [0, 1, 0, -1, 0][at]!) * gridSize,
    y: (Math.floor(y / gridSize) + [0, 0, 1, 0, -1][at]!) * gridSize,
  });
  const pixelsTo = ({ x, y }: Point): number => Math.hypot(x - home!.x, y - home!.y);
  const monsters = lairs
    .sort((a, b) => pixelsTo(a) - pixelsTo(b))
    .flatMap((lair, group) =>
      Array.from({ length: GROUP_SIZE }, (_, at) => tokenFor(MONSTERS[group % MONSTERS.length]!, standAt(lair, at))),
    );
  return [
    ...PARTY.map((actor, at) => tokenFor(actor, { ...standAt(home!, at), ...(at === 0 && { light: TORCH }) })),
    ...monsters,
  ];
}

/** Walls do not say which side is rock, but there is floor beside a door. */
function spotBeside({ c: [x0, y0, x1, y1] }: WallData, pixels: number): Point {
  const share = pixels / (Math.hypot(x1! - x0!, y1! - y0!) || 1);
  return { x: (x0! + x1!) / 2 + share * (y1! - y0!), y: (y0! + y1!) / 2 - share * (x1! - x0!) };
}

/** A map, tiled and cut to size, with groups and lights beside its doors. The party's first stands at a shut one. */
export function dungeon(map: SoundMapInput, wallCount: number, tokenCount: number, lightCount: number): Data {
  const { walls: tiled, bounds, gridSize } = tile(map, wallCount);
  const walls = tiled.slice(0, wallCount).map((wall, at) => ({
    ...wall,
    _id: String(at).padStart(16, "w"),
    c: wall.c.map((pixels, axis) => pixels - (axis % 2 ? bounds.y : bounds.x)),
  }));
  const random = seededRandom(SEED);
  const doors = walls.filter(({ door, ds }) => door === 1 && !ds);
  const landmarks = doors.length > 0 ? doors : walls;
  const spot = (squares: number): Point =>
    spotBeside(landmarks[Math.floor(random() * landmarks.length)]!, (random() < 0.5 ? -squares : squares) * gridSize);
  const spots = Array.from({ length: tokenCount / GROUP_SIZE }, (_, at) => spot(at === 0 ? 0.5 : 1.5));
  const lights = Array.from({ length: lightCount }, () => ({ ...spot(1), config: TORCH }));
  const { width, height } = bounds;
  return { width, height, padding: 0, grid: { size: gridSize }, walls, lights, tokens: tokensAt(spots, gridSize) };
}

/** No walls, and a group for about every 150 squares. */
export function openFloor(tokenCount: number): Data {
  const random = seededRandom(SEED);
  const side = Math.round(Math.sqrt(30 * tokenCount)) * GRID;
  const along = (): number => 2 * GRID + random() * (side - 4 * GRID);
  const lairs = Array.from({ length: tokenCount / GROUP_SIZE - 1 }, () => ({ x: along(), y: along() }));
  return { width: side, height: side, padding: 0, tokens: tokensAt([{ x: side / 2, y: side / 2 }, ...lairs], GRID) };
}

function raggedRing({ x, y }: Point, radius: number, count: number, random: () => number): number[][] {
  const phase = 7 * random();
  return Array.from({ length: count }, (_, at) => {
    const radians = (2 * Math.PI * at) / count;
    const reach = radius * (1 + 0.2 * Math.sin(5 * radians + phase) + (3 * random()) / count);
    return [Math.round(x + reach * Math.cos(radians)), Math.round(y + reach * Math.sin(radians))];
  });
}

/** Chambers of 200 walls each on a floor of 100 by 100 squares, so that ten times the walls are ten times as dense. */
export function cave(wallCount: number): Data {
  const random = seededRandom(SEED);
  const count = wallCount / 200;
  const across = Math.ceil(Math.sqrt(count));
  const plot = (100 * GRID) / across;
  const centres = Array.from({ length: count }, (_, at) => ({
    x: ((at % across) + 0.5) * plot,
    y: (Math.floor(at / across) + 0.5) * plot,
  }));
  const walls = centres
    .map((centre) => raggedRing(centre, 0.38 * plot, 200, random))
    .flatMap((ring) => ring.map((corner, at) => ({ c: [...ring.at(at - 1)!, ...corner] })));
  const home = centres[Math.floor((count + across) / 2) - 1]!;
  const tokens = tokensAt([home, { x: home.x + GRID, y: home.y + 2 * GRID }], GRID);
  return { width: 100 * GRID, height: 100 * GRID, padding: 0, walls, tokens };
}

/** An open floor of 50 tokens, strewn with noisy and soundproof regions of 500 points each. */
export function amongRegions(regionCount: number): Data {
  const scene = openFloor(50);
  const random = seededRandom(SEED + 1);
  const along = (): number => random() * (scene.width as number);
  const regions = Array.from({ length: regionCount }, (_, at) => ({
    shapes: [{ type: "polygon", points: raggedRing({ x: along(), y: along() }, 1.5 * GRID, 500, random).flat() }],
    flags: { earshot: { [at % 2 ? "soundproof" : "overwhelming"]: true } },
  }));
  return { ...scene, regions };
}
