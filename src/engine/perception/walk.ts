import { boxAround, distanceFeet, isNearBox, type Box } from "../map/distance";
import type { Floor } from "../map/floors";
import type { MapPosition, SceneMap } from "../map/scene-map";
import { activityFeet, footstepsFeet, isAlert, type Creature } from "./creature";
import { hears, rangeAt, type Source } from "./hearing";
import { sees, sightReachFeet } from "./sight";

/** A creature's move: every space it passed through, starting where it stood. */
export interface Move {
  mover: Creature;
  path: readonly MapPosition[];
}

/** The mover as it was at each step of a move. */
export interface Walk {
  steps: (Creature & Source)[];
  box: Box;
  path: readonly MapPosition[];
  /** Null if it changes floors. */
  floor: Floor | null;
}

/** A mover and one creature of the other side, of whom one noticed the other. A step of -1 means never. */
export interface Pair {
  walk: Walk;
  other: Creature;
  /** True if the other noticed the mover; false if the mover noticed the other. */
  ofMover: boolean;
  heardStep: number;
  seenStep: number;
}

/** Lays a move out step by step. */
export function walkOf(map: SceneMap, { mover, path }: Move): Walk {
  const noiseFeet = footstepsFeet(mover, map.rules);
  // A creature that walks is not keeping still, whatever its gait says.
  const gait = mover.gait === "still" ? "normal" : mover.gait;
  const steps = path.map((position) => ({ ...mover, position, gait, noiseFeet, stealth: mover.sneak?.moveSilently }));
  const { floor } = path[0]!;
  return { steps, box: boxAround(steps), path, floor: path.every((each) => each.floor === floor) ? floor : null };
}

/** The length of a walk between two of its steps. */
export function feetAlong(map: SceneMap, { steps }: Walk, from: number, to = steps.length - 1): number {
  let feet = 0;
  for (let step = from; step < to; step++) feet += map.measureFeet(steps[step]!.position, steps[step + 1]!.position);
  return feet;
}

/** Before this step, walls keep the mover and the other from seeing each other. It is past the end for most of a scene. */
export function firstStepInView(map: SceneMap, { steps, box, path, floor }: Walk, other: Creature): number {
  const reachFeet = Math.max(sightReachFeet(map, other, steps[0]!), sightReachFeet(map, steps[0]!, other));
  if (!isNearBox(map, box, other, reachFeet)) return steps.length;
  return floor === other.position.floor ? floor.sight().countHidden(other.position, path) : 0;
}

/** Whether one is near enough to hear the other somewhere on the walk. `ofMover` asks whether the other hears the mover. */
export function isInEarshot(map: SceneMap, { steps, box }: Walk, other: Creature, ofMover: boolean): boolean {
  const noiseFeet = ofMover ? steps[0]!.noiseFeet : activityFeet(other, map.rules);
  return noiseFeet > 0 && isNearBox(map, box, other, noiseFeet);
}

/** Who notices whom at one step. A creature that stands still is heard only if the GM says what it is doing. */
export function rolesAt(
  map: SceneMap,
  { walk, other, ofMover }: Pick<Pair, "walk" | "other" | "ofMover">,
  step: number,
): { observer: Creature; target: Creature & Source } {
  const mover = walk.steps[step]!;
  if (ofMover) return { observer: other, target: mover };
  return { observer: mover, target: { ...other, noiseFeet: activityFeet(other, map.rules) } };
}

/** Where one first hears and first sees the other; null if it does neither. `wasHeard` is from earlier moves. */
export function testPair(
  map: SceneMap,
  walk: Walk,
  other: Creature,
  ofMover: boolean,
  wasHeard: boolean,
  inViewFromStep = 0,
): Pair | null {
  const { steps } = walk;
  const activity = !ofMover && other.activity && rolesAt(map, { walk, other, ofMover }, 0).target;
  const isHeardAt = (step: Walk["steps"][number]): boolean =>
    activity ? hears(map, activity, step) : hears(map, step, other);
  const heardStep = isInEarshot(map, walk, other, ofMover) ? steps.findIndex(isHeardAt) : -1;
  const seenStep = steps.findIndex((step, index) => {
    if (index < inViewFromStep) return false;
    const isHeard = wasHeard || (heardStep >= 0 && index >= heardStep);
    return ofMover ? sees(map, other, step, isHeard) : sees(map, step, other, isHeard);
  });
  return heardStep < 0 && seenStep < 0 ? null : { walk, other, ofMover, heardStep, seenStep };
}

/** The step at which the noticing began. */
export function firstStep({ heardStep, seenStep }: Pair): number {
  return heardStep < 0 || seenStep < 0 ? Math.max(heardStep, seenStep) : Math.min(heardStep, seenStep);
}

/** Ruling: a rush is run from the edge of hearing range, or from the start if that was inside it. */
export function edgeFeetOf(map: SceneMap, pair: Pair): number {
  const step = firstStep(pair);
  const feetAt = (index: number): number => distanceFeet(map, pair.walk.steps[Math.max(0, index)]!, pair.other);
  if (step !== pair.heardStep) return feetAt(step);
  const { observer, target } = rolesAt(map, pair, step);
  return Math.max(feetAt(step), Math.min(feetAt(step - 1), rangeAt(target, observer.position, isAlert(observer))));
}
