import type { Collection } from "../client/collection";
import { collections } from "../client/collections";
import { CONFIG } from "../client/config";
import { Hooks } from "../client/hooks";
import type { Data, Operation } from "../world/data";
import type { Actor } from "./actor";
import { ClientDocument } from "./document";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";

export class Combatant extends ClientDocument implements Pick<foundry.documents.Combatant, "hidden" | "isDefeated"> {
  static override documentName = "Combatant" as const;
  declare readonly parent: Combat;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare actorId: string | null;
  declare hidden: boolean;
  declare defeated: boolean;
  declare initiative: number | null;

  override prepare(): void {
    super.prepare();
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
  }

  get combat(): Combat {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return collections.scenes.get(this.sceneId ?? "")?.tokens.get(this.tokenId ?? "") ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? collections.actors.get(this.actorId ?? "") ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
}

export class Combat extends ClientDocument implements Pick<foundry.documents.Combat, "started" | "active"> {
  static override documentName = "Combat" as const;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;

  override prepare(): void {
    super.prepare();
    this.scene = collections.scenes.get(this._source.scene as string) ?? null;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get turns(): Combatant[] {
    const initiative = (combatant: Combatant): number => combatant.initiative ?? -Number.MAX_VALUE;
    return this.combatants.contents.sort((a, b) => initiative(b) - initiative(a) || a.name.localeCompare(b.name));
  }

  get combatant(): Combatant | undefined {
    return this.turns[this.turn ?? -1];
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(collections.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  startCombat(): Promise<this> {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }

  /** From round 0 this reaches round 1 without `combatStart`. */
  nextRound(): Promise<this> {
    return this.#advance(
      "combatRound",
      { round: this.round + 1, turn: this.turn === null ? null : 0 },
      { direction: 1 },
    );
  }

  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.combatants.size - 1, 0);
    return this.#advance("combatRound", { round: this.round - 1, turn }, { direction: -1 });
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.combatants.size) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn }, { direction: 1 });
  }

  /** Foundry asks for confirmation first. */
  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }

  /** The hook runs here only, before the write and unawaited, and may add to what is written. */
  async #advance(hook: string, changes: Data, options?: Data): Promise<this> {
    Hooks.callAll(hook, this, changes, ...(options ? [options] : []));
    await this.update(changes, options);
    return this;
  }

  override afterOperation(action: Operation["action"], _options: Data, _userId: string, isOwn: boolean): void {
    const hasRival = collections.combats.some((other) => other !== this && other.active);
    if (action === "create" && isOwn && this.active && hasRival) void this.activate();
  }
}
