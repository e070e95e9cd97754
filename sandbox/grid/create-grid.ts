import type { Point } from "../world/data";
import { type Coordinates, Grid, type GridConfig, type Leg, type Offset, type Spot } from "./grid";
import { HexagonalGrid } from "./hexagonal-grid";
import { SquareGrid } from "./square-grid";

const CIRCLE_TOLERANCE_PIXELS = 0.25;

/** Every pixel is a space of its own. */
class GridlessGrid extends Grid {
  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  protected centreOf({ i, j }: Offset): Point {
    return { x: j, y: i };
  }

  protected measureLeg(from: Spot, to: Spot): Leg {
    return { length: Math.hypot(...this.spansOf(from, to)), spaces: 0, diagonals: 0 };
  }

  override getCenterPoint(at: Coordinates): Spot {
    return "i" in at ? this.centreOf(at) : { ...at };
  }

  override getTopLeftPoint(at: Coordinates): Point {
    return this.getCenterPoint(at);
  }

  getCircle(center: Point, radius: number): Point[] {
    if (radius <= 0) return [];
    const pixels = (radius / this.distance) * this.size;
    const sides = Math.ceil(Math.PI / Math.acos(Math.max(1 - CIRCLE_TOLERANCE_PIXELS / pixels, 0.5)));
    return this.ring(center, Array<number>(sides).fill(radius));
  }

  spacesUnder(): Offset[] {
    return [];
  }
}

export function createGrid(config: GridConfig, diagonals = 0): Grid {
  if (config.type === 0) return new GridlessGrid(config);
  return config.type === 1 ? new SquareGrid(config, diagonals) : new HexagonalGrid(config, diagonals);
}
