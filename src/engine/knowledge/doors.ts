import type { Side } from "../rules/sides";
import { draftScene, knownOn, removeWhere, type Knowledge } from "./state";

interface DoorEvent {
  sceneId: string;
  doorId: string;
}

/** A door that is shut again has not just been opened. */
export function doorShut(draft: Knowledge, { sceneId, doorId }: DoorEvent): void {
  removeWhere(knownOn(draft, sceneId).openedDoors, ({ id }) => id === doorId);
}

/** A side opens a door. It matters to elves and halflings, who do not surprise through one. */
export function doorOpened(draft: Knowledge, event: DoorEvent & { side: Side }): void {
  doorShut(draft, event);
  draftScene(draft, event.sceneId).openedDoors.push({ id: event.doorId, side: event.side, walkedFeet: {} });
}
