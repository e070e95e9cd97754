import { collectionOf, findDocument, fromUuidSync } from "../client/collections";
import { Hooks } from "../client/hooks";
import { request, session } from "../client/session";
import type { Data, DocumentName, Operation, Source } from "../world/data";
import { deepClone, difference, expandObject, randomID } from "../world/objects";
import { applyOperation } from "../world/operations";
import { completeSource } from "../world/schema";
import { hookChanges, storedChanges } from "./changes";
import type { ClientDocument } from "./document";

type Parent = ClientDocument | null;
type DocumentClass = new (source: Source, parent: Parent) => ClientDocument;

/** Filled at boot, so that this file need not import the classes that import it. */
export const documentClasses = {} as Record<DocumentName, DocumentClass>;

export function instantiate(type: DocumentName, source: Source, parent: Parent): ClientDocument {
  const document = new documentClasses[type](source, parent);
  document.prepare();
  return document;
}

function existing(type: DocumentName, id: unknown, parent: Parent): ClientDocument {
  const document = findDocument(type, id as string, parent);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

async function send(parent: Parent, operation: Omit<Operation, "parentUuid">): Promise<ClientDocument[]> {
  if (operation.data.length === 0) return [];
  session.writes.push(`${operation.action} ${operation.type}`);
  const options = { ...operation.options, parent: undefined, modifiedTime: Date.now() };
  const write = { ...operation, options, parentUuid: parent?.uuid ?? null };
  return (await request({ kind: "write", operation: write })) as ClientDocument[];
}

export async function createDocuments(
  type: DocumentName,
  list: Data[],
  parent: Parent,
  given: Data,
): Promise<ClientDocument[]> {
  const options: Data = { render: true, ...given, parent };
  const data: Source[] = [];
  for (const entry of list) {
    const _id = (options.keepId && entry._id) || randomID();
    if (!/^[a-z0-9]{16}$/i.test(String(_id))) throw new Error(`${type} _id must be 16 letters and digits.`);
    const source = completeSource(type, { ...expandObject(entry), _id }, session.world.generation);
    const draft = instantiate(type, source, parent);
    await draft.beforeCreate?.(options);
    if (Hooks.call(`preCreate${type}`, draft, entry, options, session.userId)) data.push(source);
  }
  return send(parent, { action: "create", type, data, options });
}

export async function updateDocuments(
  type: DocumentName,
  list: Data[],
  parent: Parent,
  given: Data,
): Promise<ClientDocument[]> {
  const options: Data = { diff: true, recursive: true, render: true, ...given, parent };
  const data: Source[] = [];
  // Foundry awaits each document's own checks first, so no pre hook runs inside the caller's stack.
  await Promise.resolve();
  for (const entry of list) {
    const document = existing(type, entry._id, parent);
    const offered = expandObject(entry);
    if (!Hooks.call(`preUpdate${type}`, document, offered, options, session.userId)) continue;
    let changes = storedChanges(type, offered);
    if (!options.recursive) changes = Object.fromEntries(Object.entries(changes).map(([k, v]) => [`==${k}`, v]));
    const outcome = document.beforeUpdate?.(changes, options);
    if (outcome === "refuse") continue;
    if (options.diff) changes = difference(document._source, changes);
    if (outcome === "force" || Object.keys(changes).length > 0) data.push({ ...changes, _id: document.id });
  }
  return send(parent, { action: "update", type, data, options });
}

export async function deleteDocuments(
  type: DocumentName,
  ids: string[],
  parent: Parent,
  given: Data,
): Promise<ClientDocument[]> {
  const options: Data = { render: true, ...given, parent };
  const doomed = given.deleteAll ? [...collectionOf(type, parent).keys()] : ids;
  const data = doomed
    .filter((id) => Hooks.call(`preDelete${type}`, existing(type, id, parent), options, session.userId))
    .map((_id) => ({ _id }));
  return send(parent, { action: "delete", type, data, options });
}

/** Run after each write, to bring the interface up to date. */
export const writeObservers: ((operation: Operation, documents: ClientDocument[]) => void)[] = [];

/** Applies a write from the hub. Every document in it changes before the first hook fires. */
export function receiveOperation(operation: Operation, userId: string, isOwn: boolean): ClientDocument[] {
  const { action, type, data } = operation;
  const parent = fromUuidSync(operation.parentUuid);
  const options = { ...operation.options, action, parent };
  const documents = data.map((source) =>
    action === "create" ? instantiate(type, source, parent) : existing(type, source._id, parent),
  );
  applyOperation(session.world, operation);
  for (const document of documents) {
    if (action === "create") collectionOf(type, parent).set(document.id, document);
    else if (action === "delete") collectionOf(type, parent).delete(document.id);
    else document.prepare();
  }
  for (let owner = parent; owner; owner = owner.parent) if (owner.documentName === "Actor") owner.prepare();

  for (const observer of writeObservers) observer(operation, documents);
  documents.forEach((document, index) => {
    const changes = action === "update" ? [hookChanges(deepClone(data[index]!))] : [];
    document.afterWrite?.(action, data[index]!, options);
    Hooks.callAll(`${action}${type}`, document, ...changes, options, userId);
  });
  for (const document of documents) document.afterOperation?.(action, options, userId, isOwn);
  return documents;
}
