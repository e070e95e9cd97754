import type { Point } from "../acoustics/wall-data";
import type { Lighting } from "../light/lighting";
import type { HouseRules } from "../rules/house-rules";
import type { Floor } from "./floors";

/** A place on a scene: pixels, elevation in the scene's units, and a level's id from v14. */
export interface Position extends Point {
  elevation: number;
  level: string | null;
}

/** A position, with what the map says about it. */
export interface MapPosition extends Position {
  floor: Floor;
  /** In overwhelming noise. */
  overwhelmed: boolean;
  /** Names the soundproof regions around it. No sound passes between places where this differs. */
  enclosure: string;
}

/** Something that takes up room. `spaces` are the centres of the spaces it occupies, in pixels from `position`. */
export interface Body {
  position: MapPosition;
  spaces: readonly Point[];
}

/** The spaces of a point, or of a token no larger than one space. */
export const ONE_SPACE: readonly Point[] = [{ x: 0, y: 0 }];

/** The spaces of a scene, for counting along a route. */
export interface SceneGrid {
  spacePixels: number;
  /** The centre of the space that holds the point; on a gridless scene, the point. */
  centreOfSpace(point: Point): Point;
  /** The scene's ruler through waypoints. Under alternating diagonals it is not the sum of its legs. */
  measurePathFeet(waypoints: readonly Position[]): number;
}

/** A scene as the rules see it. */
export interface SceneMap {
  rules: HouseRules;
  feetPerPixel: number;
  grid: SceneGrid;
  lighting: Lighting;
  /** The scene's own ruler, elevation included. */
  measureFeet(from: Position, to: Position): number;
  locate(position: Position): MapPosition;
}

/** The storable part of a place. */
export function plainPosition({ x, y, elevation, level }: Position): Position {
  return { x, y, elevation, level };
}

/** A place without its level, as Foundry's geometry takes it. */
export function plainPoint({ x, y, elevation }: Position): Point & { elevation: number } {
  return { x, y, elevation };
}
