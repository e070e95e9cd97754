import { hearingRange, isHeard, type Hearing, type Muffling } from "../rules/noise";
import { canHear, isAlert, type Creature } from "./creature";
import { distanceFeet, leastFeet } from "../map/distance";
import type { Body, MapPosition, SceneMap } from "../map/scene-map";

/** A noise, and what makes it. */
export interface Source extends Body {
  noiseFeet: number;
}

/** Ruling: between floors, sound runs along whichever of the two muffles it less. */
function clearerEnd(a: MapPosition, b: MapPosition): MapPosition {
  return a.floor === b.floor || a.floor.sound().halvings(a, b) <= b.floor.sound().halvings(a, b) ? a : b;
}

function floorsBetween(a: MapPosition, b: MapPosition): number {
  return Math.abs(a.floor.storey - b.floor.storey);
}

/** How often doors, walls and floors halve a noise between two places; Infinity if soundproof. */
export function halvingsBetween(a: MapPosition, b: MapPosition): number {
  if (a.enclosure !== b.enclosure) return Infinity;
  return clearerEnd(a, b).floor.sound().halvings(a, b) + floorsBetween(a, b);
}

/** What `halvingsBetween` counted. */
export function mufflingBetween(a: MapPosition, b: MapPosition): Muffling {
  if (halvingsBetween(a, b) === Infinity) return { doors: 0, walls: 0, floors: 0, soundproof: true, doorIds: [] };
  const { doors, walls, doorIds } = clearerEnd(a, b).floor.sound().explain(a, b);
  return { doors, walls, floors: floorsBetween(a, b), soundproof: false, doorIds };
}

/** The range of a noise for a listener at this place. Overwhelming noise at either end counts once. */
export function rangeAt(source: Source, position: MapPosition, alert: boolean): number {
  return hearingRange({
    noiseFeet: source.noiseFeet,
    alert,
    halvings: halvingsBetween(source.position, position),
    overwhelming: source.position.overwhelmed || position.overwhelmed,
  });
}

/** Whether a listener hears a noise. The cheap tests come first, as most listeners are far off. */
export function hears(map: SceneMap, source: Source, listener: Creature): boolean {
  const atLeastFeet = leastFeet(map, source, listener);
  if (atLeastFeet >= source.noiseFeet || !canHear(listener)) return false;
  const rangeFeet = rangeAt(source, listener.position, isAlert(listener));
  return atLeastFeet < rangeFeet && isHeard({ distanceFeet: distanceFeet(map, source, listener), rangeFeet });
}

/** The steps behind `hears`, for a card. */
export function explainHearing(map: SceneMap, source: Source, listener: Creature): Hearing {
  const alert = isAlert(listener);
  return {
    ...mufflingBetween(source.position, listener.position),
    noiseFeet: source.noiseFeet,
    alert,
    overwhelming: source.position.overwhelmed || listener.position.overwhelmed,
    rangeFeet: rangeAt(source, listener.position, alert),
    distanceFeet: distanceFeet(map, source, listener),
  };
}

/** Works something out as if these doors, now all the other way, were open or shut. */
export function withDoors<T>(position: MapPosition, doorIds: readonly string[], open: boolean, work: () => T): T {
  const { floor } = position;
  // Built first, or it would be built from the doors as they really stand.
  floor.sound();
  for (const id of doorIds) floor.setDoorOpen(id, open);
  try {
    return work();
  } finally {
    for (const id of doorIds) floor.setDoorOpen(id, !open);
  }
}
