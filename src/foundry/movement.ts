import { plainPoint, type Position } from "../engine/map/scene-map";
import { toFeet } from "../engine/rules/units";
import { centreOf, unitsOf, type TokenPosition } from "./scene-map";

/** The parts of `moveToken`'s argument that Earshot reads. Each waypoint's action is that of the leg to it. */
export interface Movement {
  id: string;
  /** The ids of the earlier parts of the same drag. */
  chain: string[];
  method: string;
  origin: TokenPosition;
  passed: { waypoints: (TokenPosition & { action: string })[] };
}

const SILENT_METHODS = ["undo", "paste", "config"];

/** Bounds the work for one drag across an enormous gridless scene. */
const MAX_STEPS_PER_LEG = 1000;

/** A gridless leg comes as its two ends, and must be heard in between. */
function stepsAlong(from: Position, to: Position, stepPixels: number): Position[] {
  const pixels = Math.hypot(to.x - from.x, to.y - from.y);
  const count = Math.min(MAX_STEPS_PER_LEG, Math.ceil(pixels / stepPixels));
  const between = Array.from({ length: Math.max(0, count - 1) }, (_, index) => {
    const along = (start: number, end: number): number => start + ((end - start) * (index + 1)) / count;
    return { ...from, x: along(from.x, to.x), y: along(from.y, to.y), elevation: along(from.elevation, to.elevation) };
  });
  return [...between, to];
}

/** The stretches of a move that were travelled, space by space. Teleports, undo, paste and edits have none. */
export function travelledPaths(token: TokenDocument, { method, origin, passed }: Movement): Position[][] {
  if (SILENT_METHODS.includes(method)) return [];
  const stretches: TokenPosition[][] = [[origin]];
  for (const waypoint of passed.waypoints) {
    const last = stretches.at(-1)!.at(-1)!;
    // A change of size alone is reported as a move too.
    const hasMoved = (["x", "y", "elevation"] as const).some((axis) => waypoint[axis] !== last[axis]);
    if (CONFIG.Token.movement.actions[waypoint.action]?.teleport) stretches.push([waypoint]);
    else if (hasMoved) stretches.at(-1)!.push(waypoint);
  }
  const { grid } = token.parent!;
  return stretches
    .filter((stretch) => stretch.length > 1)
    .map((stretch) => {
      const spots = token.getCompleteMovementPath(stretch).map((tokenPosition) => centreOf(token, tokenPosition));
      if (!grid.isGridless) return spots;
      return spots.flatMap((spot, index) => (index === 0 ? spot : stepsAlong(spots[index - 1]!, spot, grid.size)));
    });
}

/** On a map in miles, any step is farther than any rule counts. */
const OVERLAND_STEP_FEET = 5280;

/** The length of a path, by the scene's ruler. */
export function pathFeet(scene: Scene, path: readonly Position[]): number {
  const units = unitsOf(scene);
  if (!units.measurable) return OVERLAND_STEP_FEET;
  return toFeet(scene.grid.measurePath(path.map(plainPoint), {}).distance, units);
}
