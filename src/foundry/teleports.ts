import { lowest } from "../engine/map/distance";
import type { RegionLink, RegionSpot } from "../engine/map/teleports";
import { pixelsBetween } from "../engine/walking/geometry";
import { destinationsOf, levelIdsOf } from "./generation";

/** Where to look across a region's bounds, since the middle of a ring or an L is outside it. */
const SHARES = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];

/** A point of the region near its middle, at the centre of a space if it covers one. None if it has no area. */
function spotIn(region: RegionDocument): RegionSpot | undefined {
  const { x, y, width, height } = region.bounds;
  const bottom = region.elevation.bottom ?? -Infinity;
  const top = region.elevation.top ?? Infinity;
  const elevation = Number.isFinite(bottom) ? bottom : Math.min(0, top - 1);
  const samples = SHARES.flatMap((across) => SHARES.map((down) => ({ x: x + across * width, y: y + down * height })));
  const centres = samples.map((sample) => region.parent!.grid.getCenterPoint(sample));
  for (const points of [centres, samples]) {
    const inside = points.filter((point) => region.testPoint({ x: point.x, y: point.y, elevation }));
    const spot = lowest(inside, (point) => pixelsBetween(point, samples[0]!));
    if (spot) return { x: spot.x, y: spot.y, bottom, top, levelIds: levelIdsOf(region) };
  }
  return undefined;
}

/** A UUID ends `<scene id>.Region.<id>`. From v14 it may be relative, and leave out its own scene. */
function regionOn(scene: Scene, uuid: string): RegionDocument | undefined {
  const parts = uuid.split(".");
  return (parts.at(-3) || scene.id) === scene.id ? scene.regions.get(parts.at(-1)!) : undefined;
}

/** The teleports that are switched on and have both ends on the scene. */
export function readTeleports(scene: Scene): RegionLink[] {
  return scene.regions.contents.flatMap((region) =>
    region.behaviors
      .filter(({ type, disabled }) => type === "teleportToken" && !disabled)
      .flatMap(destinationsOf)
      .flatMap((uuid) => {
        const destination = regionOn(scene, uuid);
        const to = destination && spotIn(destination);
        const from = to && spotIn(region);
        return from ? { from, to } : [];
      }),
  );
}
