import type { Steps } from "../engine/steps";

// Spreads long work over several tasks, so that frames are drawn between them. This is the only code that reads the
// wall clock, which decides when work is done and never what comes of it.

/** A task takes no new step after this long, which leaves room for its last to end within a frame. */
export const SLICE_MS = 2;

interface Slice {
  endMs: number;
  over: Promise<void>;
}

/** All the work of one task shares a slice. */
let slice: Slice | null = null;

function startSlice(): Slice {
  const over = new Promise<void>((resolve) =>
    setTimeout(() => {
      slice = null;
      resolve();
    }),
  );
  return { endMs: performance.now() + SLICE_MS, over };
}

/** A hidden tab draws no frames, and its timers fire only once a second. */
function isSliceSpent(): boolean {
  slice ??= startSlice();
  return performance.now() > slice.endMs && !document.hidden;
}

/** Waits for a later task, if this one has had its share. */
export async function pauseIfDue(): Promise<void> {
  if (!isSliceSpent()) return;
  await slice!.over;
  slice ??= startSlice();
}

/** Does one step, and then more until they end or this task has had its share. Returns the last. */
export function doSlice<Result>(steps: Steps<Result>): IteratorResult<void, Result> {
  slice ??= startSlice();
  let step = steps.next();
  while (!step.done && !isSliceSpent()) step = steps.next();
  return step;
}

/** Does all the steps, with a pause whenever a task has had its share. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const step = doSlice(steps);
    if (step.done) return step.value;
    await pauseIfDue();
  }
}
