import { ROUNDING_FEET } from "../rules/noise";
import { passes } from "../rules/stealth";
import { isAlert, isAwake, suffers, type Creature } from "./creature";
import { distanceFeet, leastFeet } from "./distance";
import type { Stage } from "./stage";

/** Ruling: the vision range of a token that has none set. */
export const DEFAULT_VISION_FEET = 60;

const FULL_CIRCLE_DEGREES = 360;

function faces({ place, rotationDegrees, visionDegrees }: Creature, target: Creature): boolean {
  if (visionDegrees >= FULL_CIRCLE_DEGREES) return true;
  const bearingDegrees = (Math.atan2(target.place.y - place.y, target.place.x - place.x) * 180) / Math.PI;
  const turnDegrees = Math.abs(bearingDegrees - rotationDegrees - 90) % FULL_CIRCLE_DEGREES;
  return Math.min(turnDegrees, FULL_CIRCLE_DEGREES - turnDegrees) <= visionDegrees / 2 + 1e-9;
}

/** Whether the target is within vision range with no wall between, whoever is looking where. */
export function hasLineOfSight(stage: Stage, observer: Creature, target: Creature): boolean {
  const rangeFeet = observer.visionFeet + ROUNDING_FEET;
  return (
    leastFeet(stage, observer, target) <= rangeFeet &&
    observer.place.floor.storey === target.place.floor.storey &&
    observer.place.enclosure === target.place.enclosure &&
    observer.place.floor.sight().isClear(observer.place, target.place) &&
    distanceFeet(stage, observer, target) <= rangeFeet
  );
}

/** Whether the observer would pick the target out, given a clear line. `heard` is whether it has heard it. */
function wouldSee(observer: Creature, target: Creature, heard: boolean): boolean {
  if (target.hidden || suffers(target, "invisible") || suffers(observer, "blind") || !isAwake(observer)) return false;
  if (target.carriesLight) return true;
  if (target.sneak?.hide && passes(target.sneak.hide)) return false;
  if (heard) return true;
  const isDiscreet = target.gait !== "normal" && target.gait !== "watch";
  return isAlert(observer) && (!isDiscreet || observer.visionDegrees < FULL_CIRCLE_DEGREES);
}

/** Line and direction of sight, as the rules give them. */
export function sees(stage: Stage, observer: Creature, target: Creature, heard: boolean): boolean {
  return wouldSee(observer, target, heard) && faces(observer, target) && hasLineOfSight(stage, observer, target);
}
