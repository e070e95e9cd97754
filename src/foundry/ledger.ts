import { matchChoice } from "../engine/rules/arguments";
import { SIDES } from "../engine/rules/sides";
import type { SkillRoll } from "../engine/rules/stealth";
import { AWARENESSES, contactKey, hasLapsed, isLive, type Contact, type Moment } from "../engine/perception/contact";
import { ATTENTIONS, type Attention, type SneakRolls } from "../engine/perception/creature";
import { warnOnce } from "./failures";
import { deletionOf } from "./generation";
import { t } from "./language";
import { flagData, flagsOf, FORMAT_VERSION, isRecord, MODULE_ID, recordOf, unseen, type Stored } from "./stored";

// What the GM knows about a scene's creatures. It lives in the scene's flags, which players cannot write.
// Foundry merges updates key by key, so two GMs lose nothing of each other's.

/** What is noted of one token. */
export interface Note {
  attention: { state: Attention; since: Moment } | null;
  /** `stint` names the stretch of sneaking that the rolls belong to. */
  sneak: (SneakRolls & { stint: string }) | null;
  surprised: { statusId: string; since: Moment } | null;
}

export interface Ledger {
  notes: ReadonlyMap<string, Note>;
  contacts: readonly Contact[];
  partyHasMoved: boolean;
}

export interface LedgerChange {
  notes?: [tokenId: string, note: Partial<Note>][];
  contacts?: readonly Contact[];
  endedContacts?: readonly Contact[];
  partyHasMoved?: boolean;
}

const parsed = new WeakMap<Scene, Ledger>();

/** Stands in for a ledger that is corrupt or from a later release, which must not be overwritten. */
const scratch = new WeakMap<Scene, Stored>();

/** The present time on both clocks. */
export function now(): Moment {
  return { realMs: Date.now(), gameSeconds: game.time.worldTime };
}

function isMoment(value: unknown): value is Moment {
  return isRecord(value) && Number.isFinite(value.realMs) && Number.isFinite(value.gameSeconds);
}

function isSkillRoll(value: unknown): value is SkillRoll {
  const { chance, roll, overruled = false } = recordOf(value);
  const isFace = Number.isInteger(roll) && Number(roll) >= 1 && Number(roll) <= 100;
  return isFace && Number.isFinite(chance) && Number(chance) >= 0 && typeof overruled === "boolean";
}

function parseNote(value: unknown): Note {
  const [attention, sneak, surprised] = ["attention", "sneak", "surprised"].map((key) =>
    recordOf(recordOf(value)[key]),
  ) as [Stored, Stored, Stored];
  const state = matchChoice(attention.state, ATTENTIONS);
  const { stint, moveSilently, hide } = sneak;
  const { statusId, since } = surprised;
  return {
    attention: state && isMoment(attention.since) ? { state, since: attention.since } : null,
    sneak:
      typeof stint === "string" && isSkillRoll(moveSilently)
        ? { stint, moveSilently, hide: isSkillRoll(hide) ? hide : null }
        : null,
    surprised: typeof statusId === "string" && isMoment(since) ? { statusId, since } : null,
  };
}

function isContact(value: unknown): value is Contact {
  const { noticer, awareness, foeIds, noticedIds, foeId, partyId, edgeFeet, firstAtMs, last } = recordOf(value);
  return (
    SIDES.some((side) => side === noticer) &&
    AWARENESSES.some((known) => known === awareness) &&
    [foeIds, noticedIds].every(Array.isArray) &&
    [foeId, partyId].every((id) => typeof id === "string") &&
    [edgeFeet, firstAtMs].every(Number.isFinite) &&
    isMoment(last)
  );
}

function isWritable(scene: Scene): boolean {
  const flags = recordOf(scene.flags)[MODULE_ID] ?? {};
  if (!isRecord(flags) || (flags.version ?? FORMAT_VERSION) !== FORMAT_VERSION) return false;
  const ledger = flags.ledger ?? {};
  return isRecord(ledger) && isRecord(ledger.notes ?? {}) && isRecord(ledger.contacts ?? {});
}

/** A scene's ledger, less anything in it that is corrupt. */
export function readLedger(scene: Scene): Ledger {
  if (!parsed.has(scene)) {
    const stored = recordOf(isWritable(scene) ? flagsOf(scene).ledger : scratch.get(scene));
    parsed.set(scene, {
      notes: new Map(Object.entries(recordOf(stored.notes)).map(([id, note]) => [id, parseNote(note)])),
      contacts: Object.values(recordOf(stored.contacts)).filter(isContact),
      partyHasMoved: stored.partyHasMoved === true,
    });
  }
  return parsed.get(scene)!;
}

/** Call when a scene's flags change. */
export function forgetLedger(scene: Scene): void {
  parsed.delete(scene);
}

/** The contacts that have not lapsed. */
export function liveContacts(scene: Scene): Contact[] {
  const moment = now();
  return readLedger(scene).contacts.filter((contact) => isLive(contact, moment));
}

/** The attention noted for a token. A forewarning that has lapsed leaves it alert. */
export function notedAttention(note: Note | undefined, moment: Moment): Attention | undefined {
  const attention = note?.attention;
  return attention?.state === "forewarned" && hasLapsed(attention.since, moment) ? "alert" : attention?.state;
}

/** Stores changes in one write, or none if there are none or the scene is gone. What has expired goes with it. */
export async function writeLedger(scene: Scene, change: LedgerChange): Promise<void> {
  const { notes = [], contacts = [], endedContacts = [], partyHasMoved } = change;
  const isEmpty = notes.length + contacts.length + endedContacts.length === 0 && !partyHasMoved;
  if (isEmpty || !game.scenes.has(scene.id!)) return;
  const writable = isWritable(scene);
  const stored = readLedger(scene);
  const moment = now();
  const endedKeys = [...endedContacts, ...stored.contacts.filter((contact) => !isLive(contact, moment))].map(
    contactKey,
  );
  const goneIds = [...stored.notes.keys()].filter((id) => !scene.tokens.has(id));
  const merge = (removed: string[], set: [string, unknown][]): Stored =>
    Object.fromEntries([
      ...removed
        .filter((key) => !set.some(([kept]) => kept === key))
        .map((key) => (writable ? deletionOf(key) : [key, null])),
      ...set,
    ]);
  const ledger = {
    notes: merge(goneIds, notes),
    contacts: merge(
      endedKeys,
      contacts.map((contact) => [contactKey(contact), contact]),
    ),
    ...(partyHasMoved && { partyHasMoved }),
  };
  if (writable) {
    await scene.update(flagData({ ledger }), unseen());
  } else {
    warnOnce(t("Error.CorruptLedger", { scene: scene.name }));
    scratch.set(scene, foundry.utils.mergeObject(scratch.get(scene) ?? {}, ledger));
    forgetLedger(scene);
  }
}

/** Saving some other flag must not pass a later release's ledger off as this one's. */
export function keepVersion(scene: Scene, changed: object): void {
  const ours = flagsOf(changed);
  if (ours.version === FORMAT_VERSION && !("ledger" in ours) && flagsOf(scene).version) delete ours.version;
}

/** Drops a ledger that cannot be read, at the GM's word. */
export async function discardCorruptLedger(scene: Scene): Promise<void> {
  if (isWritable(scene)) return;
  scratch.delete(scene);
  await scene.update(flagData({ ledger: null }));
}
