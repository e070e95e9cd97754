import { parseArgs } from "node:util";
import { MONSTERS, PARTY } from "../../sandbox/table/actors";
import type { Data } from "../../sandbox/world/data";
import { closeBrowser } from "../browser/harness/browser";
import { Table } from "../browser/harness/table";
import { generateDungeon, SEED } from "./dungeon";
import { installJobs, loadScene } from "./jobs";
import { timeMoves } from "./moves";
import { amongRegions, cave, dungeon, openFloor, readScenes } from "./scenes";
import { callTree, traceRuns, type Run } from "./tasks";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    map: { type: "string", default: "lost-citadel" },
    only: { type: "string", default: "" },
    runs: { type: "string", default: "5" },
    profile: { type: "boolean" },
    module: { type: "string" },
  },
});
const only = new RegExp(options.only, "i");
const map = positionals[0] ? new Map(readScenes(positionals[0])).get(options.map) : generateDungeon(1000, SEED);
if (!map) throw new Error(`${positionals[0]} has no ${options.map}.json. Name a scene with --map.`);

interface Setting {
  name: string;
  scene: () => Data;
  fighterCount: number;
  jobs: RegExp;
  limitMs: number;
  runCount?: number;
}

function atBothSizes(name: string, jobs: RegExp, scene: (times: number) => Data, fighters: number[]): Setting[] {
  return [
    { name: `${name} x1`, jobs, scene: () => scene(1), fighterCount: fighters[0]!, limitMs: 8 },
    { name: `${name} x10`, jobs, scene: () => scene(10), fighterCount: fighters[1]!, limitMs: 50 },
  ];
}

const FIRST_VIEW = "First view and the idle work after";

const SETTINGS: Setting[] = [
  ...atBothSizes("dungeon", /./, (times) => dungeon(map, 1000 * times, 50 * times, 30 * times), [10, 100]),
  ...atBothSizes(
    "crowd",
    /First|Begin|hovering|every token|step|Panning/i,
    (times) => openFloor(300 * times),
    [30, 300],
  ),
  ...atBothSizes("cave", /First|Hovering|drag/, (times) => cave(2000 * times), [9, 9]),
  ...atBothSizes("regions", /First|drag/, (times) => amongRegions(20 * times), [9, 9]),
  {
    name: "lights",
    jobs: /12-square/,
    scene: () => dungeon(map, 10_000, 200, 200),
    fighterCount: 9,
    limitMs: 8,
    runCount: 200,
  },
];

function print(title: string, runs: Run[], limitMs: number): void {
  if (runs.length === 0) return console.log(`${title.padEnd(64)}  the card has no such button`);
  const at = (share: number, key: "longestMs" | "totalMs"): number =>
    runs.map((run) => run[key]).sort((a, b) => a - b)[Math.ceil(share * runs.length) - 1]!;
  const figures = [at(0.5, "longestMs"), at(0.99, "longestMs"), at(0.5, "totalMs")];
  const verdict = figures[0]! > limitMs ? "  MISSED" : figures[1]! > limitMs ? "  missed at worst" : "";
  console.log(title.padEnd(64) + figures.map((ms) => ms.toFixed(1).padStart(8)).join("") + verdict);
  if (options.profile) console.log(callTree(runs));
}

async function bench({ name, scene, fighterCount, jobs, limitMs, runCount }: Setting): Promise<void> {
  const chosen = JOB_NAMES.filter((job) => jobs.test(job) && only.test(`${name}: ${job}`));
  if (chosen.length === 0) return;
  const actors = [...PARTY, ...MONSTERS];
  const scenes = [{ active: true }, { ...scene(), active: false }];
  const table = await Table.open({ canvas: true, actors, scenes, moduleFolder: options.module });
  const loading = await traceRuns(table.page, () => table.gm.read(loadScene));
  if (jobs.test(FIRST_VIEW)) print(`${name}: ${FIRST_VIEW}`, loading, limitMs);
  await table.gm.read(installJobs, fighterCount);
  for (const job of chosen) {
    // Idle work is hundreds of tasks in one run, and takes seconds.
    const count = job.includes("idle") ? 2 : (runCount ?? Number(options.runs));
    const runs = await traceRuns(table.page, () => table.gm.read((args) => runJob(...args), [job, count]));
    print(`${name}: ${job}`, runs, limitMs);
  }
  for (const error of table.takeErrors()) console.error(error);
  await table.close();
}

const WARM_UP_MOVES = 100;
const TIMED_MOVES = 1000;

async function benchMoves(): Promise<void> {
  const title = "moves: hook to ruling, on the clock";
  if (!only.test(title)) return;
  const scenes = [dungeon(map, 10_000, 200, 200)];
  const table = await Table.open({ actors: [...PARTY, ...MONSTERS], scenes, moduleFolder: options.module });
  const times = (await table.gm.read(timeMoves, WARM_UP_MOVES + TIMED_MOVES)).slice(WARM_UP_MOVES);
  print(
    title,
    times.map((ms) => ({ longestMs: ms, totalMs: ms, stacks: [] })),
    2,
  );
  await table.close();
}

async function readJobNames(): Promise<string[]> {
  const table = await Table.open({ canvas: true });
  await table.gm.read(installJobs, 0);
  return table.gm.read(() => jobNames).finally(() => table.close());
}

const JOB_NAMES = await readJobNames();
console.log(`${"Earshot's longest task in a run, ms of CPU".padEnd(64)}  median     p99  all its tasks`);
try {
  for (const setting of SETTINGS) await bench(setting);
  await benchMoves();
} finally {
  await closeBrowser();
}
