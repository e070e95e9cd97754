import { collections } from "../client/collections";
import { session } from "../client/session";
import { settingChanged } from "../client/settings";
import type { Operation } from "../world/data";
import { ASSISTANT_ROLE } from "../world/permissions";
import type { Actor } from "./actor";
import { ClientDocument } from "./document";

export class User extends ClientDocument implements Pick<foundry.documents.User, "isGM" | "isSelf" | "active"> {
  static override documentName = "User" as const;
  declare role: number;
  declare color: string;
  declare character: Actor | null;

  override prepare(): void {
    super.prepare();
    this.character = collections.actors.get(this._source.character as string) ?? null;
  }

  get active(): boolean {
    return session.activeUserIds.has(this.id);
  }

  get isGM(): boolean {
    return this.role >= ASSISTANT_ROLE;
  }

  /** True in every tab of that user. */
  get isActiveGM(): boolean {
    return collections.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  override get isOwner(): boolean {
    return this.isSelf || super.isOwner;
  }
}

export class Setting extends ClientDocument {
  static override documentName = "Setting" as const;
  declare key: string;
  declare value: unknown;
  declare user: string | null;

  override prepare(): void {
    super.prepare();
    this.value = JSON.parse(this._source.value as string);
  }

  override afterWrite(action: Operation["action"]): void {
    if (action !== "delete" && (this.user ?? session.userId) === session.userId) settingChanged(this.key);
  }
}
