import { atMidHeight } from "./levels";
import type { MapPosition } from "./scene-map";

/** What travels along a line. */
export interface Ray {
  sense: "sight" | "light";
  passesWalls: boolean;
  /** It starts at its very elevation, as a lamp does, and not halfway up a creature that stands there. */
  isFixture: boolean;
}

/** Whether sight or light gets from one place to a creature at another, past walls, floors and surfaces. */
export function hasClearLine(from: MapPosition, to: MapPosition, { sense, passesWalls, isFixture }: Ray): boolean {
  if (from.enclosure !== to.enclosure) return false;
  const { levels } = from.floor;
  if (from.level === to.level || !levels) {
    if (from.floor.storey !== to.floor.storey) return false;
    if (!passesWalls && !from.floor[sense]().isClear(from, to)) return false;
    if (!levels || (!isFixture && from.elevation === to.elevation)) return true;
    return levels.countSurfaces(isFixture ? from : atMidHeight(levels, from), atMidHeight(levels, to), sense) === 0;
  }

  // A level shows the lights of the levels that it can see.
  const isInView = sense === "sight" ? levels.canSee(from.level, to.level) : levels.canSee(to.level, from.level);
  if (!isInView) return false;
  const start = isFixture ? from : atMidHeight(levels, from);
  const end = atMidHeight(levels, to);
  if (levels.countSurfaces(start, end, sense) > 0) return false;
  if (passesWalls) return true;

  // Each level's walls stop the stretch of the line that is on that level; all of it, if it never changes height.
  const upperBottom = Math.max(from.floor.levelBottom, to.floor.levelBottom);
  const share = (upperBottom - start.elevation) / (end.elevation - start.elevation);
  const changesLevel = share > 0 && share < 1;
  return (
    from.floor[sense]().isClear(from, to, 0, changesLevel ? share : 1) &&
    to.floor[sense]().isClear(from, to, changesLevel ? share : 0, 1)
  );
}
