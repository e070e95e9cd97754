import type { Page } from "playwright-core";

const SAMPLE_MICROSECONDS = 250;
const CATEGORIES = ["disabled-by-default-devtools.timeline", "blink.user_timing"];

/** Times are in microseconds. `tdur` is the thread's CPU time, which a busy machine does not stretch. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

interface Profile {
  nodes: { id: number; callFrame: { functionName: string; url: string }; children?: number[] }[];
  startTime: number;
  samples?: number[];
  timeDeltas?: number[];
}

/** A moment's stack from Earshot's outermost function on. It is empty where Earshot was not running. */
interface Sample {
  ts: number;
  stack: string[];
}

/** Earshot's work in one run of a job, in milliseconds of the main thread's CPU time. */
export interface Run {
  longestMs: number;
  totalMs: number;
  /** The samples of its longest task. */
  stacks: string[][];
}

/** Garbage collection has no stack, so it is left out here and shared among those who ran in its task. */
function samplesOf({ nodes, startTime, samples = [], timeDeltas = [] }: Profile): Sample[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const stacks = new Map<number, string[]>();
  function visit(id: number, callers: string[]): void {
    const { callFrame, children = [] } = byId.get(id)!;
    const isOurs = callers.length > 0 || callFrame.url.endsWith("/earshot.mjs");
    const stack = isOurs ? [...callers, callFrame.functionName] : [];
    if (callFrame.functionName !== "(garbage collector)") stacks.set(id, stack);
    for (const child of children) visit(child, stack);
  }
  visit(nodes[0]!.id, []);
  let ts = startTime;
  return samples.flatMap((id, at) => {
    ts += timeDeltas[at]!;
    return stacks.has(id) ? { ts, stack: stacks.get(id)! } : [];
  });
}

function runBetween(start: TraceEvent, end: TraceEvent, events: TraceEvent[], samples: Sample[]): Run {
  const inRun = samples.filter(({ ts }) => ts >= start.ts && ts <= end.ts);
  const tasks = events.filter(
    ({ name, pid, tid, ts }) =>
      name === "RunTask" && pid === start.pid && tid === start.tid && ts >= start.ts && ts <= end.ts,
  );
  const shares = tasks.map(({ ts, dur = 0, tdur = 0 }) => {
    const inTask = inRun.filter((sample) => sample.ts >= ts && sample.ts <= ts + dur);
    const stacks = inTask.map(({ stack }) => stack).filter((stack) => stack.length > 0);
    return { ms: ((tdur / 1000) * stacks.length) / (inTask.length || 1), stacks };
  });
  const longest = shares.reduce((most, share) => (share.ms > most.ms ? share : most), { ms: 0, stacks: [] });
  return { longestMs: longest.ms, totalMs: shares.reduce((sum, { ms }) => sum + ms, 0), stacks: longest.stacks };
}

/**
 * Traces work that brackets each of its runs with the marks "run" and "ran". A task counts for its CPU time, times the
 * share of its samples that have Earshot on the stack. So what Earshot asks of the stand-in counts, and the stand-in's
 * own work in the same task does not.
 */
export async function traceRuns(page: Page, work: () => Promise<unknown>): Promise<Run[]> {
  const browser = page.context().browser()!;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Profiler.enable");
  await devTools.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await devTools.send("Profiler.start");
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const samples = samplesOf((await devTools.send("Profiler.stop")).profile);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await devTools.detach();
  const marks = (mark: string): TraceEvent[] => events.filter(({ name }) => name === mark).sort((a, b) => a.ts - b.ts);
  const ends = marks("ran");
  return marks("run").map((start, at) => runBetween(start, ends[at]!, events, samples));
}

const LEAST_SHOWN_SHARE = 0.04;

/** Where the slowest twentieth of these runs spent their longest tasks, as a tree of calls with each one's share. */
export function callTree(runs: readonly Run[]): string {
  const slowest = runs.toSorted((a, b) => b.longestMs - a.longestMs).slice(0, Math.ceil(runs.length / 20));
  const all = slowest.flatMap(({ stacks }) => stacks).map((stack) => stack.filter((name) => name !== ""));
  function linesUnder(stacks: string[][], depth: number, indent: string): string[] {
    const branches = [...new Set(stacks.flatMap((stack) => stack[depth] ?? []))]
      .map((name) => stacks.filter((stack) => stack[depth] === name))
      .filter((branch) => branch.length >= LEAST_SHOWN_SHARE * all.length)
      .sort((a, b) => b.length - a.length);
    return branches.flatMap((branch) => {
      // Calls that take all of their caller's time share its line.
      let end = depth + 1;
      while (branch.every((stack) => stack[end] !== undefined && stack[end] === branch[0]![end])) end++;
      const line = `${indent}${Math.round((100 * branch.length) / all.length)}% ${branch[0]!.slice(depth, end).join(" > ")}`;
      return [line, ...linesUnder(branch, end, `${indent} `)];
    });
  }
  return linesUnder(all, 0, "  ").join("\n");
}
