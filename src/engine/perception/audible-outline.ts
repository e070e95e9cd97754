import type { Point } from "../acoustics/wall-data";
import { isHeard } from "../rules/noise";
import { clip, ORIGIN, type Shape } from "./audible-pieces";
import { distanceFeet } from "../map/distance";
import { ONE_SPACE, type Body, type SceneMap } from "../map/scene-map";
import type { Steps } from "../steps";
import { pixelsBetween, sideOf } from "../walking/geometry";

/** A stretch of a range's edge, in pixels from the body. It is straight, or else has two halves of equal angle. */
export type Arc = [from: Point, to: Point, first?: Arc, second?: Arc];

/** How near a border the drawing can be wrong. */
export const HAIR_FEET = 0.1;

/** The steps of an alternating diagonal rule are a space or more apart, and none may fall between two probes. */
const PROBE_GAP_FEET = 4;

/** Longer ranges get no more probes than this one, so that a thunderclap does not stall the canvas. */
const FINEST_RANGE_FEET = 400;

/** Half the side of a square round the body that holds all of a range, on any grid. */
export function reachPixels(map: SceneMap, { spaces }: Body, rangeFeet: number): number {
  return Math.max(...spaces.map((space) => pixelsBetween(ORIGIN, space))) + rangeFeet / map.feetPerPixel;
}

/**
 * The edge of a range round a body, found by asking the scene's ruler, so that it holds for any grid and diagonal rule.
 * It has no holes, though a range of a few feet may not fill the corners of a large token's own spaces.
 */
export function* traceRange(map: SceneMap, body: Body, rangeFeet: number): Steps<Arc> {
  const { position } = body;
  const slackPixels = HAIR_FEET / map.feetPerPixel / 4;
  const farPixels = 1.5 * reachPixels(map, body, rangeFeet);

  function probe(radians: number): Point {
    const [x, y] = [Math.cos(radians), Math.sin(radians)];
    // Never 0, as the halves of an arc are told apart by the direction of the point between them.
    let pixels = slackPixels;
    for (let step = farPixels / 2; step > slackPixels / 8; step /= 2) {
      const tried = { ...position, x: position.x + x * (pixels + step), y: position.y + y * (pixels + step) };
      const feet = distanceFeet(map, body, { position: tried, spaces: ONE_SPACE });
      if (isHeard({ distanceFeet: feet, rangeFeet })) pixels += step;
    }
    return { x: x * pixels, y: y * pixels };
  }

  function* trace(from: Point, to: Point, startRadians: number, spanRadians: number): Steps<Arc> {
    yield;
    const half = spanRadians / 2;
    const middle = probe(startRadians + half);
    const isStraight = Math.abs(sideOf(from, to, middle)) < slackPixels * pixelsBetween(from, to);
    const isShort = half < 0.4 && half * Math.min(rangeFeet, FINEST_RANGE_FEET) < PROBE_GAP_FEET;
    if ((isStraight && isShort) || half * farPixels < slackPixels) return [from, to];
    const first = yield* trace(from, middle, startRadians, half);
    const second = yield* trace(middle, to, startRadians + half, half);
    return isStraight && !first[2] && !second[2] ? [from, to] : [from, to, first, second];
  }

  const east = probe(0);
  return yield* trace(east, east, 0, 2 * Math.PI);
}

/** The parts of a polygon that are inside an arc. */
export function partsWithin(polygon: Shape, [from, to, first, second]: Arc): Shape[] {
  if (polygon.length < 3) return [];
  if (!first) return [clip(polygon, from, to)];
  return partsWithin(clip(polygon, first[1], ORIGIN), first).concat(
    partsWithin(clip(polygon, ORIGIN, first[1]), second!),
  );
}
