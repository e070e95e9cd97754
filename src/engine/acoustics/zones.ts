import type { Borders } from "./borders";
import { COST } from "./materials";

const NONE = -1;

/**
 * Rooms joined by open borders, which are all one place to a noise. A zone has the number of one of its rooms. Zones
 * are found as searches come to them, so opening a door costs no walk over the whole map.
 */
export class Zones {
  /** How many borders each known zone has, which is the price of searching on from it. */
  readonly borderCounts: Int32Array;
  /** The zones one halving away from each zone, from `neighboursStart(zone)` up to `neighboursEnds[zone]`. */
  readonly neighbours: Int32Array;
  readonly neighboursEnds: Int32Array;
  readonly #neighboursStarts: Int32Array;
  #neighbourCount = 0;
  readonly #borders: Borders;
  readonly #zoneOfRoom: Int32Array;
  /** The rooms of a zone form a chain from the one that it is numbered after. */
  readonly #nextRoom: Int32Array;

  constructor(borders: Borders, roomCount: number) {
    this.#borders = borders;
    this.borderCounts = new Int32Array(roomCount);
    this.neighbours = new Int32Array(borders.neighbours.length);
    this.neighboursEnds = new Int32Array(roomCount);
    this.#neighboursStarts = new Int32Array(roomCount);
    this.#zoneOfRoom = new Int32Array(roomCount).fill(NONE);
    this.#nextRoom = new Int32Array(roomCount);
  }

  /** To be called when the cost of a border has changed. */
  forget(): void {
    this.#zoneOfRoom.fill(NONE);
    this.#neighbourCount = 0;
  }

  /** The zone that a room is in. */
  of(room: number): number {
    if (this.#zoneOfRoom[room] === NONE) this.#flood(room);
    return this.#zoneOfRoom[room]!;
  }

  /** Lists the zone's neighbours if that has not been done, and returns where they start. */
  neighboursStart(zone: number): number {
    if (this.#neighboursStarts[zone] === NONE) this.#listNeighbours(zone);
    return this.#neighboursStarts[zone]!;
  }

  #flood(zone: number): void {
    const zoneOfRoom = this.#zoneOfRoom;
    const nextRoom = this.#nextRoom;
    zoneOfRoom[zone] = zone;
    nextRoom[zone] = NONE;
    this.#neighboursStarts[zone] = NONE;
    let last = zone;
    this.borderCounts[zone] = this.#cross(zone, COST.open, (room) => {
      if (zoneOfRoom[room] === zone) return;
      zoneOfRoom[room] = zone;
      nextRoom[room] = NONE;
      last = nextRoom[last] = room;
    });
  }

  #listNeighbours(zone: number): void {
    const found = new Set<number>();
    this.#cross(zone, COST.shut, (room) => found.add(this.of(room)));
    this.#neighboursStarts[zone] = this.#neighbourCount;
    for (const neighbour of found) this.neighbours[this.#neighbourCount++] = neighbour;
    this.neighboursEnds[zone] = this.#neighbourCount;
  }

  /** Visits the room beyond each of a zone's borders of the given cost. Returns how many borders it has in all. */
  #cross(zone: number, cost: number, visit: (room: number) => void): number {
    const { costs, neighbours, byRoom } = this.#borders;
    const { starts, items } = byRoom;
    let count = 0;
    for (let room = zone; room !== NONE; room = this.#nextRoom[room]!) {
      for (let at = starts[room]!, end = starts[room + 1]!; at < end; at++, count++) {
        if (costs[items[at]!] === cost) visit(neighbours[at]!);
      }
    }
    return count;
  }
}
