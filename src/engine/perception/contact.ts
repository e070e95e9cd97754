import type { Side } from "../rules/sides";

const MINUTE_MS = 60_000;

/** Ruling: how long a first contact stays a rush. */
export const RUSH_MS = 2 * MINUTE_MS;

/** Ruling: how long a settled encounter stands, and how long new foes count as a random encounter. */
export const RECENT_MS = 10 * MINUTE_MS;

const LAPSE_MS = 30 * MINUTE_MS;
const LAPSE_GAME_SECONDS = 600;

/** A time on the wall clock and on the world's. */
export interface Moment {
  realMs: number;
  gameSeconds: number;
}

/** `unseen` is heard with a clear line, yet not seen. `listened` is a successful Detect Noise. */
export const AWARENESSES = ["heard", "unseen", "spotted", "listened"] as const;
export type Awareness = (typeof AWARENESSES)[number];

/** That one side has noticed the other. The party counts as one; foes count by the group. */
export interface Contact {
  noticer: Side;
  foeIds: string[];
  /** The two creatures who made the contact, and the one of them that was moving. */
  partyId: string;
  foeId: string;
  moverId: string | null;
  /** Everyone of the other side whose coming has been noticed. */
  noticedIds: string[];
  awareness: Awareness;
  /** How far apart they were at the edge of noticing. */
  edgeFeet: number;
  firstAtMs: number;
  last: Moment;
  drewBack: boolean;
  /** The GM ruled that it did not happen. */
  dismissed: boolean;
}

/** Names a contact in storage and on cards. */
export function contactKey({ noticer, foeId, moverId }: Pick<Contact, "noticer" | "foeId" | "moverId">): string {
  return [noticer, foeId, ...(moverId === null ? ["listened"] : [])].join("-");
}

/** Ruling: a warning lapses after 10 minutes of game time or 30 real minutes. */
export function hasLapsed(since: Moment, now: Moment): boolean {
  return now.realMs - since.realMs >= LAPSE_MS || now.gameSeconds - since.gameSeconds >= LAPSE_GAME_SECONDS;
}

/** A dismissed contact lives as long as a rush, so that the very next step does not bring it back. */
export function isLive(contact: Contact, now: Moment): boolean {
  return contact.dismissed ? now.realMs - contact.last.realMs < RUSH_MS : !hasLapsed(contact.last, now);
}

/** Continuing contact is written down once a minute, not once a step. */
export function isDueRenewal({ last }: Contact, now: Moment): boolean {
  return now.realMs - last.realMs >= MINUTE_MS || now.gameSeconds - last.gameSeconds >= 60;
}
