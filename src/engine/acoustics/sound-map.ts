import { atOnce, type Steps } from "../steps";
import { doorwaysOnBestRoute } from "./best-route";
import { Borders } from "./borders";
import { checkBounds, checkPoint, refuse } from "./checks";
import { DoorLine } from "./door-line";
import { buildFloor, type Floor } from "./floor";
import { MAX_COORDINATE_PIXELS } from "./limits";
import { drawPlan, type Plan } from "./plan";
import { ON_A_WALL, RoomLocator } from "./room-locator";
import { Routes } from "./routes";
import { distanceToSegment, STEPS_PER_PIXEL, toSteps } from "./segments";
import type { Point, Rectangle, WallData } from "./wall-data";
import { checkWalls } from "./walls";

const DEFAULT_GAP_SQUARES = 0.2;

/** One floor of a scene, in pixels. */
export interface SoundMapInput {
  walls: readonly WallData[];
  bounds: Rectangle;
  gridSize: number;
}

/** What lies between two points. `doors + walls` equals `halvings`, except that both are 0 when it is infinite. */
export interface Explanation {
  halvings: number;
  doors: number;
  walls: number;
  /** One for each door counted, in order from the first point. */
  doorIds: string[];
}

/** The rooms of one floor, and how much a noise is muffled between any two points on it. */
export interface SoundMap {
  /** The larger of the route's count and the line's; Infinity when soundproof walls leave no route. */
  halvings(a: Point, b: Point): number;
  /** What `halvings` counted, more slowly. Of equal routes, it takes doors over walls, and doors near the line. */
  explain(a: Point, b: Point): Explanation;
  /** Needs no rebuild. Does nothing for a door that does not muffle, and throws for an id that is no door's. */
  setDoorOpen(wallId: string, open: boolean): void;
  /** The id of the nearest door within reach that an ear can be put to: shut or locked, not secret, and muffling. */
  nearestDoor(point: Point, reachPixels: number): string | null;
  /** The number of the enclosed room, with every door taken as shut. */
  roomAt(point: Point): number;
  /** The walls left out for missing, non-finite or enormous coordinates. */
  readonly skippedWallIds: readonly string[];
  /** The rooms and edges for drawing. Built on the first call and then shared, so it must not be changed. */
  plan(): Plan;
}

/** Maps one floor's walls, keeping no reference to them. Throws a `LimitError` for too many or too tangled walls. */
export function createSoundMap(input: SoundMapInput, rules: { gapSquares?: number } = {}): SoundMap {
  return atOnce(soundMapInSteps(input, rules));
}

/** The same, in steps. The walls are read in the first. */
export function* soundMapInSteps(input: SoundMapInput, rules: { gapSquares?: number }): Steps<SoundMap> {
  if (typeof input !== "object" || input === null) refuse("input", "an object with walls, bounds and gridSize");
  if (typeof rules !== "object" || rules === null) refuse("rules", "an object");
  const { walls, bounds, gridSize } = input;
  const { gapSquares = DEFAULT_GAP_SQUARES } = rules;
  checkWalls(walls);
  checkBounds(bounds);
  if (!Number.isFinite(gridSize) || gridSize <= 0) refuse("gridSize", "a number of pixels above 0");
  if (!Number.isFinite(gapSquares) || gapSquares < 0) refuse("gapSquares", "a number of 0 or more");
  const gapPixels = Math.min(gapSquares * gridSize, MAX_COORDINATE_PIXELS);
  const floor = yield* buildFloor(walls, bounds, gapPixels);
  yield;
  return new FloorSoundMap(floor);
}

/** One end of the last query, in steps. */
interface End extends Point {
  room: number;
}

class FloorSoundMap implements SoundMap {
  readonly skippedWallIds: readonly string[];
  readonly #floor: Floor;
  readonly #locator: RoomLocator;
  readonly #borders: Borders;
  readonly #routes: Routes;
  readonly #line: DoorLine;
  #drawnPlan: Plan | undefined;
  /** One end of a query is usually the same as last time, so the room of each is kept. */
  readonly #source: End = { x: NaN, y: NaN, room: ON_A_WALL };
  readonly #listener: End = { x: NaN, y: NaN, room: ON_A_WALL };

  constructor(floor: Floor) {
    this.skippedWallIds = floor.skippedWallIds;
    this.#floor = floor;
    this.#locator = new RoomLocator(floor.grid, floor.rooms);
    this.#borders = new Borders(floor);
    this.#routes = new Routes(this.#borders, floor.rooms.count);
    this.#line = new DoorLine(this.#borders, floor.grid.segments);
  }

  halvings(a: Point, b: Point): number {
    checkPoint("a", a);
    checkPoint("b", b);
    const ax = toSteps(a.x);
    const ay = toSteps(a.y);
    const bx = toSteps(b.x);
    const by = toSteps(b.y);
    const start = this.#locate(this.#source, ax, ay);
    const end = this.#locate(this.#listener, bx, by);
    const route =
      start === ON_A_WALL || end === ON_A_WALL
        ? this.#routeBetween(this.#locator.roomsTouching(ax, ay), this.#locator.roomsTouching(bx, by))
        : this.#routes.between(start, end);
    return this.#line.count(ax, ay, bx, by, route);
  }

  explain(a: Point, b: Point): Explanation {
    const halvings = this.halvings(a, b);
    if (halvings === 0 || halvings === Infinity) return { halvings, doors: 0, walls: 0, doorIds: [] };
    const ends = [toSteps(a.x), toSteps(a.y), toSteps(b.x), toSteps(b.y)] as const;
    let doorways = this.#line.list(...ends);
    if (doorways.length < halvings) doorways = this.#doorwaysOnRoute(...ends, halvings);
    const doorIds = doorways.map((doorway) => this.#borders.shutDoorIdsOf(doorway, "any")[0]!);
    return { halvings, doors: doorIds.length, walls: halvings - doorIds.length, doorIds };
  }

  setDoorOpen(wallId: string, open: boolean): void {
    if (this.#borders.setDoorOpen(wallId, open)) this.#routes.forget();
  }

  nearestDoor(point: Point, reachPixels: number): string | null {
    checkPoint("point", point);
    if (!Number.isFinite(reachPixels) || reachPixels < 0) refuse("reachPixels", "a number of 0 or more");
    return this.#line.nearestDoorId(toSteps(point.x), toSteps(point.y), reachPixels * STEPS_PER_PIXEL);
  }

  roomAt(point: Point): number {
    checkPoint("point", point);
    return this.#locator.roomAt(toSteps(point.x), toSteps(point.y));
  }

  plan(): Plan {
    return (this.#drawnPlan ??= drawPlan(this.#floor));
  }

  #locate(end: End, x: number, y: number): number {
    if (x !== end.x || y !== end.y) {
      end.x = x;
      end.y = y;
      end.room = this.#locator.soleRoomAt(x, y);
    }
    return end.room;
  }

  /** A point on a wall is in every room that it touches. Choosing one would make mirror images disagree. */
  #routeBetween(starts: readonly number[], ends: readonly number[]): number {
    let fewest = Infinity;
    for (const start of starts) for (const end of ends) fewest = Math.min(fewest, this.#routes.between(start, end));
    return fewest;
  }

  #doorwaysOnRoute(ax: number, ay: number, bx: number, by: number, halvings: number): number[] {
    const starts = this.#locator.roomsTouching(ax, ay);
    const ends = this.#locator.roomsTouching(bx, by).filter((end) => this.#routeBetween(starts, [end]) === halvings);
    const line = Float64Array.of(ax, ay, bx, by);
    const { segments } = this.#floor.grid;
    return doorwaysOnBestRoute(this.#borders, this.#routes, starts, ends, halvings, (doorway) => {
      const edge = this.#borders.doorwayEdges[doorway]!;
      const middle = (axis: number): number => (segments[4 * edge + axis]! + segments[4 * edge + 2 + axis]!) / 2;
      return distanceToSegment(line, 0, middle(0), middle(1));
    });
  }
}
