import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createSoundMap, type SoundMapInput } from "../../src/acoustics/sound-map";
import type { Point } from "../../src/acoustics/wall-data";
import { generateDungeon, seededRandom } from "./dungeon";
import { race, report } from "./measure";
import { createRay, jstsRoomAreas } from "./peers";

const REACH_SQUARES = 36;

/** 200 sources, each with 50 listeners of its own within 180 ft at 5 ft a square. */
function pairsOn({ bounds, gridSize }: SoundMapInput): [Point, Point][] {
  const random = seededRandom(7);
  const anywhere = (): Point => ({ x: bounds.x + random() * bounds.width, y: bounds.y + random() * bounds.height });
  return Array.from({ length: 200 }, anywhere).flatMap((source) =>
    Array.from({ length: 50 }, (): [Point, Point] => {
      for (;;) {
        const [angle, reach] = [random() * 2 * Math.PI, Math.sqrt(random()) * REACH_SQUARES * gridSize];
        const [x, y] = [source.x + reach * Math.cos(angle), source.y + reach * Math.sin(angle)];
        const isInside = x > bounds.x && x < bounds.x + bounds.width && y > bounds.y && y < bounds.y + bounds.height;
        if (isInside) return [source, { x, y }];
      }
    }),
  );
}

/** Building the map, against JSTS. */
export function benchBuild(name: string, input: SoundMapInput): void {
  const [ours, peer] = race([() => createSoundMap(input), () => jstsRoomAreas(input)], 3) as [number, number];
  report(name, peer / ours, ">=", 5, `${ours.toFixed(1)} ms, JSTS ${peer.toFixed(0)} ms`);
}

/** `halvings`, against a ray. */
export function benchHalvings(name: string, input: SoundMapInput): void {
  const pairs = pairsOn(input);
  const map = createSoundMap(input);
  const ray = createRay(input);
  const [ours, peer] = race(
    [
      () => pairs.reduce((sum, pair) => sum + map.halvings(pair[0], pair[1]), 0),
      () => pairs.reduce((sum, pair) => sum + ray(pair[0], pair[1]), 0),
    ],
    5,
  ).map((ms) => (1000 * ms) / pairs.length) as [number, number];
  report(
    name,
    peer / ours,
    ">=",
    input.walls.length < 10_000 ? 1 : 3,
    `${ours.toFixed(2)} µs, ray ${peer.toFixed(2)} µs`,
  );
}

/** Opening or shutting a door and then asking across it, against a rebuild. */
export function benchToggle(name: string, input: SoundMapInput): void {
  const map = createSoundMap(input);
  const doors = input.walls.filter((wall) => wall.door).slice(0, 50);
  if (doors.length === 0) return;
  const toggleAll = (): void => {
    for (const { _id, c } of doors) {
      for (const open of [true, false]) {
        map.setDoorOpen(_id!, open);
        map.halvings({ x: c[0]! - 77, y: c[1]! - 77 }, { x: c[2]! + 777, y: c[3]! + 777 });
      }
    }
  };
  const [toggles, rebuild] = race([toggleAll, () => createSoundMap(input)], 4) as [number, number];
  const each = toggles / (2 * doors.length);
  report(name, rebuild / each, ">=", 100, `${(1000 * each).toFixed(0)} µs`);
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

/** Build time and memory for ten times the walls. */
export function benchGrowth(): void {
  const inputs = [generateDungeon(10_000, 3), generateDungeon(102_000, 3)];
  const builds = inputs.map((input) => () => createSoundMap(input));
  const walls = inputs.map((input) => input.walls.length).join(" to ");
  for (const [name, [small, large]] of Object.entries({ time: race(builds, 5), memory: inputs.map(retainedBytes) })) {
    report(name, large! / small!, "<=", 12, `${walls} walls`);
  }
}
