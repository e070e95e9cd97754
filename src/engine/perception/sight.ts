import { FULL_CIRCLE_DEGREES, isInCone, type Glow } from "../light/light";
import { hasClearLine, type Ray } from "../map/clear-line";
import { distanceFeet, leastFeet } from "../map/distance";
import type { SceneMap } from "../map/scene-map";
import { ROUNDING_FEET } from "../rules/noise";
import { isDiscreet, shareOfRange, type Look, type SeenBy } from "../rules/stealth";
import { isAlert, isAwake, isEludedBy, suffers, type Creature } from "./creature";

/** How a creature sees, and the light that it holds. */
export interface Senses {
  /** As Foundry has it: 0 faces south, and it turns clockwise. */
  rotationDegrees: number;
  visionDegrees: number;
  darkVisionFeet: number;
  /** It shines from the creature's position, wherever that is said to be. */
  light: Glow | null;
}

/** For a creature whose senses cannot be read: it looks all round, with no dark vision and no light. */
export const PLAIN_SENSES: Senses = {
  rotationDegrees: 0,
  visionDegrees: FULL_CIRCLE_DEGREES,
  darkVisionFeet: 0,
  light: null,
};

/** Why a creature is seen, and from how far. */
export interface Sighting {
  by: SeenBy;
  distanceFeet: number;
}

const GAZE: Ray = { sense: "sight", passesWalls: false, isFixture: false };

function isWithin(feet: number, rangeFeet: number): boolean {
  return rangeFeet > 0 && feet <= rangeFeet + ROUNDING_FEET;
}

/** Row one of the table, unless a darkness source smothers the light. */
function isBeacon({ lighting }: SceneMap, target: Creature): boolean {
  return lighting.carriesLight(target) && !lighting.hasGlobalLight(target.position);
}

function usualReachFeet(map: SceneMap, observer: Creature): number {
  return Math.max(map.lighting.ambience.farFeet, observer.darkVisionFeet);
}

function isHidingFrom(observer: Creature, { gait, sneak }: Creature): boolean {
  return gait === "hide" && sneak !== null && isEludedBy(observer, sneak.hide ?? sneak.moveSilently);
}

function lookOf(observer: Creature, target: Creature, heard: boolean): Look {
  return {
    alert: isAlert(observer),
    watchesOneWay: observer.visionDegrees < FULL_CIRCLE_DEGREES,
    heard,
    discreet: isDiscreet(target.gait),
    hiding: isHidingFrom(observer, target),
  };
}

/** The observer never sees the target from farther than this, wherever it walks. It looks at no wall and searches for no light. */
export function sightReachFeet(map: SceneMap, observer: Creature, target: Creature): number {
  const { isLit, isLitAt } = map.lighting.ambience;
  const hasDarkPlaces = !isLit || isLitAt !== undefined;
  return hasDarkPlaces && map.lighting.carriesLight(target) ? Infinity : usualReachFeet(map, observer);
}

/** Whether there is a clear line within far or dark vision, whatever the light and whoever is looking where. */
export function hasLineOfSight(map: SceneMap, observer: Creature, target: Creature): boolean {
  const rangeFeet = usualReachFeet(map, observer);
  return (
    isWithin(leastFeet(map, observer, target), rangeFeet) &&
    hasClearLine(observer.position, target.position, GAZE) &&
    isWithin(distanceFeet(map, observer, target), rangeFeet)
  );
}

function seenBy(map: SceneMap, observer: Creature, target: Creature, heard: boolean): SeenBy | null {
  // The cheap tests come first, as most pairs are far apart or have a wall between them.
  if (target.hidden) return null;
  const mayBeBeacon = isBeacon(map, target);
  if (!mayBeBeacon && !isWithin(leastFeet(map, observer, target), usualReachFeet(map, observer))) return null;
  if (!hasClearLine(observer.position, target.position, GAZE)) return null;
  if (suffers(target, "invisible") || suffers(observer, "blind") || !isAwake(observer)) return null;
  if (!isInCone(observer.position, observer.rotationDegrees, observer.visionDegrees, target.position)) return null;
  if (mayBeBeacon && map.lighting.lightOn(target, observer) === "own") return "carriedLight";

  const look = lookOf(observer, target, heard);
  const feet = distanceFeet(map, observer, target);
  const showsIfLit = isWithin(feet, shareOfRange(look, "light") * map.lighting.ambience.farFeet);
  if (showsIfLit && map.lighting.lightOn(target, observer) !== null) return "light";
  return isWithin(feet, shareOfRange(look, "darkVision") * observer.darkVisionFeet) ? "darkVision" : null;
}

/** How the observer sees the target, or null if it does not. `heard` is whether it has heard it. */
export function explainSight(map: SceneMap, observer: Creature, target: Creature, heard: boolean): Sighting | null {
  const by = seenBy(map, observer, target, heard);
  return by && { by, distanceFeet: distanceFeet(map, observer, target) };
}

/** Whether the observer sees the target. */
export function sees(map: SceneMap, observer: Creature, target: Creature, heard: boolean): boolean {
  return seenBy(map, observer, target, heard) !== null;
}
