import type { Network } from "./network";
import type { Place } from "./place";
import { stepFrom, type Heading, type Stepper } from "./steps";

/**
 * Spreads out from a search's goal, one locked door at a time. When it runs out of floor it has proved that the goal is
 * locked or walled in, so the search need not cover the rest of the scene to learn the same.
 */
export class GoalFlood implements Stepper {
  /** The fewest locked doors between the goal and any place not yet flooded; Infinity if there is no way. */
  locksBeyond = 0;
  readonly #network: Network;
  readonly #heading: Heading;
  readonly #id: number;
  readonly #queue: Place[] = [];
  #nextInQueue = 0;
  #behindLocks: [from: Place, to: Place][] = [];

  constructor(network: Network, goal: Place, heading: Heading) {
    this.#network = network;
    this.#heading = heading;
    this.#id = network.newId();
    this.#flood(undefined, goal);
  }

  /** No way from the place to the goal has fewer locked doors than this. */
  locksFrom(place: Place): number {
    return place.floodId === this.#id ? place.floodLocks : this.locksBeyond;
  }

  /** Spreads from one more place and returns it. Returns nothing when it raises `locksBeyond` instead. */
  advance(): Place | undefined {
    const place = this.#queue[this.#nextInQueue];
    if (place) {
      this.#nextInQueue++;
      stepFrom(this.#network, place, place.floodedFrom, this.#heading, this);
    } else {
      this.locksBeyond = this.#behindLocks.length > 0 ? this.locksBeyond + 1 : Infinity;
      for (const [from, to] of this.#behindLocks) this.#flood(from, to);
      this.#behindLocks = [];
    }
    return place;
  }

  wants(place: Place): boolean {
    return place.floodId !== this.#id;
  }

  step(from: Place, to: Place, locks: number): void {
    if (locks > 0) this.#behindLocks.push([from, to]);
    else this.#flood(from, to);
  }

  #flood(from: Place | undefined, place: Place): void {
    if (!this.wants(place)) return;
    place.floodId = this.#id;
    place.floodedFrom = from;
    place.floodLocks = this.locksBeyond;
    this.#queue.push(place);
  }
}
