import { Budget } from "../acoustics/limits";
import type { Point } from "../acoustics/wall-data";
import { isSolid, type Barrier } from "./barriers";
import { Cell, type Contents } from "./cell";
import { cornersAt } from "./corners";
import { isInBox, meetsBox, pixelsFrom, TOUCH_PIXELS, type Box } from "./geometry";
import { findJoints, sealsAt } from "./joints";
import { Place } from "./place";

/** A gap this narrow is a slip of the mapmaker's hand, as it is to the sound map. */
const CRACK_SQUARES = 0.2;
/** How far a route keeps from a corner that it turns round. */
const CORNER_OFFSET_SQUARES = 0.04;

const WALLS_PER_CELL = 28;
const MIN_CELL_SQUARES = 1;
const MAX_CELL_SQUARES = 16;
/** Cells grow past their usual limit on a scene so vast that it would be more cells across than this. */
const MAX_OPEN_CELLS_ACROSS = 64;
/** Just off the middle, so that no wall lies along a border. */
const SPLIT_SHARE = 0.4986137;

/** The floor, halved again and again until each cell has few walls. It splits only where it is looked at. */
export class CellTree {
  readonly gridSize: number;
  readonly root: Cell;
  #budget = new Budget();
  readonly #crackPixels: number;
  readonly #offsetPixels: number;
  /** A cell has the corners just outside it, so it needs every wall that could be sealed to something near those. */
  readonly #marginPixels: number;
  readonly #maxCellPixels: number;

  constructor(barriers: readonly Barrier[], box: Box, gridSize: number) {
    this.gridSize = gridSize;
    this.#crackPixels = CRACK_SQUARES * gridSize + TOUCH_PIXELS;
    this.#offsetPixels = CORNER_OFFSET_SQUARES * gridSize;
    this.#marginPixels = this.#crackPixels + 2 * this.#offsetPixels;
    this.root = new Cell(box, barriers);
    this.#maxCellPixels = Math.max(MAX_CELL_SQUARES * gridSize, this.root.sizePixels / MAX_OPEN_CELLS_ACROSS);
  }

  /** Each question gets a full allowance of work. */
  renewBudget(): void {
    this.#budget = new Budget();
  }

  /** Charges for comparing things with a cell's walls, if it is crowded. Throws a `LimitError` in a tangle. */
  spendOn(cell: Cell, comparisonsPerWall: number): void {
    if (cell.walls.length > WALLS_PER_CELL) this.#budget.spendComparisons(cell.walls.length * comparisonsPerWall);
  }

  /** The cell that holds the point; none for a point off the scene. */
  cellAt(point: Point): Cell | undefined {
    return this.cellsWhere((box) => isInBox(box, point, 0))[0];
  }

  /** The cells within `reachPixels` of a line, along each axis. */
  cellsAlong(a: Point, b: Point, reachPixels = TOUCH_PIXELS): Cell[] {
    return this.cellsWhere((box) => meetsBox(box, a, b, reachPixels));
  }

  /** The cells that pass a test, which must also pass any box that holds such a cell. */
  cellsWhere(test: (box: Box) => boolean): Cell[] {
    const found: Cell[] = [];
    this.#collect(this.root, test, found);
    return found;
  }

  /** The solid barriers nearer to the point than `reachPixels`. One that spans several cells is listed for each. */
  solidsNear(point: Point, reachPixels: number): Barrier[] {
    const near: Barrier[] = [];
    for (const cell of this.cellsAlong(point, point, reachPixels)) {
      for (const barrier of this.contentsOf(cell).solids) {
        if (pixelsFrom(barrier, point) < reachPixels) near.push(barrier);
      }
    }
    return near;
  }

  /** Null for a cell that stays whole. */
  halvesOf(cell: Cell): readonly [Cell, Cell] | null {
    if (cell.halves === undefined) this.#split(cell);
    return cell.halves!;
  }

  /** The barriers and corners of a cell that stays whole. */
  contentsOf(cell: Cell): Contents {
    return (cell.contents ??= this.#findContents(cell));
  }

  #collect(cell: Cell, test: (box: Box) => boolean, found: Cell[]): void {
    if (!test(cell)) return;
    const halves = this.halvesOf(cell);
    if (halves) {
      this.#collect(halves[0], test, found);
      this.#collect(halves[1], test, found);
    } else found.push(cell);
  }

  #split(cell: Cell): void {
    const { left, top, right, bottom, walls, sizePixels } = cell;
    const isCrowded = walls.length > WALLS_PER_CELL && sizePixels > MIN_CELL_SQUARES * this.gridSize;
    if (!isCrowded && sizePixels <= this.#maxCellPixels) {
      cell.halves = null;
      return;
    }
    this.spendOn(cell, 2);
    const half = (box: Box): Cell =>
      new Cell(
        box,
        walls.filter(({ a, b }) => meetsBox(box, a, b, this.#marginPixels)),
      );
    const x = left + SPLIT_SHARE * (right - left);
    const y = top + SPLIT_SHARE * (bottom - top);
    cell.halves =
      right - left === sizePixels
        ? [half({ left, top, right: x, bottom }), half({ left: x, top, right, bottom })]
        : [half({ left, top, right, bottom: y }), half({ left, top: y, right, bottom })];
    cell.walls = [];
  }

  #findContents(cell: Cell): Contents {
    if (cell.walls.length > WALLS_PER_CELL) cell.walls = withoutRepeats(cell.walls);
    this.spendOn(cell, 8 * cell.walls.length);
    const { walls } = cell;
    const wallJoints = findJoints(walls, cell, this.#marginPixels, this.#crackPixels);
    const seals = wallJoints.filter(({ nearMisses }) => nearMisses.length > 0).flatMap(sealsAt);
    // A seal changes the corners at both of its ends: one that reaches a door is that door's jamb.
    const joints =
      seals.length > 0 ? findJoints([...walls, ...seals], cell, this.#offsetPixels, TOUCH_PIXELS) : wallJoints;
    const corners: Place[] = [];
    const cells = [cell];
    for (const joint of joints) {
      if (!isInBox(cell, joint.tip, this.#offsetPixels)) continue;
      for (const corner of cornersAt(joint, this.#offsetPixels)) {
        for (const point of corner.turningPoints()) corners.push(new Place(point, "waypoint", cells, corner));
      }
    }
    return { solids: [...walls.filter(isSolid), ...seals], passables: walls.filter((wall) => !isSolid(wall)), corners };
  }
}

/** Imported maps can have one wall many times over. */
function withoutRepeats(walls: readonly Barrier[]): Barrier[] {
  const keyOf = ({ a, b, stoppedSide, door }: Barrier): string =>
    `${a.x} ${a.y} ${b.x} ${b.y} ${stoppedSide} ${door?.id}`;
  return [...new Map(walls.map((wall) => [keyOf(wall), wall])).values()];
}
