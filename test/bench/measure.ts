/** The quickest time of each job, in milliseconds. They take turns, so a busy machine slows them alike. */
export function race(jobs: (() => unknown)[], rounds: number): number[] {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, at) => {
      const start = performance.now();
      job();
      best[at] = Math.min(best[at]!, performance.now() - start);
    });
  }
  return best;
}

/** Prints one ratio against its target. */
export function report(name: string, ratio: number, sense: ">=" | "<=", target: number, detail: string): void {
  const verdict = (sense === ">=" ? ratio >= target : ratio <= target) ? "ok  " : "MISS";
  console.log(`  ${verdict} ${name.padEnd(34)} ${ratio.toFixed(1).padStart(7)}x (${sense} ${target})  ${detail}`);
}
