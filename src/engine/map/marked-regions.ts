import Flatbush from "flatbush";
import type { Rectangle } from "../acoustics/wall-data";
import type { MapPosition, Position } from "./scene-map";

/** A region that the GM has marked as changing what is heard. */
export interface MarkedRegion {
  id: string;
  overwhelming: boolean;
  soundproof: boolean;
  bounds: Rectangle;
  contains(position: Position): boolean;
}

/** What the marked regions say about a place. */
export type RegionMarks = Pick<MapPosition, "overwhelmed" | "enclosure">;

const UNMARKED: RegionMarks = { overwhelmed: false, enclosure: "" };

/** Indexes regions by their bounds, so that a place is tested against the outlines of only those around it. */
export function indexRegions(regions: readonly MarkedRegion[]): (position: Position) => RegionMarks {
  if (regions.length === 0) return () => UNMARKED;
  const index = new Flatbush(regions.length);
  for (const { bounds } of regions) index.add(bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height);
  index.finish();
  return (position) => {
    const { x, y } = position;
    // In order, so that the same regions always make the same name.
    const around = index
      .search(x, y, x, y)
      .sort((a, b) => a - b)
      .map((found) => regions[found]!);
    const enclosures = around.filter((region) => region.soundproof && region.contains(position));
    return {
      overwhelmed: around.some((region) => region.overwhelming && region.contains(position)),
      enclosure: enclosures.map(({ id }) => id).join(""),
    };
  };
}
