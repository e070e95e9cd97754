import { hinders } from "./barriers";
import { locksOn } from "./legs";
import type { Network } from "./network";
import type { Place } from "./place";

/** Whether a search runs the way the walker goes, or against it. */
export type Heading = "forwards" | "backwards";

/** Takes the steps that a search or a flood can make from a place. */
export interface Stepper {
  /** False for a place that it has finished with. */
  wants(place: Place): boolean;
  step(from: Place, to: Place, locks: number, pixels: number): void;
}

/** Gives the stepper every step from a place that a walker could take, or for `backwards`, could have come by. */
export function stepFrom(
  network: Network,
  place: Place,
  previous: Place | undefined,
  heading: Heading,
  stepper: Stepper,
): void {
  const isForwards = heading === "forwards";
  if (place.role === (isForwards ? "finish" : "start")) {
    if (place.twin && stepper.wants(place.twin)) stepper.step(place, place.twin, 0, 0);
    return;
  }
  const barredRole = isForwards ? "start" : "finish";
  // Turning back at a gate is never shorter than staying in the cell, so only the far side is looked at.
  const { cells } = place;
  const cell = cells.length > 1 && previous?.cells.includes(cells[0]!) ? cells[1]! : cells[0]!;
  const { places, pixels, passables } = network.linksOf(place, cell);
  const hindrances = passables.some(hinders) ? passables.filter(hinders) : undefined;
  for (let at = 0; at < places.length; at++) {
    const next = places[at]!;
    if (next.role === barredRole || !stepper.wants(next)) continue;
    const locks = !hindrances ? 0 : isForwards ? locksOn(place, next, hindrances) : locksOn(next, place, hindrances);
    if (locks < Infinity) stepper.step(place, next, locks, pixels[at]!);
  }
}
