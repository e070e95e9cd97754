import { isInRectangle } from "../engine/acoustics/wall-data";
import { plainPoint, type Position } from "../engine/map/scene-map";
import { isOnLevel } from "./generation";

/** Whether a place is in a region. Its outline is tested only within its bounds. */
export function isInRegion(region: RegionDocument, position: Position): boolean {
  return (
    isInRectangle(region.bounds, position) &&
    isOnLevel(region, position.level) &&
    region.testPoint(plainPoint(position))
  );
}
