import type { Position } from "./scene-map";

/** What a v14 scene says about the ways between its levels. */
export interface OpenLevels {
  /** Half the height of a creature of one space, in the scene's units. */
  midHeight: number;
  /** Whether one level shows another. It need not hold both ways. */
  canSee(level: string | null, other: string | null): boolean;
  /** How many surfaces that stop this sense lie across a line. */
  countSurfaces(from: Position, to: Position, sense: "sight" | "light" | "sound"): number;
}

/** Where the eyes and ears of a creature are. A line from its feet would hit the floor that it stands on. */
export function atMidHeight({ midHeight }: OpenLevels, { x, y, elevation, level }: Position): Position {
  return { x, y, elevation: elevation + midHeight, level };
}
