import { checkPoint, refuse } from "./checks";
import { Doors, NO_DOOR } from "./doors";
import { SegmentGrid } from "./segment-grid";
import { crossingSteps, distanceToSegment, isSameCrossing, STEPS_PER_PIXEL, toSteps } from "./segments";
import type { Point, WallData } from "./wall-data";
import { checkWalls, isBroken, isDoor, isWellFormed, segmentsOf, SENSE, stopsSound } from "./walls";

const CELLS_PER_WALL = 0.5;
const FIRST_STRETCH_CELLS = 2;
const DIRECTION = { both: 0, left: 1, right: 2 } as const;

/** How a wall restricts each sense, as one of `SENSE`. No door stops a charge. */
const RESTRICTIONS = {
  sight: (wall: WallData): number => wall.sight ?? SENSE.normal,
  light: (wall: WallData): number => wall.light ?? SENSE.normal,
  sound: (wall: WallData): number => (stopsSound(wall) && !isBroken(wall) ? SENSE.normal : SENSE.none),
  move: (wall: WallData): number =>
    !isDoor(wall) && (wall.move ?? SENSE.normal) === SENSE.normal ? SENSE.normal : SENSE.none,
};

export type Sense = keyof typeof RESTRICTIONS;

/** The walls of one floor that stop sight, light, sound or a charge. */
export interface Barriers {
  /**
   * Whether nothing blocks the line. A wall on which either point stands does not.
   * The shares, from 0 to 1, narrow the test to a stretch of the line.
   */
  isClear(from: Point, to: Point, startShare?: number, endShare?: number): boolean;
  /** How many steps of a path, from its start, are blocked both ways from a viewpoint. It may count too few. */
  countHidden(viewpoint: Point, path: readonly Point[]): number;
  /** Needs no rebuild. Does nothing for a door that never blocks, and throws for an id that is no door's. */
  setDoorOpen(wallId: string, open: boolean): void;
}

interface Barrier {
  restriction: number;
  direction: number;
  door: number;
  /** A window's threshold, or 0 if it has none. */
  thresholdSteps: number;
}

/** Indexes walls for one sense, with Foundry's meanings. Skips malformed walls. */
export function createBarriers(walls: readonly WallData[], sense: Sense, pixelsPerUnit = 1): Barriers {
  checkWalls(walls);
  if (!Object.hasOwn(RESTRICTIONS, sense)) refuse("sense", '"sight", "light", "sound" or "move"');
  const doors = new Doors(walls.length);
  const blocking: WallData[] = [];
  const barriers: Barrier[] = [];
  walls.forEach((wall, index) => {
    const door = doors.add(wall, index);
    if (!isWellFormed(wall)) return;
    const restriction = RESTRICTIONS[sense](wall);
    if (restriction === SENSE.none) return;
    const thresholdUnits = sense === "sight" || sense === "light" ? (wall.threshold?.[sense] ?? 0) : 0;
    const direction = sense === "sound" ? DIRECTION.both : (wall.dir ?? DIRECTION.both);
    blocking.push(wall);
    barriers.push({ restriction, direction, door, thresholdSteps: thresholdUnits * pixelsPerUnit * STEPS_PER_PIXEL });
  });
  return new IndexedBarriers(new SegmentGrid(segmentsOf(blocking), CELLS_PER_WALL), barriers, doors);
}

class IndexedBarriers implements Barriers {
  readonly #grid: SegmentGrid;
  readonly #barriers: readonly Barrier[];
  readonly #doors: Doors;
  /** The steps of one move are mostly hidden by the same wall, so it is tried first. */
  #lastBlocker = -1;
  /** So are a creature's next moves, from one who stands still. */
  readonly #blockerByViewpoint = new WeakMap<Point, number>();

  constructor(grid: SegmentGrid, barriers: readonly Barrier[], doors: Doors) {
    this.#grid = grid;
    this.#barriers = barriers;
    this.#doors = doors;
  }

  isClear(from: Point, to: Point, startShare = 0, endShare = 1): boolean {
    checkPoint("from", from);
    checkPoint("to", to);
    const grid = this.#grid;
    const ax = toSteps(from.x);
    const ay = toSteps(from.y);
    const bx = toSteps(to.x);
    const by = toSteps(to.y);
    const dx = bx - ax;
    const dy = by - ay;
    const lengthSteps = Math.sqrt(dx * dx + dy * dy);
    const startSteps = startShare * lengthSteps;
    const endSteps = endShare * lengthSteps;
    if (this.#lastBlocker >= 0) {
      const steps = crossingSteps(grid.segments, this.#lastBlocker, ax, ay, bx, by);
      if (steps >= startSteps && steps <= endSteps && !this.#isOpenFrom(this.#lastBlocker, ax, ay)) return false;
    }

    // A long line is nearly always stopped early, so it is searched in stretches that double.
    let limitedSteps = -1;
    let stretchShare = (FIRST_STRETCH_CELLS * grid.cellSteps) / lengthSteps;
    for (let near = startShare; near < endShare; near += stretchShare, stretchShare *= 2) {
      const far = Math.min(near + stretchShare, endShare);
      const count = grid.search(ax + near * dx, ay + near * dy, ax + far * dx, ay + far * dy, 0);
      for (let at = 0; at < count; at++) {
        const barrier = grid.found[at]!;
        const steps = crossingSteps(grid.segments, barrier, ax, ay, bx, by);
        if (steps < startSteps || steps > endSteps || this.#isOpenFrom(barrier, ax, ay)) continue;
        if (this.#barriers[barrier]!.restriction !== SENSE.limited) {
          this.#lastBlocker = barrier;
          return false;
        }
        if (limitedSteps >= 0 && !isSameCrossing(steps, limitedSteps)) return false;
        limitedSteps = steps;
      }
    }
    return true;
  }

  countHidden(viewpoint: Point, path: readonly Point[]): number {
    const { segments } = this.#grid;
    const x = toSteps(viewpoint.x);
    const y = toSteps(viewpoint.y);
    let blocker = this.#blockerByViewpoint.get(viewpoint) ?? -1;
    if (!this.#blocksBothWays(blocker)) blocker = -1;
    for (let count = 0; count < path.length; count++) {
      const step = path[count]!;
      if (blocker >= 0 && crossingSteps(segments, blocker, x, y, toSteps(step.x), toSteps(step.y)) >= 0) continue;
      this.#lastBlocker = -1;
      if (this.isClear(viewpoint, step) || !this.#blocksBothWays(this.#lastBlocker)) return count;
      blocker = this.#lastBlocker;
      this.#blockerByViewpoint.set(viewpoint, blocker);
    }
    return path.length;
  }

  setDoorOpen(wallId: string, open: boolean): void {
    this.#doors.setOpen(wallId, open);
  }

  /** Whether it is a plain wall or a shut door, which block alike from everywhere. */
  #blocksBothWays(barrier: number): boolean {
    if (barrier < 0) return false;
    const { restriction, direction, door } = this.#barriers[barrier]!;
    return (
      restriction === SENSE.normal && direction === DIRECTION.both && (door === NO_DOOR || !this.#doors.isOpen[door])
    );
  }

  /** Whether it is an open door, the open side of a one-way wall, or a window at the right distance. */
  #isOpenFrom(barrier: number, x: number, y: number): boolean {
    const { restriction, direction, door, thresholdSteps } = this.#barriers[barrier]!;
    const { segments } = this.#grid;
    if (door !== NO_DOOR && this.#doors.isOpen[door]) return true;
    if (restriction >= SENSE.proximity && thresholdSteps > 0) {
      const steps = distanceToSegment(segments, barrier, x, y);
      if (restriction === SENSE.proximity ? steps <= thresholdSteps : steps > thresholdSteps) return true;
    }
    if (direction === DIRECTION.both) return false;
    const x0 = segments[4 * barrier]!;
    const y0 = segments[4 * barrier + 1]!;
    const side = (segments[4 * barrier + 2]! - x0) * (y - y0) - (segments[4 * barrier + 3]! - y0) * (x - x0);
    return direction === (side < 0 ? DIRECTION.right : DIRECTION.left);
  }
}
