import type { Collection } from "../client/collection";
import { collections, currentUser } from "../client/collections";
import { CONFIG } from "../client/config";
import { i18n } from "../client/i18n";
import { session } from "../client/session";
import { ABSENT, lacks, strict } from "../client/strict";
import type { Data, Source } from "../world/data";
import { deepClone, getProperty, mergeObject } from "../world/objects";
import { ownsActor } from "../world/permissions";
import { completeSource } from "../world/schema";
import { instantiate } from "./database";
import { checkFlagScope, ClientDocument } from "./document";
import type { TokenDocument } from "./token";

function effectFor(statusId: string): Data {
  const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
  if (!status) throw new Error(`Invalid status ID "${statusId}"`);
  return { ...status, name: i18n.localize(status.name), statuses: [statusId] };
}

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect" as const;
  declare disabled: boolean;
  declare statuses: Set<string>;

  /** An effect that is not yet saved. */
  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const source = completeSource("ActiveEffect", effectFor(statusId), session.world.generation);
    return instantiate("ActiveEffect", source, null) as ActiveEffect;
  }

  override prepare(): void {
    super.prepare();
    this.statuses = new Set(this._source.statuses as string[]);
  }

  get active(): boolean {
    return !this.disabled;
  }
}

export class Item extends ClientDocument {
  static override documentName = "Item" as const;

  get actor(): ClientDocument | null {
    return this.parent;
  }
}

/** Token settings kept on an actor. It is not a document, and has neither id nor position. */
export class PrototypeToken {
  declare name: string;
  declare flags: Data;
  readonly [ABSENT] = ["id", "uuid", "documentName"];

  constructor(readonly actor: Actor) {
    Object.assign(this, this.toObject());
  }

  get parent(): Actor {
    return this.actor;
  }

  get _source(): Data {
    return this.actor._source.prototypeToken as Data;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  getFlag(scope: string, key: string): unknown {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  update(changes: Data): Promise<unknown> {
    return this.actor.update({ prototypeToken: changes });
  }
}
strict(PrototypeToken.prototype);

/** An unlinked token's actor: the base actor, overlaid with the token's delta. */
function syntheticSource(base: Source, { items, effects, ...overrides }: Data): Source {
  const overlay = (inherited: unknown, own: unknown): Source[] => {
    const byId = new Map([...(inherited as Source[]), ...(own as Source[])].map((source) => [source._id, source]));
    return deepClone([...byId.values()].filter((source) => !source._tombstone));
  };
  const set = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== null));
  const merged = mergeObject({ ...base, items: [], effects: [] }, set, { inplace: false });
  return { ...merged, _id: base._id, items: overlay(base.items, items), effects: overlay(base.effects, effects) };
}

export class Actor extends ClientDocument implements Pick<foundry.documents.Actor, "isToken" | "statuses"> {
  static override documentName = "Actor" as const;
  declare type: string;
  declare system: Data;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  statuses = new Set<string>();
  /** Rises with each change, so that synthetic actors can tell when their base has moved on. */
  revision = 0;

  override get [ABSENT](): string[] {
    // Members that only some game systems add.
    return [...super[ABSENT], "movement", "getEquipmentSkillMods"];
  }

  override prepare(): void {
    const base = this.token?.baseActor;
    if (base) this._source = syntheticSource(base._source, this.token!._source.delta as Data);
    super.prepare();
    this.prototypeToken = new PrototypeToken(this);
    this.statuses = new Set(this.effects.filter(({ active }) => active).flatMap(({ statuses }) => [...statuses]));
    this.revision++;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  override get isOwner(): boolean {
    return currentUser().isGM || ownsActor(this._source, session.userId);
  }

  testUserPermission(user: { id: string; isGM: boolean }, permission: "OWNER"): boolean {
    if (permission !== "OWNER") lacks(`the permission level ${String(permission)}`);
    return user.isGM || ownsActor(this._source, user.id);
  }

  get hasPlayerOwner(): boolean {
    return collections.users.some((user) => !user.isGM && ownsActor(this._source, user.id));
  }

  /** Looks at the viewed scene only, so it finds nothing without a canvas. */
  getActiveTokens(linked = false, document = false): unknown[] {
    const tokens = collections.scenes.viewed?.tokens.filter((token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linked),
    );
    return (tokens ?? []).map((token) => (document ? token : token.object)).filter(Boolean);
  }

  /** Resolves to the new effect, to true or false if the status stayed or went, or to undefined if it was absent. */
  async toggleStatusEffect(statusId: string, { active }: { active?: boolean } = {}): Promise<unknown> {
    const effect = effectFor(statusId);
    const present = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(statusId));
    if (present.length > 0) {
      const ids = present.map(({ id }) => id);
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return Boolean(active);
    }
    if (active === false) return undefined;
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }
}
