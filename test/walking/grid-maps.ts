import { readFileSync } from "node:fs";
import type { Point, WallData } from "../../src/engine/acoustics/wall-data";
import type { WalkMapInput } from "../../src/engine/walking/walk-map";

const GRID = 100;

/** A map of the Moving AI Lab's grid benchmarks, as a scene. */
export interface GridMap {
  input: WalkMapInput;
  /** The centres of the squares that can be walked on. */
  floor: Point[];
  published: { from: Point; to: Point; pixels: number }[];
}

const linesOf = (file: string): string[] => readFileSync(file, "utf8").trim().split(/\r?\n/);
const centreOf = (column: number, row: number): Point => ({ x: (column + 0.5) * GRID, y: (row + 0.5) * GRID });

/** Reads a `.map` and the `.scen` beside it, with a wall on every side between floor and rock. */
export function readGridMap(file: string): GridMap {
  const rows = linesOf(file).slice(4);
  const isFloor = (column: number, row: number): boolean => rows[row]?.[column] === ".";
  const walls: WallData[] = [];
  const floor: Point[] = [];
  for (let row = 0; row <= rows.length; row++) {
    for (let column = 0; column <= rows[0]!.length; column++) {
      const [x, y] = [column * GRID, row * GRID];
      if (isFloor(column, row)) floor.push(centreOf(column, row));
      if (isFloor(column, row) !== isFloor(column - 1, row)) walls.push({ c: [x, y, x, y + GRID] });
      if (isFloor(column, row) !== isFloor(column, row - 1)) walls.push({ c: [x, y, x + GRID, y] });
    }
  }
  const published = linesOf(`${file}.scen`)
    .slice(1)
    .map((line) => {
      const [fromColumn, fromRow, toColumn, toRow, squares] = line.split("\t").slice(-5).map(Number);
      return { from: centreOf(fromColumn!, fromRow!), to: centreOf(toColumn!, toRow!), pixels: squares! * GRID };
    });
  const bounds = { x: 0, y: 0, width: rows[0]!.length * GRID, height: rows.length * GRID };
  return { input: { walls, bounds, gridSize: GRID }, floor, published };
}
