import Flatbush from "flatbush";
import FlatQueue from "flatqueue";
import type { Point, WallData } from "../../src/engine/acoustics/wall-data";
import type { WalkMapInput } from "../../src/engine/walking/walk-map";

// Nothing here shares code with the walk map, so that the two can check each other.

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const endsOf = ({ c }: WallData): [Point, Point] => [
  { x: c[0]!, y: c[1]! },
  { x: c[2]!, y: c[3]! },
];

function pixelsToWall(point: Point, wall: WallData): number {
  const [a, b] = endsOf(wall);
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(a.x + share * dx - point.x, a.y + share * dy - point.y);
}

/** Plain questions about the walls that stop movement. */
export class WallOracle {
  readonly #walls: WallData[];
  readonly #index: Flatbush;

  constructor(walls: readonly WallData[]) {
    this.#walls = walls.filter(({ move }) => move !== 0);
    this.#index = new Flatbush(this.#walls.length);
    for (const [a, b] of this.#walls.map(endsOf)) {
      this.#index.add(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y));
    }
    this.#index.finish();
  }

  /** The walls and doors that a step crosses or whose ends it touches, but for one-way walls that let it by. */
  wallsOn(from: Point, to: Point): WallData[] {
    return this.#index
      .search(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.max(from.x, to.x), Math.max(from.y, to.y))
      .map((at) => this.#walls[at]!)
      .filter((wall) => {
        const [a, b] = endsOf(wall);
        const side = turn(a, b, from);
        if (wall.dir && wall.dir !== (side < 0 ? 1 : 2)) return false;
        return side * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) <= 0;
      });
  }

  /** The walls and doors within reach of a point. */
  wallsNear(point: Point, reachPixels: number): WallData[] {
    return this.#index
      .search(point.x - reachPixels, point.y - reachPixels, point.x + reachPixels, point.y + reachPixels)
      .map((at) => this.#walls[at]!)
      .filter((wall) => pixelsToWall(point, wall) <= reachPixels);
  }

  /** The walls, not doors, that a path goes through. */
  wallsCrossedBy(path: readonly Point[]): WallData[] {
    return path.slice(1).flatMap((to, at) => this.wallsOn(path[at]!, to).filter(({ door }) => !door));
  }
}

/** Floor farther than this from any wall is left out, which keeps vast outdoor scenes quick. */
const FAR_SQUARES = 8;

/** A quarter-square raster whose points keep far enough from walls and the ends of doors that no step fits a crack. */
export class FineRaster {
  readonly points: Point[] = [];
  readonly #steps: { to: number; isLocked: boolean }[][];

  constructor({ walls, bounds, gridSize }: WalkMapInput) {
    const oracle = new WallOracle(walls);
    const stepPixels = gridSize / 4;
    const isRoomy = (point: Point, squares: number): boolean =>
      oracle
        .wallsNear(point, squares * gridSize)
        .every(
          (wall) =>
            (wall.door || wall.dir) &&
            endsOf(wall).every(({ x, y }) => Math.hypot(x - point.x, y - point.y) > squares * gridSize),
        );
    const columns = Math.floor(bounds.width / stepPixels) - 1;
    const rows = Math.floor(bounds.height / stepPixels) - 1;
    const pointAt = new Int32Array(columns * rows).fill(-1);
    const isInTheOpen: boolean[] = [];
    for (let at = 0; at < pointAt.length; at++) {
      // Off the grid's lines, so that no point is on a door.
      const x = bounds.x + ((at % columns) + 0.9137) * stepPixels;
      const y = bounds.y + (Math.floor(at / columns) + 0.8719) * stepPixels;
      const isOpen = oracle.wallsNear({ x, y }, 1.5 * stepPixels).length === 0;
      if (isOpen ? oracle.wallsNear({ x, y }, FAR_SQUARES * gridSize).length === 0 : !isRoomy({ x, y }, 0.21)) continue;
      pointAt[at] = this.points.push({ x, y }) - 1;
      isInTheOpen.push(isOpen);
    }
    this.#steps = this.points.map(() => []);
    pointAt.forEach((from, at) => {
      if (from < 0) return;
      for (const dx of [-1, 0, 1]) {
        for (const dy of [-1, 0, 1]) {
          const column = (at % columns) + dx;
          const to = column >= 0 && column < columns ? (pointAt[at + dy * columns + dx] ?? -1) : -1;
          if (to < 0 || to === from) continue;
          const crossed = isInTheOpen[from] ? [] : oracle.wallsOn(this.points[from]!, this.points[to]!);
          if (crossed.every(({ door }) => door)) this.#steps[from]!.push({ to, isLocked: crossed.some(isLocked) });
        }
      }
    });
  }

  /** The distance from one point to each of the others, or Infinity. */
  pixelsFrom(start: number, locks: "passed" | "avoided"): Float64Array {
    const pixels = new Float64Array(this.points.length).fill(Infinity);
    const queue = new FlatQueue<number>();
    queue.push(start, (pixels[start] = 0));
    for (let from = queue.pop(); from !== undefined; from = queue.pop()) {
      const { x, y } = this.points[from]!;
      for (const step of this.#steps[from]!) {
        if (step.isLocked && locks === "avoided") continue;
        const total = pixels[from]! + Math.hypot(this.points[step.to]!.x - x, this.points[step.to]!.y - y);
        if (total < pixels[step.to]! - 1e-6) queue.push(step.to, (pixels[step.to] = total));
      }
    }
    return pixels;
  }
}

function isLocked({ door, ds }: WallData): boolean {
  return ds === 2 || (door === 2 && ds !== 1);
}
