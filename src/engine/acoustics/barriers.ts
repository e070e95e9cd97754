import { checkPoint, refuse } from "./checks";
import { Doors, NO_DOOR } from "./doors";
import { SegmentGrid } from "./segment-grid";
import { crossingSteps, isSameCrossing, toSteps } from "./segments";
import type { Point, WallData } from "./wall-data";
import { checkWalls, isDoor, isWellFormed, segmentsOf, SENSE } from "./walls";

const CELLS_PER_WALL = 0.5;
const DIRECTION = { both: 0, left: 1, right: 2 } as const;

/** The walls of one floor that stop sight, or a charge. */
export interface Barriers {
  /** Whether nothing blocks the line. A wall on which either point stands does not. */
  isClear(from: Point, to: Point): boolean;
  /** Needs no rebuild. Does nothing for a door that never blocks, and throws for an id that is no door's. */
  setDoorOpen(wallId: string, open: boolean): void;
}

function blocksSight({ sight }: WallData): boolean {
  // A proximity wall is a window.
  return sight !== SENSE.none && sight !== SENSE.proximity;
}

function blocksCharge(wall: WallData): boolean {
  return !isDoor(wall) && (wall.move ?? SENSE.normal) === SENSE.normal;
}

/** Indexes walls for sight, with Foundry's meanings, or for a charge, which no door stops. Skips malformed walls. */
export function createBarriers(walls: readonly WallData[], sense: "sight" | "move"): Barriers {
  checkWalls(walls);
  if (sense !== "sight" && sense !== "move") refuse("sense", '"sight" or "move"');
  const blocks = sense === "sight" ? blocksSight : blocksCharge;
  const doors = new Doors(walls.length);
  const barriers: WallData[] = [];
  const doorOfBarrier: number[] = [];
  walls.forEach((wall, index) => {
    const door = doors.add(wall, index);
    if (!isWellFormed(wall) || !blocks(wall)) return;
    barriers.push(wall);
    doorOfBarrier.push(door);
  });
  const grid = new SegmentGrid(segmentsOf(barriers), CELLS_PER_WALL);
  const directions = barriers.map((wall) => wall.dir ?? DIRECTION.both);
  const isLimited = barriers.map((wall) => sense === "sight" && wall.sight === SENSE.limited);
  const { segments, found } = grid;

  const isOpenFrom = (barrier: number, x: number, y: number): boolean => {
    const door = doorOfBarrier[barrier]!;
    if (door !== NO_DOOR && doors.isOpen[door]) return true;
    const x0 = segments[4 * barrier]!;
    const y0 = segments[4 * barrier + 1]!;
    const side = (segments[4 * barrier + 2]! - x0) * (y - y0) - (segments[4 * barrier + 3]! - y0) * (x - x0);
    return directions[barrier] === (side < 0 ? DIRECTION.right : DIRECTION.left);
  };

  return {
    isClear(from, to) {
      checkPoint("from", from);
      checkPoint("to", to);
      const ax = toSteps(from.x);
      const ay = toSteps(from.y);
      const bx = toSteps(to.x);
      const by = toSteps(to.y);
      const count = grid.search(ax, ay, bx, by, 0);
      let limitedSteps = -1;
      for (let at = 0; at < count; at++) {
        const barrier = found[at]!;
        const steps = crossingSteps(segments, barrier, ax, ay, bx, by);
        if (steps < 0 || isOpenFrom(barrier, ax, ay)) continue;
        if (!isLimited[barrier] || (limitedSteps >= 0 && !isSameCrossing(steps, limitedSteps))) return false;
        limitedSteps = steps;
      }
      return true;
    },

    setDoorOpen: (wallId, open) => void doors.setOpen(wallId, open),
  };
}
