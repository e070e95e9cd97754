import type { Steps } from "../steps";

/** Something that is built when first needed, or ahead of that a step at a time. */
export interface OnDemand<Built> {
  /** Does whatever steps are left. A failure is kept, so that a map past the limits is not tried again on every move. */
  get(): Built;
  /** Does one step, if any is left, and says whether it did. It leaves a failure for `get` to throw. */
  advance(): boolean;
}

export function onDemand<Built extends object>(build: () => Steps<Built>): OnDemand<Built> {
  const steps = build();
  let built: Built | undefined;
  let failure: { error: unknown } | undefined;

  function advance(): boolean {
    if (built || failure) return false;
    try {
      const step = steps.next();
      if (step.done) built = step.value;
    } catch (error) {
      failure = { error };
    }
    return true;
  }

  return {
    advance,
    get() {
      while (!built && advance());
      if (failure) throw failure.error;
      return built!;
    },
  };
}
