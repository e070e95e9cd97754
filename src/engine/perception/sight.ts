import { ROUNDING_FEET } from "../rules/noise";
import { passes } from "../rules/stealth";
import { isAlert, isAwake, suffers, type Creature } from "./creature";
import { distanceFeet, leastFeet } from "../map/distance";
import type { SceneMap } from "../map/scene-map";

/** Ruling: the vision range of a token that has none set. */
export const DEFAULT_VISION_FEET = 60;

const FULL_CIRCLE_DEGREES = 360;

function faces({ position, rotationDegrees, visionDegrees }: Creature, target: Creature): boolean {
  if (visionDegrees >= FULL_CIRCLE_DEGREES) return true;
  const bearingDegrees = (Math.atan2(target.position.y - position.y, target.position.x - position.x) * 180) / Math.PI;
  const turnDegrees = Math.abs(bearingDegrees - rotationDegrees - 90) % FULL_CIRCLE_DEGREES;
  return Math.min(turnDegrees, FULL_CIRCLE_DEGREES - turnDegrees) <= visionDegrees / 2 + 1e-9;
}

/** Whether the target is within vision range with no wall between, whoever is looking where. */
export function hasLineOfSight(map: SceneMap, observer: Creature, target: Creature): boolean {
  const rangeFeet = observer.visionFeet + ROUNDING_FEET;
  return (
    leastFeet(map, observer, target) <= rangeFeet &&
    observer.position.floor.storey === target.position.floor.storey &&
    observer.position.enclosure === target.position.enclosure &&
    observer.position.floor.sight().isClear(observer.position, target.position) &&
    distanceFeet(map, observer, target) <= rangeFeet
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
export function sees(map: SceneMap, observer: Creature, target: Creature, heard: boolean): boolean {
  return wouldSee(observer, target, heard) && faces(observer, target) && hasLineOfSight(map, observer, target);
}
