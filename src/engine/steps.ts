/** Long work that yields wherever it can be paused, so that its caller may spread it over several tasks. */
export type Steps<Result = void> = Generator<void, Result>;

/** Does all the steps with no pause. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Maps a list, one item a step. */
export function* stepThrough<Item, Result>(
  items: readonly Item[],
  work: (item: Item, at: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    yield;
    results.push(work(item, results.length));
  }
  return results;
}
