import type { Hearing } from "../rules/noise";
import { footstepsFeet, isAlert, type Creature } from "./creature";
import { boxAround, distanceFeet, isNearBox, type Box } from "../map/distance";
import { explainHearing, hears, rangeAt } from "./hearing";
import { hasLineOfSight, sees, sightReachFeet } from "./sight";
import type { MapPosition, SceneMap } from "../map/scene-map";

/** A creature's move: every space it passed through, starting where it stood. */
export interface Move {
  mover: Creature;
  path: readonly MapPosition[];
}

/** The mover as it was at each step of a move. */
export interface Walk {
  steps: (Creature & { noiseFeet: number })[];
  box: Box;
}

/** What happened between a mover and one creature of the other side. Steps are -1 for never. */
export interface Perception {
  walk: Walk;
  other: Creature;
  /** True if the other noticed the mover; false if the mover saw the other. */
  ofMover: boolean;
  heardStep: number;
  seenStep: number;
}

/** Lays a move out step by step. */
export function walkOf(map: SceneMap, { mover, path }: Move): Walk {
  const noiseFeet = footstepsFeet(mover, map.rules);
  // A creature that walks is not keeping still, whatever its gait says.
  const gait = mover.gait === "still" ? "normal" : mover.gait;
  const steps = path.map((position) => ({ ...mover, position, gait, noiseFeet }));
  return { steps, box: boxAround(steps) };
}

/** Whether either could notice the other anywhere on the walk. */
export function isWithinReach(map: SceneMap, { steps, box }: Walk, other: Creature): boolean {
  const start = steps[0]!;
  const sightFeet = Math.max(sightReachFeet(map, start, other), sightReachFeet(map, other, start));
  return isNearBox(map, box, other, Math.max(start.noiseFeet, sightFeet));
}

/** Where the other first hears and first sees the mover. `heardBefore` is whether it is already listening for it. */
export function perceiveMover(map: SceneMap, walk: Walk, other: Creature, heardBefore: boolean): Perception | null {
  const heardStep = walk.steps.findIndex((step) => hears(map, step, other));
  const seenStep = walk.steps.findIndex((step, index) =>
    sees(map, other, step, heardBefore || (heardStep >= 0 && index >= heardStep)),
  );
  return heardStep < 0 && seenStep < 0 ? null : { walk, other, ofMover: true, heardStep, seenStep };
}

/** Where the mover first sees the other, who makes no noise by standing there. */
export function perceiveOther(map: SceneMap, walk: Walk, other: Creature, heardBefore: boolean): Perception | null {
  const seenStep = walk.steps.findIndex((step) => sees(map, step, other, heardBefore));
  return seenStep < 0 ? null : { walk, other, ofMover: false, heardStep: -1, seenStep };
}

/** Who is who in a perception, with the mover as it was at that step. */
export function rolesOf(
  { walk, other, ofMover }: Perception,
  step = -1,
): Record<"observer" | "target" | "mover", Creature> {
  const mover = walk.steps.at(step)!;
  return ofMover ? { observer: other, target: mover, mover } : { observer: mover, target: other, mover };
}

/** The step at which a perception began. */
export function firstStep({ heardStep, seenStep }: Perception): number {
  return heardStep < 0 || seenStep < 0 ? Math.max(heardStep, seenStep) : Math.min(heardStep, seenStep);
}

/** The sum behind the first step heard, if one was. */
export function hearingOf(map: SceneMap, { walk, other, heardStep }: Perception): Hearing | null {
  return heardStep < 0 ? null : explainHearing(map, walk.steps[heardStep]!, other);
}

/** Whether the mover was heard somewhere in plain view. */
export function wasHeardInView(map: SceneMap, { walk, other, heardStep }: Perception): boolean {
  return heardStep >= 0 && walk.steps.slice(heardStep).some((step) => hasLineOfSight(map, other, step));
}

/** Ruling: a rush is run from the edge of hearing range, or from the start if that was inside it. */
export function edgeFeetOf(map: SceneMap, perception: Perception): number {
  const { walk, other, heardStep } = perception;
  const step = firstStep(perception);
  const feetAt = (index: number): number => distanceFeet(map, walk.steps[Math.max(0, index)]!, other);
  if (step !== heardStep) return feetAt(step);
  const rangeFeet = rangeAt(walk.steps[step]!, other.position, isAlert(other));
  return Math.max(feetAt(step), Math.min(feetAt(step - 1), rangeFeet));
}
