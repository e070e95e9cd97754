import { isOpenDoor } from "../engine/acoustics/walls";
import { RUSH_MS } from "../engine/perception/contact";

const openedAtMs = new WeakMap<Scene, Map<string, number>>();

/** Notes a door opening or shutting. It matters only to elves and halflings, and only for a rush, so it is not stored. */
export function noteDoor(wall: WallDocument, open: boolean): void {
  const doors = openedAtMs.get(wall.parent!) ?? new Map<string, number>();
  openedAtMs.set(wall.parent!, doors);
  if (open) doors.set(wall.id!, Date.now());
  else doors.delete(wall.id!);
}

/** The doors that were opened within the length of a rush and still stand open. */
export function justOpenedDoorIds(scene: Scene): string[] {
  return [...(openedAtMs.get(scene) ?? [])]
    .filter(([id, atMs]) => Date.now() - atMs <= RUSH_MS && isOpenDoor(scene.walls.get(id) ?? {}))
    .map(([id]) => id);
}
