import { CONSTANTS } from "../client/config";
import { onlyOptions } from "../client/strict";
import type { WallDocument } from "../documents/structures";
import type { Point } from "../world/data";
import { canvas } from "./canvas";
import { crosses, distanceToWall, endsOf, isOpenDoor, side, wallsOn } from "./obstacles";
import { isGloballyLit, type Source, sourcesOn } from "./shade";

// What Foundry's canvas answers about the viewed scene and level. Both leave elevation and surfaces out.

type Sense = "sight" | "light";

function restricts(wall: WallDocument, origin: Point, sense: Sense, useThreshold: boolean): boolean {
  const { NONE, PROXIMITY, DISTANCE } = CONSTANTS.WALL_SENSE_TYPES;
  const { LEFT, RIGHT } = CONSTANTS.WALL_DIRECTIONS;
  const ends = endsOf(wall)!;
  if (wall[sense] === NONE || isOpenDoor(wall)) return false;
  if (wall.dir === (side(...ends, origin) < 0 ? RIGHT : LEFT)) return false;
  const threshold = useThreshold && wall.threshold[sense];
  if (!threshold) return true;
  const isNear = distanceToWall(origin, ends) < threshold * canvas.dimensions!.distancePixels;
  return wall[sense] !== (isNear ? PROXIMITY : DISTANCE);
}

function collides(origin: Point, destination: Point, sense: Sense, useThreshold: boolean): boolean {
  const crossed = wallsOn(canvas.scene!, canvas.level?.id).filter(
    (wall) => crosses(origin, destination, endsOf(wall)!) && restricts(wall, origin, sense, useThreshold),
  );
  return crossed.length > 1 || crossed.some((wall) => wall[sense] !== CONSTANTS.WALL_SENSE_TYPES.LIMITED);
}

/** `CONFIG.Canvas.polygonBackends.sight.testCollision`, in the mode "any". */
export function testCollision(
  origin: Point,
  destination: Point,
  config: { type: Sense; mode: "any"; useThreshold?: boolean },
): boolean {
  onlyOptions("testCollision", config, ["type", "mode", "useThreshold"]);
  return collides(origin, destination, config.type, config.useThreshold ?? false);
}

function covers(source: Source, point: Point): boolean {
  const { config, rotation, edgePixels, walls } = source;
  const [dx, dy] = [point.x - source.x, point.y - source.y];
  const pixels = Math.hypot(dx, dy);
  if (pixels > Math.max(config.dim, config.bright) * canvas.dimensions!.distancePixels + edgePixels) return false;
  const offAxis = Math.atan2(dy, dx) - (rotation + 90) * PIXI.DEG_TO_RAD;
  const isInCone = pixels === 0 || Math.cos(offAxis) >= Math.cos(((config.angle || 360) / 2) * PIXI.DEG_TO_RAD);
  return isInCone && !(walls && collides(source, point, "light", true));
}

function isCovered(point: Point, byDarkness: boolean): boolean {
  return sourcesOn(canvas.scene!, canvas.level?.id).some(
    (source) => source.config.negative === byDarkness && covers(source, point),
  );
}

/** `canvas.effects`. Sources do not suppress one another. */
export class EffectsGroup implements Pick<foundry.canvas.groups.EffectsCanvasGroup, "testInsideLight"> {
  testInsideLight(point: Point): boolean {
    return isGloballyLit(canvas.scene!) || isCovered(point, false);
  }

  testInsideDarkness(point: Point): boolean {
    return isCovered(point, true);
  }
}
