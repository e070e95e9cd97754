import type { Point } from "../acoustics/wall-data";
import type { Position } from "./scene-map";
import type { Span } from "./storeys";

/** A point inside a region, with the elevations and the levels that the region covers. No levels means all. */
export interface RegionSpot extends Point, Span {
  levelIds: readonly string[];
}

/** One region that teleports to another on the same scene. */
export interface RegionLink {
  from: RegionSpot;
  to: RegionSpot;
}

/** A teleport as one walker would take it. */
export interface Jump {
  from: Position;
  to: Position;
}

/** A walker keeps its elevation and level where the region covers them. A top belongs to the storey above. */
function positionIn({ x, y, bottom, top, levelIds }: RegionSpot, { elevation, level }: Position): Position {
  const lowest = Number.isFinite(bottom) ? bottom : Math.min(0, top - 1);
  return {
    x,
    y,
    elevation: bottom <= elevation && elevation < top ? elevation : lowest,
    level: level !== null && levelIds.includes(level) ? level : (levelIds[0] ?? level),
  };
}

/** Where each teleport starts and ends for a walker at this height. It may start on another floor. */
export function jumpsFrom(links: readonly RegionLink[], walker: Position): Jump[] {
  return links.map(({ from, to }) => ({ from: positionIn(from, walker), to: positionIn(to, walker) }));
}
