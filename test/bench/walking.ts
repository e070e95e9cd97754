import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Point } from "../../src/engine/acoustics/wall-data";
import { createWalkMap, type WalkMapInput } from "../../src/engine/walking/walk-map";
import { launchChromium } from "../browser/harness/chromium";
import { readGridMap } from "../walking/grid-maps";
import { SEED, seededRandom, tile } from "./dungeon";
import { race, report, type Result } from "./measure";
import { createSquareFinder } from "./walking-peer";

const TARGET_COUNT = 10;
const REACH_SQUARES = 60;
const CHROMIUM_QUESTIONS = 500;
const WALL_COUNT = 10_000;

interface Question {
  from: Point;
  targets: Point[];
}

/** Sources among `points`, each with targets among those within reach as the crow flies. */
function questionsAmong(points: readonly Point[], gridSize: number, count: number): Question[] {
  const random = seededRandom(SEED);
  const pick = (): Point => points[Math.floor(random() * points.length)]!;
  return Array.from({ length: count }, () => {
    const from = pick();
    const targets: Point[] = [];
    while (targets.length < TARGET_COUNT) {
      const target = pick();
      if (Math.hypot(target.x - from.x, target.y - from.y) <= REACH_SQUARES * gridSize) targets.push(target);
    }
    return { from, targets };
  });
}

function resultOf([ourMs, peerMs]: [number, number], count: number): Result {
  return { ratio: peerMs / ourMs, detail: `${(ourMs / count).toFixed(2)} ms against ${(peerMs / count).toFixed(2)}` };
}

/** Races the walk map against ngraph.path on one map, once set up and counting the set-up. */
function raceOn(file: string): { searching: Result; withSetUp: Result } {
  const { input, floor } = readGridMap(file);
  const questions = questionsAmong(floor, input.gridSize, 40);
  const walk = createWalkMap(input);
  const find = createSquareFinder(input, floor);
  const searching = race(
    () => questions.map(({ from, targets }) => walk.routes(from, targets)),
    () => questions.map(({ from, targets }) => targets.map((target) => find(from, target))),
    4,
  );
  // The peer takes seconds to set up on a large map.
  const isSmall = floor.length < 10_000;
  const fresh = questions.slice(0, isSmall ? 10 : 1);
  const withSetUp = race(
    () => fresh.map(({ from, targets }) => createWalkMap(input).routes(from, targets)),
    () =>
      fresh.map(({ from, targets }) => {
        const freshFind = createSquareFinder(input, floor);
        return targets.map((target) => freshFind(from, target));
      }),
    isSmall ? 4 : 1,
  );
  return { searching: resultOf(searching, questions.length), withSetUp: resultOf(withSetUp, fresh.length) };
}

/** Points within a square of a wall, in rooms and in rock alike, so that many pairs have no route. */
function pointsBesideWalls({ walls, gridSize }: WalkMapInput): Point[] {
  const random = seededRandom(SEED);
  const beside = (one: number, other: number): number => (one + other) / 2 + (2 * random() - 1) * gridSize;
  return walls.map(({ c }) => ({ x: beside(c[0]!, c[2]!), y: beside(c[1]!, c[3]!) }));
}

interface Timings {
  createMs: number;
  prepareMs: number;
  questionMs: number[];
  noRouteCount: number;
}

/** Runs in the page, so it can use nothing outside itself. */
async function timeInPage([source, json]: [string, string]): Promise<Timings> {
  const engine = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const { input, questions, options, isPrepared } = JSON.parse(json);
  const createdAt = performance.now();
  const walk = engine.createWalkMap(input);
  const preparedAt = performance.now();
  if (isPrepared) while (walk.prepare());
  const prepareMs = performance.now() - preparedAt;
  const timings: Timings = { createMs: preparedAt - createdAt, prepareMs, questionMs: [], noRouteCount: 0 };
  for (const { from, targets } of questions) {
    const askedAt = performance.now();
    const routes = walk.routes(from, targets, options);
    timings.questionMs.push(performance.now() - askedAt);
    for (const route of routes) if (!route) timings.noRouteCount++;
  }
  return timings;
}

/** Each scene gets a new page, so nothing is compiled beforehand, and every question counts. */
async function timeInChromium(scenes: [string, WalkMapInput][]): Promise<void> {
  const source = readFileSync(new URL("../../dist/engine.mjs", import.meta.url), "utf8");
  const browser = await launchChromium();
  console.log("Routes in Chromium, ms: one source to ten targets; 10,000 walls");
  for (const [name, scene] of scenes) {
    for (const isPrepared of [false, true]) {
      const input = tile(scene, WALL_COUNT);
      const questions = questionsAmong(pointsBesideWalls(input), input.gridSize, CHROMIUM_QUESTIONS);
      const options = { maxPixels: REACH_SQUARES * input.gridSize };
      const page = await browser.newPage();
      const json = JSON.stringify({ input, questions, options, isPrepared });
      const { createMs, prepareMs, questionMs, noRouteCount } = await page.evaluate(timeInPage, [source, json] as [
        string,
        string,
      ]);
      await page.close();
      const sorted = questionMs.toSorted((one, other) => one - other);
      const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1]!;
      const figures = {
        create: createMs,
        prepare: prepareMs,
        first: questionMs[0]!,
        median: at(0.5),
        p99: at(0.99),
        worst: at(1),
      };
      const columns = Object.entries(figures).map(([label, ms]) => `${label} ${ms.toFixed(1).padStart(5)}`);
      const noRoutePercent = Math.round((100 * noRouteCount) / (questions.length * TARGET_COUNT));
      console.log(
        `  ${name.padEnd(18)}${(isPrepared ? "prepared" : "cold").padEnd(10)}${columns.join("  ")}  no route ${noRoutePercent}%`,
      );
    }
  }
  await browser.close();
}

/** Races ngraph.path on the maps in `routes` beside the folder of scenes, if any, and times the scenes in Chromium. */
export async function benchWalking(scenes: [string, WalkMapInput][], scenesFolder?: string): Promise<void> {
  const folder = scenesFolder && join(scenesFolder, "..", "routes");
  if (folder && existsSync(folder)) {
    for (const name of readdirSync(folder).filter((file) => file.endsWith(".map"))) {
      const { searching, withSetUp } = raceOn(join(folder, name));
      report("Ten routes, against ngraph.path", ">=", 2, [[name, searching]]);
      report("The same, counting set-up", ">=", 10, [[name, withSetUp]]);
    }
  }
  if (scenes.length > 0) await timeInChromium(scenes);
}
