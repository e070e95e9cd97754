import { lacks, onlyOptions } from "../client/strict";
import type { Point } from "../world/data";
import type { Scene } from "./scene";
import { isOnLevel, type RegionDocument } from "./structures";

type ElevatedPoint = Point & { elevation: number };
type Restriction = "light" | "move" | "sight" | "sound";

interface Behavior {
  type: string;
  disabled?: boolean;
  system?: Partial<Record<Restriction, boolean>> & { placement?: "bottom" | "top" | "both" };
}

interface CollisionConfig {
  type?: Restriction;
  mode?: "any" | "all" | "closest";
  level: string | { id: string };
}

/** The elevations at which a region's `defineSurface` behaviours restrict this. Every switch starts on. */
function surfaceElevations(region: RegionDocument, type: Restriction): number[] {
  const { bottom, top } = region.elevation;
  const elevations = (region._source.behaviors as Behavior[])
    .filter((behavior) => behavior.type === "defineSurface" && !behavior.disabled && behavior.system?.[type] !== false)
    .flatMap(({ system }) => ({ bottom: [bottom], top: [top], both: [bottom, top] })[system?.placement ?? "bottom"]);
  return [...new Set(elevations)].filter(Number.isFinite);
}

/** v14's `Scene#testSurfaceCollision`. A ray that starts on a surface hits it only when it points down. */
export function testSurfaceCollision(
  this: Scene,
  origin: ElevatedPoint,
  destination: ElevatedPoint,
  config: CollisionConfig,
): boolean | ElevatedPoint[] {
  onlyOptions("Scene#testSurfaceCollision", config, ["type", "mode", "level"]);
  const { type = "move", mode = "any", level } = config;
  if (mode === "closest") lacks('the mode "closest" of Scene#testSurfaceCollision');
  const levelId = typeof level === "string" ? level : level.id;
  const hits: ElevatedPoint[] = [];
  for (const region of this.regions.filter((one) => isOnLevel(one, levelId))) {
    for (const elevation of surfaceElevations(region, type)) {
      if (origin.elevation >= elevation === destination.elevation >= elevation) continue;
      const share = (elevation - origin.elevation) / (destination.elevation - origin.elevation);
      const x = origin.x + share * (destination.x - origin.x);
      const y = origin.y + share * (destination.y - origin.y);
      if (region.testPoint({ x, y, elevation })) hits.push({ x, y, elevation });
    }
  }
  if (mode === "any") return hits.length > 0;
  return hits.sort((a, b) => Math.abs(a.elevation - origin.elevation) - Math.abs(b.elevation - origin.elevation));
}
