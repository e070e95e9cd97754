import type { Point } from "../acoustics/wall-data";
import { ROUNDING_FEET } from "../rules/noise";
import type { Steps } from "../steps";
import { girthPixels } from "./distance";
import { bestOf, waysOnFloor, type Way } from "./floor-ways";
import type { Floor } from "./floors";
import { ONE_SPACE, type Body, type MapPosition, type Position, type SceneMap } from "./scene-map";

export type { Way };

/** Where a lift joins every floor to every other, the orders to try them in grow fast. */
const MAX_FLIGHTS = 3;
const MAX_PLACES = 24;
/** How much longer a path is than the ruler makes it: from 0.71 to 1.41 on a diagonal, by the scene's rule. */
const STRETCHES = [1, 1.1, 0.9, 1.2, 0.8, 1.3, 0.7, 1.4];

function bodyAt(map: SceneMap, position: Position): Body {
  return { position: map.locate(position), spaces: ONE_SPACE };
}

function joinByStairs(first: Way, second: Way): Way {
  const jumpLeg = first.path.length - 1;
  return {
    ...second,
    feet: first.feet + second.feet,
    path: [...first.path, ...second.path],
    teleportLegs: [...first.teleportLegs, jumpLeg, ...second.teleportLegs.map((leg) => jumpLeg + 1 + leg)],
    doorIds: [...first.doorIds, ...second.doorIds],
    lockedDoorIds: [...first.lockedDoorIds, ...second.lockedDoorIds],
    squeezes: first.squeezes || second.squeezes,
  };
}

/** The ways of walkers who share a floor. Stairs are tried only if a goal is elsewhere, and never back to a floor left. */
function* waysFromFloor(
  map: SceneMap,
  goals: readonly Body[],
  walkers: readonly Body[],
  maxFeet: number,
  floorsLeft: readonly Floor[],
): Steps<(Way | null)[]> {
  const { floor } = walkers[0]!.position;
  let ways = yield* waysOnFloor(map, goals, walkers, maxFeet);
  if (floorsLeft.length === MAX_FLIGHTS || goals.every(({ position }) => position.floor === floor)) return ways;
  const stairs = floor.stairs().filter(({ to }) => !floorsLeft.includes(map.locate(to).floor));
  const landings = stairs.map(({ to }) => bodyAt(map, to));
  const onwards = yield* waysFromAnywhere(map, goals, landings, maxFeet, [...floorsLeft, floor]);
  for (const [flight, onward] of onwards.entries()) {
    if (!onward) continue;
    const toStairs = yield* waysOnFloor(map, [bodyAt(map, stairs[flight]!.from)], walkers, maxFeet);
    ways = toStairs.map((way, at) => bestOf([ways[at]!, way && joinByStairs(way, onward)]));
  }
  return ways;
}

function* waysFromAnywhere(
  map: SceneMap,
  goals: readonly Body[],
  walkers: readonly Body[],
  maxFeet: number,
  floorsLeft: readonly Floor[],
): Steps<(Way | null)[]> {
  const ways = new Map<Body, Way | null>();
  for (const floor of new Set(walkers.map(({ position }) => position.floor))) {
    const here = walkers.filter(({ position }) => position.floor === floor);
    const found = yield* waysFromFloor(map, goals, here, maxFeet, floorsLeft);
    found.forEach((way, at) => ways.set(here[at]!, way));
  }
  return walkers.map((walker) => ways.get(walker) ?? null);
}

/** For each walker, the way to the nearest goal; null if there is none within `maxFeet`. A floor takes one search. */
export function* waysTo(
  map: SceneMap,
  goals: readonly Body[],
  walkers: readonly Body[],
  { maxFeet = Infinity }: { maxFeet?: number } = {},
): Steps<(Way | null)[]> {
  const ways = yield* waysFromAnywhere(map, goals, walkers, maxFeet, []);
  return ways.map((way) => (way && way.feet <= maxFeet + ROUNDING_FEET ? way : null));
}

/** Somewhere to stand, and the way from there to the body that it was measured from. */
export interface PlaceOnFoot {
  position: MapPosition;
  way: Way;
}

/** Up to 24 spread-out places on a body's floor that are this far from it on foot, give or take a space. */
export function* placesOnFoot(map: SceneMap, from: Body, feet: number): Steps<PlaceOnFoot[]> {
  const { elevation, level, floor } = from.position;
  const walk = floor.walk();
  const toleranceFeet = map.grid.spacePixels * map.feetPerPixel + ROUNDING_FEET;
  const standAt = (point: Point): Body => {
    const centre = map.grid.centreOfSpace(point);
    // Looking a little past the centre finds a wall that runs through it.
    const past = { x: centre.x + (centre.x - point.x) / 4, y: centre.y + (centre.y - point.y) / 4 };
    const { x, y } = walk.straightRoute(point, past)?.doorIds.length === 0 ? centre : point;
    return bodyAt(map, { x, y, elevation, level });
  };
  const places = new Map<string, PlaceOnFoot>();
  for (const stretch of STRETCHES) {
    if (places.size >= MAX_PLACES) break;
    const pixels = stretch * (feet / map.feetPerPixel + girthPixels(from));
    const spots = yield* walk.inSteps.placesAt(from.position, pixels, { tolerancePixels: map.grid.spacePixels / 2 });
    const bodies = spots.map(({ point }) => standAt(point));
    const ways = yield* waysTo(map, [from], bodies, { maxFeet: feet + toleranceFeet });
    ways.forEach((way, at) => {
      const { position } = bodies[at]!;
      if (way && way.feet >= feet - toleranceFeet) places.set(`${position.x} ${position.y}`, { position, way });
    });
  }
  return [...places.values()].slice(0, MAX_PLACES);
}
