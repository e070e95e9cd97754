import type { Point } from "../acoustics/wall-data";
import { isLocked, type Door } from "./barriers";
import { pixelsAlong, sideOf, type Line } from "./geometry";
import { comesAgainst } from "./legs";
import type { Network } from "./network";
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
export function findRoutes(
  network: Network,
  origins: readonly Point[],
  targets: readonly Point[],
  options: Required<RouteOptions>,
): (Route | null)[] {
  const { maxPixels, widthPixels, towards } = options;
  const searchFor = (points: readonly Point[], limitPixels: number): (Route | null)[] => {
    const search = new Search(network, origins, towards ? "backwards" : "forwards", limitPixels);
    return points.map((point) => {
      const trail: Place[] = [];
      for (let place = search.reach(point); place; place = place.previous) trail.push(place);
      if (trail.length === 0) return null;
      const originIndex = search.origins.indexOf(trail.at(-1));
      const route = describe(network, towards ? trail : trail.reverse(), widthPixels, originIndex);
      return route.pixels <= maxPixels ? route : null;
    });
  };
  const routes = searchFor(targets, slackPixelsFor(maxPixels, network.tree.gridSize));
  if (maxPixels === Infinity) return routes;
  // A locked door is used only if there is no other way, and the other way may lie past the limit.
  const doubtful = [...routes.keys()].filter((at) => routes[at]?.lockedDoorIds.length);
  if (doubtful.length === 0) return routes;
  searchFor(
    doubtful.map((at) => targets[at]!),
    Infinity,
  ).forEach((route, at) => (routes[doubtful[at]!] = route));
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
    const path = pullTaut(network, walk);
    if (route.path.length > 0) route.teleportLegs.push(route.path.length - 1);
    route.path.push(...path.map(({ x, y }) => ({ x, y })));
    route.pixels += pixelsAlong(path);
    route.squeezes ||= squeezesAlong(network.tree, path, widthPixels);
    for (const door of path.slice(1).flatMap((to, at) => shutDoorsOn(network, path[at]!, to))) {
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

function shutDoorsOn(network: Network, from: Place, to: Place): Door[] {
  const shareAt = ({ a, b }: Line): number => sideOf(a, b, from) / (sideOf(a, b, from) - sideOf(a, b, to));
  return network
    .passablesAlong(from, to)
    .filter((barrier) => barrier.door && barrier.door.state !== "open" && comesAgainst(from, to, barrier))
    .sort((one, other) => shareAt(one) - shareAt(other))
    .map(({ door }) => door!);
}
