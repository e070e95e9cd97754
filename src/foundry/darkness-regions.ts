import type { Position } from "../engine/map/scene-map";
import { isInRegion } from "./regions";

/** A region with the darkness level that one of its behaviours gives it. */
export interface DarknessRegion {
  darknessLevel: number;
  contains(position: Position): boolean;
}

/** What the modifier does to the scene's level, in the order of Foundry's modes: override, brighten and darken. */
const MODES = [
  (_level: number, modifier: number): number => modifier,
  (level: number, modifier: number): number => level * (1 - modifier),
  (level: number, modifier: number): number => 1 - (1 - level) * (1 - modifier),
];

/** The regions whose Adjust Darkness Level is switched on, the brightest first. */
export function readDarknessRegions(scene: Scene, sceneLevel: number): DarknessRegion[] {
  const regions = scene.regions.contents.flatMap((region) =>
    region.behaviors
      .filter(({ type, disabled }) => type === "adjustDarknessLevel" && !disabled)
      .map(({ system }) => {
        const { mode = 0, modifier = 0 } = system as { mode?: number; modifier?: number };
        const darknessLevel = MODES[mode]?.(sceneLevel, modifier) ?? sceneLevel;
        return { darknessLevel, contains: (position: Position) => isInRegion(region, position) };
      }),
  );
  return regions.sort((a, b) => a.darknessLevel - b.darknessLevel);
}
