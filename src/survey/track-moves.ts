import { ROUNDING_FEET } from "../rules/noise";
import { bySide, type Side } from "../rules/sides";
import { AWARENESSES, contactKey, isDueRenewal, RUSH_MS, type Contact, type Moment } from "./contact";
import type { Creature } from "./creature";
import { distanceFeet } from "./distance";
import { groupOf } from "./groups";
import { awarenessOf, noticeOf, type Notice } from "./notices";
import {
  edgeFeetOf,
  firstStep,
  isWithinReach,
  perceiveMover,
  perceiveOther,
  walkOf,
  type Move,
  type Perception,
} from "./perception";
import type { Stage } from "./stage";

/** What a batch of moves changed. All of it is empty for most moves. */
export interface Tracking {
  /** New and changed contacts, to store. */
  contacts: Contact[];
  /** First contacts that are news to the GM. */
  notices: Notice[];
  /** Earlier contacts that now make the other side out better. */
  sharpened: Pick<Notice, "key" | "awareness" | "seenAtFeet">[];
  /** Unalert creatures that heard loud footsteps, by the key of their contact. */
  alerted: { key: string; tokenId: string }[];
}

type ContactIndex = Record<Side, Map<string, Contact>>;

function pairOf({ walk, other, ofMover }: Perception): { noticer: Side; foe: Creature; party: Creature } {
  const mover = walk.steps.at(-1)!;
  const [foe, party] = mover.side === "foes" ? [mover, other] : [other, mover];
  return { noticer: ofMover ? other.side : mover.side, foe, party };
}

function perceiveAll(
  stage: Stage,
  creatures: readonly Creature[],
  move: Move,
  known: ContactIndex,
  now: Moment,
): Perception[] {
  const { mover } = move;
  const walk = walkOf(stage, move);
  const perceptions: (Perception | null)[] = [];
  for (const other of creatures) {
    if (other.side === mover.side || !isWithinReach(stage, walk, other)) continue;
    const foeId = mover.side === "foes" ? mover.id : other.id;
    const theirs = known[other.side].get(foeId);
    const ours = known[mover.side].get(foeId);
    const hasHeard = (contact?: Contact): boolean =>
      !!contact && !contact.dismissed && contact.partyId === (mover.side === "party" ? mover.id : other.id);
    perceptions.push(perceiveMover(stage, walk, other, hasHeard(theirs)));
    // Seeing again what it has only just spotted would change nothing.
    if (ours?.awareness !== "spotted" || isDueRenewal(ours, now)) {
      perceptions.push(perceiveOther(stage, walk, other, hasHeard(ours)));
    }
  }
  return perceptions.filter((perception) => perception !== null);
}

function hasDrawnBack(
  stage: Stage,
  contact: Contact,
  creatures: readonly Creature[],
  moves: readonly Move[],
  now: Moment,
): boolean {
  if (contact.drewBack || now.realMs - contact.firstAtMs > RUSH_MS) return false;
  const move = moves.findLast(({ mover }) => mover.id === contact.moverId);
  const otherId = contact.moverId === contact.foeId ? contact.partyId : contact.foeId;
  const other = move && creatures.find(({ id }) => id === otherId);
  if (!move || !other) return false;
  const end = { place: move.path.at(-1)!, spaces: move.mover.spaces };
  return distanceFeet(stage, end, other) > contact.edgeFeet + ROUNDING_FEET;
}

/** Tests hearing and sight along whole paths, against the live contacts that the sides already have. */
export function trackMoves(
  stage: Stage,
  creatures: readonly Creature[],
  moves: readonly Move[],
  liveContacts: readonly Contact[],
  now: Moment,
): Tracking {
  // Knowing of a group by listening does not make its first footsteps old news.
  const contacts = liveContacts.filter(({ moverId }) => moverId !== null).map((contact) => ({ ...contact }));
  const known: ContactIndex = bySide(() => new Map());
  const remember = (contact: Contact): void => contact.foeIds.forEach((id) => known[contact.noticer].set(id, contact));
  contacts.forEach(remember);

  const changed = new Set<Contact>();
  const fresh = new Set<Contact>();
  function contactFor(perception: Perception): Contact {
    const { noticer, foe, party } = pairOf(perception);
    const own = known[noticer].get(foe.id);
    if (own) return own;
    const groupIds = groupOf(stage, foe, creatures).map(({ id }) => id);
    let contact = groupIds.map((id) => known[noticer].get(id)).find(Boolean);
    if (!contact) {
      contact = {
        noticer,
        foeIds: [],
        foeId: foe.id,
        partyId: party.id,
        moverId: perception.walk.steps[0]!.id,
        awareness: "heard",
        edgeFeet: edgeFeetOf(stage, perception),
        firstAtMs: now.realMs,
        last: now,
        drewBack: false,
        dismissed: false,
      };
      contacts.push(contact);
      fresh.add(contact);
    }
    contact.foeIds = [...new Set([...contact.foeIds, ...groupIds])];
    remember(contact);
    changed.add(contact);
    return contact;
  }

  const byContact = new Map<Contact, Perception[]>();
  const perceptions = moves.flatMap((move) => perceiveAll(stage, creatures, move, known, now));
  for (const perception of perceptions.sort((a, b) => firstStep(a) - firstStep(b))) {
    const contact = contactFor(perception);
    if (contact.dismissed) continue;
    if (!byContact.has(contact)) byContact.set(contact, []);
    byContact.get(contact)!.push(perception);
  }

  const tracking: Tracking = { contacts: [], notices: [], sharpened: [], alerted: [] };
  for (const [contact, group] of byContact) {
    const key = contactKey(contact);
    const sharper = contact.awareness === "spotted" ? null : awarenessOf(stage, group);
    if (sharper && AWARENESSES.indexOf(sharper.awareness) > AWARENESSES.indexOf(contact.awareness)) {
      contact.awareness = sharper.awareness;
      changed.add(contact);
      if (!fresh.has(contact)) tracking.sharpened.push({ key, ...sharper });
    }
    if (isDueRenewal(contact, now)) {
      contact.last = now;
      changed.add(contact);
    }
    const heard = group.filter(({ heardStep }) => heardStep >= 0);
    // What the party only sees is on the players' screens already.
    if (fresh.has(contact) && (contact.noticer === "foes" || heard.length > 0)) {
      tracking.notices.push(noticeOf(stage, key, group));
    }
    for (const { walk, other } of heard) {
      const isLoud = walk.steps[0]!.noiseFeet >= stage.rules.noiseFeet.loud;
      if (isLoud && other.attention === "unalert") tracking.alerted.push({ key, tokenId: other.id });
    }
  }
  for (const contact of contacts) {
    if (!hasDrawnBack(stage, contact, creatures, moves, now)) continue;
    contact.drewBack = true;
    changed.add(contact);
  }
  return { ...tracking, contacts: [...changed] };
}
