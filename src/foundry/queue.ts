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
    const result = last.then(work);
    last = last.then(() => patiently(result)).catch(() => undefined);
    return result;
  };
}

/**
 * Runs a ruling after those before it. A ruling may wait for dice, but never for a write: so each is made on the
 * world as it stood when its event came, however slow the server is.
 */
export const inTurn: Queue = createQueue();

/** Gathers what the hooks of one operation pass, one document at a time, into one ruling. */
export function batched<Item>(rule: (items: Item[]) => unknown): (item: Item) => Promise<unknown> | undefined {
  const waiting: Item[] = [];
  return (item) => (waiting.push(item) === 1 ? inTurn(() => rule(waiting.splice(0))) : undefined);
}
