import type { Attention, Member } from "../perception/creature";
import { TURN_SECONDS } from "../rules/time";
import { callOff } from "./investigations";
import { sneakRollsOf } from "./sneaks";
import { addMissing, draftScene, overlap, removeWhere } from "./state";
import type { Alarm, Cause, Contact, GmWord, Knowledge, Occasion, SceneKnowledge } from "./state";

/** Ruling: an alert wears off after three turns with nothing more heard. */
export const ALERT_SECONDS = 3 * TURN_SECONDS;

/** Enough that undoing the latest cause of an alert leaves the one before. */
const MAX_ALARMS_A_CREATURE = 3;

/** Whether a contact tells the noticing side anything. */
export function counts(contact: Contact): boolean {
  return !contact.dismissed && !contact.onlySleepers;
}

/** Forgets the alarms that no longer name anyone. */
export function dropEmptyAlarms({ alarms }: SceneKnowledge): void {
  const isEmpty = ({ tokenIds, calmIds }: Alarm): boolean => tokenIds.length + calmIds.length === 0;
  // Looking first spares drafting every alarm.
  if (alarms.some(isEmpty)) removeWhere(alarms, isEmpty);
}

function dropOutdatedAlarms({ alarms }: SceneKnowledge, alarmedIds: readonly string[]): void {
  const alarmed = new Set(alarmedIds);
  const holding = alarms.filter(({ tokenIds }) => tokenIds.some((id) => alarmed.has(id)));
  if (holding.length <= MAX_ALARMS_A_CREATURE) return;
  const newerCounts = new Map<string, number>();
  for (const { tokenIds } of holding.toReversed()) {
    for (const id of tokenIds) newerCounts.set(id, (newerCounts.get(id) ?? 0) + 1);
    removeWhere(tokenIds, (id) => newerCounts.get(id)! > MAX_ALARMS_A_CREATURE);
  }
}

/** Puts creatures on alert, and returns those of them that this cause had not reached before. */
export function raiseAlarm(
  scene: SceneKnowledge,
  { id, cause, tokenIds, lastSeconds }: Omit<Alarm, "calmIds">,
): string[] {
  const earlier = scene.alarms.findLast((alarm) => alarm.id === id);
  const reached = new Set([...(earlier?.tokenIds ?? []), ...(earlier?.calmIds ?? [])]);
  const newIds = tokenIds.filter((tokenId) => !reached.has(tokenId));
  if (earlier) earlier.lastSeconds = Math.max(earlier.lastSeconds, lastSeconds);
  if (newIds.length === 0) return [];
  if (earlier) addMissing(earlier.tokenIds, newIds);
  else scene.alarms.push({ id, cause, tokenIds: [...newIds], calmIds: [], lastSeconds });
  dropOutdatedAlarms(scene, newIds);
  dropEmptyAlarms(scene);
  return newIds;
}

/** Anything more that is heard keeps the alert on alert. */
export function renewAlarms({ alarms }: SceneKnowledge, hearerIds: readonly string[], atSeconds: number): void {
  const hearers = new Set(hearerIds);
  const isRenewed = ({ lastSeconds, tokenIds }: Alarm): boolean =>
    lastSeconds !== atSeconds && tokenIds.some((id) => hearers.has(id));
  for (const alarm of alarms.filter(isRenewed)) alarm.lastSeconds = atSeconds;
}

/** Whether the GM has said that a creature is forewarned. */
export function isDeclaredForewarned(word: GmWord | undefined): boolean {
  return word?.attention === "forewarned" || word?.staysForewarned === true;
}

/** The GM sets attention, peace or an activity. Attention set so replaces what play had made of it. */
export function gmSaid(
  draft: Knowledge,
  { sceneId, tokenIds, word }: { sceneId: string; tokenIds: string[]; word: Omit<GmWord, "tokenId"> },
  { atSeconds }: Occasion,
): void {
  const scene = draftScene(draft, sceneId);
  const earlier = new Map(scene.gmWords.map((each) => [each.tokenId, each]));
  for (const tokenId of tokenIds) {
    const own = earlier.get(tokenId) ?? scene.gmWords[scene.gmWords.push({ tokenId }) - 1]!;
    if (word.attention === "investigating" && isDeclaredForewarned(own)) own.staysForewarned = true;
    else if (word.attention) delete own.staysForewarned;
    if (word.attention === "unalert") delete own.isJoining;
    if (word.isJoining) own.joiningSinceSeconds = atSeconds;
    Object.assign(own, word);
  }
  const named = new Set(tokenIds);
  if (word.attention) for (const alarm of scene.alarms) removeWhere(alarm.tokenIds, (id) => named.has(id));
  if (word.attention && word.attention !== "investigating") callOff(scene, named);
  if (word.attention === "unalert")
    removeWhere(scene.contacts, ({ noticer, foeIds }) => noticer === "foes" && overlap(tokenIds, foeIds));
}

/** Takes back the alert that one cause raised, or any cause if none is named. The GM's own word is not touched. */
export function alertUndone(
  draft: Knowledge,
  { sceneId, alarmId, tokenIds }: { sceneId: string; alarmId: string | null; tokenIds: string[] },
): void {
  for (const alarm of draftScene(draft, sceneId).alarms.filter(({ id }) => id === (alarmId ?? id))) {
    const calmIds = alarm.tokenIds.filter((id) => tokenIds.includes(id));
    removeWhere(alarm.tokenIds, (id) => calmIds.includes(id));
    addMissing(alarm.calmIds, calmIds);
  }
}

/** The GM wakes those whom a noise would wake. They are alert, and what they heard counts from now. */
export function sleepersWoken(
  draft: Knowledge,
  { sceneId, tokenIds, contactId }: { sceneId: string; tokenIds: string[]; contactId: string | null },
  { id, atSeconds }: Occasion,
): void {
  const scene = draftScene(draft, sceneId);
  raiseAlarm(scene, { id, cause: { kind: "woken" }, tokenIds, lastSeconds: atSeconds });
  for (const contact of scene.contacts)
    if (contact.id === contactId || overlap(tokenIds, contact.sleeperIds ?? [])) contact.onlySleepers = false;
}

/** What has become of one token, by the GM's word and by play. */
export interface Standing {
  word?: GmWord;
  alarm?: Alarm;
  /** For a foe: its group's contact with the party, a forewarning before a rush. */
  contact?: Contact;
}

const standingsCache = new WeakMap<SceneKnowledge, Map<string, Standing>>();

/** The standing of every token that has one. */
export function standingsOf(scene: SceneKnowledge): ReadonlyMap<string, Standing> {
  const cached = standingsCache.get(scene);
  if (cached) return cached;
  const standings = new Map<string, Standing>(scene.gmWords.map((word) => [word.tokenId, { word }]));
  const of = (id: string): Standing => standings.get(id) ?? standings.set(id, {}).get(id)!;
  const dismissedIds = new Set(scene.contacts.filter(({ dismissed }) => dismissed).map(({ id }) => id));
  for (const alarm of scene.alarms) {
    if (!dismissedIds.has(alarm.id)) for (const id of alarm.tokenIds) of(id).alarm = alarm;
  }
  for (const contact of scene.contacts.filter((each) => each.noticer === "foes" && counts(each))) {
    for (const id of contact.foeIds) if (contact.warning || !of(id).contact?.warning) of(id).contact = contact;
  }
  standingsCache.set(scene, standings);
  return standings;
}

/** A creature's attention, what caused it, and when it wears off. `usual` is what it would have otherwise. */
export function attentionOf(
  { word, alarm, contact }: Standing,
  usual: Member["attention"],
): { attention: Attention; cause: Cause | null; untilSeconds: number | null } {
  const said = word?.attention;
  if (said === "investigating" || said === "forewarned") return { attention: said, cause: null, untilSeconds: null };
  if (contact?.warning)
    return { attention: "forewarned", cause: contact.cause, untilSeconds: contact.lastSeconds + TURN_SECONDS };
  if (alarm && said !== "alert")
    return { attention: "alert", cause: alarm.cause, untilSeconds: alarm.lastSeconds + ALERT_SECONDS };
  return { attention: said ?? usual, cause: null, untilSeconds: null };
}

/** A member as its token gives it, with what is known of it added. */
export function withKnowledge<T extends Member>(member: T, knowledge: Knowledge, scene: SceneKnowledge): T {
  const standing = standingsOf(scene).get(member.id ?? "");
  if (!standing && member.sneakId === null) return member;
  return {
    ...member,
    attention: attentionOf(standing ?? {}, member.attention).attention,
    atPeace: member.side === "foes" && (standing?.word?.atPeace ?? member.atPeace),
    activity: standing?.word?.activity ?? null,
    sneak: sneakRollsOf(knowledge, member.sneakId ?? "") ?? null,
  };
}
