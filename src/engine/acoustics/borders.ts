import { bucket, packBuckets, type Buckets } from "./buckets";
import type { Doors } from "./doors";
import type { Floor } from "./floor";
import { COST, hasDoor, wallCostOf } from "./materials";
import { PairTable } from "./pair-table";
import type { WallGraph } from "./wall-graph";

/**
 * The graph of rooms: a border is all the edges between the same two rooms, and costs as much as its cheapest.
 * A doorway is an edge that has a door on it.
 */
export class Borders {
  /** The edge of each doorway. */
  readonly doorwayEdges: Int32Array;
  /** The present cost of each border, one of `COST`. */
  readonly costs: Uint8Array;
  /** The borders of each room. */
  readonly byRoom: Buckets;
  /** The room across each entry of `byRoom.items`. */
  readonly neighbours: Int32Array;
  /** Whether each doorway counts when the straight line crosses it. */
  readonly countsOnLine: Uint8Array;
  readonly #graph: WallGraph;
  readonly #doors: Doors;
  readonly #roomPairs: PairTable;
  /** The cost of each border apart from its doorways. */
  readonly #wallCosts: Uint8Array;
  readonly #doorwaysByBorder: Buckets;
  readonly #bordersByDoor: Buckets;

  constructor({ graph, rooms, doors }: Floor) {
    this.#graph = graph;
    this.#doors = doors;
    const pairs = (this.#roomPairs = new PairTable(2 * rooms.count, 2));
    const borderOf = (edge: number): number => {
      const one = rooms.roomOfSide[2 * edge]!;
      const other = rooms.roomOfSide[2 * edge + 1]!;
      return pairs.add(Math.min(one, other), Math.max(one, other));
    };
    const wallCosts = (this.#wallCosts = new Uint8Array(graph.edgeCount).fill(COST.soundproof));
    const doorwayEdges = [];
    for (let edge = 0; edge < graph.edgeCount; edge++) {
      const border = borderOf(edge);
      const material = graph.materialOf(edge);
      if (hasDoor(material)) doorwayEdges.push(edge);
      else wallCosts[border] = Math.min(wallCosts[border]!, wallCostOf(material));
    }
    this.doorwayEdges = new Int32Array(doorwayEdges);
    const doorwayBorders = this.doorwayEdges.map(borderOf);
    this.#doorwaysByBorder = packBuckets(pairs.size, (put) =>
      doorwayBorders.forEach((border, doorway) => put(border, doorway)),
    );
    this.#bordersByDoor = packBuckets(doors.ids.length, (put) => {
      for (let doorway = 0; doorway < doorwayEdges.length; doorway++) {
        for (const door of this.#doorsOf(doorway)) put(door, doorwayBorders[doorway]!);
      }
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
    this.countsOnLine = new Uint8Array(doorwayEdges.length);
    for (let border = 0; border < pairs.size; border++) this.#refresh(border);
  }

  doorwaysOf(border: number): Int32Array {
    return bucket(this.#doorwaysByBorder, border);
  }

  /** Whether a doorway is an ordinary shut door. One drawn on a wall is no way through it. */
  isWayThrough(doorway: number): boolean {
    return this.#wallCostOf(doorway) === COST.open && this.#doorCostOf(doorway) === COST.shut;
  }

  /** The ids of a doorway's shut doors, in order. There is more than one only if they are drawn on top of each other. */
  shutDoorIdsOf(doorway: number, kind: "any" | "ordinary"): string[] {
    const doors = this.#doors;
    return this.#doorsOf(doorway)
      .filter((door) => doors.costOf(door) !== COST.open && (kind === "any" || doors.isOrdinary[door]))
      .map((door) => doors.ids[door]!)
      .sort();
  }

  /** Opens or shuts a door, and returns whether the cost of any border changed. */
  setDoorOpen(wallId: string, open: boolean): boolean {
    const doors = this.#doors.setOpen(wallId, open);
    let hasChanged = false;
    for (const border of new Set(doors.flatMap((door) => [...bucket(this.#bordersByDoor, door)]))) {
      const oldCost = this.costs[border];
      this.#refresh(border);
      hasChanged ||= this.costs[border] !== oldCost;
    }
    return hasChanged;
  }

  #doorsOf(doorway: number): readonly number[] {
    return this.#graph.stacks.doorsOf(this.#graph.materialOf(this.doorwayEdges[doorway]!));
  }

  #wallCostOf(doorway: number): number {
    return wallCostOf(this.#graph.materialOf(this.doorwayEdges[doorway]!));
  }

  /** The cost of a doorway's most muffling door, as they now stand. */
  #doorCostOf(doorway: number): number {
    let cost: number = COST.open;
    for (const door of this.#doorsOf(doorway)) cost = Math.max(cost, this.#doors.costOf(door));
    return cost;
  }

  /** False for the edges that have the same room on both sides. */
  #separates(border: number): boolean {
    return this.#roomPairs.first(border) !== this.#roomPairs.second(border);
  }

  #refresh(border: number): void {
    const { starts, items } = this.#doorwaysByBorder;
    let cost = this.#wallCosts[border]!;
    for (let at = starts[border]!; at < starts[border + 1]!; at++) {
      const doorCost = this.#doorCostOf(items[at]!);
      this.countsOnLine[items[at]!] = +(doorCost !== COST.open);
      cost = Math.min(cost, Math.max(doorCost, this.#wallCostOf(items[at]!)));
    }
    this.costs[border] = cost;
    if (cost !== COST.open || !this.#separates(border)) return;
    // An open door bypasses the others between the same two rooms.
    for (let at = starts[border]!; at < starts[border + 1]!; at++) this.countsOnLine[items[at]!] = 0;
  }
}
