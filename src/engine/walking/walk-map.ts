import { checkBounds, checkPoint, refuse } from "../acoustics/checks";
import type { Point, Rectangle, WallData } from "../acoustics/wall-data";
import { checkWalls } from "../acoustics/walls";
import { requireBoolean, requireChoice, requireNumber, requireObject } from "../rules/arguments";
import { atOnce, type Steps } from "../steps";
import { checkPoints, checkTeleports } from "./arguments";
import { DOOR_STATES, isLocked, readFloor, type DoorState } from "./barriers";
import { CellTree } from "./cell-tree";
import { Network, type Teleport } from "./network";
import { findRoutes, findStraightRoute, stretchesOf, type Route, type RouteOptions } from "./route";
import { squeezesAlong } from "./squeeze";
import { findStandingPlaces, type StandingPlace } from "./standing-places";

export type { DoorState, Route, RouteOptions, StandingPlace, Teleport };

/** One floor of a scene, in pixels. */
export interface WalkMapInput {
  walls: readonly WallData[];
  bounds: Rectangle;
  gridSize: number;
  teleports?: readonly Teleport[];
}

/** The ways on foot across one floor. A question that leads into a hopeless tangle of walls throws a `LimitError`. */
export interface WalkMap {
  /** For each target, the shortest route from `from`, or from the nearest of several; null if there is no way. */
  routes(from: Point | readonly Point[], targets: readonly Point[], options?: RouteOptions): (Route | null)[];
  /** The route in one straight line, found with no search; null if a wall or a locked door is across it. */
  straightRoute(from: Point, to: Point): Route | null;
  /** Whether a creature of this width is too big for a gap on a route. */
  squeezes(route: Route, widthPixels: number): boolean;
  /** Up to 24 well-spread places whose routes are `pixels` long, give or take the tolerance: one square by default. */
  placesAt(from: Point, pixels: number, options?: { tolerancePixels?: number }): StandingPlace[];
  /** `routes` and `placesAt` as generators. Other questions may be asked between their steps. */
  readonly inSteps: {
    routes(...question: Parameters<WalkMap["routes"]>): Steps<(Route | null)[]>;
    placesAt(...question: Parameters<WalkMap["placesAt"]>): Steps<StandingPlace[]>;
  };
  /** Does a sliver of the work that questions would otherwise do, for idle time. Returns whether there is more. */
  prepare(): boolean;
  /** Needs no rebuild. Throws for an id that is no door's. */
  setDoorState(wallId: string, state: DoorState): void;
  /** The walls left out for missing, non-finite or enormous coordinates. */
  readonly skippedWallIds: readonly string[];
}

/** Copies one floor's walls, and leaves the rest of the work to the questions that need it. */
export function createWalkMap(input: WalkMapInput): WalkMap {
  const { walls, bounds, gridSize, teleports = [] } = requireObject("input", input);
  checkWalls(walls);
  checkBounds(bounds);
  const box = { left: bounds.x, top: bounds.y, right: bounds.x + bounds.width, bottom: bounds.y + bounds.height };
  requireNumber("gridSize", gridSize, 1);
  checkTeleports(teleports);
  const { barriers, doors, skippedWallIds } = readFloor(walls, box);
  const network = new Network(new CellTree(barriers, box, gridSize), teleports);

  const inSteps: WalkMap["inSteps"] = {
    routes(from, targets, options = {}) {
      const { maxPixels = Infinity, widthPixels = 0, towards = false } = requireObject("options", options);
      if (isList(from)) checkPoints("from", from);
      else checkPoint("from", from);
      checkPoints("targets", targets);
      if (maxPixels !== Infinity) requireNumber("maxPixels", maxPixels, 0);
      requireNumber("widthPixels", widthPixels, 0);
      requireBoolean("towards", towards);
      network.tree.renewBudget();
      return findRoutes(network, isList(from) ? from : [from], targets, { maxPixels, widthPixels, towards });
    },

    placesAt(from, pixels, options = {}) {
      const { tolerancePixels = gridSize } = requireObject("options", options);
      checkPoint("from", from);
      requireNumber("pixels", pixels, 0);
      requireNumber("tolerancePixels", tolerancePixels, 0);
      network.tree.renewBudget();
      return findStandingPlaces(network, from, pixels, tolerancePixels);
    },
  };

  return {
    skippedWallIds,
    inSteps,
    routes: (...question) => atOnce(inSteps.routes(...question)),
    placesAt: (...question) => atOnce(inSteps.placesAt(...question)),

    straightRoute(from, to) {
      checkPoint("from", from);
      checkPoint("to", to);
      network.tree.renewBudget();
      return findStraightRoute(network, from, to);
    },

    squeezes(route, widthPixels) {
      checkPoints("route.path", route?.path);
      requireNumber("widthPixels", widthPixels, 0);
      network.tree.renewBudget();
      return stretchesOf(route).some((path) => squeezesAlong(network.tree, path, widthPixels));
    },

    prepare() {
      network.tree.renewBudget();
      return network.prepareCell();
    },

    setDoorState(wallId, state) {
      const door = doors.get(wallId) ?? refuse("wallId", "the id of a door");
      const wasLocked = isLocked(door);
      door.state = requireChoice("state", state, DOOR_STATES);
      if (isLocked(door) !== wasLocked) network.followLock(!wasLocked);
    },
  };
}

function isList(from: Point | readonly Point[]): from is readonly Point[] {
  return Array.isArray(from);
}
