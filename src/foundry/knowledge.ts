import * as v from "valibot";
import { applyEvent, type EventFacts, type EventType, type GameEvent } from "../engine/knowledge/apply-event";
import { knowledgeSchema, NO_KNOWLEDGE, type Knowledge } from "../engine/knowledge/state";
import { finite } from "../engine/rules/schemas";
import { unprompted, warnOnce } from "./failures";
import { t } from "./language";
import { patiently } from "./queue";
import { isReferee } from "./referee";
import { FORMAT_VERSION, isRecord, MODULE_ID } from "./stored";

// What each side knows is one world setting, which players cannot write. An event counts on this tab at once, and is
// written afterwards. Every tab sees the writes in the server's order, and takes only one that has a higher revision
// than the last. So of two GMs who write at once the first wins, and the second applies its events again on top.

const storedSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  revision: finite,
  writeId: v.string(),
  knowledge: knowledgeSchema,
});
type Stored = v.InferOutput<typeof storedSchema>;

/** Enough for the loser of a race to write again by itself. */
const REPAIR_DELAY_MS = 500;

const NOTHING_STORED: Stored = { version: FORMAT_VERSION, revision: 0, writeId: "", knowledge: NO_KNOWLEDGE };

let confirmed = NOTHING_STORED;
let isLoaded = false;
/** The setting is corrupt or from a later release, and must not be overwritten. */
let isUnreadable = false;
/** The last write failed or went unanswered. */
let isStalled = false;

/** This tab's events that the server has not yet taken, and the state with them applied. */
let unconfirmed: GameEvent[] = [];
let present = NO_KNOWLEDGE;

const sent = new Map<string, { stored: Stored; events: GameEvent[] }>();
let writing: Promise<void> | null = null;
const listeners: (() => void)[] = [];

function tellListeners(): void {
  for (const listener of listeners) listener();
}

function repairLater(): void {
  // A write that lost its race still stands on the server, and its tab may be gone.
  const repair = (): unknown => {
    const isStale = (game.settings.get(MODULE_ID, "knowledge").writeId ?? "") !== confirmed.writeId;
    return isStale && isReferee() && !writing && game.settings.set(MODULE_ID, "knowledge", confirmed);
  };
  setTimeout(unprompted(repair), REPAIR_DELAY_MS);
}

function receive(value: unknown): void {
  const { writeId } = isRecord(value) ? value : { writeId: null };
  if (writeId === confirmed.writeId || (isRecord(value) && Object.keys(value).length === 0)) return;
  const own = sent.get(String(writeId));
  sent.delete(String(writeId));
  const parsed = own ? { success: true as const, output: own.stored } : v.safeParse(storedSchema, value);
  isUnreadable = !parsed.success;
  if (!parsed.success) return;
  if (parsed.output.revision <= confirmed.revision) return own ? undefined : repairLater();

  confirmed = parsed.output;
  isStalled = false;
  unconfirmed = unconfirmed.filter((event) => !own?.events.includes(event));
  present = unconfirmed.reduce(applyEvent, confirmed.knowledge);
  tellListeners();
}

/** Call when the setting changes. Players' clients never read it. */
export function onKnowledgeStored(value: unknown): void {
  if (!game.user.isGM) return;
  isLoaded = true;
  receive(value);
}

/** What each side knows now. */
export function knowledge(): Knowledge {
  if (!isLoaded) onKnowledgeStored(game.settings.get(MODULE_ID, "knowledge"));
  return present;
}

/** The knowledge that no other GM's write can now undo; or, if it cannot be stored at all, what this tab has. */
export function certainKnowledge(): Knowledge {
  return isStalled || isUnreadable ? knowledge() : confirmed.knowledge;
}

async function writeOnce(): Promise<void> {
  const revision = confirmed.revision + 1;
  const stored: Stored = { version: FORMAT_VERSION, revision, writeId: foundry.utils.randomID(), knowledge: present };
  sent.set(stored.writeId, { stored, events: [...unconfirmed] });
  try {
    await patiently(game.settings.set(MODULE_ID, "knowledge", stored));
  } finally {
    isStalled = confirmed.revision < revision;
  }
}

async function writeAll(): Promise<void> {
  // The events of one operation go in one write.
  await Promise.resolve();
  try {
    do await writeOnce();
    while (unconfirmed.length > 0 && !isStalled);
  } finally {
    writing = null;
    if (isStalled) tellListeners();
  }
}

const startWriting = unprompted(() => {
  if (isUnreadable) return warnOnce(t("Error.UnreadableKnowledge"));
  return writing ? undefined : (writing = writeAll());
});

/** Every id of this tab's events starts so. */
let idPrefix: string | undefined;
const PREFIX_LETTERS = 6;

function newEventId(): string {
  idPrefix ??= foundry.utils.randomID().slice(0, PREFIX_LETTERS);
  return idPrefix + foundry.utils.randomID().slice(PREFIX_LETTERS);
}

/** Whether an event, or the news that it led to, began on this tab. */
export function isOwnEvent(id: string): boolean {
  return idPrefix !== undefined && id.startsWith(idPrefix);
}

/** Applies an event, and returns its id, which is also that of any card that it leads to. */
export function record<Type extends EventType>(type: Type, facts: EventFacts<Type>): string {
  const event = { type, facts, id: newEventId(), atSeconds: game.time.worldTime } as GameEvent;
  const next = applyEvent(knowledge(), event);
  if (next !== present) {
    present = next;
    unconfirmed.push(event);
    startWriting();
    tellListeners();
  }
  return event.id;
}

/** Waits until this tab's events are stored, or have failed to be. Says whether they were. */
export async function whenStored(): Promise<boolean> {
  await writing?.catch(() => undefined);
  return !isStalled && !isUnreadable;
}

/** Lets the next write replace a setting that cannot be read, at the GM's word. */
export function discardUnreadable(): void {
  knowledge();
  if (!isUnreadable) return;
  isUnreadable = false;
  startWriting();
}

/** Calls a function whenever the knowledge changes, on a GM's tab. */
export function onKnowledgeChange(listener: () => unknown): void {
  listeners.push(unprompted(listener));
}
