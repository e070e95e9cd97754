import FlatQueue from "flatqueue";
import type { Point } from "../acoustics/wall-data";
import { pixelsBetween } from "./geometry";
import { GoalFlood } from "./goal-flood";
import { areApart, groupOf, groupsAmong, type Grouping } from "./islands";
import type { Network } from "./network";
import type { Place, Role } from "./place";
import { stepFrom, stepsFrom, type Heading, type Stepper } from "./steps";

/** Longer than any route, so that one locked door fewer is worth any detour. */
const LOCK_PIXELS = 2 ** 33;
/** Most goals are reached within this many places, and a flood would only slow them. */
const PLACES_BEFORE_FLOOD = 32;

/** One target of a search. */
interface Goal {
  readonly place: Place;
  readonly flood: GoalFlood;
  isFlooding: boolean;
  /** The places settled on the way to it. */
  settledCount: number;
  /** The places in a straight line from the goal, with the locked doors on that line. */
  readonly approaches: Map<Place, number>;
  /** Those from which it is reached with no locked door; none until the network is whole. */
  readonly wards: Set<Place> | undefined;
  /** A teleport can bring a walker this near from anywhere, so no estimate may be higher. */
  readonly teleportPixels: number;
}

/** A* from some origins, which keeps what it has settled from one target to the next. */
export class Search implements Stepper {
  /** In the order given; none for an origin off the scene. */
  readonly origins: readonly (Place | undefined)[];
  readonly #network: Network;
  readonly #heading: Heading;
  readonly #maxPixels: number;
  readonly #id: number;
  readonly #starts: Place[];
  /** Those that the origins are in; none until the network is whole. */
  readonly #groups: Record<Grouping, Set<Place>> | undefined;
  readonly #queue = new FlatQueue<Place>();
  /** Every place reached but not settled, and some that have been settled since. */
  #frontier: Place[] = [];
  #goal: Goal | undefined;

  constructor(network: Network, origins: readonly Point[], heading: Heading, maxPixels: number) {
    this.#network = network;
    this.#heading = heading;
    this.#maxPixels = maxPixels;
    this.#id = network.validSearchId = network.newId();
    this.origins = origins.map((origin) => network.placeAt(origin, this.#originRole));
    this.#starts = this.origins.filter((origin) => origin !== undefined);
    for (const start of this.#starts) {
      this.#note(start, undefined, 0, 0);
      this.#settle(start);
    }
    if (!network.isWhole) return;
    const steps = this.#starts.flatMap((start) => [[start, 0] as const, ...stepsFrom(network, start, heading)]);
    this.#groups = { island: groupsAmong(steps, "island"), ward: groupsAmong(steps, "ward") };
  }

  /** False once a newer search, or a change of locks, has spoilt its notes. */
  get isValid(): boolean {
    return this.#network.validSearchId === this.#id;
  }

  get #originRole(): Role {
    return this.#heading === "forwards" ? "start" : "finish";
  }

  /** Turns to a new target. */
  aimAt(target: Point): void {
    const goal = (this.#goal = this.#goalAt(target));
    if (!goal) return;
    for (const approach of goal.approaches.keys()) if (approach.searchId === this.#id) this.#arriveFrom(approach, goal);
    this.#requeue();
  }

  /** Looks at up to this many places, and says whether the way to the target is now known. */
  advance(maxPlaces: number): boolean {
    const goal = this.#goal;
    if (!goal) return true;
    const { place, flood } = goal;
    for (let count = 0; count < maxPlaces; count++) {
      const next = this.#queue.peek();
      const estimate = this.#queue.peekValue() ?? Infinity;
      if (place.locks * LOCK_PIXELS + place.pixels <= estimate) return true;
      this.#queue.pop();
      if (next!.settledId === this.#id) continue;
      this.#settle(next!);
      this.#arriveFrom(next!, goal);
      if (!goal.isFlooding || ++goal.settledCount <= PLACES_BEFORE_FLOOD) continue;
      const flooded = flood.advance();
      if (!flooded) {
        this.#requeue();
        goal.isFlooding = flood.locksBeyond < Infinity;
      } else if (flooded.searchId === this.#id) {
        // Once the two meet with no more locks than the search expects, the flood has nothing left to prove.
        goal.isFlooding = (flooded.locks + flooded.floodLocks) * LOCK_PIXELS > estimate;
      }
    }
    return false;
  }

  /** The last target's place, if there is a way to it. */
  get arrival(): Place | undefined {
    const place = this.#goal?.place;
    return place?.previous && place;
  }

  /** Whether every way to the last target, however long, is known to pass a locked door. */
  get isTargetLockedIn(): boolean {
    const wards = this.#goal?.wards;
    return wards !== undefined && areApart(wards, this.#groups!.ward);
  }

  /** Settles every place within the limit, and returns them with the origins. Call it before `aimAt`. */
  settleAll(): Place[] {
    const settled = [...this.#starts];
    for (let next = this.#queue.pop(); next; next = this.#queue.pop()) {
      if (next.settledId === this.#id) continue;
      this.#settle(next);
      settled.push(next);
    }
    return settled;
  }

  wants(place: Place): boolean {
    return place.settledId !== this.#id;
  }

  step(from: Place, to: Place, stepLocks: number, stepPixels: number): void {
    const locks = from.locks + stepLocks;
    const pixels = from.pixels + stepPixels;
    const isKnown = to.searchId === this.#id;
    if ((isKnown && !isBetter(locks, pixels, to)) || pixels > this.#maxPixels) return;
    if (!isKnown) this.#frontier.push(to);
    this.#note(to, from, locks, pixels);
    this.#enqueue(to);
  }

  #goalAt(target: Point): Goal | undefined {
    const network = this.#network;
    const back = this.#heading === "forwards" ? "backwards" : "forwards";
    const place = network.placeAt(target, back === "forwards" ? "start" : "finish");
    if (!place || this.#isOutOfRange(place)) return undefined;
    network.linkWith(place, this.#starts);
    const approaches = stepsFrom(network, place, back);
    if (this.#groups && areApart(groupsAmong(approaches, "island"), this.#groups.island)) return undefined;
    const wards = this.#groups && groupsAmong(approaches, "ward");
    let teleportPixels = Infinity;
    for (const end of network.teleportEnds) {
      if (end.role === this.#originRole) teleportPixels = Math.min(teleportPixels, pixelsBetween(end, place));
    }
    const flood = new GoalFlood(network, place, back);
    return { place, approaches, wards, teleportPixels, flood, isFlooding: true, settledCount: 0 };
  }

  #isOutOfRange(place: Place): boolean {
    if (this.#network.teleportEnds.length > 0) return false;
    return this.#starts.every((start) => pixelsBetween(start, place) > this.#maxPixels);
  }

  #arriveFrom(approach: Place, { place, approaches }: Goal): void {
    const stepLocks = approaches.get(approach);
    if (stepLocks === undefined) return;
    const locks = approach.locks + stepLocks;
    const pixels = approach.pixels + pixelsBetween(approach, place);
    if (pixels > this.#maxPixels) return;
    if (!place.previous || isBetter(locks, pixels, place)) this.#note(place, approach, locks, pixels);
  }

  #note(place: Place, previous: Place | undefined, locks: number, pixels: number): void {
    place.searchId = this.#id;
    place.previous = previous;
    place.locks = locks;
    place.pixels = pixels;
  }

  #settle(place: Place): void {
    place.settledId = this.#id;
    stepFrom(this.#network, place, place.previous, this.#heading, this);
  }

  #enqueue(place: Place): void {
    const goal = this.#goal;
    const locks = place.locks + (goal ? fewestLocks(place, goal) : 0);
    const pixels = place.pixels + (goal ? Math.min(pixelsBetween(place, goal.place), goal.teleportPixels) : 0);
    if (locks < Infinity && pixels <= this.#maxPixels) this.#queue.push(place, locks * LOCK_PIXELS + pixels);
  }

  /** Estimates change with the goal and with what its flood has proved. */
  #requeue(): void {
    this.#frontier = this.#frontier.filter((place) => place.settledId !== this.#id);
    this.#queue.clear();
    for (const place of this.#frontier) this.#enqueue(place);
  }
}

function isBetter(locks: number, pixels: number, than: Place): boolean {
  return locks === than.locks ? pixels < than.pixels : locks < than.locks;
}

/** No way from the place to the goal has fewer locked doors than this. */
function fewestLocks(place: Place, { flood, wards }: Goal): number {
  return flood.locksFrom(place) || (wards && !wards.has(groupOf(place, "ward")) ? 1 : 0);
}
