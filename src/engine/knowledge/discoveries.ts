import * as v from "valibot";
import { isSharper, perceptionSchema, type Perception } from "../perception/perception";
import { side, strings } from "../rules/schemas";
import { raiseAlarm } from "./attention";
import { newContact, RUSH_FEET } from "./contacts";
import type { Moved } from "./moves";
import { amend, post } from "./news";
import type { Discovery } from "./observe-moves";
import { contactOver, isNews, priorOf } from "./prior";
import {
  addMissing,
  draftScene,
  type Cause,
  type Contact,
  type Knowledge,
  type Occasion,
  type SceneKnowledge,
} from "./state";

export const contactNewsSchema = v.object({
  contactId: v.string(),
  noticer: side,
  foeIds: strings,
  /** One for each creature noticed, in the order that they came. */
  perceptions: v.pipe(v.array(perceptionSchema), v.minLength(1)),
  /** Those whom it put on alert, and whose noise did that. */
  alertedIds: strings,
  alertedById: v.nullable(v.string()),
});

/** What a first-contact card says of one contact. */
export type ContactNews = v.InferOutput<typeof contactNewsSchema>;

function causeOf({ target: { name, armour }, sighting, activity }: Perception): Cause {
  if (sighting) return { kind: "sight", name };
  return activity ? { kind: "activity", name } : { kind: "footsteps", name, armour };
}

/** Whether a discovery is worth a card of its own, given the contact as it stood before. */
function deservesCard(
  contact: Contact,
  { noticer, targetId, noticed, perception, alertedIds, onlySleepers }: Discovery,
): boolean {
  const earlier = Object.values(contact.noticed);
  // What the party only sees is on the players' screens already.
  if (earlier.length === 0) return noticer === "foes" || perception.hearing !== null;
  if (noticer === "party" || (targetId in contact.noticed && contact.cardId && !contact.onlySleepers)) return false;
  const isFirstSight = noticed.awareness === "spotted" && !earlier.some(({ awareness }) => awareness === "spotted");
  return isFirstSight || alertedIds.length > 0 || (contact.onlySleepers && !onlySleepers);
}

/** A Listen has already told the party what these foes are doing. */
function wasListenedTo(contacts: readonly Contact[], { noticer, targetId, perception }: Discovery): boolean {
  const isTheListen = (contact: Contact): boolean =>
    contact.noticer === noticer && contact.warning === "listened" && contact.foeIds.includes(targetId);
  return perception.activity !== null && contacts.some(isTheListen);
}

/** Adds a discovery to its contact, and returns those whom that newly puts on alert. */
function learn(scene: SceneKnowledge, contact: Contact, discovery: Discovery, atSeconds: number): string[] {
  const { targetId, noticed, perception } = discovery;
  const earlier = contact.noticed[targetId];
  if (earlier) {
    if (isSharper(noticed.awareness, earlier.awareness)) earlier.awareness = noticed.awareness;
    earlier.isLoud ||= noticed.isLoud;
    if (noticed.spotterIds) addMissing((earlier.spotterIds ??= []), noticed.spotterIds);
  } else {
    contact.noticed[targetId] = noticed;
    if (discovery.drewBack) contact.warning ??= "drewBack";
    if (noticed.walkedFeet >= RUSH_FEET) contact.warning ??= "walkedOn";
  }
  addMissing(contact.foeIds, discovery.foeIds);
  contact.onlySleepers &&= discovery.onlySleepers;
  if (perception.sighting && contact.cause.kind === "footsteps") contact.cause = causeOf(perception);

  const cause = causeOf({ ...perception, sighting: null });
  const reachedIds = raiseAlarm(scene, { id: contact.id, cause, tokenIds: discovery.alarmIds, lastSeconds: atSeconds });
  return discovery.alertedIds.filter((id) => reachedIds.includes(id));
}

/** Files what a batch of moves discovered, and owes the GM a card for what is news. `contacts` are those over these foes. */
export function fileDiscoveries(draft: Knowledge, event: Moved, contacts: Contact[], occasion: Occasion): void {
  const { sceneId, walks, observations, isReported } = event;
  const scene = draftScene(draft, sceneId);
  const told = new Map<string, ContactNews>();

  for (const [index, discovery] of observations.discoveries.entries()) {
    const { noticer, foeIds, targetId, perception, onlySleepers } = discovery;
    const standing = contactOver({ contacts }, noticer, foeIds);
    const prior = priorOf({ contacts }, noticer, foeIds[0]!, targetId);
    // Another GM's tab may have filed the same thing first.
    if (standing && prior && !isNews(prior, { ...discovery.noticed, onlySleepers })) continue;

    const fields = { id: `${occasion.id} ${index}`, sourceId: occasion.id, cause: causeOf(perception), noticer };
    const moveIds = walks.map(({ moveId }) => moveId);
    const contact = standing ?? newContact({ ...fields, foeIds: [], moveIds, onlySleepers }, occasion.atSeconds);
    if (!standing) for (const list of [scene.contacts, contacts]) list.push(contact);

    const isCardInView = draft.openCardIds.includes(contact.cardId ?? "");
    if (isReported && !isCardInView && deservesCard(contact, discovery) && !wasListenedTo(contacts, discovery))
      contact.cardId = occasion.id;
    const alertedIds = learn(scene, contact, discovery, occasion.atSeconds);
    if (!isReported || !contact.cardId || (noticer === "party" && !prior && !perception.hearing)) continue;

    const news: ContactNews = told.get(contact.id) ?? {
      contactId: contact.id,
      noticer,
      foeIds: [],
      perceptions: [],
      alertedIds: [],
      alertedById: null,
    };
    news.foeIds = [...contact.foeIds];
    news.perceptions.push(perception);
    news.alertedIds.push(...alertedIds);
    if (alertedIds.length > 0) news.alertedById ??= targetId;
    told.set(contact.id, news);
  }

  const cardIdOf = ({ contactId }: ContactNews): string => contacts.find(({ id }) => id === contactId)!.cardId!;
  for (const cardId of new Set([...told.values()].map(cardIdOf))) {
    const card = { kind: "contact", sceneId, contacts: [...told.values()].filter((news) => cardIdOf(news) === cardId) };
    if (cardId === occasion.id) post(draft, occasion, card, false);
    else amend(draft, occasion, cardId, card);
  }
}
