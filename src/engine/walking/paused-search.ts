import type { Point } from "../acoustics/wall-data";
import type { Steps } from "../steps";
import type { Place } from "./place";
import type { Search } from "./search";

/** On ground that is not yet mapped, this many take about a millisecond. */
const PLACES_A_STEP = 8;

/** A search that can be paused. If another search or a lock spoils it meanwhile, it starts again. */
export class PausedSearch {
  /** The search that last reached a target. */
  latest: Search;
  readonly #start: () => Search;

  constructor(start: () => Search) {
    this.#start = start;
    this.latest = start();
  }

  /** The target's place, from which `previous` leads back to an origin; none if there is no way within the limit. */
  *reach(target: Point): Steps<Place | undefined> {
    yield;
    this.#aimAt(target);
    while (!this.latest.advance(PLACES_A_STEP)) {
      yield;
      if (this.latest.isValid) continue;
      // Two searches could spoil each other for ever, so the second try has no pauses.
      this.#aimAt(target);
      this.latest.advance(Infinity);
    }
    return this.latest.arrival;
  }

  #aimAt(target: Point): void {
    if (!this.latest.isValid) this.latest = this.#start();
    this.latest.aimAt(target);
  }
}
