import { Collection } from "../client/collection";
import { currentUser } from "../client/collections";
import { isV14, session } from "../client/session";
import { ABSENT, strict } from "../client/strict";
import { COLLECTION_FIELDS, type Data, type DocumentName, type Operation, type Source } from "../world/data";
import { applyChanges, deepClone, difference, getProperty } from "../world/objects";
import { embeddedTypes, V14_FIELDS } from "../world/schema";
import { forcedDeletion, storedChanges } from "./changes";
import { createDocuments, deleteDocuments, instantiate, updateDocuments } from "./database";

const OPTIONAL_MEMBERS = ["data", "name", "beforeCreate", "beforeUpdate", "afterWrite", "afterOperation"];

export function checkFlagScope(scope: string): void {
  if (["core", "world", session.world.system, session.moduleId].includes(scope)) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export abstract class ClientDocument {
  declare static documentName: DocumentName;
  declare _id: string;
  declare name: string;
  declare flags: Data;
  readonly #embedded = new Map<DocumentName, Collection<ClientDocument>>();

  constructor(
    public _source: Source,
    readonly parent: ClientDocument | null,
  ) {}

  static get implementation(): unknown {
    return this;
  }

  static createDocuments(list: Data[], options: Data = {}): Promise<ClientDocument[]> {
    return createDocuments(this.documentName, list, (options.parent as ClientDocument) ?? null, options);
  }

  static updateDocuments(list: Data[], options: Data = {}): Promise<ClientDocument[]> {
    return updateDocuments(this.documentName, list, (options.parent as ClientDocument) ?? null, options);
  }

  static deleteDocuments(ids: string[], options: Data = {}): Promise<ClientDocument[]> {
    return deleteDocuments(this.documentName, ids, (options.parent as ClientDocument) ?? null, options);
  }

  static async create(data: Data | Data[] = {}, options: Data = {}): Promise<unknown> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  get [ABSENT](): string[] {
    return [...OPTIONAL_MEMBERS, ...Object.keys(V14_FIELDS[this.documentName] ?? {})];
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  get id(): string {
    return this._source._id;
  }

  get uuid(): string {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }

  get isOwner(): boolean {
    return this.parent?.isOwner ?? currentUser().isGM;
  }

  /** Copies the source into the prepared fields, and brings the embedded collections into line with it. */
  prepare(): void {
    const fields = { ...this._source };
    for (const type of embeddedTypes(this.documentName, session.world.generation)) {
      const field = COLLECTION_FIELDS[type];
      fields[field] = this.#syncEmbedded(type, fields[field] as Source[]);
    }
    Object.assign(this, deepClone(fields));
  }

  #syncEmbedded(type: DocumentName, sources: Source[]): Collection<ClientDocument> {
    const collection = this.#embedded.get(type) ?? new Collection();
    this.#embedded.set(type, collection);
    const previous = new Map(collection.entries());
    collection.clear();
    for (const source of sources) {
      const kept = previous.get(source._id);
      if (kept && kept._source !== source) Object.assign(kept, { _source: source }).prepare();
      collection.set(source._id, kept ?? instantiate(type, source, this));
    }
    return collection;
  }

  toObject(): Source {
    return deepClone(this._source);
  }

  toJSON(): Source {
    return this.toObject();
  }

  getFlag(scope: string, key: string): unknown {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkFlagScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(isV14() ? { [path]: forcedDeletion } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  /** Changes this client's copy only, and returns what differed. */
  updateSource(changes: Data): Data {
    const changed = difference(this._source, storedChanges(this.documentName, changes));
    applyChanges(this._source, changed);
    this.prepare();
    return changed;
  }

  /** Resolves to undefined when nothing differed or a hook refused. */
  async update(changes: Data, options: Data = {}): Promise<this | undefined> {
    const [updated] = await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], this.parent, options);
    return updated as this | undefined;
  }

  async delete(options: Data = {}): Promise<this | undefined> {
    const [deleted] = await deleteDocuments(this.documentName, [this.id], this.parent, options);
    return deleted as this | undefined;
  }

  getEmbeddedCollection(name: string): Collection<ClientDocument> {
    const type = [...this.#embedded.keys()].find((key) => key === name || COLLECTION_FIELDS[key] === name);
    if (!type) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this.#embedded.get(type)!;
  }

  createEmbeddedDocuments(type: DocumentName, list: Data[], options: Data = {}): Promise<ClientDocument[]> {
    return createDocuments(type, list, this, options);
  }

  updateEmbeddedDocuments(type: DocumentName, list: Data[], options: Data = {}): Promise<ClientDocument[]> {
    return updateDocuments(type, list, this, options);
  }

  deleteEmbeddedDocuments(type: DocumentName, ids: string[], options: Data = {}): Promise<ClientDocument[]> {
    return deleteDocuments(type, ids, this, options);
  }

  // The points of a write at which a subclass may act. None of them is Foundry's API.

  beforeCreate?(options: Data): Promise<void> | void;
  /** May edit `changes`. "force" sends the update even if nothing differs. */
  beforeUpdate?(changes: Data, options: Data): "refuse" | "force" | undefined;
  /** Runs on every client before the document's hook. */
  afterWrite?(action: Operation["action"], data: Source, options: Data): void;
  /** Runs on every client after the hooks of all documents in the operation. */
  afterOperation?(action: Operation["action"], options: Data, userId: string, isOwn: boolean): void;
}

strict(ClientDocument.prototype);
