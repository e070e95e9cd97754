let last: Promise<unknown> = Promise.resolve();

/** Runs work after all that was queued before it, so that no ruling reads flags that another is still writing. */
export function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}
