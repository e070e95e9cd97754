// Everything that differs between v13 and v14.

import type { OpenLevels } from "../engine/map/levels";
import type { Position } from "../engine/map/scene-map";

interface Level {
  id: string;
  elevation: { bottom: number | null; base: number };
  visibility: { levels: Set<string> };
}

/** What v14 adds to a scene. */
interface LevelledScene {
  levels: { contents: Level[]; get(id: string | null): Level | undefined };
  testSurfaceCollision(from: Position, to: Position, config: { type: string; mode: "all"; level: string }): unknown[];
}

let generation: number | undefined;

function isV14OrLater(): boolean {
  generation ??= game.release.generation;
  return generation >= 14;
}

/** A scene's levels, with their base in the scene's units. There are none before v14. */
export function levelsOf(scene: Scene): { id: string; bottom: number }[] {
  if (!isV14OrLater()) return [];
  const { levels } = scene as unknown as LevelledScene;
  return levels.contents.map(({ id, elevation }) => ({ id, bottom: elevation.bottom ?? -Infinity }));
}

/** A scene's surfaces and which levels show which, read as they stand at each call. Null before v14. */
export function openLevelsOf(scene: Scene): OpenLevels | null {
  if (!isV14OrLater()) return null;
  const levelled = scene as unknown as LevelledScene;
  return {
    midHeight: scene.grid.distance / 2,
    canSee: (level, other) => other !== null && (levelled.levels.get(level)?.visibility.levels.has(other) ?? false),
    countSurfaces(from, to, type) {
      const countOn = (level: string | null): number =>
        level !== null && levelled.levels.get(level)
          ? levelled.testSurfaceCollision(from, to, { type, mode: "all", level }).length
          : 0;
      // A floor is usually on both levels, and must count once.
      return from.level === to.level ? countOn(from.level) : Math.max(countOn(from.level), countOn(to.level));
    },
  };
}

/** The level given, if the light is on it, and otherwise the first that it is on. A light that names none is on all. */
export function levelNearest(light: AmbientLightDocument, level: string | null): string | null {
  if (level === null) return null;
  const { levels } = light as unknown as { levels: Set<string> };
  return levels.size === 0 || levels.has(level) ? level : [...levels][0]!;
}

/** The level of a token's data or a waypoint. */
export function levelOf(position: object): string | null {
  return isV14OrLater() ? ((position as { level?: string }).level ?? null) : null;
}

/** The level that the canvas shows, and the elevation of its base. */
export function viewedLevel(): { level: string | null; elevation: number } {
  const level = isV14OrLater() && canvas?.ready ? (canvas as unknown as { level: Level | null }).level : null;
  return { level: level?.id ?? null, elevation: level?.elevation.base ?? 0 };
}

/** Whether a region is on a level. A region that names none is on them all. */
export function isOnLevel(region: RegionDocument, level: string | null): boolean {
  return level === null || (region as unknown as { includedInLevel(id: string): boolean }).includedInLevel(level);
}

/** The ids of the levels that a region is on. None means all, as it always does before v14. */
export function levelIdsOf(region: RegionDocument): string[] {
  return isV14OrLater() ? [...(region as unknown as { levels: Set<string> }).levels] : [];
}

/** The UUIDs of the regions that a `teleportToken` behaviour leads to: one in v13, any number from v14. */
export function destinationsOf(behavior: RegionBehavior): string[] {
  const system = behavior.system as { destination?: string | null; destinations?: Iterable<string> };
  if (isV14OrLater()) return [...(system.destinations ?? [])];
  return system.destination ? [system.destination] : [];
}

/** Adds a status to the token HUD's list: an array in v13, keyed by id from v14. */
export function addStatusEffect(status: CONFIG.StatusEffect): void {
  if (isV14OrLater()) Object.assign(CONFIG.statusEffects, { [status.id]: status });
  else CONFIG.statusEffects.push(status);
}

/** The first tab of a region's sheet. */
export function regionTab(): string {
  return isV14OrLater() ? "appearance" : "identity";
}

/** v14's palettes extend the config sheets, but edit a whole selection and the defaults for new documents. */
export function isPalette(root: HTMLElement): boolean {
  return root.classList.contains("placeable-palette");
}

/** An entry of update data that deletes a key. */
export function deletionOf(key: string): [string, unknown] {
  return isV14OrLater() ? [key, (globalThis as { _del?: unknown })._del] : [`-=${key}`, null];
}

/** A key of update data, without the prefix by which v13 deletes or replaces it. */
export function bareKey(key: string): string {
  return key.replace(/^[-=]=/, "");
}
