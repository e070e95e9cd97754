import type { Side } from "../rules/sides";
import { endRushesBy } from "./contacts";
import { post, type CardFacts } from "./news";
import { hearNoise, type NoiseEffects } from "./noises";
import { draftScene, knownOn, removeWhere, type Knowledge, type Occasion } from "./state";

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

export interface DoorRuled {
  sceneId: string;
  cardId: string;
  side: Side;
  /** Null if the door gave. */
  noise: NoiseEffects | null;
}

/** A failure is heard, and ends its side's rush. A result turned to success takes back this card's doing alone. */
export function doorRuled(draft: Knowledge, { sceneId, cardId, side, noise }: DoorRuled, occasion: Occasion): void {
  const scene = draftScene(draft, sceneId);
  removeWhere(scene.contacts, ({ sourceId }) => sourceId === cardId);
  removeWhere(scene.alarms, ({ id }) => id === cardId);
  removeWhere(scene.noises, ({ id }) => id === cardId);
  for (const contact of scene.contacts) {
    if (contact.stoppedById === cardId) Object.assign(contact, { warning: null, stoppedById: undefined });
  }
  if (!noise) return;
  for (const contact of endRushesBy(scene, side, "stopped")) contact.stoppedById = cardId;
  hearNoise(scene, noise, cardId, occasion.atSeconds);
}

/** Someone tries to force a door. */
export function doorForced(
  draft: Knowledge,
  event: Omit<DoorRuled, "cardId"> & { card: CardFacts },
  occasion: Occasion,
): void {
  doorRuled(draft, { ...event, cardId: occasion.id }, occasion);
  post(draft, occasion, event.card, true);
}
