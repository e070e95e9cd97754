import { hearingRange, isHeard, type Hearing, type Muffling } from "../rules/noise";
import type { SkillRoll } from "../rules/skill";
import { canHear, isAlert, isEludedBy, type Creature } from "./creature";
import { distanceFeet, leastFeet } from "../map/distance";
import type { Floor } from "../map/floors";
import { atMidHeight } from "../map/levels";
import type { Body, MapPosition, SceneMap } from "../map/scene-map";

/** A noise, and what makes it. */
export interface Source extends Body {
  noiseFeet: number;
  /** For footsteps: the roll that keeps them from the listeners that it eludes. */
  stealth?: SkillRoll;
}

/** Ruling: the scene's edge is a wall, but never between two creatures with a clear line. */
function halvingsAlong(floor: Floor, a: MapPosition, b: MapPosition): number {
  const halvings = floor.sound().halvings(a, b);
  if (halvings === 0 || (floor.isOnPicture(a) && floor.isOnPicture(b))) return halvings;
  return floor.muffling().isClear(a, b) ? 0 : halvings;
}

/** Ruling: between floors, sound runs along whichever of the two muffles it less. */
function clearerFloor(a: MapPosition, b: MapPosition): Floor {
  return a.floor === b.floor || halvingsAlong(a.floor, a, b) <= halvingsAlong(b.floor, a, b) ? a.floor : b.floor;
}

/** Ruling: between levels that are open to each other, only surfaces are floors. */
function floorsBetween(a: MapPosition, b: MapPosition): number {
  const storeys = Math.abs(a.floor.storey - b.floor.storey);
  const { levels } = a.floor;
  if (!levels || (a.level === b.level && a.elevation === b.elevation)) return storeys;
  const surfaces = levels.countSurfaces(atMidHeight(levels, a), atMidHeight(levels, b), "sound");
  const isOpen = a.level !== b.level && (levels.canSee(a.level, b.level) || levels.canSee(b.level, a.level));
  return isOpen ? surfaces : Math.max(storeys, surfaces);
}

/** How often doors, walls and floors halve a noise between two places; Infinity if soundproof. */
export function halvingsBetween(a: MapPosition, b: MapPosition): number {
  if (a.enclosure !== b.enclosure) return Infinity;
  return halvingsAlong(clearerFloor(a, b), a, b) + floorsBetween(a, b);
}

/** What `halvingsBetween` counted. */
export function mufflingBetween(a: MapPosition, b: MapPosition): Muffling {
  if (halvingsBetween(a, b) === Infinity) return { doors: 0, walls: 0, floors: 0, soundproof: true, doorIds: [] };
  const floor = clearerFloor(a, b);
  const floors = floorsBetween(a, b);
  if (halvingsAlong(floor, a, b) === 0) return { doors: 0, walls: 0, floors, soundproof: false, doorIds: [] };
  const { doors, walls, doorIds } = floor.sound().explain(a, b);
  return { doors, walls, floors, soundproof: false, doorIds };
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
  if (source.stealth && isEludedBy(listener, source.stealth)) return false;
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
  for (const id of doorIds) floor.setDoorOpen(id, open);
  try {
    return work();
  } finally {
    for (const id of doorIds) floor.setDoorOpen(id, !open);
  }
}
