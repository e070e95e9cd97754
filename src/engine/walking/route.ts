import type { Point } from "../acoustics/wall-data";
import type { Steps } from "../steps";
import { isLocked } from "./barriers";
import { passDoors } from "./doorways";
import { pixelsAlong } from "./geometry";
import type { Network } from "./network";
import { PausedSearch } from "./paused-search";
import type { Place } from "./place";
import { Search } from "./search";
import { squeezesAlong } from "./squeeze";
import { pullTaut } from "./taut";

/** The way from one point to another on foot. */
export interface Route {
  /** From where the walker starts to where they stop, turning only to get round something. */
  path: Point[];
  /** The length of the path, without its teleport legs. */
  pixels: number;
  /** The shut doors passed, in order. */
  doorIds: string[];
  /** Those of them that are locked or secret. No way has fewer. */
  lockedDoorIds: string[];
  /** Whether a creature `widthPixels` wide is too big for a gap on the way. */
  squeezes: boolean;
  /** The legs that are jumps. Leg `n` runs from `path[n]` to `path[n + 1]`. */
  teleportLegs: number[];
  /** Which of several origins is nearest; 0 if there is only one. */
  originIndex: number;
}

/** What may be asked of a route. */
export interface RouteOptions {
  /** A longer route is given as null. It never changes which route is chosen. */
  maxPixels?: number;
  /** The walker's width, for `squeezes`. It never changes which route is chosen. */
  widthPixels?: number;
  /** Whether the targets do the walking, so that each path runs from its target to the origin. */
  towards?: boolean;
}

/** How far to search for routes of up to `pixels`, given that they are longer until they are pulled taut. */
export function slackPixelsFor(pixels: number, gridSize: number): number {
  return 1.15 * pixels + 3 * gridSize;
}

/** The route for each target from the nearest origin, or null. */
export function* findRoutes(
  network: Network,
  origins: readonly Point[],
  targets: readonly Point[],
  options: Required<RouteOptions>,
): Steps<(Route | null)[]> {
  const { maxPixels, widthPixels, towards } = options;
  const routes: (Route | null)[] = targets.map(() => null);

  /** Fills in these routes, and returns those whose locked doors might be avoided by a way past the limit. */
  function* searchFor(indexes: readonly number[], limitPixels: number): Steps<number[]> {
    const search = new PausedSearch(
      () => new Search(network, origins, towards ? "backwards" : "forwards", limitPixels),
    );
    const doubtful: number[] = [];
    for (const at of indexes) {
      const trail: Place[] = [];
      for (let place = yield* search.reach(targets[at]!); place; place = place.previous) trail.push(place);
      const originIndex = search.latest.origins.indexOf(trail.at(-1));
      const route = trail.length > 0 && describe(network, towards ? trail : trail.reverse(), widthPixels, originIndex);
      routes[at] = route && route.pixels <= maxPixels ? route : null;
      const locks = routes[at]?.lockedDoorIds.length ?? 0;
      if (locks > 1 || (locks === 1 && !search.latest.isTargetLockedIn)) doubtful.push(at);
    }
    return doubtful;
  }

  const doubtful = yield* searchFor([...targets.keys()], slackPixelsFor(maxPixels, network.tree.gridSize));
  if (doubtful.length > 0 && maxPixels < Infinity) yield* searchFor(doubtful, Infinity);
  return routes;
}

/** The route in one straight line; null if a wall or a locked door is across it. */
export function findStraightRoute(network: Network, from: Point, to: Point): Route | null {
  const start = network.placeAt(from, "start");
  const finish = network.placeAt(to, "finish");
  return start && finish && network.locksAlong([start, finish]) === 0 ? describe(network, [start, finish], 0, 0) : null;
}

/** The parts of a route's path that lie between its teleports. */
export function stretchesOf({ path, teleportLegs }: Route): Point[][] {
  const starts = [0, ...teleportLegs.map((leg) => leg + 1)];
  return starts.map((start, at) => path.slice(start, starts[at + 1]));
}

function describe(network: Network, trail: readonly Place[], widthPixels: number, originIndex: number): Route {
  const route: Route = {
    path: [],
    pixels: 0,
    doorIds: [],
    lockedDoorIds: [],
    squeezes: false,
    teleportLegs: [],
    originIndex,
  };
  for (const walk of walksOf(trail)) {
    const { path, shutDoors } = passDoors(network, pullTaut(network, walk));
    if (route.path.length > 0) route.teleportLegs.push(route.path.length - 1);
    route.path.push(...path.map(({ x, y }) => ({ x, y })));
    route.pixels += pixelsAlong(path);
    route.squeezes ||= squeezesAlong(network.tree, path, widthPixels);
    for (const door of shutDoors.map((barrier) => barrier.door!)) {
      route.doorIds.push(door.id);
      if (isLocked(door)) route.lockedDoorIds.push(door.id);
    }
  }
  return route;
}

/** The stretches between teleports. */
function walksOf(trail: readonly Place[]): Place[][] {
  const walks: Place[][] = [];
  for (const place of trail) {
    if (place.role === "start") walks.push([]);
    walks.at(-1)!.push(place);
  }
  return walks;
}
