import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createSoundMap, type SoundMapInput } from "../../src/engine/acoustics/sound-map";
import type { Point } from "../../src/engine/acoustics/wall-data";
import { seededRandom } from "./dungeon";
import { race, type Result } from "./measure";
import { createRay, jstsRoomAreas } from "./peers";

const REACH_SQUARES = 36;
const MOVE_SQUARES = 12;

type Pair = [source: Point, listener: Point];

function placesOn({ bounds, gridSize }: SoundMapInput, seed: number) {
  const random = seededRandom(seed);
  const pointFrom = (centre: Point, reachSquares: () => number): Point => {
    for (;;) {
      const [angle, reach] = [random() * 2 * Math.PI, reachSquares() * gridSize];
      const [x, y] = [centre.x + reach * Math.cos(angle), centre.y + reach * Math.sin(angle)];
      if (x > bounds.x && x < bounds.x + bounds.width && y > bounds.y && y < bounds.y + bounds.height) return { x, y };
    }
  };
  return {
    anywhere: (): Point => ({ x: bounds.x + random() * bounds.width, y: bounds.y + random() * bounds.height }),
    inEarshot: (source: Point): Point => pointFrom(source, () => Math.sqrt(random()) * REACH_SQUARES),
    squaresFrom: (start: Point, squares: number): Point => pointFrom(start, () => squares),
  };
}

/** 200 sources, each with 50 listeners of its own within 180 ft at 5 ft a square. */
export function noisesOn(input: SoundMapInput, seed: number): Pair[] {
  const { anywhere, inEarshot } = placesOn(input, seed);
  return Array.from({ length: 200 }, anywhere).flatMap((source) =>
    Array.from({ length: 50 }, (): Pair => [source, inEarshot(source)]),
  );
}

/** 40 moves of 12 squares, each among 20 listeners. As in play, one listener is asked about every step, then the next. */
export function movesOn(input: SoundMapInput, seed: number): Pair[] {
  const { anywhere, inEarshot, squaresFrom } = placesOn(input, seed);
  return Array.from({ length: 40 }, anywhere).flatMap((start) => {
    const end = squaresFrom(start, MOVE_SQUARES);
    const steps = Array.from({ length: MOVE_SQUARES }, (_, step) => {
      const along = (step + 1) / MOVE_SQUARES;
      return { x: start.x + along * (end.x - start.x), y: start.y + along * (end.y - start.y) };
    });
    const listeners = Array.from({ length: 20 }, () => inEarshot(start));
    return listeners.flatMap((listener) => steps.map((step): Pair => [step, listener]));
  });
}

/** Building the map, against JSTS. */
export function benchBuild(input: SoundMapInput): Result {
  const [ours, peer] = race(
    () => createSoundMap(input),
    () => jstsRoomAreas(input),
    3,
  );
  return { ratio: peer / ours, detail: `${ours.toFixed(1)} ms, JSTS ${peer.toFixed(0)} ms` };
}

/** `halvings`, against a ray. Each round has new pairs, or caches and the processor would learn the answers. */
export function benchHalvings(input: SoundMapInput, pairsOn: typeof noisesOn): Result {
  const rounds = Array.from({ length: 12 }, (_, round) => pairsOn(input, 7 + round));
  const map = createSoundMap(input);
  const ray = createRay(input);
  const [ours, peer] = race(
    (round) => rounds[round]!.reduce((sum, pair) => sum + map.halvings(pair[0], pair[1]), 0),
    (round) => rounds[round]!.reduce((sum, pair) => sum + ray(pair[0], pair[1]), 0),
    rounds.length,
  );
  const each = (milliseconds: number): string => `${((1000 * milliseconds) / rounds[0]!.length).toFixed(2)} µs`;
  return { ratio: peer / ours, detail: `${each(ours)}, ray ${each(peer)}` };
}

/** Opening or shutting a door and then asking across it, against a rebuild. */
export function benchToggle(input: SoundMapInput): Result {
  const map = createSoundMap(input);
  const doors = input.walls.filter((wall) => wall.door).slice(0, 50);
  const toggleAll = (): void => {
    for (const { _id, c } of doors) {
      for (const open of [true, false]) {
        map.setDoorOpen(_id!, open);
        map.halvings({ x: c[0]! - 77, y: c[1]! - 77 }, { x: c[2]! + 777, y: c[3]! + 777 });
      }
    }
  };
  const [toggles, rebuild] = race(toggleAll, () => createSoundMap(input), 4);
  const each = toggles / (2 * doors.length);
  return { ratio: rebuild / each, detail: `${(1000 * each).toFixed(0)} µs, rebuild ${rebuild.toFixed(1)} ms` };
}

function retainedBytes(input: SoundMapInput): number {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  const used = (): number => {
    // Array buffers are freed one collection late.
    collect();
    collect();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const before = used();
  const maps = [input, input, input].map((each) => createSoundMap(each));
  return (used() - before) / maps.length;
}

/** The time to build a large map, against a small one. */
export function benchTimeGrowth([small, large]: [SoundMapInput, SoundMapInput]): Result {
  const [short, long] = race(
    () => createSoundMap(small),
    () => createSoundMap(large),
    7,
  );
  return { ratio: long / short, detail: `${short.toFixed(1)} to ${long.toFixed(0)} ms` };
}

/** The memory that a large map keeps, against a small one. */
export function benchMemoryGrowth(inputs: [SoundMapInput, SoundMapInput]): Result {
  const [small, large] = inputs.map((input) => retainedBytes(input) / 2 ** 20) as [number, number];
  return { ratio: large / small, detail: `${small.toFixed(1)} to ${large.toFixed(1)} MB` };
}
