import type { Point } from "../world/data";
import { Grid, type GridConfig, type Leg, type Offset, type Spot } from "./grid";
import { GRID_DIAGONALS, surchargeOf } from "./square-grid";

const POINT_TO_POINT = 2 / Math.sqrt(3);
const AROUND = [-1, 0, 1];

/**
 * `size` is the width across the flats. Hexes lie in lanes, which are columns or rows;
 * `across` counts pixels over the lanes and `along` pixels down one.
 */
export class HexagonalGrid extends Grid {
  readonly columns = this.type >= 4;
  readonly even = this.type % 2 === 1;
  readonly #laneWidth = this.size * POINT_TO_POINT * 0.75;

  constructor(
    config: GridConfig,
    readonly diagonals: number,
  ) {
    super(config);
    this[this.columns ? "sizeX" : "sizeY"] *= POINT_TO_POINT;
  }

  #inLanes<T>(x: T, y: T): [T, T] {
    return this.columns ? [x, y] : [y, x];
  }

  protected centreOf({ i, j }: Offset): Point {
    const [lane, place] = this.#inLanes(j, i);
    const isShifted = (lane % 2 === 0) === this.even;
    const [x, y] = this.#inLanes((lane + 2 / 3) * this.#laneWidth, (place + (isShifted ? 0.5 : 0)) * this.size);
    return { x, y };
  }

  protected offsetAt(point: Point): Offset {
    const [across, along] = this.#inLanes(point.x, point.y);
    const [j, i] = this.#inLanes(Math.floor(across / this.#laneWidth), Math.floor(along / this.size));
    const gap = (offset: Offset): number => {
      const { x, y } = this.centreOf(offset);
      return Math.hypot(x - point.x, y - point.y);
    };
    const nearby = AROUND.flatMap((di) => AROUND.map((dj) => ({ i: i + di, j: j + dj })));
    return nearby.reduce((best, offset) => (gap(offset) < gap(best) ? offset : best));
  }

  #steps(from: Point, to: Point): number {
    const [across, along] = this.#inLanes(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const lanes = across / this.#laneWidth;
    const steps = Math.max(lanes, lanes / 2 + along / this.size);
    return Math.abs(steps - Math.round(steps)) < 1e-8 ? Math.round(steps) : steps;
  }

  /** A step that also changes layer is a diagonal. */
  protected measureLeg(from: Spot, to: Spot, diagonalsBefore: number): Leg {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const [flat, layers] = [this.#steps(this.centreOf(a), this.centreOf(b)), Math.abs((a.k ?? 0) - (b.k ?? 0))];
    const spans = [this.#steps(from, to), this.spansOf(from, to)[2]];
    const length = Math.max(...spans) + surchargeOf(this.diagonals, Math.min(...spans), 0, diagonalsBefore);
    if (this.diagonals === GRID_DIAGONALS.ILLEGAL) return { length, spaces: flat + layers, diagonals: 0 };
    return { length, spaces: Math.max(flat, layers), diagonals: Math.min(flat, layers) };
  }

  getCircle(center: Point, radius: number): Point[] {
    return radius > 0 ? this.ring(center, Array<number>(6).fill(radius), this.columns ? Math.PI / 6 : 0) : [];
  }

  spacesUnder(centre: Point, width: number, height: number): Offset[] {
    const middle = this.offsetAt(centre);
    const spaces = Math.ceil(Math.max(width, height));
    if (spaces <= 1) return [middle];
    const range = Array.from({ length: 2 * spaces + 1 }, (_, n) => n - spaces);
    const nearby = range.flatMap((di) => range.map((dj) => ({ i: middle.i + di, j: middle.j + dj })));
    return nearby.filter((offset) => this.#steps(centre, this.centreOf(offset)) < spaces / 2 - 0.05);
  }

  override paddingFor(width: number, height: number, padding: number): Point {
    const [across, along] = this.#inLanes(padding * width, padding * height);
    const lanePairs = Math.ceil(across / (2 * this.#laneWidth));
    const [x, y] = this.#inLanes(lanePairs * 2 * this.#laneWidth, Math.ceil(along / this.size) * this.size);
    return { x, y };
  }

  /** Lanes overlap, so a token is narrower across them than its spaces laid end to end. */
  override pixelSize(width: number, height: number): { width: number; height: number } {
    const overlapped = (spaces: number): number => 0.75 * Math.floor(spaces) + 0.5 * (spaces % 1) + 0.25;
    return this.columns ? super.pixelSize(overlapped(width), height) : super.pixelSize(width, overlapped(height));
  }
}
