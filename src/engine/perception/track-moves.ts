import { AWARENESSES, contactKey, isDueRenewal, RUSH_MS, type Contact, type Moment } from "./contact";
import { openContactBook, type ContactBook } from "./contact-book";
import type { Creature } from "./creature";
import { awarenessOf, noticeOf, type Notice } from "./notices";
import {
  firstStep,
  isWithinReach,
  perceiveMover,
  perceiveOther,
  rolesOf,
  walkOf,
  type Move,
  type Perception,
} from "./perception";
import type { SceneMap } from "../map/scene-map";

/** What a batch of moves changed. All of it is empty for most moves. */
export interface Tracking {
  /** New and changed contacts, to store. */
  contacts: Contact[];
  /** What is news to the GM. */
  notices: Notice[];
  /** Changes to notices already given, where the other side is now made out better. */
  sharpened: (Partial<Notice> & Pick<Notice, "key">)[];
  /** Unalert creatures that heard loud footsteps, by the key of their contact. */
  alerted: { key: string; tokenId: string }[];
}

function perceiveAll(
  map: SceneMap,
  creatures: readonly Creature[],
  move: Move,
  book: ContactBook,
  now: Moment,
): Perception[] {
  const { mover } = move;
  const walk = walkOf(map, move);
  const knows = (contact: Contact | undefined, { id }: Creature): boolean =>
    !!contact && !contact.dismissed && contact.noticedIds.includes(id);
  const perceptions: (Perception | null)[] = [];
  for (const other of creatures) {
    if (other.side === mover.side || !isWithinReach(map, walk, other)) continue;
    const foeId = mover.side === "foes" ? mover.id : other.id;
    perceptions.push(perceiveMover(map, walk, other, knows(book.find(other.side, foeId), mover)));
    const ours = book.find(mover.side, foeId);
    // Seeing again what it has only just spotted would change nothing.
    if (ours?.awareness !== "spotted" || isDueRenewal(ours, now))
      perceptions.push(perceiveOther(map, walk, other, knows(ours, other)));
  }
  return perceptions.filter((perception) => perception !== null);
}

/** A notice is about one creature: the first that was seen, else the first that was heard. */
function aboutOne(perceptions: readonly Perception[]): Perception[] {
  const { id } = rolesOf(perceptions.find(({ seenStep }) => seenStep >= 0) ?? perceptions[0]!).target;
  return perceptions.filter((perception) => rolesOf(perception).target.id === id);
}

/** Tests hearing and sight along whole paths, against the live contacts that the sides already have. */
export function trackMoves(
  map: SceneMap,
  creatures: readonly Creature[],
  moves: readonly Move[],
  liveContacts: readonly Contact[],
  now: Moment,
): Tracking {
  const book = openContactBook(map, creatures, liveContacts, now);
  const byContact = new Map<Contact, Perception[]>();
  const perceptions = moves.flatMap((move) => perceiveAll(map, creatures, move, book, now));
  for (const perception of perceptions.sort((a, b) => firstStep(a) - firstStep(b))) {
    const contact = book.file(perception);
    if (contact.dismissed) continue;
    if (!byContact.has(contact)) byContact.set(contact, []);
    byContact.get(contact)!.push(perception);
  }

  const tracking: Tracking = { contacts: [], notices: [], sharpened: [], alerted: [] };
  function tell(contact: Contact, group: Perception[]): void {
    const isFresh = book.fresh.has(contact);
    const told = aboutOne(group);
    const sharper = awarenessOf(map, told);
    if (!isFresh && AWARENESSES.indexOf(sharper.awareness) <= AWARENESSES.indexOf(contact.awareness)) return;
    book.changed.add(Object.assign(contact, { awareness: sharper.awareness }));

    const { target } = rolesOf(told[0]!);
    const isSameTarget = target.id === (target.side === "party" ? contact.partyId : contact.foeId);
    if (target.side === "party") contact.partyId = target.id;
    if (isFresh) {
      // What the party only sees is on the players' screens already.
      if (contact.noticer === "foes" || group.some(({ heardStep }) => heardStep >= 0))
        tracking.notices.push(noticeOf(map, contact, told));
    } else if (isSameTarget) {
      tracking.sharpened.push({ key: contactKey(contact), ...sharper });
    } else {
      // Someone else, spotted long after, would be missed on a card that has scrolled away.
      const isNews = contact.noticer === "foes" && now.realMs - contact.firstAtMs > RUSH_MS;
      (isNews ? tracking.notices : tracking.sharpened).push(noticeOf(map, contact, told));
    }
  }

  for (const [contact, group] of byContact) {
    if (contact.awareness !== "spotted") tell(contact, group);
    if (isDueRenewal(contact, now)) book.changed.add(Object.assign(contact, { last: now }));
    for (const { walk, other, heardStep } of group) {
      const heardLoudly = heardStep >= 0 && walk.steps[0]!.noiseFeet >= map.rules.noiseFeet.loud;
      if (heardLoudly && other.attention === "unalert")
        tracking.alerted.push({ key: contactKey(contact), tokenId: other.id });
    }
  }
  book.noteDrawingBack(moves);
  return { ...tracking, contacts: [...book.changed] };
}
