import { createBarriers, type Barriers, type Sense } from "../acoustics/barriers";
import { soundMapInSteps, type SoundMap } from "../acoustics/sound-map";
import { isInRectangle, type Point, type Rectangle, type WallData } from "../acoustics/wall-data";
import type { Steps } from "../steps";
import { createWalkMap, type DoorState, type WalkMap } from "../walking/walk-map";
import type { OpenLevels } from "./levels";
import { onDemand, type OnDemand } from "./on-demand";
import type { Position } from "./scene-map";
import { countAtOrBelow, parseSpan, storeyStartsOf, type Span } from "./storeys";
import { jumpsFrom, type Jump, type RegionLink } from "./teleports";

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
  /** The elevation at which its v14 level starts. */
  levelBottom: number;
  /** Null before v14. */
  levels: OpenLevels | null;
  sound(): SoundMap;
  /** The walls that muffle, without the scene's edge. */
  muffling(): Barriers;
  sight(): Barriers;
  light(): Barriers;
  movement(): Barriers;
  walk(): WalkMap;
  /** Builds the indexes that most rulings ask for. One that fails is left for whoever needs it to report. */
  build(): Steps;
  /** The teleports that lead from this floor to another. */
  stairs(): Jump[];
  /** Whether a point is inside the scene's edge, and not out in its padding. */
  isOnPicture(point: Point): boolean;
  hasDoor(wallId: string): boolean;
  /** Opens or shuts a door to sound, sight and light, so it can be supposed without disturbing a lock. */
  setDoorOpen(wallId: string, open: boolean): void;
  /** Follows a real change, in whichever indexes are built. A door of another floor is ignored. */
  setDoorState(wallId: string, state: DoorState): void;
  /** Call when the teleports change. */
  forgetWalk(): void;
}

export interface Floors extends Pick<Floor, "setDoorOpen" | "setDoorState" | "forgetWalk"> {
  at(position: Position): Floor;
}

export interface FloorPlan {
  /** Called at each build, so that doors are read as they then stand. */
  readWalls(): StackedWall[];
  readTeleports?(): readonly RegionLink[];
  levels: readonly { id: string; bottom: number }[];
  openLevels?: OpenLevels | null;
  /** The floors listed for the Levels module. They outrank what the walls' heights suggest. */
  declaredFloors?: readonly Span[];
  bounds: Rectangle;
  gridSize: number;
  /** For windows, whose thresholds are in the scene's units. */
  pixelsPerUnit?: number;
  gapSquares: number;
  onSkippedWalls(wallIds: readonly string[]): void;
}

function spanOf(wall: StackedWall): Span | null {
  const height = wall.flags?.["wall-height"];
  return height ? parseSpan(height.bottom, height.top) : null;
}

function isOnFloor(wall: StackedWall, { level, elevation }: Position): boolean {
  if (level !== null && wall.levels?.length && !wall.levels.includes(level)) return false;
  const span = spanOf(wall);
  return !span || (span.bottom <= elevation && elevation < span.top);
}

function createFloor(
  plan: FloorPlan,
  place: Position,
  height: Pick<Floor, "storey" | "levelBottom">,
  floorAt: Floors["at"],
): Floor {
  const { bounds, gridSize, pixelsPerUnit } = plan;
  const walls = (): WallData[] => plan.readWalls().filter((wall) => isOnFloor(wall, place));
  const built: HasDoors[] = [];
  const doorIds = new Set(walls().flatMap(({ _id, door }) => (door ? _id : [])));
  // A door may only be supposed open, as for an ear against it, so an index built meanwhile is told too.
  const doorStates = new Map<string, boolean>();
  function adopt<Index extends HasDoors>(index: Index): Index {
    for (const [wallId, open] of doorStates) index.setDoorOpen(wallId, open);
    built.push(index);
    return index;
  }
  function setDoorOpen(wallId: string, open: boolean): void {
    if (!doorIds.has(wallId)) return;
    doorStates.set(wallId, open);
    for (const index of built) index.setDoorOpen(wallId, open);
  }

  const isHere = (position: Position): boolean => floorAt(position) === floor;
  const jumps = (): Jump[] => jumpsFrom(plan.readTeleports?.() ?? [], place).filter(({ from }) => isHere(from));
  const sound = onDemand(function* () {
    const map = yield* soundMapInSteps({ walls: walls(), bounds, gridSize }, plan);
    if (map.skippedWallIds.length > 0) plan.onSkippedWalls(map.skippedWallIds);
    return adopt(map);
  });
  const barriersFor = (sense: Sense): OnDemand<Barriers> =>
    onDemand(function* () {
      yield;
      return adopt(createBarriers(walls(), sense, pixelsPerUnit));
    });
  const [sight, light, movement] = [barriersFor("sight"), barriersFor("light"), barriersFor("move")];
  let builtWalk: WalkMap | undefined;
  const walkOnDemand = (): OnDemand<WalkMap> =>
    onDemand(function* () {
      yield;
      const teleports = jumps().filter(({ to }) => isHere(to));
      return (builtWalk = createWalkMap({ walls: walls(), bounds, gridSize, teleports }));
    });
  let walk = walkOnDemand();

  const floor: Floor = {
    ...height,
    levels: plan.openLevels ?? null,
    sound: sound.get,
    muffling: barriersFor("sound").get,
    sight: sight.get,
    light: light.get,
    movement: movement.get,
    walk: () => walk.get(),
    *build() {
      for (const index of [sound, sight, light, movement]) while (index.advance()) yield;
      while (walk.advance()) yield;
    },
    stairs: () => jumps().filter(({ to }) => !isHere(to)),
    isOnPicture: (point) => isInRectangle(bounds, point),
    hasDoor: (wallId) => doorIds.has(wallId),
    setDoorOpen,
    setDoorState(wallId, state) {
      setDoorOpen(wallId, state === "open");
      if (doorIds.has(wallId)) builtWalk?.setDoorState(wallId, state);
    },
    forgetWalk() {
      builtWalk = undefined;
      walk = walkOnDemand();
    },
  };
  return floor;
}

/** Sorts a scene's walls into floors. */
export function createFloors(plan: FloorPlan): Floors {
  const wallSpans = plan.readWalls().flatMap((wall) => spanOf(wall) ?? []);
  const declaredStarts = storeyStartsOf(plan.declaredFloors ?? []);
  const storeyStarts = declaredStarts.length > 0 ? declaredStarts : storeyStartsOf(wallSpans);
  const levelBottoms = [...new Set(plan.levels.map(({ bottom }) => bottom))];
  // Between two neighbouring heights, the walls and the storey are the same.
  const heights = [...new Set([...wallSpans.flatMap(({ bottom, top }) => [bottom, top]), ...storeyStarts])];
  const floors = new Map<string, Floor>();

  function heightOf({ level, elevation }: Position): Pick<Floor, "storey" | "levelBottom"> {
    const levelBottom = plan.levels.find(({ id }) => id === level)?.bottom ?? -Infinity;
    const storey =
      levelBottoms.length > 1 ? countAtOrBelow(levelBottoms, levelBottom) : countAtOrBelow(storeyStarts, elevation);
    return { storey, levelBottom };
  }

  function at(position: Position): Floor {
    const key = `${position.level} ${countAtOrBelow(heights, position.elevation)}`;
    if (!floors.has(key)) floors.set(key, createFloor(plan, { ...position }, heightOf(position), at));
    return floors.get(key)!;
  }

  return {
    at,
    setDoorOpen: (wallId, open) => floors.forEach((floor) => floor.setDoorOpen(wallId, open)),
    setDoorState: (wallId, state) => floors.forEach((floor) => floor.setDoorState(wallId, state)),
    forgetWalk: () => floors.forEach((floor) => floor.forgetWalk()),
  };
}
