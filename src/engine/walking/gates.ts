import type { Point } from "../acoustics/wall-data";
import type { Barrier } from "./barriers";
import type { Cell } from "./cell";

const MIN_SPACING_SQUARES = 2;
const GATES_PER_SIDE = 5;
/** Less than this is a sliver between two walls, or the very end of an opening that has a gate elsewhere. */
const MIN_OPENING_SQUARES = 0.01;

/**
 * The points at which routes cross the border between two cells. Every opening between barriers gets at least one,
 * however it lies on the grid, so no way is lost.
 */
export function gatesBetween(cell: Cell, neighbour: Cell, barriers: readonly Barrier[], gridSize: number): Point[] {
  const left = Math.max(cell.left, neighbour.left);
  const top = Math.max(cell.top, neighbour.top);
  const right = Math.min(cell.right, neighbour.right);
  const bottom = Math.min(cell.bottom, neighbour.bottom);
  const isUpright = left === right;
  const start = isUpright ? top : left;
  const end = isUpright ? bottom : right;

  const cuts = [start, end];
  for (const { a, b } of barriers) {
    const cut = isUpright ? cutAt(left, a.x, a.y, b.x, b.y) : cutAt(top, a.y, a.x, b.y, b.x);
    if (cut > start && cut < end) cuts.push(cut);
  }
  if (cuts.length > 2) cuts.sort((one, other) => one - other);

  const smallerPixels = Math.min(cell.sizePixels, neighbour.sizePixels);
  const spacingPixels = Math.max(MIN_SPACING_SQUARES * gridSize, smallerPixels / GATES_PER_SIDE);
  const gates: Point[] = [];
  for (let at = 1; at < cuts.length; at++) {
    const openingPixels = cuts[at]! - cuts[at - 1]!;
    if (openingPixels < MIN_OPENING_SQUARES * gridSize) continue;
    const count = Math.ceil(openingPixels / spacingPixels);
    for (let gate = 0; gate < count; gate++) {
      const along = cuts[at - 1]! + ((gate + 0.5) * openingPixels) / count;
      gates.push(isUpright ? { x: left, y: along } : { x: along, y: top });
    }
  }
  return gates;
}

/** How far along a border a barrier meets it, or NaN if it does not. */
function cutAt(border: number, acrossA: number, alongA: number, acrossB: number, alongB: number): number {
  const share = (border - acrossA) / (acrossB - acrossA);
  return share >= 0 && share <= 1 ? alongA + share * (alongB - alongA) : NaN;
}
