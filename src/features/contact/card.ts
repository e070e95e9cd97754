import * as v from "valibot";
import { contactNewsSchema } from "../../engine/knowledge/discoveries";
import type { Perception } from "../../engine/perception/perception";
import type { Snapshot } from "../../engine/perception/snapshot";
import type { ContactResult } from "../../engine/results";
import { Refusal } from "../../foundry/failures";
import { record } from "../../foundry/knowledge";
import { inTurn } from "../../foundry/queue";
import { snapshotOf } from "../../foundry/snapshot";
import { cardFields, sceneOfCard, type CardKind, type ListedGroup, type Press } from "../cards/kind";
import { rollInTurn } from "../encounter/roll-encounter";
import { sourceAt, type Subject } from "../overlay/subject";
import { contactView, leadingPerception, type ContactAction } from "./view";

const schema = v.object({
  ...cardFields,
  kind: v.literal("contact"),
  contacts: v.pipe(
    v.array(
      v.object({
        ...contactNewsSchema.entries,
        isChecked: v.optional(v.boolean(), false),
        dismissed: v.optional(v.boolean(), false),
        /** Format 1 did not keep alerts by their cause. */
        hasOwnAlarm: v.optional(v.boolean(), true),
      }),
    ),
    v.minLength(1),
  ),
});
export type ContactCard = v.InferOutput<typeof schema>;
export type ContactEntry = ContactCard["contacts"][number];

/** A creature made out better keeps the step at which it was first heard. */
function sharpened(earlier: Perception, later: Perception): Perception {
  const isLouder = (later.hearing?.noiseFeet ?? 0) > (earlier.hearing?.noiseFeet ?? 0);
  const wereAsleep = earlier.observers.every(({ asleep }) => asleep);
  const observers = new Map([...earlier.observers, ...later.observers].map((observer) => [observer.id, observer]));
  const sighting = earlier.sighting ?? later.sighting;
  return {
    ...(isLouder || wereAsleep ? later : earlier),
    awareness: sighting ? "spotted" : later.awareness,
    observers: [...observers.values()],
    sighting,
  };
}

function amendEntry(earlier: ContactEntry, later: ContactEntry): ContactEntry {
  const perceptions = new Map(earlier.perceptions.map((perception) => [perception.target.id, perception]));
  for (const perception of later.perceptions) {
    const known = perceptions.get(perception.target.id);
    perceptions.set(perception.target.id, known ? sharpened(known, perception) : perception);
  }
  return {
    ...earlier,
    foeIds: later.foeIds,
    perceptions: [...perceptions.values()],
    alertedIds: [...new Set([...earlier.alertedIds, ...later.alertedIds])],
    alertedById: earlier.alertedById ?? later.alertedById,
  };
}

function amend(posted: ContactCard, news: ContactCard): ContactCard {
  const contacts = new Map(posted.contacts.map((entry) => [entry.contactId, entry]));
  for (const entry of news.contacts) {
    const earlier = contacts.get(entry.contactId);
    contacts.set(entry.contactId, earlier ? amendEntry(earlier, entry) : entry);
  }
  return { ...posted, contacts: [...contacts.values()] };
}

/** Ruling: the sides are the creatures in contact, which is each end's whole group. */
async function checkSurprise(card: ContactCard, { index }: Press): Promise<void> {
  const entry = card.contacts[index]!;
  if (entry.isChecked) return;
  const scene = sceneOfCard(card);
  const { creatures, groupOf } = snapshotOf(scene);
  const partyIds = entry.perceptions.flatMap(({ target, observers }) =>
    (entry.noticer === "foes" ? [target] : observers).map(({ id }) => id),
  );
  const party = new Set(creatures.filter(({ id }) => partyIds.includes(id)).flatMap(groupOf));
  const foes = creatures.filter(({ id }) => entry.foeIds.includes(id));
  if (party.size === 0 || foes.length === 0) throw new Refusal("Error.TokensGone");
  entry.isChecked = true;
  await inTurn(() => rollInTurn("check", { tokens: [...party, ...foes].map(({ id }) => id), scene }));
}

function overrule(card: ContactCard, { index }: Press): void {
  const entry = card.contacts[index]!;
  entry.dismissed = !entry.dismissed;
  record("contactOverruled", {
    sceneId: sceneOfCard(card).id!,
    contactId: entry.contactId,
    dismissed: entry.dismissed,
  });
}

function undoAlert(card: ContactCard, { index }: Press): void {
  const { contactId, hasOwnAlarm, alertedIds } = card.contacts[index]!;
  const alarmId = hasOwnAlarm ? contactId : null;
  record("alertUndone", { sceneId: sceneOfCard(card).id!, alarmId, tokenIds: alertedIds.splice(0) });
}

function groupOf(entry: ContactEntry): ListedGroup {
  const sleepers = entry.perceptions.flatMap(({ observers }) => observers.filter(({ asleep }) => asleep));
  const { position } = leadingPerception(entry);
  return { tokenIds: entry.foeIds, sleeperIds: sleepers.map(({ id }) => id), contactId: entry.contactId, position };
}

/** The sum, the cross, the paint and the ears are all for one square. */
function subject({ contacts }: ContactCard, snapshot: Snapshot): Subject {
  const leading = contacts.map(leadingPerception);
  const heard = leading.flatMap(({ hearing, ...rest }) => (hearing ? { hearing, ...rest } : []));
  return {
    sources: heard.map(({ position, activity, hearing, target }) =>
      sourceAt(snapshot, activity?.position ?? position, hearing.noiseFeet, target.id),
    ),
    groups: heard.map(({ hearerIds, hearing }) => ({ inRangeIds: hearerIds, hearing })),
    crosses: leading.map(({ position }) => position),
  };
}

export const contactCard: CardKind<ContactCard, ContactAction, ContactResult> = {
  schema,
  view: contactView,
  result: ({ contacts }) => ({
    contacts: contacts.flatMap(({ noticer, perceptions, dismissed }) =>
      perceptions.map(({ awareness, observers, target, position, hearing, sighting }) => ({
        noticer,
        awareness,
        observerIds: observers.map(({ id }) => id),
        targetId: target.id,
        spot: position,
        hearing,
        seenAtFeet: sighting?.distanceFeet ?? null,
        seenBy: sighting?.by ?? null,
        dismissed,
      })),
    ),
  }),
  actions: {
    checkSurprise: { run: checkSurprise },
    overrule: { run: overrule, changesRuling: true },
    undoAlert: { run: undoAlert },
  },
  groups: ({ contacts }) => contacts.map(groupOf),
  subject,
  amend,
};
