import { ROUNDING_FEET } from "../rules/noise";
import { SIDES, type Side } from "../rules/sides";
import { renewAlarms } from "./attention";
import { renewContacts, RUSH_FEET } from "./contacts";
import { fileDiscoveries } from "./discoveries";
import { forgetNoises } from "./investigations";
import type { Observations } from "./observe-moves";
import { knownOn, removeWhere, type Contact, type Knowledge, type Occasion, type SceneKnowledge } from "./state";

// Rulings: how far anyone walks before each of these ends.
const STANDING_ROLL_FEET = 120;
const JUST_OPENED_FEET = 30;
const MARK_FEET = 30;

/** Ruling: a side that has noticed the other is forewarned once one of it walks this far in a later move. */
const REACTION_FEET = 10;

/** How far one creature walked. The parts of one drag share a `moveId`. */
export interface Walked {
  tokenId: string;
  creatureId: string;
  side: Side;
  moveId: string;
  feet: number;
}

export interface Moved {
  sceneId: string;
  walks: Walked[];
  observations: Observations;
  /** Whether a combat is on, which keeps Surprised marks until its round ends. */
  isFightOn: boolean;
  /** False where the GM has switched the cards off. Contact still counts. */
  isReported: boolean;
}

/** Adds a walk to a creature's tally, and says whether that has reached a limit. */
function reaches(tally: Record<string, number>, { creatureId, feet }: Walked, limitFeet: number): boolean {
  tally[creatureId] = (tally[creatureId] ?? 0) + feet;
  return tally[creatureId] >= limitFeet - ROUNDING_FEET;
}

function isNoticer(contact: Contact, { side, tokenId }: Walked): boolean {
  return side === contact.noticer && (side === "party" || contact.foeIds.includes(tokenId));
}

function walkInContact(contact: Contact, walk: Walked): void {
  const noticed = contact.noticed[walk.tokenId];
  if (noticed && (noticed.walkedFeet += walk.feet) >= RUSH_FEET - ROUNDING_FEET) contact.warning = "walkedOn";

  const isLater = !contact.moveIds.includes(walk.moveId);
  if (isNoticer(contact, walk) && isLater && !contact.onlySleepers && reaches(contact.walkedFeet, walk, REACTION_FEET))
    contact.warning = "reacted";
}

/** The contacts that moves can touch. */
function contactsTouched(scene: SceneKnowledge, { walks, observations }: Moved): Contact[] {
  const { inContactIds, discoveries, drawnBackIds } = observations;
  const foeIds = new Set([...inContactIds.party, ...inContactIds.foes, ...discoveries.flatMap((each) => each.foeIds)]);
  const isTouched = (contact: Contact): boolean =>
    drawnBackIds.includes(contact.id) ||
    (foeIds.size > 0 && contact.foeIds.some((id) => foeIds.has(id))) ||
    (!contact.warning && walks.some((walk) => walk.tokenId in contact.noticed || isNoticer(contact, walk)));
  return scene.contacts.filter(isTouched);
}

/** Creatures have walked. Whatever lasts only so far ends, and whatever was noticed is filed. */
export function moved(draft: Knowledge, event: Moved, occasion: Occasion): void {
  const { observations } = event;
  const scene = knownOn(draft, event.sceneId);
  const contacts = contactsTouched(scene, event);
  for (const contact of contacts) if (observations.drawnBackIds.includes(contact.id)) contact.warning ??= "drewBack";

  for (const walk of event.walks) {
    for (const contact of contacts) if (!contact.warning) walkInContact(contact, walk);
    removeWhere(
      scene.openedDoors,
      (door) => door.side === walk.side && reaches(door.walkedFeet, walk, JUST_OPENED_FEET),
    );
    if (walk.side !== "party") continue;
    if (draft.standingRoll && reaches(draft.standingRoll.walkedFeet, walk, STANDING_ROLL_FEET))
      draft.standingRoll = null;
    for (const timer of draft.markTimers) {
      if (!event.isFightOn && reaches(timer.walkedFeet, walk, MARK_FEET)) timer.isDue = true;
    }
  }

  for (const side of SIDES) renewContacts({ contacts }, side, observations.inContactIds[side], occasion.atSeconds);
  if (observations.hearerIds.length > 0) renewAlarms(scene, observations.hearerIds, occasion.atSeconds);
  for (const { noticer, foeIds } of observations.discoveries) if (noticer === "foes") forgetNoises(scene, foeIds);
  if (observations.discoveries.length > 0) fileDiscoveries(draft, event, contacts, occasion);
}
