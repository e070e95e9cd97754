import { pixelsBetween } from "./geometry";
import { locksAmong } from "./legs";
import type { Network } from "./network";
import type { Place } from "./place";

/** Whether a search runs the way the walker goes, or against it. */
export type Heading = "forwards" | "backwards";

/** Takes the steps that a search or a flood can make from a place. */
export interface Stepper {
  step(from: Place, to: Place, locks: number, pixels: number): void;
}

/** Gives the stepper every step from a place that a walker could take, or for `backwards`, could have come by. */
export function stepFrom(network: Network, place: Place, heading: Heading, stepper: Stepper): void {
  const isForwards = heading === "forwards";
  if (place.role === (isForwards ? "finish" : "start")) {
    if (place.twin) stepper.step(place, place.twin, 0, 0);
    return;
  }
  const barredRole = isForwards ? "start" : "finish";
  const { clear, passages } = network.linksOf(place);
  for (const next of clear) {
    if (next.role !== barredRole) stepper.step(place, next, 0, pixelsBetween(place, next));
  }
  for (const { place: next, crossed } of passages) {
    const locks = locksAmong(crossed, isForwards ? place : next);
    if (next.role !== barredRole && locks < Infinity) stepper.step(place, next, locks, pixelsBetween(place, next));
  }
}
