import type { Point } from "../acoustics/wall-data";
import { pixelsAlong, pixelsBetween } from "../walking/geometry";
import { stretchesOf } from "../walking/route";
import type { Route, WalkMap } from "../walking/walk-map";
import { directionOf, distanceFeet, lowest, spaceNearest, type Direction } from "./distance";
import type { Body, SceneGrid, SceneMap } from "./scene-map";

/** A route as it is counted at the table. */
export interface Count {
  /** By the scene's ruler, between the nearest occupied spaces. */
  feet: number;
  /** Where the walker comes from at the last, as the goal sees it; null if it takes no step there. */
  heading: Direction | null;
}

/** A leg between the centres of spaces that clips a wall needs no longer a detour than this. */
const MAX_DETOUR_SPACES = 2;

/** The centres of the spaces in which a path turns. */
function turnsOf(grid: SceneGrid, path: readonly Point[]): Point[] {
  return path.slice(1, -1).map((turn) => grid.centreOfSpace(turn));
}

function spacesAround(grid: SceneGrid, { x, y }: Point): Point[] {
  const offsets = [-grid.spacePixels / 4, grid.spacePixels / 4];
  return offsets.flatMap((dx) => offsets.map((dy) => grid.centreOfSpace({ x: x + dx, y: y + dy })));
}

/** Moved to the centres of spaces, a leg may clip a corner that the taut path just missed, such as a door's far jamb. */
function turnsBetween(grid: SceneGrid, walk: WalkMap, from: Point, to: Point): Point[] {
  if (walk.straightRoute(from, to)) return [];
  const [detour] = walk.routes(from, [to], {
    maxPixels: pixelsBetween(from, to) + MAX_DETOUR_SPACES * grid.spacePixels,
  });
  if (!detour || detour.teleportLegs.length > 0) return [];
  // A diagonal that only grazes a corner turns in the space where it ends, so the spaces beside it are tried too.
  const shared = detour.path
    .slice(1, -1)
    .flatMap((turn) => spacesAround(grid, turn))
    .filter((space) => walk.straightRoute(from, space) && walk.straightRoute(space, to));
  const best = lowest(shared, (space) => pixelsAlong([from, space, to]));
  return best ? [best] : turnsOf(grid, detour.path);
}

/** The turns found so far between the centres of two spaces. Those who walk together round the same corners share them. */
export type KnownTurns = Map<string, Point[]>;

/** The waypoints that a GM would click to take the ruler along a taut path. */
function waypointsAlong(grid: SceneGrid, walk: WalkMap, path: readonly Point[], known: KnownTurns): Point[] {
  if (path.length === 2) return [...path];
  const rough = [path[0]!, ...turnsOf(grid, path), path.at(-1)!];
  const all = rough.flatMap((to, at) => {
    const from = rough[at - 1];
    if (!from) return [to];
    const leg = [from.x, from.y, to.x, to.y].join();
    if (!known.has(leg)) known.set(leg, turnsBetween(grid, walk, from, to));
    return [...known.get(leg)!, to];
  });
  // A curved wall gives a staircase of spaces, which a GM would cut across.
  const kept = [all[0]!];
  for (let at = 1; at < all.length - 1; at++) {
    if (!walk.straightRoute(kept.at(-1)!, all[at + 1]!)) kept.push(all[at]!);
  }
  kept.push(all.at(-1)!);
  // A centre that lies on a wall is on both sides of it, and would let the ruler through.
  const spaceFeet = feetThrough(grid, [path[0]!, { x: path[0]!.x + grid.spacePixels, y: path[0]!.y }], 0);
  return feetThrough(grid, kept, 0) < feetThrough(grid, path, 0) - spaceFeet ? [...path] : kept;
}

/** The whole of a climb is put on the longest leg, where it costs the least. */
function feetThrough(grid: SceneGrid, waypoints: readonly Point[], rise: number): number {
  const legEnds = [...waypoints.keys()].slice(1);
  const top = lowest(legEnds, (end) => -pixelsBetween(waypoints[end - 1]!, waypoints[end]!))!;
  return grid.measurePathFeet(waypoints.map(({ x, y }, at) => ({ x, y, elevation: at < top ? 0 : rise, level: null })));
}

function headingOf(path: readonly Point[]): Direction | null {
  const [before, end] = [path.at(-2)!, path.at(-1)!];
  return pixelsBetween(before, end) > 0 ? directionOf(end, before) : null;
}

/** Counts a route that runs between the centres of two bodies. */
export function countRoute(map: SceneMap, route: Route, walker: Body, goal: Body, known: KnownTurns): Count {
  if (route.path.length === 2) return { feet: distanceFeet(map, walker, goal), heading: headingOf(route.path) };
  const walk = walker.position.floor.walk();
  const stretches = stretchesOf(route).map((path) => waypointsAlong(map.grid, walk, path, known));
  const first = stretches[0]!;
  const last = stretches.at(-1)!;
  const heading = headingOf(last);
  first[0] = spaceNearest(walker, first[1]!);
  last[last.length - 1] = spaceNearest(goal, last.at(-2)!);
  const rise = goal.position.elevation - walker.position.elevation;
  const feet = stretches.reduce((sum, each) => sum + feetThrough(map.grid, each, each === last ? rise : 0), 0);
  return { feet, heading };
}
