/** The most walls that one floor may have. */
export const MAX_WALLS = 250_000;

/** The most crossings, junctions and joined gaps that one floor's walls may make. */
export const MAX_CROSSINGS = 500_000;

/** Walls farther than this from the canvas's origin, along either axis, are malformed. */
export const MAX_COORDINATE_PIXELS = 4_000_000;

const COMPARISONS_PER_CROSSING = 100;

/** A refusal to map walls that would take too much time or memory. */
export class LimitError extends RangeError {
  override readonly name = "LimitError";
  readonly limit: "walls" | "crossings";
  readonly max: number;

  constructor(limit: "walls" | "crossings", max: number) {
    super(
      limit === "walls"
        ? `There are more walls than the limit of ${max}`
        : `The walls are too tangled: their crossings and near misses pass the limit of ${max}`,
    );
    this.limit = limit;
    this.max = max;
  }
}

/** Counts the work of one build, and ends it with a `LimitError` once the walls prove to be a tangle. */
export class Budget {
  #comparisonsLeft = MAX_CROSSINGS * COMPARISONS_PER_CROSSING;

  /** Charges for near misses, which take time but no memory. */
  spendComparisons(count: number): void {
    this.#comparisonsLeft -= count;
    if (this.#comparisonsLeft < 0) throw new LimitError("crossings", MAX_CROSSINGS);
  }

  /** Charges for one place where walls meet. */
  spendCrossing(): void {
    this.spendComparisons(COMPARISONS_PER_CROSSING);
  }
}
