import { checkedReading } from "./checked-reading";
import { completeSheet } from "./complete-sheet";
import { isOutOfHitPoints } from "./conditions";
import { at, fieldsOf, listOf, systemOf, textOf } from "./loose-data";
import type { ActorView, ItemView, Reader, Reading } from "./reader";
import { readAcks } from "./readers/acks";
import { readArs } from "./readers/ars";
import { readDnd5e } from "./readers/dnd5e";
import { readGeneric } from "./readers/generic";
import { armourInStatLine } from "./readers/generic-armour";
import { readNature } from "./readers/generic-nature";
import { readOse } from "./readers/ose";
import { readShadowdark } from "./readers/shadowdark";
import { readFit } from "./sheet-fit";
import { remember } from "../engine/text/remember";
import type { Sheet } from "../engine/rules/sheet";

/** What only a running game can supply. */
export interface ReadContext {
  nameOfUuid?(uuid: string): string | undefined;
  /** Told of each error that was stepped over, such as one thrown by a registered reader. */
  onError?(error: unknown): void;
}

const BUILT_IN_READERS = new Map<string, Reader>([
  ["acks", readAcks],
  ["ars", readArs],
  ["dnd5e", readDnd5e],
  ["ose", readOse],
  ["ose-dev", readOse],
  ["shadowdark", readShadowdark],
]);
const registeredReaders = new Map<string, Reader>();

const lowerCase = remember((type) => type.toLowerCase());

function viewItem(document: unknown): ItemView {
  const { type, name } = fieldsOf(document);
  return {
    type: typeof type === "string" ? lowerCase(type) : "",
    name: textOf(name) ?? "",
    system: systemOf(document),
  };
}

function viewActor(document: unknown, context: ReadContext | undefined): ActorView {
  const { type, name, system } = viewItem(document);
  const nameOfUuid = (uuid: string): string | undefined => attempt(context, () => textOf(context?.nameOfUuid?.(uuid)));
  return { type, name, system, items: listOf(at(document, "items")).map(viewItem), document, nameOfUuid };
}

/** A step that fails costs only its own values, which the sheet then shows as defaults. */
function attempt<T>(context: ReadContext | undefined, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    context?.onError?.(error);
    return undefined;
  }
}

/** What holds for monsters in every system. */
function addMonsterTraits(reading: Reading, monster: ActorView): void {
  reading.armour ??= armourInStatLine(monster);
  Object.assign(reading, readNature(monster, reading));
  // A player character at no hit points may yet be saved, so only the status counts for one.
  if (isOutOfHitPoints(monster.system)) reading.conditions = ["dead"];
}

/**
 * Reads a live actor or its source data. Whatever cannot be read, a missing actor included, is that of an ordinary
 * creature. The chances include tags and the ranger's knack, but no rule that depends on the situation.
 */
export function readCreature(systemId: string, actor: unknown, context?: ReadContext): Sheet {
  if (typeof systemId !== "string") throw new TypeError(`systemId must be text, not ${String(systemId)}`);
  if (actor != null && typeof actor !== "object") throw new TypeError(`actor must be an object, not ${String(actor)}`);
  const view = actor ? attempt(context, () => viewActor(actor, context)) : undefined;
  if (!view) return completeSheet({});
  const reading: Reading = attempt(context, () => readGeneric(systemId, view)) ?? {};
  const builtIn = BUILT_IN_READERS.get(systemId);
  if (builtIn) attempt(context, () => Object.assign(reading, builtIn(view, reading)));
  if (!reading.isPc) attempt(context, () => addMonsterTraits(reading, view));
  attempt(context, () => Object.assign(reading, readFit(systemId, view, reading)));
  const registered = registeredReaders.get(systemId);
  if (registered) attempt(context, () => Object.assign(reading, checkedReading(registered(view, copyOf(reading)))));
  return completeSheet(reading);
}

/** Readings share cached values, which another module's reader must not be able to change. */
function copyOf(reading: Reading): Reading {
  return JSON.parse(JSON.stringify(reading)) as Reading;
}

/**
 * Lays a reader over Earshot's own for one game system, in place of any registered before. Returns a function that
 * removes it. If the reader throws, Earshot's own reading stands.
 */
export function registerReader(systemId: string, reader: Reader): () => void {
  if (typeof systemId !== "string" || !systemId.trim()) throw new TypeError("systemId must be a game system's id");
  if (typeof reader !== "function") throw new TypeError("reader must be a function");
  registeredReaders.set(systemId, reader);
  return () => {
    if (registeredReaders.get(systemId) === reader) registeredReaders.delete(systemId);
  };
}

/** True where the game system rolls surprise itself when combat starts. */
export function runsOwnSurprise(systemId: string): boolean {
  return systemId === "acks";
}
