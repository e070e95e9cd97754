import { createBarriers } from "../acoustics/barriers";
import { createSoundMap, type SoundMap } from "../acoustics/sound-map";
import type { Rectangle, WallData } from "../acoustics/wall-data";
import { parseTypedNumber } from "../text/typed-text";
import type { Position } from "./scene-map";

type Barriers = ReturnType<typeof createBarriers>;
type HasDoors = Pick<SoundMap, "setDoorOpen">;

/** A wall with what puts it on a floor: v14 levels (none means all) or Wall Height's flags. */
export interface StackedWall extends WallData {
  levels?: readonly string[];
  flags?: WallData["flags"] & { "wall-height"?: { top?: unknown; bottom?: unknown } };
}

/** One floor's walls. Each index is built when first asked for. */
export interface Floor {
  /** Counts upwards; the difference between two is the floors between them. */
  storey: number;
  sound(): SoundMap;
  sight(): Barriers;
  movement(): Barriers;
  /** Changes whichever indexes are built. A door of another floor is ignored. */
  setDoorOpen(wallId: string, open: boolean): void;
}

export interface Floors {
  at(position: Position): Floor;
  setDoorOpen(wallId: string, open: boolean): void;
}

export interface FloorPlan {
  /** Called at each build, so that doors are read as they then stand. */
  readWalls(): StackedWall[];
  levels: readonly { id: string; bottom: number }[];
  bounds: Rectangle;
  gridSize: number;
  gapSquares: number;
  onSkippedWalls(wallIds: readonly string[]): void;
}

function spanOf(wall: StackedWall): { bottom: number; top: number } {
  const height = wall.flags?.["wall-height"];
  return { bottom: parseTypedNumber(height?.bottom) ?? -Infinity, top: parseTypedNumber(height?.top) ?? Infinity };
}

function countAtOrBelow(heights: readonly number[], elevation: number): number {
  return heights.filter((height) => height <= elevation).length;
}

/** A refusal is kept too, so that a map past the limits is not tried again on every step. */
function onDemand<T extends HasDoors>(built: HasDoors[], build: () => T): () => T {
  let index: T | undefined;
  let refusal: unknown;
  return () => {
    if (index) return index;
    if (refusal) throw refusal;
    try {
      built.push((index = build()));
      return index;
    } catch (error) {
      throw (refusal = error);
    }
  };
}

/** Sorts a scene's walls into floors. */
export function createFloors(plan: FloorPlan): Floors {
  const spans = plan
    .readWalls()
    .filter((wall) => wall.flags?.["wall-height"])
    .map(spanOf);
  const bottoms = [...new Set(spans.map(({ bottom }) => bottom))];
  const tops = [...new Set(spans.map(({ top }) => top))];
  // Ruling: a storey starts where walls begin above others that have ended.
  const storeyStarts = bottoms.filter((bottom) => tops.some((top) => top <= bottom));
  const levelBottoms = [...new Set(plan.levels.map(({ bottom }) => bottom))];
  const wallEnds = [...bottoms, ...tops];

  const floors = new Map<string, Floor>();

  function createFloor({ level, elevation }: Position): Floor {
    const walls = (): WallData[] =>
      plan.readWalls().filter((wall) => {
        if (level !== null && wall.levels?.length && !wall.levels.includes(level)) return false;
        if (!wall.flags?.["wall-height"]) return true;
        const { bottom, top } = spanOf(wall);
        return bottom <= elevation && elevation < top;
      });
    const built: HasDoors[] = [];
    const doorIds = new Set(walls().flatMap(({ _id, door }) => (door ? _id : [])));
    const levelBottom = plan.levels.find(({ id }) => id === level)?.bottom ?? -Infinity;
    return {
      storey:
        levelBottoms.length > 1 ? countAtOrBelow(levelBottoms, levelBottom) : countAtOrBelow(storeyStarts, elevation),
      sound: onDemand(built, () => {
        const map = createSoundMap({ walls: walls(), bounds: plan.bounds, gridSize: plan.gridSize }, plan);
        if (map.skippedWallIds.length > 0) plan.onSkippedWalls(map.skippedWallIds);
        return map;
      }),
      sight: onDemand(built, () => createBarriers(walls(), "sight")),
      movement: onDemand(built, () => createBarriers(walls(), "move")),
      setDoorOpen(wallId, open) {
        if (doorIds.has(wallId)) for (const index of built) index.setDoorOpen(wallId, open);
      },
    };
  }

  return {
    at(position) {
      const key = `${position.level} ${countAtOrBelow(wallEnds, position.elevation)}`;
      if (!floors.has(key)) floors.set(key, createFloor(position));
      return floors.get(key)!;
    },
    setDoorOpen(wallId, open) {
      for (const floor of floors.values()) floor.setDoorOpen(wallId, open);
    },
  };
}
