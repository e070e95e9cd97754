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
  #behindLocks: Place[] = [];

  constructor(network: Network, goal: Place, heading: Heading) {
    this.#network = network;
    this.#heading = heading;
    this.#id = network.newId();
    this.#flood(goal);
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
      stepFrom(this.#network, place, this.#heading, this);
    } else {
      this.locksBeyond = this.#behindLocks.length > 0 ? this.locksBeyond + 1 : Infinity;
      for (const behind of this.#behindLocks) this.#flood(behind);
      this.#behindLocks = [];
    }
    return place;
  }

  step(_from: Place, to: Place, locks: number): void {
    if (locks > 0) this.#behindLocks.push(to);
    else this.#flood(to);
  }

  #flood(place: Place): void {
    if (place.floodId === this.#id) return;
    place.floodId = this.#id;
    place.floodLocks = this.locksBeyond;
    this.#queue.push(place);
  }
}
