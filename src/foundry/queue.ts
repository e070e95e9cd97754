import type { Steps } from "../engine/steps";
import { inSlices, pauseIfDue } from "./slices";

/** How long one write may hold up those behind it. */
const PATIENCE_MS = 5000;

/** Waits for work, but not for ever: a write that the server never answers must not stop all later ones. */
export function patiently<Result>(work: Promise<Result>, patienceMs = PATIENCE_MS): Promise<Result | undefined> {
  let timer: number | undefined;
  const timeout = new Promise<undefined>((resolve) => {
    timer = window.setTimeout(() => {
      console.warn(`Earshot | No answer after ${patienceMs} ms`);
      work.catch((error) => console.warn("Earshot |", error));
      resolve(undefined);
    }, patienceMs);
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}

export type Queue = <T>(work: () => T | Promise<T>) => Promise<T>;

/** Makes a queue, which runs each piece of work after those before it. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(() => work());
    last = last.then(() => patiently(result)).catch(() => undefined);
    return result;
  };
}

/**
 * Runs a ruling after those before it. A ruling may wait for dice, but never for a write: so each is made on the
 * world as it stood when its event came, however slow the server is.
 */
export const inTurn: Queue = createQueue();

let urgentCount = 0;
let endPause: (() => void) | undefined;

/** Lets a frame be drawn in the middle of a long ruling, unless an urgent one is waiting. */
export async function pauseRuling(): Promise<void> {
  if (urgentCount === 0) await new Promise<void>((resolve) => void pauseIfDue().then((endPause = resolve)));
}

/** Does the steps of a ruling that is in turn, pausing whenever a task has had its share. */
export function ruleInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  return inSlices(steps, pauseRuling);
}

/** Has a queued ruling, and all those before it, made with no pause in which the world could change. */
export function urgently<Result>(ruling: Promise<Result>): Promise<Result> {
  urgentCount++;
  endPause?.();
  return ruling.finally(() => urgentCount--);
}

/** Gathers what the hooks of one operation pass, one document at a time, into one ruling. */
export function batched<Item>(rule: (items: Item[]) => unknown): (item: Item) => Promise<unknown> | undefined {
  const waiting: Item[] = [];
  return (item) => (waiting.push(item) === 1 ? inTurn(() => rule(waiting.splice(0))) : undefined);
}
