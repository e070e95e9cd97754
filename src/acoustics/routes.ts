import type { Borders } from "./borders";
import { COST } from "./wall-graph";

// Stands in for Infinity in integer arrays. Two of them still add up to a small integer.
const UNREACHED = 1 << 28;

/** A breadth-first spread over the rooms, one halving at a time, that can be left and taken up again. */
class Spread {
  origin = -1;
  readonly halvings: Int32Array;
  /** Every room within this many halvings has its final count. */
  private depth = 0;
  /** The rooms reached, in order. Those from `frontier` on are at `depth`. */
  private readonly reached: Int32Array;
  private reachedCount = 0;
  private frontier = 0;
  private readonly borders: Borders;
  /** The spread goes no farther through a room that the hub's routes serve as well. */
  private readonly fromHub: Int32Array | undefined;

  constructor(borders: Borders, roomCount: number, fromHub?: Int32Array) {
    this.borders = borders;
    this.fromHub = fromHub;
    this.halvings = new Int32Array(roomCount).fill(UNREACHED);
    this.reached = new Int32Array(roomCount);
  }

  start(origin: number): void {
    for (let at = 0; at < this.reachedCount; at++) this.halvings[this.reached[at]!] = UNREACHED;
    this.origin = this.reached[0] = origin;
    this.halvings[origin] = this.depth = this.frontier = 0;
    this.reachedCount = 1;
    this.cross(COST.open);
  }

  /** The halvings to a room, or `bound` if it is no nearer than that. */
  reach(room: number, bound: number): number {
    while (this.halvings[room] === UNREACHED && this.depth + 1 < bound && this.advance());
    return Math.min(this.halvings[room]!, bound);
  }

  /** Spreads by one halving. Returns false when there is nowhere left to go. */
  advance(): boolean {
    const nextFrontier = this.reachedCount;
    this.cross(COST.shut);
    this.frontier = nextFrontier;
    this.depth++;
    this.cross(COST.open);
    return this.frontier < this.reachedCount;
  }

  /** Takes every border of the given cost from the frontier. Open borders are followed as far as they lead. */
  private cross(cost: number): void {
    const { halvings, reached, depth, fromHub } = this;
    const { costs, neighbours, byRoom } = this.borders;
    const { starts, items } = byRoom;
    const frontierEnd = this.reachedCount;
    let count = frontierEnd;
    for (let next = this.frontier; next < (cost === COST.open ? count : frontierEnd); next++) {
      const room = reached[next]!;
      if (fromHub && fromHub[this.origin]! + fromHub[room]! <= depth) continue;
      for (let at = starts[room]!, end = starts[room + 1]!; at < end; at++) {
        const neighbour = neighbours[at]!;
        if (costs[items[at]!] !== cost || halvings[neighbour] !== UNREACHED) continue;
        halvings[neighbour] = depth + cost;
        reached[count++] = neighbour;
      }
    }
    this.reachedCount = count;
  }
}

/**
 * The fewest halvings between rooms. In most maps one room, the rock or the open air, borders nearly all the others,
 * so any search that entered it would visit the whole map. The routes through that hub are counted once for each
 * state of the doors, which leaves each question a small search for something shorter.
 */
export class Routes {
  private readonly hub: number;
  private readonly fromHub: Spread;
  private readonly local: Spread;
  private isStale = true;
  private lastTarget = -1;

  constructor(borders: Borders, roomCount: number) {
    const { starts } = borders.byRoom;
    let hub = 0;
    for (let room = 1; room < roomCount; room++) {
      if (starts[room + 1]! - starts[room]! > starts[hub + 1]! - starts[hub]!) hub = room;
    }
    this.hub = hub;
    this.fromHub = new Spread(borders, roomCount);
    this.local = new Spread(borders, roomCount, this.fromHub.halvings);
  }

  /** To be called when the cost of a border has changed. */
  forget(): void {
    this.isStale = true;
  }

  /** Infinity if soundproof walls leave no route. Quickest when one of the rooms is the same as last time. */
  between(one: number, other: number): number {
    if (one === other) return 0;
    const { fromHub, local } = this;
    if (this.isStale) {
      fromHub.start(this.hub);
      while (fromHub.advance());
      local.origin = -1;
      this.isStale = false;
    }
    if (local.origin !== one && local.origin !== other) local.start(other === this.lastTarget ? other : one);
    this.lastTarget = other;
    const throughHub = fromHub.halvings[one]! + fromHub.halvings[other]!;
    const halvings = local.reach(local.origin === one ? other : one, throughHub);
    return halvings < UNREACHED ? halvings : Infinity;
  }
}
