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
  const times = tasks.map(({ ts, dur = 0, tdur = 0 }) => {
    const inTask = inRun.filter((sample) => sample.ts >= ts && sample.ts <= ts + dur);
    return ((tdur / 1000) * inTask.filter(({ stack }) => stack.length > 0).length) / (inTask.length || 1);
  });
  return {
    longestMs: Math.max(0, ...times),
    totalMs: times.reduce((sum, ms) => sum + ms, 0),
    stacks: inRun.map(({ stack }) => stack).filter((stack) => stack.length > 0),
  };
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

/** The functions that these runs spent most in, callees included, each with its share. */
export function busiestFunctions(runs: readonly Run[], count: number): string {
  const stacks = runs.flatMap((run) => run.stacks);
  const counts = new Map<string, number>();
  for (const name of stacks.flatMap((stack) => [...new Set(stack)])) counts.set(name, (counts.get(name) ?? 0) + 1);
  counts.delete("");
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([name, samples]) => `${name} ${Math.round((100 * samples) / stacks.length)}%`)
    .join(", ");
}
