import { MINUTE_SECONDS, TURN_SECONDS } from "../rules/time";
import { ALERT_SECONDS, counts, raiseAlarm } from "./attention";
import { underWay } from "./investigations";
import { overlap, removeWhere, type Contact, type Knowledge, type Occasion, type SceneKnowledge } from "./state";

export interface ClockMoved {
  /** How far it moved at once; 0 where that is not known. */
  bySeconds: number;
  /** The contacts in which the noticing side has the other in sight. */
  inSightIds: string[];
  /** Whether a combat is on, which keeps Surprised marks until its round ends. */
  isFightOn: boolean;
  /** The scenes on which this is only a combat's round going by, which is counted as a round. */
  roundSceneIds: string[];
}

/** Sight is tested once a minute, and not at every tick of a running calendar. */
export function isDueSightTest({ lastSeconds }: Contact, atSeconds: number): boolean {
  return atSeconds - lastSeconds >= MINUTE_SECONDS;
}

/** Ruling: if the clock is set back, count from the new present. */
function secondsSince<Key extends string>(record: Record<Key, number>, key: Key, atSeconds: number): number {
  if (record[key] > atSeconds) record[key] = atSeconds;
  return atSeconds - record[key];
}

function passTimeOn(scene: SceneKnowledge, event: ClockMoved, atSeconds: number): void {
  const { bySeconds, inSightIds, roundSceneIds } = event;
  // Ruling: those who are coming to look do not forget why on the way.
  const walkerIds = underWay(scene).flatMap(({ walkers }) => walkers.map(({ tokenId }) => tokenId));
  const lapsed: Contact[] = [];
  for (const contact of scene.contacts) {
    const isInMind =
      contact.noticer === "foes" && isDueSightTest(contact, atSeconds) && overlap(walkerIds, contact.foeIds);
    if (isInMind || inSightIds.includes(contact.id)) contact.lastSeconds = atSeconds;
    if (secondsSince(contact, "firstSeconds", atSeconds) >= TURN_SECONDS || bySeconds >= MINUTE_SECONDS)
      contact.warning ??= "lingered";
    if (secondsSince(contact, "lastSeconds", atSeconds) >= TURN_SECONDS) lapsed.push(contact);
  }
  for (const contact of lapsed) {
    const { id, cause, noticer, foeIds, lastSeconds, dismissed } = contact;
    if (dismissed) removeWhere(scene.alarms, (alarm) => alarm.id === id);
    if (noticer === "foes" && counts(contact)) raiseAlarm(scene, { id, cause, tokenIds: [...foeIds], lastSeconds });
  }
  removeWhere(scene.contacts, (contact) => lapsed.includes(contact));
  removeWhere(scene.alarms, (alarm) => secondsSince(alarm, "lastSeconds", atSeconds) >= ALERT_SECONDS);
  removeWhere(scene.listens, (listen) => secondsSince(listen, "atSeconds", atSeconds) >= TURN_SECONDS);
  removeWhere(scene.noises, (noise) => secondsSince(noise, "atSeconds", atSeconds) >= ALERT_SECONDS);
  for (const word of scene.gmWords) {
    if (word.isJoining && Math.abs(atSeconds - (word.joiningSinceSeconds ?? atSeconds)) >= TURN_SECONDS)
      word.isJoining = false;
  }
  for (const investigation of underWay(scene)) {
    const roundSeconds = roundSceneIds.includes(scene.id) ? bySeconds : 0;
    investigation.startSeconds = Math.min(investigation.startSeconds + roundSeconds, atSeconds);
  }
}

/** The world's clock has moved, either way. Whatever has had its time ends. */
export function clockMoved(draft: Knowledge, event: ClockMoved, { atSeconds }: Occasion): void {
  const age = (record: { atSeconds: number }): number => secondsSince(record, "atSeconds", atSeconds);
  for (const scene of draft.scenes) passTimeOn(scene, event, atSeconds);
  if (draft.standingRoll && age(draft.standingRoll) >= TURN_SECONDS) draft.standingRoll = null;
  for (const sneak of draft.sneaks) if (sneak.rolls && age(sneak) >= TURN_SECONDS) sneak.rolls = null;
  for (const timer of draft.markTimers) if (age(timer) >= MINUTE_SECONDS && !event.isFightOn) timer.isDue = true;
  if (event.bySeconds >= MINUTE_SECONDS) removeWhere(draft.openCardIds, () => true);
}
