import { ROUNDING_FEET } from "../rules/noise";
import { stepThrough, type Steps } from "../steps";
import type { Route } from "../walking/walk-map";
import { girthPixels, lowest, nearestFirst, pixelsWithin } from "./distance";
import { countRoute, type Count, type KnownTurns } from "./count-route";
import type { Body, SceneMap } from "./scene-map";

/** Many maps draw their doors under a space wide, and nobody squeezes through those. */
const WIDTH_SHARE = 0.75;

/** How a walker gets to a goal. The path runs from the walker's centre to the goal's. */
export interface Way extends Count, Pick<Route, "path" | "teleportLegs" | "doorIds" | "lockedDoorIds" | "squeezes"> {
  goalIndex: number;
}

/** The way with the fewest locked doors, and of those the shortest. */
export function bestOf(ways: readonly (Way | null)[]): Way | null {
  const found = ways.filter((way) => way !== null);
  const fewestLocks = Math.min(...found.map(({ lockedDoorIds }) => lockedDoorIds.length));
  return lowest(found, ({ feet, lockedDoorIds }) => (lockedDoorIds.length > fewestLocks ? Infinity : feet)) ?? null;
}

function wayAlong(
  map: SceneMap,
  route: Route,
  walker: Body,
  goals: readonly Body[],
  goalIndex: number,
  known: KnownTurns,
): Way {
  const { path, teleportLegs, doorIds, lockedDoorIds } = route;
  const widthPixels = WIDTH_SHARE * (map.grid.spacePixels + 2 * girthPixels(walker));
  return {
    ...countRoute(map, route, walker, goals[goalIndex]!, known),
    path,
    teleportLegs,
    doorIds,
    lockedDoorIds,
    squeezes: walker.position.floor.walk().squeezes(route, widthPixels),
    goalIndex,
  };
}

/** No route of this many feet is longer. A diagonal may count as one space, and a route runs between centres. */
function mostPixels(map: SceneMap, feet: number, bodies: readonly Body[]): number {
  const girth = bodies.reduce((most, body) => Math.max(most, girthPixels(body)), 0);
  return Math.SQRT2 * (pixelsWithin(map, feet) + 2 * girth + map.grid.spacePixels);
}

/** The ways of walkers who share a floor to the goals on that storey. A way may be somewhat over `maxFeet`. */
export function* waysOnFloor(
  map: SceneMap,
  goals: readonly Body[],
  walkers: readonly Body[],
  maxFeet: number,
): Steps<(Way | null)[]> {
  const { floor, level } = walkers[0]!.position;
  const indexes = [...goals.keys()].filter(
    (at) => goals[at]!.position.level === level && goals[at]!.position.floor.storey === floor.storey,
  );
  if (indexes.length === 0) return walkers.map(() => null);
  const goalsHere = indexes.map((at) => goals[at]!);
  const walk = floor.walk();
  const known: KnownTurns = new Map();

  /** The way to the nearest goal in a straight line, and whether any other is nearer as the ghost flies. */
  function lookFrom(walker: Body): { way: Way | null; isBest: boolean } {
    let nearestFeet: number | undefined;
    for (const { other, distanceFeet: feet } of nearestFirst(map, walker, goalsHere)) {
      nearestFeet ??= feet;
      if (feet > maxFeet + ROUNDING_FEET) break;
      const route = walk.straightRoute(walker.position, other.position);
      if (route)
        return { way: wayAlong(map, route, walker, goals, goals.indexOf(other), known), isBest: feet === nearestFeet };
    }
    return { way: null, isBest: false };
  }

  const looks = yield* stepThrough(walkers, lookFrom);
  const ways = looks.map(({ way }) => way);
  const hindered = [...looks.keys()].filter((at) => !looks[at]!.isBest);
  if (hindered.length === 0) return ways;
  const routes = yield* walk.inSteps.routes(
    goalsHere.map(({ position }) => position),
    hindered.map((at) => walkers[at]!.position),
    { towards: true, maxPixels: mostPixels(map, maxFeet, [...goals, ...walkers]) },
  );
  yield* stepThrough(hindered, (at, asked) => {
    const route = routes[asked];
    if (route)
      ways[at] = bestOf([ways[at]!, wayAlong(map, route, walkers[at]!, goals, indexes[route.originIndex]!, known)]);
  });
  return ways;
}
