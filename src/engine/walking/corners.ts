import type { Point } from "../acoustics/wall-data";
import { isSolid } from "./barriers";
import { dotFrom, sideOf } from "./geometry";
import type { Joint, Spoke } from "./joints";

const FULL_TURN = 2 * Math.PI;
const STRAIGHT_RADIANS = Math.PI + 1e-9;
/** Round a sharper tip than this, one turning point would not see along both of its walls with room to spare. */
const SHARP_RADIANS = 1.6 * Math.PI;
/** Keeps turning points out of line with doors, and with each other across a tip, on maps drawn at regular angles. */
const SKEW_RADIANS = 0.0013;

/** A joint that juts out, so that a route may have to go round it. */
export class Corner {
  readonly tip: Point;
  readonly #offsetPixels: number;
  readonly #startRadians: number;
  readonly #openingRadians: number;
  /** Of length 1, straight out from each of the two walls that bound the open side. */
  readonly #normals: readonly [Point, Point];

  constructor(tip: Point, startRadians: number, openingRadians: number, offsetPixels: number) {
    this.tip = tip;
    this.#offsetPixels = offsetPixels;
    this.#startRadians = startRadians;
    this.#openingRadians = openingRadians;
    this.#normals = [unitAt(startRadians + Math.PI / 2), unitAt(startRadians + openingRadians - Math.PI / 2)];
  }

  /** The one or two points beside the tip at which a route turns. */
  turningPoints(): Point[] {
    const skew = SKEW_RADIANS * (FULL_TURN + this.#startRadians);
    const middle = this.#startRadians + this.#openingRadians / 2 + skew;
    const angles = this.#openingRadians > SHARP_RADIANS ? [middle - Math.PI / 4, middle + Math.PI / 4] : [middle];
    return angles.map(unitAt).map(({ x, y }) => ({
      x: this.tip.x + this.#offsetPixels * x,
      y: this.tip.y + this.#offsetPixels * y,
    }));
  }

  /** Whether the point is well in front of both walls. No shortest route goes from there to round this corner. */
  faces(point: Point): boolean {
    const dx = point.x - this.tip.x;
    const dy = point.y - this.tip.y;
    const one = this.#normals[0];
    const other = this.#normals[1];
    const slackPixels = 3 * this.#offsetPixels;
    return dx * one.x + dy * one.y > slackPixels && dx * other.x + dy * other.y > slackPixels;
  }
}

function unitAt(radians: number): Point {
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/** The corners at a joint, whose turning points are `offsetPixels` from it. */
export function cornersAt({ tip, spokes }: Joint, offsetPixels: number): Corner[] {
  if (isStraight(tip, spokes) && spokes.every(({ barrier }) => isSolid(barrier))) return [];
  const corners: Corner[] = [];
  for (const obstacle of obstaclesAmong(spokes)) {
    const angles = obstacle.map(({ end }) => Math.atan2(end.y - tip.y, end.x - tip.x));
    for (const angle of angles) {
      const opening = openingAfter(angle, angles);
      if (opening <= STRAIGHT_RADIANS) continue;
      corners.push(new Corner(tip, angle, opening, offsetPixels));
      break;
    }
  }
  return corners;
}

/** The sets of spokes that a route may have to go round, as doors and one-way walls block only at times. */
function obstaclesAmong(spokes: Spoke[]): Spoke[][] {
  if (isOneWayBend(spokes)) return [spokes];
  const solids = spokes.filter(({ barrier }) => isSolid(barrier));
  const withOneMore = spokes.filter((spoke) => !solids.includes(spoke)).map((spoke) => [...solids, spoke]);
  return solids.length > 0 ? [solids, ...withOneMore] : withOneMore;
}

/** Whether two one-way walls join to stop the same side, as a cave's outline does, and so block as one. */
function isOneWayBend(spokes: Spoke[]): boolean {
  if (spokes.length !== 2 || spokes.some(({ barrier }) => barrier.door || barrier.stoppedSide === 0)) return false;
  const [one, other] = spokes.map(({ barrier, end }) =>
    end === barrier.b ? barrier.stoppedSide : -barrier.stoppedSide,
  );
  return one !== other;
}

/** How far it is, clockwise, from one spoke to the next. */
function openingAfter(angle: number, angles: readonly number[]): number {
  let opening = FULL_TURN;
  for (const other of angles) {
    if (other !== angle) opening = Math.min(opening, other > angle ? other - angle : other - angle + FULL_TURN);
  }
  return opening;
}

/** Most joints only continue a straight wall, and need no trigonometry. */
function isStraight(tip: Point, spokes: Spoke[]): boolean {
  if (spokes.length !== 2) return false;
  const { end } = spokes[0]!;
  const otherEnd = spokes[1]!.end;
  return sideOf(tip, end, otherEnd) === 0 && dotFrom(tip, end, otherEnd) < 0;
}
