import type { Point } from "../acoustics/wall-data";
import { isSolid } from "./barriers";
import { dotFrom, sideOf } from "./geometry";
import type { Joint, Spoke } from "./joints";

const FULL_TURN = 2 * Math.PI;
const STRAIGHT_RADIANS = Math.PI + 1e-9;
/** Round a sharper tip than this, one turning point would not see along both of its walls with room to spare. */
const SHARP_RADIANS = 1.6 * Math.PI;

/** The points, `offsetPixels` from a joint, at which a route may turn to get round it. None unless it juts out. */
export function turningPoints({ tip, spokes }: Joint, offsetPixels: number): Point[] {
  const points: Point[] = [];
  for (const obstacle of obstaclesAmong(spokes)) {
    for (const radians of turningAngles(tip, obstacle)) {
      points.push({ x: tip.x + offsetPixels * Math.cos(radians), y: tip.y + offsetPixels * Math.sin(radians) });
    }
  }
  return points;
}

/** The sets of spokes that a route may have to go round, as doors and one-way walls block only at times. */
function obstaclesAmong(spokes: Spoke[]): Spoke[][] {
  const solids = spokes.filter(({ barrier }) => isSolid(barrier));
  if (solids.length === spokes.length) return [spokes];
  if (solids.length > 0) return [spokes, solids];
  return spokes.some(({ barrier }) => barrier.door) ? spokes.map((spoke) => [spoke]) : [spokes];
}

function turningAngles(tip: Point, spokes: Spoke[]): number[] {
  if (isStraight(tip, spokes)) return [];
  const angles = spokes.map(({ end }) => Math.atan2(end.y - tip.y, end.x - tip.x));
  for (const angle of angles) {
    let opening = FULL_TURN;
    for (const other of angles) {
      if (other !== angle) opening = Math.min(opening, other > angle ? other - angle : other - angle + FULL_TURN);
    }
    const middle = angle + opening / 2;
    if (opening > SHARP_RADIANS) return [middle - Math.PI / 4, middle + Math.PI / 4];
    if (opening > STRAIGHT_RADIANS) return [middle];
  }
  return [];
}

/** Most joints only continue a straight wall, and need no trigonometry. */
function isStraight(tip: Point, spokes: Spoke[]): boolean {
  if (spokes.length !== 2) return false;
  const { end } = spokes[0]!;
  const otherEnd = spokes[1]!.end;
  return sideOf(tip, end, otherEnd) === 0 && dotFrom(tip, end, otherEnd) < 0;
}
