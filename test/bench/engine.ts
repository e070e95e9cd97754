import { parseArgs } from "node:util";
import type { SoundMapInput } from "../../src/engine/acoustics/sound-map";
import { generateDungeon, tile } from "./dungeon";
import { printHeadings, report, type Result } from "./measure";
import { readScenes } from "./scenes";
import {
  benchBuild,
  benchHalvings,
  benchMemoryGrowth,
  benchTimeGrowth,
  benchToggle,
  movesOn,
  noisesOn,
} from "./sound-map";
import { benchWalking } from "./walking";

type Named<T> = [name: string, value: T][];
type Scenes = Named<SoundMapInput>;

const SEEDS = [1, 2, 3];

const generate = <T>(make: (seed: number) => T): Named<T> => SEEDS.map((seed) => [`dungeon ${seed}`, make(seed)]);
const each = <T, U>(cases: Named<T>, work: (value: T) => U): Named<U> =>
  cases.map(([name, value]) => [name, work(value)]);
const hasDoors = ([, { walls }]: Scenes[number]): boolean => walls.some((wall) => wall.door);
const noises = (input: SoundMapInput): Result => benchHalvings(input, noisesOn);
const moves = (input: SoundMapInput): Result => benchHalvings(input, movesOn);

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
const [folder] = positionals;
const real = folder ? readScenes(folder) : [];

function benchSound(): void {
  const small = [...generate((seed) => generateDungeon(700, seed)), ...real];
  const large = [...generate((seed) => generateDungeon(11_000, seed)), ...each(real, (input) => tile(input, 10_000))];
  const withDoors = large.filter(hasDoors);
  const doorless = large.filter((scene) => !hasDoors(scene));

  report("50 listeners, 10,000+ walls, against a ray", ">=", 3, each(withDoors, noises));
  report("The same with no doors", ">=", 3, each(doorless, noises));
  report("The same on small scenes", ">=", 1, each(small, noises));
  report("12 steps, 20 listeners, against a ray", ">=", 3, each(withDoors, moves));
  report("Toggle a door and ask, against a rebuild", ">=", 100, each(withDoors, benchToggle));
  const tenfold = generate((seed): [SoundMapInput, SoundMapInput] => [
    generateDungeon(10_000, seed),
    generateDungeon(100_000, seed),
  ]);
  report("Ten times the walls: time", "<=", 12, each(tenfold, benchTimeGrowth));
  report("Ten times the walls: memory", "<=", 12, each(tenfold, benchMemoryGrowth));
  report("Build on 10,000+ walls, against JSTS", ">=", 5, each(large, benchBuild));
  // Last, and one at a time, since a heap full of these would slow the collector for every other row.
  const huge = [
    ...generate((seed) => () => generateDungeon(100_000, seed)),
    ...each(real.filter(hasDoors), (input) => () => tile(input, 100_000)),
  ];
  report(
    "50 listeners, 100,000 walls, against a ray",
    ">=",
    3,
    each(huge, (make) => noises(make())),
  );
}

printHeadings();
if (options.only !== "sound") await benchWalking(real, folder);
if (options.only !== "walking") benchSound();
