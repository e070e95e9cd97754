// Everything that differs between v13 and v14.

interface Level {
  id: string;
  elevation: { bottom: number | null; base: number };
}

let generation: number | undefined;

function isV14OrLater(): boolean {
  return (generation ??= game.release.generation) >= 14;
}

/** A scene's levels, with their base in the scene's units. There are none before v14. */
export function levelsOf(scene: Scene): { id: string; bottom: number }[] {
  if (!isV14OrLater()) return [];
  const { levels } = scene as unknown as { levels: { contents: Level[] } };
  return levels.contents.map(({ id, elevation }) => ({ id, bottom: elevation.bottom ?? -Infinity }));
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
