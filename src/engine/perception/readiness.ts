import type { Readiness } from "../rules/encounter-facts";
import type { BySide, Side } from "../rules/sides";
import { RECENT_MS, RUSH_MS, type Contact, type Moment } from "./contact";
import { isAwake, type Member } from "./creature";

/** What has passed between the sides before the dice are rolled. */
export interface History {
  now: Moment;
  liveContacts: readonly Contact[];
  partyHasMoved: boolean;
}

/**
 * Cases 2 to 6 of "Contact and surprise", in order.
 * `overhear` is asked only when position has to decide.
 */
export function readinessOf(
  side: Side,
  members: BySide<readonly Member[]>,
  { now, liveContacts, partyHasMoved }: History,
  overhear: () => Readiness["overheard"],
): Readiness {
  if (members[side].some(({ attention }) => attention === "forewarned")) return { case: "declared" };

  // Ruling: what sleepers hear warns them of nothing until the GM wakes one of them.
  const canBeWarned = members[side].some(isAwake);
  const foeIds = new Set(members.foes.map(({ id }) => id));
  const contacts = liveContacts.filter(
    (contact) =>
      canBeWarned && contact.noticer === side && !contact.dismissed && contact.foeIds.some((id) => foeIds.has(id)),
  );
  if (contacts.some(({ awareness }) => awareness === "listened")) return { case: "listened" };
  if (contacts.some(({ drewBack }) => drewBack)) return { case: "drewBack" };
  if (contacts.some(({ firstAtMs }) => now.realMs - firstAtMs > RUSH_MS)) return { case: "lingered" };
  if (contacts.length > 0) {
    // The edge binds only a side that came to this one, not one that was come upon.
    const approaches = contacts.filter(({ moverId, foeId }) => (moverId === foeId) === (side === "party"));
    const edgeFeet = Math.max(0, ...approaches.map((contact) => contact.edgeFeet));
    return { case: "rushed", edgeFeet, rusherIds: approaches.flatMap(({ noticedIds }) => noticedIds) };
  }

  if (members.foes.length > 0 && members.foes.every((foe) => isNewlyPlaced(foe, now))) return { case: "random" };
  const overheard = side === "foes" && canBeWarned && !partyHasMoved && overhear();
  return overheard ? { case: "placed", overheard } : { case: "rolls" };
}

/** Ruling: foes put down in the last 10 real minutes are a random encounter. */
export function isNewlyPlaced({ placedAtMs }: Member, now: Moment): boolean {
  return placedAtMs !== null && now.realMs - placedAtMs < RECENT_MS;
}
