import { strict } from "../client/strict";
import type { Point } from "../world/data";

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
}

/** Row, column and, in three dimensions, layer. */
export interface Offset {
  i: number;
  j: number;
  k?: number;
}

export type Spot = Point & { elevation?: number };
export type Coordinates = Spot | Offset;

/** One straight leg, in grid spaces. */
export interface Leg {
  length: number;
  spaces: number;
  diagonals: number;
}

type Measure = Record<"distance" | "cost" | "spaces" | "diagonals" | "euclidean", number>;
type Real = Pick<foundry.grid.BaseGrid, "size" | "sizeX" | "sizeY" | "distance" | "units" | `is${Kind}`>;
type Kind = "Gridless" | "Square" | "Hexagonal";

export abstract class Grid implements Real {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  sizeX: number;
  sizeY: number;

  constructor({ type, size, distance, units }: GridConfig) {
    this.type = type;
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  protected abstract offsetAt(point: Point): Offset;
  protected abstract centreOf(offset: Offset): Point;
  /** `diagonalsBefore` counts those of earlier legs, which the alternating rules carry over. */
  protected abstract measureLeg(from: Spot, to: Spot, diagonalsBefore: number): Leg;
  /** The points within `radius` scene units of the centre, by this grid's way of measuring. */
  abstract getCircle(center: Point, radius: number): Point[];
  /** The spaces under a token of this size in spaces. */
  abstract spacesUnder(centre: Point, width: number, height: number): Offset[];

  getOffset(at: Coordinates): Offset {
    if ("i" in at) return { ...at };
    const offset = this.offsetAt(at);
    return at.elevation === undefined ? offset : { ...offset, k: Math.floor(at.elevation / this.distance + 1e-8) };
  }

  getCenterPoint(at: Coordinates): Spot {
    const offset = this.getOffset(at);
    const centre = this.centreOf(offset);
    return offset.k === undefined ? centre : { ...centre, elevation: (offset.k + 0.5) * this.distance };
  }

  getTopLeftPoint(at: Coordinates): Point {
    const { x, y } = this.getCenterPoint(at);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  /** The spaces along straight lines between the waypoints, in two dimensions. */
  getDirectPath(waypoints: Coordinates[]): Offset[] {
    const centres = waypoints.map((at) => this.centreOf(this.getOffset(at)));
    return centres.flatMap((to, index) => {
      const from = centres[index - 1];
      if (!from) return [this.offsetAt(to)];
      const { spaces } = this.measureLeg(from, to, 0);
      // The nudge keeps a line that runs along an edge to one side of it.
      const along = (key: keyof Point, step: number): number =>
        from[key] + ((to[key] - from[key]) * step) / spaces + 1e-4;
      return Array.from({ length: spaces }, (_, n) => this.offsetAt({ x: along("x", n + 1), y: along("y", n + 1) }));
    });
  }

  /** As in Foundry, the first point decides whether elevation counts, and a later point without one gives NaN. */
  measurePath(waypoints: Coordinates[]): Measure & { segments: Measure[] } {
    const given = waypoints.map((at) => ("i" in at ? this.getCenterPoint(at) : at));
    const isFlat = given[0]?.elevation === undefined;
    const spots = given.map(({ x, y, elevation }) => ({ x, y, elevation: isFlat ? 0 : (elevation ?? NaN) }));
    const total: Measure = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    const segments = spots.slice(1).map((to, index) => {
      const from = spots[index]!;
      const { length, spaces, diagonals } = this.measureLeg(from, to, total.diagonals);
      const distance = length * this.distance;
      const euclidean = Math.hypot(...this.spansOf(from, to)) * this.distance;
      const segment: Measure = { distance, cost: distance, spaces, diagonals, euclidean };
      for (const key of Object.keys(total) as (keyof Measure)[]) total[key] += segment[key];
      return segment;
    });
    return { ...total, segments };
  }

  /** How far apart two spots are along each axis, in spaces. */
  protected spansOf(from: Spot, to: Spot): [number, number, number] {
    const rise = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
    return [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size, rise];
  }

  /** A polygon round the centre, with one corner for each radius, at equal angles. */
  protected ring({ x, y }: Point, radii: number[], firstAngle = 0): Point[] {
    return radii.map((radius, index) => {
      const angle = firstAngle + (index * 2 * Math.PI) / radii.length;
      const pixels = (radius / this.distance) * this.size;
      return { x: x + pixels * Math.cos(angle), y: y + pixels * Math.sin(angle) };
    });
  }

  /** Where the scene's own rectangle starts: the padding, rounded up to whole spaces. */
  paddingFor(width: number, height: number, padding: number): Point {
    const pad = (length: number): number => Math.ceil((padding * length) / this.size) * this.size;
    return { x: pad(width), y: pad(height) };
  }

  pixelSize(width: number, height: number): { width: number; height: number } {
    return { width: width * this.sizeX, height: height * this.sizeY };
  }
}

strict(Grid.prototype);
