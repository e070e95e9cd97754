import type { Point } from "../world/data";
import { Grid, type GridConfig, type Leg, type Offset, type Spot } from "./grid";

export const GRID_DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
  ILLEGAL: 6,
} satisfies Record<keyof typeof CONST.GRID_DIAGONALS, number>;

const { ALTERNATING_1, ALTERNATING_2, ILLEGAL } = GRID_DIAGONALS;

/** By rule: what a diagonal step across two axes, and across three, adds to a straight one. */
const SURCHARGES: [number, number][] = [
  [0, 0],
  [Math.SQRT2 - 1, Math.sqrt(3) - 1],
  [0.5, 0.75],
  [1, 2],
  [0.5, 0.75],
  [0.5, 0.75],
  [1, 2],
];

/** What diagonal steps add to a leg's length. `solid` of them cross three axes, and `before` came on earlier legs. */
export function surchargeOf(rule: number, diagonals: number, solid: number, before: number): number {
  const [forTwo, forThree] = SURCHARGES[rule]!;
  const surcharge = forTwo * (diagonals - solid) + forThree * solid;
  if (rule !== ALTERNATING_1 && rule !== ALTERNATING_2) return surcharge;
  const carried = (before + (rule === ALTERNATING_2 ? 1 : 0)) / 2;
  return Math.floor(carried + surcharge + 1e-8) - Math.floor(carried);
}

function longestFirst(spans: number[]): [number, number, number] {
  return spans.sort((a, b) => b - a) as [number, number, number];
}

export class SquareGrid extends Grid {
  constructor(
    config: GridConfig,
    readonly diagonals: number,
  ) {
    super(config);
  }

  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected centreOf({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  protected measureLeg(from: Spot, to: Spot, diagonalsBefore: number): Leg {
    const [long, middle, short] = longestFirst(this.spansOf(from, to));
    const length = long + surchargeOf(this.diagonals, middle, short, diagonalsBefore);
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const [most, diagonals, least] = longestFirst([a.i - b.i, a.j - b.j, (a.k ?? 0) - (b.k ?? 0)].map(Math.abs));
    if (this.diagonals === ILLEGAL) return { length, spaces: most + diagonals + least, diagonals: 0 };
    return { length, spaces: most, diagonals };
  }

  /** For the alternating rules this is the octagon that Foundry's stepped outline stays close to. */
  getCircle(center: Point, radius: number): Point[] {
    if (radius <= 0) return [];
    const corner = (radius * Math.SQRT2) / (1 + SURCHARGES[this.diagonals]![0]);
    return this.ring(center, [radius, corner, radius, corner, radius, corner, radius, corner]);
  }

  spacesUnder({ x, y }: Point, width: number, height: number): Offset[] {
    const inset = (spaces: number): number => ((Math.ceil(spaces) - 1) * this.size) / 2;
    const { i, j } = this.offsetAt({ x: x - inset(width), y: y - inset(height) });
    const columns = Math.ceil(width);
    const length = columns * Math.ceil(height);
    return Array.from({ length }, (_, n) => ({ i: i + Math.floor(n / columns), j: j + (n % columns) }));
  }
}
