import { bucket, packBuckets, type Buckets } from "./buckets";
import type { Door, Floor } from "./floor";
import { PairTable } from "./pair-table";
import { COST } from "./wall-graph";

/** An edge that has a door on it. */
export interface Doorway {
  readonly edge: number;
  readonly border: number;
  readonly doors: readonly Door[];
  /** The cost of any wall drawn along the same edge. */
  readonly wallCost: number;
}

const costOf = (door: Door): number => (door.isOpen ? COST.open : door.shutCost);

/** The cost of crossing a doorway now: that of the most muffling thing drawn there. */
export function doorwayCost({ doors, wallCost }: Doorway): number {
  return doors.reduce((cost, door) => Math.max(cost, costOf(door)), wallCost);
}

/** The shut door of a doorway, if any. Of doors drawn on top of each other, the first by id. */
export function shutDoorOf({ doors }: Doorway): Door | undefined {
  return doors.find((door) => costOf(door) !== COST.open);
}

/** The graph of rooms: a border is all the edges between the same two rooms, and costs as much as its cheapest. */
export class Borders {
  readonly doorways: Doorway[] = [];
  /** The present cost of each border, one of `COST`. */
  readonly costs: Uint8Array;
  /** The borders of each room. */
  readonly byRoom: Buckets;
  /** The room across each entry of `byRoom.items`. */
  readonly neighbours: Int32Array;
  /** Whether each doorway counts when the straight line crosses it. */
  readonly countsOnLine: Uint8Array;
  readonly #roomPairs: PairTable;
  readonly #wallCosts: number[] = [];
  readonly #doorwaysByBorder: Buckets;
  readonly #doors: Floor["doors"];
  readonly #bordersByDoor: Buckets;

  constructor({ graph, rooms, doors }: Floor, wallCount: number) {
    this.#doors = doors;
    const pairs = (this.#roomPairs = new PairTable(2 * rooms.count));
    graph.materials.forEach((material, edge) => {
      const one = rooms.roomOfSide[2 * edge]!;
      const other = rooms.roomOfSide[2 * edge + 1]!;
      const border = pairs.add(Math.min(one, other), Math.max(one, other));
      const { wallCost } = material;
      this.#wallCosts[border] ??= COST.soundproof;
      if (material.doors.length === 0) this.#wallCosts[border] = Math.min(this.#wallCosts[border], wallCost);
      else this.doorways.push({ edge, border, wallCost, doors: material.doors.map((at) => doors.get(at)!).sort(byId) });
    });
    this.#doorwaysByBorder = packBuckets(pairs.size, (put) =>
      this.doorways.forEach(({ border }, at) => put(border, at)),
    );
    this.#bordersByDoor = packBuckets(wallCount, (put) => {
      for (const { edge, border } of this.doorways) for (const door of graph.materials[edge]!.doors) put(door, border);
    });
    this.byRoom = packBuckets(rooms.count, (put) => {
      for (let border = 0; border < pairs.size; border++) {
        if (!this.#separates(border)) continue;
        put(pairs.first(border), border);
        put(pairs.second(border), border);
      }
    });
    this.neighbours = new Int32Array(this.byRoom.items.length);
    for (let room = 0; room < rooms.count; room++) {
      for (let at = this.byRoom.starts[room]!; at < this.byRoom.starts[room + 1]!; at++) {
        const border = this.byRoom.items[at]!;
        this.neighbours[at] = pairs.first(border) + pairs.second(border) - room;
      }
    }
    this.costs = new Uint8Array(pairs.size);
    this.countsOnLine = new Uint8Array(this.doorways.length);
    for (let border = 0; border < pairs.size; border++) this.#refresh(border);
  }

  doorwaysOf(border: number): Doorway[] {
    return Array.from(bucket(this.#doorwaysByBorder, border), (at) => this.doorways[at]!);
  }

  /** Opens or shuts the door at a place in the list of walls, and returns whether the cost of any border changed. */
  setOpen(index: number, open: boolean): boolean {
    let hasChanged = false;
    for (const border of new Set(bucket(this.#bordersByDoor, index))) {
      this.#doors.get(index)!.isOpen = open;
      const oldCost = this.costs[border];
      this.#refresh(border);
      hasChanged ||= this.costs[border] !== oldCost;
    }
    return hasChanged;
  }

  /** False for the edges that have the same room on both sides. */
  #separates(border: number): boolean {
    return this.#roomPairs.first(border) !== this.#roomPairs.second(border);
  }

  #refresh(border: number): void {
    const { starts, items } = this.#doorwaysByBorder;
    let cost = this.#wallCosts[border]!;
    for (let at = starts[border]!; at < starts[border + 1]!; at++) {
      cost = Math.min(cost, doorwayCost(this.doorways[items[at]!]!));
    }
    this.costs[border] = cost;
    const isBypassed = cost === COST.open && this.#separates(border);
    for (let at = starts[border]!; at < starts[border + 1]!; at++) {
      this.countsOnLine[items[at]!] = !isBypassed && shutDoorOf(this.doorways[items[at]!]!) ? 1 : 0;
    }
  }
}

function byId(one: Door, other: Door): number {
  return one.id < other.id ? -1 : 1;
}
