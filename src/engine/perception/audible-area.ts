import { toPoint, toSteps } from "../acoustics/segments";
import type { Point } from "../acoustics/wall-data";
import { HAIR_FEET, partsWithin, reachPixels, traceRange, type Arc } from "./audible-outline";
import { cutUp, type Shape } from "./audible-pieces";
import { rangeAt, type Source } from "./hearing";
import type { MapPosition, SceneMap } from "../map/scene-map";
import type { Steps } from "../steps";
import { pixelsBetween } from "../walking/geometry";

/** Where a noise is heard, as triangles: runs of `x0, y0, x1, y1, x2, y2` in pixels. The first covers the second. */
export type AudibleArea = [alert: number[], unalert: number[]];

/** A large token that stands off a hex grid has a new shape at each step. */
const MAX_TRACED_SHAPES = 20;

/** A ruler reads the same anywhere on its scene, so each range is traced once for each shape of token. */
const traced = new WeakMap<SceneMap, Record<string, Record<number, Arc>>>();

function outlinesOf(map: SceneMap, { spaces }: Source): Record<number, Arc> {
  const shapes = traced.get(map) ?? {};
  const outlines = (shapes[JSON.stringify(spaces)] ??= {});
  traced.set(map, Object.keys(shapes).length > MAX_TRACED_SHAPES ? {} : shapes);
  return outlines;
}

/** The lines across which the range can change, in pixels from the source at `x, y`. */
function* bordersAround(
  position: MapPosition,
  { x, y }: Point,
  reach: number,
  regionEdges: readonly Shape[],
): Steps<Shape[]> {
  const lines: Shape[] = [];
  const isNear = (a: number, b: number): boolean => Math.min(a, b) < reach && Math.max(a, b) > -reach;
  function addLine(from: Point, to: Point, isDoor?: unknown): void {
    if (!isNear(from.x - x, to.x - x) || !isNear(from.y - y, to.y - y) || !pixelsBetween(from, to)) return;
    const line = [from, to].map((end) => ({ x: end.x - x, y: end.y - y }));
    lines.push(line);
    // A door also halves the noise in its shadow.
    if (isDoor) for (const end of line) if (end.x || end.y) lines.push([end, { x: end.x * 1e6, y: end.y * 1e6 }]);
  }
  for (const { from, to, doorIds } of position.floor.sound().plan().edges) addLine(from, to, doorIds.length);
  // Past the scene's edge, a clear line changes the range, so each corner in view casts a shadow.
  const { floor } = position;
  if (!floor.isOnPicture({ x: x - reach, y: y - reach }) || !floor.isOnPicture({ x: x + reach, y: y + reach })) {
    yield;
    const corners = new Map<string, Point>();
    for (const { from, to } of floor.sound().plan().edges) {
      for (const end of [from, to]) {
        if (Math.abs(end.x - x) < reach && Math.abs(end.y - y) < reach) corners.set(`${end.x} ${end.y}`, end);
      }
    }
    for (const corner of corners.values()) {
      yield;
      const end = { x: corner.x - x, y: corner.y - y };
      const castsShadow = (end.x !== 0 || end.y !== 0) && floor.muffling().isClear(position, corner);
      if (castsShadow) lines.push([end, { x: end.x * 1e6, y: end.y * 1e6 }]);
    }
  }
  for (const [from, to] of regionEdges) addLine(from!, to!);
  return lines;
}

/**
 * Adds to an area the places where a listener of one space, at the source's own elevation, would hear it.
 * `regionEdges` outline the regions that change hearing. The map is cut wherever the range can change, and each piece
 * takes its range from `rangeAt`, as the rulings do.
 */
export function* addAudible(area: AudibleArea, map: SceneMap, source: Source, regionEdges: readonly Shape[]): Steps {
  const { position } = source;
  // The sound map rounds the source so, and must agree on which side of a door it is.
  const { x, y } = toPoint(toSteps(position.x), toSteps(position.y));
  const reach = reachPixels(map, source, source.noiseFeet);
  const outlines = outlinesOf(map, source);
  const borders = yield* bordersAround(position, { x, y }, reach, regionEdges);

  const square = [0, 1, 2, 3].map((corner) => ({ x: corner % 3 ? reach : -reach, y: corner > 1 ? reach : -reach }));
  for (const { polygon: piece, lines } of cutUp({ polygon: square, lines: borders })) {
    yield;
    if (lines.length > 0) continue;
    const middle = { ...position, x, y };
    let [left, right, top, bottom] = [reach, reach, reach, reach];
    for (const corner of piece) {
      middle.x += corner.x / piece.length;
      middle.y += corner.y / piece.length;
      left = Math.min(left, corner.x);
      right = Math.min(right, -corner.x);
      top = Math.min(top, corner.y);
      bottom = Math.min(bottom, -corner.y);
    }
    // Most pieces lie wholly beyond their range along one axis, and need no cutting.
    const leastFeet = source.noiseFeet - (reach - Math.max(left, right, top, bottom)) * map.feetPerPixel;
    const inside = regionEdges.length > 0 ? map.locate(middle) : middle;
    for (const [triangles, isAlert] of [
      [area[0], true],
      [area[1], false],
    ] as const) {
      const rangeFeet = rangeAt(source, inside, isAlert);
      if (rangeFeet < Math.max(HAIR_FEET, leastFeet)) break;
      outlines[rangeFeet] ??= yield* traceRange(map, source, rangeFeet);
      for (const part of partsWithin(piece, outlines[rangeFeet])) {
        for (let last = 2; last < part.length; last++) {
          for (const index of [0, last - 1, last]) triangles.push(x + part[index]!.x, y + part[index]!.y);
        }
      }
    }
  }
}
