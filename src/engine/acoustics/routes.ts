import type { Borders } from "./borders";
import { Zones } from "./zones";

const UNREACHED = -1;
// The source's spread serves every listener, so it is worth this many times the work of one of theirs.
const SOURCE_WORTH = 4;

/** A breadth-first spread over the zones, one halving at a time, that can be left and taken up again. */
class Spread {
  origin = UNREACHED;
  readonly halvings: Int32Array;
  /** Every zone within this many halvings has been reached. */
  depth = 0;
  /** The borders that the next `advance` must look across. None means that there is nowhere left to go. */
  price = 0;
  /** The zones reached, in order. Those from `frontier` on are at `depth`. */
  readonly #reached: Int32Array;
  #reachedCount = 0;
  #frontier = 0;
  readonly #zones: Zones;

  constructor(zones: Zones, roomCount: number) {
    this.#zones = zones;
    this.halvings = new Int32Array(roomCount).fill(UNREACHED);
    this.#reached = new Int32Array(roomCount);
  }

  start(origin: number): void {
    for (let at = 0; at < this.#reachedCount; at++) this.halvings[this.#reached[at]!] = UNREACHED;
    this.origin = this.#reached[0] = origin;
    this.halvings[origin] = this.depth = this.#frontier = 0;
    this.#reachedCount = 1;
    this.price = this.#zones.borderCounts[origin]!;
  }

  /** Spreads by one halving, and returns whether it met the other spread. Only a lasting one then finishes. */
  advance(other: Spread, isLasting: boolean): boolean {
    const { halvings } = this;
    const reached = this.#reached;
    const zones = this.#zones;
    const reachedCount = this.#reachedCount;
    const depth = ++this.depth;
    let hasMet = false;
    this.price = 0;
    while (this.#frontier < reachedCount) {
      const from = reached[this.#frontier++]!;
      for (let at = zones.neighboursStart(from), end = zones.neighboursEnds[from]!; at < end; at++) {
        const zone = zones.neighbours[at]!;
        if (halvings[zone] !== UNREACHED) continue;
        if (other.halvings[zone] !== UNREACHED) {
          if (!isLasting) return true;
          hasMet = true;
        }
        halvings[zone] = depth;
        reached[this.#reachedCount++] = zone;
        this.price += zones.borderCounts[zone]!;
      }
    }
    return hasMet;
  }
}

/**
 * The fewest halvings between rooms. The rock or the open air may border thousands of rooms, so a search that went on
 * from it would visit the whole map. Spreading from both ends, the cheaper first, lets the two meet in it instead.
 */
export class Routes {
  readonly #zones: Zones;
  readonly #source: Spread;
  readonly #listener: Spread;
  /** The work of the listeners' spreads since the source's last grew. */
  #spent = 0;
  #lastTarget = UNREACHED;
  /** For each zone, the last search that ended there: the zone that it came from, and what it found. */
  readonly #searchedFrom: Int32Array;
  readonly #searchedHalvings: Float64Array;

  constructor(borders: Borders, roomCount: number) {
    this.#zones = new Zones(borders, roomCount);
    this.#source = new Spread(this.#zones, roomCount);
    this.#listener = new Spread(this.#zones, roomCount);
    this.#searchedFrom = new Int32Array(roomCount).fill(UNREACHED);
    this.#searchedHalvings = new Float64Array(roomCount);
  }

  /** To be called when the cost of a border has changed. */
  forget(): void {
    this.#zones.forget();
    this.#searchedFrom.fill(UNREACHED);
    this.#source.origin = UNREACHED;
  }

  /**
   * Infinity if soundproof walls leave no route. Past `atMost`, the search gives up and returns some larger number.
   * Quickest when one of the rooms is the same as last time.
   */
  between(oneRoom: number, otherRoom: number, atMost = Infinity): number {
    if (oneRoom === otherRoom) return 0;
    const zones = this.#zones;
    const source = this.#source;
    const searchedFrom = this.#searchedFrom;
    const searchedHalvings = this.#searchedHalvings;
    const one = zones.of(oneRoom);
    const other = zones.of(otherRoom);
    if (source.origin !== one && source.origin !== other) {
      source.start(other === this.#lastTarget ? other : one);
      this.#spent = 0;
    }
    this.#lastTarget = other;
    const target = source.origin === one ? other : one;
    if (source.halvings[target] !== UNREACHED) return source.halvings[target]!;
    if (searchedFrom[target] === source.origin) return searchedHalvings[target]!;
    const halvings = this.#search(target, atMost);
    if (halvings <= atMost) {
      searchedFrom[target] = source.origin;
      searchedHalvings[target] = halvings;
    }
    return halvings;
  }

  #search(target: number, atMost: number): number {
    const source = this.#source;
    const listener = this.#listener;
    listener.start(target);
    while (source.price > 0 && listener.price > 0 && source.depth + listener.depth < atMost) {
      const isSourceTurn = source.price <= SOURCE_WORTH * listener.price + this.#spent;
      this.#spent = isSourceTurn ? 0 : this.#spent + listener.price;
      const hasMet = isSourceTurn ? source.advance(listener, true) : listener.advance(source, false);
      if (hasMet) return source.depth + listener.depth;
    }
    return Infinity;
  }
}
