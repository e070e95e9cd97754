// A debounce is work in progress; a longer timer is a schedule that a test should not sit through.
const LONGEST_AWAITED_TIMER_MS = 1000;

const inProgress = new Set<unknown>();

/** A timer that does not count as activity. */
export const idleTimeout = window.setTimeout.bind(window);

export function isBusy(): boolean {
  return inProgress.size > 0;
}

/** Counts the client as busy until `work` ends. */
export function tracked<T>(work: Promise<T>): Promise<T> {
  inProgress.add(work);
  return work.finally(() => inProgress.delete(work));
}

/** Counts short timers as activity, so that settling waits for a module's deferred work. */
export function trackTimers(): void {
  const cancel = window.clearTimeout.bind(window);
  Object.assign(window, {
    setTimeout(callback: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]): number {
      const id = idleTimeout(() => {
        inProgress.delete(id);
        callback(...args);
      }, delayMs);
      if (delayMs <= LONGEST_AWAITED_TIMER_MS) inProgress.add(id);
      return id;
    },
    clearTimeout(id?: number): void {
      inProgress.delete(id);
      cancel(id);
    },
  });
}

export function fetchText(path: string): Promise<string> {
  return tracked(
    fetch(path).then((response) => {
      if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
      return response.text();
    }),
  );
}
