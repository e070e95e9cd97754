import type { Point } from "../acoustics/wall-data";
import { solidBarrier, type Barrier } from "./barriers";
import { dotFrom, isInBox, nearestOn, pixelsBetween, TOUCH_PIXELS, type Box } from "./geometry";

/** A barrier as seen from a joint: it runs off towards `end`. */
export interface Spoke {
  readonly barrier: Barrier;
  readonly end: Point;
}

/** A point where at least one barrier ends. */
export interface Joint {
  readonly tip: Point;
  readonly spokes: Spoke[];
  /** The nearest point of each barrier that comes within a crack's width without touching. */
  readonly nearMisses: Point[];
}

/** The joints of the barriers within `marginPixels` of the box, each once. */
export function findJoints(barriers: readonly Barrier[], box: Box, marginPixels: number, crackPixels: number): Joint[] {
  const joints: Joint[] = [];
  const add = (tip: Point): void => {
    if (!isInBox(box, tip, marginPixels)) return;
    for (const joint of joints) if (joint.tip.x === tip.x && joint.tip.y === tip.y) return;
    joints.push(jointAt(tip, barriers, crackPixels));
  };
  for (const { a, b } of barriers) {
    add(a);
    add(b);
  }
  return joints;
}

function jointAt(tip: Point, barriers: readonly Barrier[], crackPixels: number): Joint {
  const joint: Joint = { tip, spokes: [], nearMisses: [] };
  for (const barrier of barriers) {
    const { a, b } = barrier;
    if (isPast(tip.x, a.x, b.x, crackPixels) || isPast(tip.y, a.y, b.y, crackPixels)) continue;
    const nearest = nearestOn(barrier, tip);
    const pixels = pixelsBetween(tip, nearest);
    if (pixels <= TOUCH_PIXELS) {
      if (pixelsBetween(tip, a) > TOUCH_PIXELS) joint.spokes.push({ barrier, end: a });
      if (pixelsBetween(tip, b) > TOUCH_PIXELS) joint.spokes.push({ barrier, end: b });
    } else if (pixels <= crackPixels) joint.nearMisses.push(nearest);
  }
  return joint;
}

function isPast(value: number, one: number, other: number, margin: number): boolean {
  return value < Math.min(one, other) - margin || value > Math.max(one, other) + margin;
}

/**
 * Solid barriers across the cracks at a joint. A crack is sealed only at its narrowest, where no spoke leads any nearer
 * to the other side, or the seals would wall off the inside of every sharp corner and finely drawn curve.
 */
export function sealsAt({ tip, spokes, nearMisses }: Joint): Barrier[] {
  return nearMisses
    .filter((miss) => !spokes.some(({ end }) => dotFrom(tip, end, miss) > TOUCH_PIXELS))
    .map((miss) => solidBarrier(tip, miss));
}
