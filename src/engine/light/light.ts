import type { Point } from "../acoustics/wall-data";
import type { MapPosition } from "../map/scene-map";

export const FULL_CIRCLE_DEGREES = 360;

const ROUNDING_DEGREES = 1e-9;

/** What a light gives off, wherever it is. */
export interface Glow {
  /** From its centre to the end of its dim light. */
  radiusFeet: number;
  angleDegrees: number;
  /** A darkness source, which puts out light of the same priority or lower. */
  isDarkness: boolean;
  priority: number;
  passesWalls: boolean;
  /** It works while the scene's darkness level is in this range, both ends included. */
  darkness: { min: number; max: number };
}

/** A glow at a place. */
export interface Light {
  glow: Glow;
  position: MapPosition;
  rotationDegrees: number;
  /** The token that holds it, or null for an ambient light. */
  carrierId: string | null;
}

/** Whether a point is inside a cone. As in Foundry, a rotation of 0 faces south and turns clockwise. */
export function isInCone(apex: Point, rotationDegrees: number, angleDegrees: number, point: Point): boolean {
  if (angleDegrees >= FULL_CIRCLE_DEGREES || (point.x === apex.x && point.y === apex.y)) return true;
  const bearingDegrees = (Math.atan2(point.y - apex.y, point.x - apex.x) * 180) / Math.PI;
  const turnDegrees = Math.abs(bearingDegrees - rotationDegrees - 90) % FULL_CIRCLE_DEGREES;
  return Math.min(turnDegrees, FULL_CIRCLE_DEGREES - turnDegrees) <= angleDegrees / 2 + ROUNDING_DEGREES;
}

/** Whether a light, or a scene's global light, works at a darkness level. */
export function worksAt({ darkness }: Pick<Glow, "darkness">, darknessLevel: number): boolean {
  return darkness.min <= darknessLevel && darknessLevel <= darkness.max;
}
