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
  const links = network.linksOf(place, cell);
  const { places, pixels } = links;
  const locksByLink = isForwards ? links.locks?.forwards : links.locks?.backwards;
  for (let at = 0; at < places.length; at++) {
    const next = places[at]!;
    if (next.role === barredRole || !stepper.wants(next)) continue;
    const locks = locksByLink ? locksByLink[at]! : 0;
    if (locks < Infinity) stepper.step(place, next, locks, pixels[at]!);
  }
}

/** The places one step from a start or a finish, with the locked doors on each step. */
export function stepsFrom(network: Network, place: Place, heading: Heading): Map<Place, number> {
  const steps = new Map<Place, number>();
  stepFrom(network, place, undefined, heading, { wants: () => true, step: (_from, to, locks) => steps.set(to, locks) });
  return steps;
}
