/** A ratio measured on one scene, and the times behind it. */
export interface Result {
  ratio: number;
  detail: string;
}

type Job = (round: number) => unknown;

/** The clock counts waiting for a busy machine, and CPU time counts background threads, so the less is the truer. */
function millisecondsOf(job: Job, round: number): number {
  const cpuBefore = process.cpuUsage();
  const start = performance.now();
  job(round);
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(cpuBefore);
  // Some systems count CPU time in ticks longer than a short job.
  return elapsed < 20 ? elapsed : Math.min(elapsed, (user + system) / 1000 || elapsed);
}

/** The quickest time of each of two jobs, in milliseconds. They take turns, so a busy machine slows them alike. */
export function race(one: Job, other: Job, rounds: number): [number, number] {
  let best: [number, number] = [Infinity, Infinity];
  for (let round = 0; round < rounds; round++) {
    best = [Math.min(best[0], millisecondsOf(one, round)), Math.min(best[1], millisecondsOf(other, round))];
  }
  return best;
}

function printRow(title: string, figures: string[], note: string): void {
  console.log(`${title.padEnd(44)}${figures.map((figure) => figure.padStart(8)).join("")}  ${note}`);
}

/** Prints the headings for `report`. */
export function printHeadings(): void {
  printRow("", ["target", "met", "worst", "median", "best"], "the worst case");
}

/** Prints one row: how the ratios on all the scenes stand against their target. */
export function report(title: string, sense: ">=" | "<=", target: number, results: [string, Result][]): void {
  if (results.length === 0) return;
  const sign = sense === ">=" ? 1 : -1;
  const sorted = results.toSorted(([, one], [, other]) => sign * (one.ratio - other.ratio));
  const ratios = sorted.map(([, { ratio }]) => ratio);
  const met = ratios.filter((ratio) => sign * (ratio - target) >= 0).length;
  const spread = [0, (ratios.length - 1) >> 1, -1].map((at) => `${ratios.at(at)!.toFixed(1)}x`);
  const [name, { detail }] = sorted[0]!;
  printRow(title, [`${sense} ${target}x`, `${met}/${ratios.length}`, ...spread], `${name}: ${detail}`);
}
