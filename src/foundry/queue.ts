import { atOnce, type Steps } from "../engine/steps";
import { doSlice, pauseIfDue } from "./slices";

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

/** A ruling stops pausing after this long, well before those behind it would lose patience. */
const LONGEST_PAUSED_MS = 2000;

const rulings = createQueue();
let rulingCount = 0;
let isHurried = false;
/** Takes up the ruling that is paused. */
let resume: (() => void) | undefined;

/**
 * Ends the pauses of every ruling that is queued. Call it when the table is about to change, so that they are made on
 * the table as it stood. The steps of one that is paused are done before this returns.
 */
export function hurryRulings(): void {
  isHurried = rulingCount > 0;
  resume?.();
}

/**
 * Runs a ruling after those before it. A ruling may wait for dice, but never for a write: so each is made on the
 * world as it stood when its event came, however slow the server is.
 */
export const inTurn: Queue = (work) => {
  rulingCount++;
  const timer = window.setTimeout(hurryRulings, LONGEST_PAUSED_MS);
  return rulings(work).finally(() => {
    clearTimeout(timer);
    if (--rulingCount === 0) isHurried = false;
  });
};

/** Another GM could take over in the middle of a ruling, and make the same one. */
function isAnotherGmOn(): boolean {
  return game.users.some((user) => user.isGM && user.active && user !== game.user);
}

/** Does the steps of a ruling that is in turn, with a pause whenever a task has had its share. */
export function ruleInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    function advance(): void {
      resume = undefined;
      try {
        if (isHurried || isAnotherGmOn()) return resolve(atOnce(steps));
        const step = doSlice(steps);
        if (step.done) return resolve(step.value);
        let isResumed = false;
        const resumeOnce = (): void => {
          if (isResumed) return;
          isResumed = true;
          advance();
        };
        resume = resumeOnce;
        void pauseIfDue().then(resumeOnce);
      } catch (error) {
        reject(error);
      }
    }
    advance();
  });
}

/** The same, between parts of a ruling that wait for dice. */
export function pauseRuling(): Promise<void> {
  return ruleInSlices(oneStep());
}

function* oneStep(): Steps {
  yield;
}

/** Gathers what the hooks of one operation pass, one document at a time, into one ruling. */
export function batched<Item>(rule: (items: Item[]) => unknown): (item: Item) => Promise<unknown> | undefined {
  const waiting: Item[] = [];
  return (item) => (waiting.push(item) === 1 ? inTurn(() => rule(waiting.splice(0))) : undefined);
}
