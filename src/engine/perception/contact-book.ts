import { ROUNDING_FEET } from "../rules/noise";
import { bySide, type Side } from "../rules/sides";
import { RUSH_MS, type Contact, type Moment } from "./contact";
import type { Creature } from "./creature";
import { nearestTo } from "../map/distance";
import { groupOf } from "./groups";
import { edgeFeetOf, rolesOf, type Move, type Perception } from "./perception";
import type { SceneMap } from "../map/scene-map";

/** The live contacts, as one batch of moves finds and changes them. */
export interface ContactBook {
  /** A side's contact over this foe's group. */
  find(noticer: Side, foeId: string): Contact | undefined;
  /** The contact that a perception belongs to, which is made if there is none. */
  file(perception: Perception): Contact;
  /** Notes the rushes that these moves have called off. */
  noteDrawingBack(moves: readonly Move[]): void;
  fresh: ReadonlySet<Contact>;
  changed: Set<Contact>;
}

/** Opens a book on copies of the contacts. */
export function openContactBook(
  map: SceneMap,
  creatures: readonly Creature[],
  liveContacts: readonly Contact[],
  now: Moment,
): ContactBook {
  // Knowing of a group by listening does not make its first footsteps old news.
  const contacts = liveContacts.filter(({ moverId }) => moverId !== null).map((contact) => ({ ...contact }));
  const byFoe = bySide(() => new Map<string, Contact>());
  const remember = (contact: Contact): void => contact.foeIds.forEach((id) => byFoe[contact.noticer].set(id, contact));
  contacts.forEach(remember);
  const changed = new Set<Contact>();
  const fresh = new Set<Contact>();

  function findOrMake(perception: Perception): Contact {
    const { observer, target, mover } = rolesOf(perception);
    const [foe, party] = observer.side === "foes" ? [observer, target] : [target, observer];
    const standing = (foeId: string): Contact | undefined => {
      const contact = byFoe[observer.side].get(foeId);
      // The GM overruled the noticing of some, not of whoever comes next.
      return contact?.dismissed && !contact.noticedIds.includes(target.id) ? undefined : contact;
    };
    const own = standing(foe.id);
    if (own) return own;

    const groupIds = groupOf(map, foe, creatures).map(({ id }) => id);
    const theirs = groupIds.flatMap((id) => standing(id) ?? []);
    // A newcomer learns what its group knows, but one straggler does not make a whole group old news.
    const isKnown = theirs.length >= groupIds.length / 2;
    const contact: Contact = isKnown
      ? theirs[0]!
      : {
          noticer: observer.side,
          foeIds: [],
          foeId: foe.id,
          partyId: party.id,
          moverId: mover.id,
          noticedIds: [],
          awareness: "heard",
          edgeFeet: edgeFeetOf(map, perception),
          firstAtMs: now.realMs,
          last: now,
          drewBack: false,
          dismissed: false,
        };
    if (!isKnown) fresh.add(contact);
    contact.foeIds = [...new Set([...contact.foeIds, ...groupIds])];
    remember(contact);
    changed.add(contact);
    return contact;
  }

  function hasDrawnBack(contact: Contact, moves: readonly Move[]): boolean {
    if (contact.drewBack || now.realMs - contact.firstAtMs > RUSH_MS) return false;
    const move = moves.findLast(({ mover }) => mover.id === contact.moverId);
    if (!move) return false;
    const { side, spaces } = move.mover;
    const others = creatures.filter((other) =>
      side === "foes" ? other.side !== side : contact.foeIds.includes(other.id),
    );
    const nearest = nearestTo(map, { position: move.path.at(-1)!, spaces }, others);
    return nearest !== null && nearest.distanceFeet > contact.edgeFeet + ROUNDING_FEET;
  }

  return {
    fresh,
    changed,
    find: (noticer, foeId) => byFoe[noticer].get(foeId),
    file(perception) {
      const contact = findOrMake(perception);
      const { id } = rolesOf(perception).target;
      if (!contact.noticedIds.includes(id) && (perception.ofMover || fresh.has(contact))) {
        contact.noticedIds = [...contact.noticedIds, id];
        changed.add(contact);
      }
      return contact;
    },
    noteDrawingBack(moves) {
      for (const contact of new Set([...byFoe.party.values(), ...byFoe.foes.values()])) {
        if (hasDrawnBack(contact, moves)) changed.add(Object.assign(contact, { drewBack: true }));
      }
    },
  };
}
