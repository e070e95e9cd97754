import { rollInlineDice } from "../apps/enrich";
import { collections } from "../client/collections";
import { Roll } from "../client/dice";
import { deprecated, isV14, session } from "../client/session";
import type { Data } from "../world/data";
import { ClientDocument } from "./document";
import type { User } from "./user";

type Real = Pick<foundry.documents.ChatMessage, "visible" | "isRoll" | "isAuthor" | "isContentVisible" | "alias">;

export class ChatMessage extends ClientDocument implements Real {
  static override documentName = "ChatMessage" as const;
  declare author: User | null;
  declare content: string;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare sound: string | null;
  declare speaker: { alias: string };
  declare timestamp: number;

  static getWhisperRecipients(name: string): User[] {
    return collections.users.filter((user) => (/^(gm|dm)$/i.test(name) ? user.isGM : user.name === name));
  }

  override prepare(): void {
    const source = this._source;
    source.whisper = (source.whisper as (string | User)[]).map((user) => (typeof user === "string" ? user : user.id));
    source.rolls = (source.rolls as unknown[]).map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    super.prepare();
    this.author = collections.users.get(source.author as string) ?? null;
    this.rolls = (source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  override async beforeCreate(options: Data): Promise<void> {
    const { author, timestamp } = this._source;
    const content = await rollInlineDice(this.content);
    this.updateSource({ author: author ?? session.userId, timestamp: timestamp || Date.now(), content });
    if (isV14() && options.rollMode) deprecated("the rollMode option");
    const mode = (isV14() && options.messageMode) || options.rollMode;
    if (typeof mode === "string") this.#applyMode(mode.replace(/roll$/, ""));
  }

  /** A public mode wipes the recipients that the caller gave. */
  #applyMode(mode: string): void {
    const gms = this.whisper.length > 0 ? this.whisper : ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
    const whisper = mode === "self" ? [session.userId] : mode === "gm" || mode === "blind" ? gms : [];
    this.updateSource({ whisper, blind: mode === "blind" });
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author?.id === session.userId;
  }

  override get isOwner(): boolean {
    return this.isAuthor || super.isOwner;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls is visible to everyone, as a stub. */
  get visible(): boolean {
    return this.isRoll || this.isAuthor || this.#isAddressedHere;
  }

  get isContentVisible(): boolean {
    return this.#isAddressedHere || (this.isAuthor && !(this.isRoll && this.blind));
  }

  get #isAddressedHere(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(session.userId);
  }
}
