import type { SoundMapInput } from "../../src/engine/acoustics/sound-map";
import type { WallData } from "../../src/engine/acoustics/wall-data";

const GRID = 100;
const PLOT = 10 * GRID;

/** Set SEED to measure on inputs that nothing was tuned to. */
export const SEED = Number(process.env.SEED ?? 1);

/** A repeatable source of numbers from 0 up to 1. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** About `wallCount` walls: rooms in rock, joined by corridors with doors, with some gaps, overshoots and repeats. */
export function generateDungeon(wallCount: number, seed: number): SoundMapInput {
  const random = seededRandom(seed);
  const plots = Math.max(1, Math.ceil(Math.sqrt(wallCount / 14)));
  const walls: WallData[] = [];
  const add = (c: number[], door = 0): void => {
    const slip = random();
    if (slip < 0.05) c[2]! += Math.round(random() * 20 - 10);
    for (let copies = slip > 0.99 ? 2 : 1; copies > 0; copies--) {
      walls.push({ _id: `w${walls.length}`, c, door, ds: door && random() < 0.25 ? 1 : 0 });
    }
  };
  const reaches = Array.from({ length: plots ** 2 }, () => GRID * (2 + Math.floor(random() * 3)));
  reaches.forEach((reach, plot) => {
    const place = [plot % plots, Math.floor(plot / plots)];
    for (const axis of [0, 1]) {
      const at = (along: number, across: number): number[] =>
        (axis ? [across, along] : [along, across]).map((offset, index) => (place[index]! + 0.5) * PLOT + offset);
      for (const sign of [-1, 1]) {
        const along = sign * reach;
        const neighbour = place[axis]! + sign;
        if (neighbour < 0 || neighbour === plots) {
          add([...at(along, -reach), ...at(along, reach)]);
          continue;
        }
        add([...at(along, -reach), ...at(along, 0)]);
        add([...at(along, GRID), ...at(along, reach)]);
        if (random() < 0.6) add([...at(along, 0), ...at(along, GRID)], 1);
        if (sign < 0) continue;
        const end = PLOT - reaches[plot + (axis ? plots : 1)]!;
        for (const across of [0, GRID]) add([...at(along, across), ...at(end, across)]);
      }
    }
  });
  return { walls, bounds: { x: 0, y: 0, width: plots * PLOT, height: plots * PLOT }, gridSize: GRID };
}

/** Repeats a scene in a square until it has at least `wallCount` walls. */
export function tile({ walls, bounds, gridSize }: SoundMapInput, wallCount: number): SoundMapInput {
  const side = Math.ceil(Math.sqrt(wallCount / walls.length));
  const copies = Array.from({ length: side ** 2 }, (_, copy) => {
    const shift = [(copy % side) * bounds.width, Math.floor(copy / side) * bounds.height];
    return walls.map((wall) => ({ ...wall, _id: `${wall._id}.${copy}`, c: wall.c.map((v, at) => v + shift[at % 2]!) }));
  });
  const whole = { ...bounds, width: side * bounds.width, height: side * bounds.height };
  return { walls: copies.flat(), bounds: whole, gridSize };
}
