import { canvas } from "../canvas/canvas";
import type { Token } from "../canvas/token";
import { collections, currentUser } from "../client/collections";
import { isV14 } from "../client/session";
import { ABSENT } from "../client/strict";
import type { Offset } from "../grid/grid";
import type { Data, Operation, Point, Source } from "../world/data";
import type { Actor } from "./actor";
import { animateMove, shownPosition } from "./animation";
import { Combat, type Combatant } from "./combat";
import { instantiate } from "./database";
import { ClientDocument } from "./document";
import type { LightData } from "./light";
import { completePath, concludeMovement, movementIn, moveToken, planMovement } from "./movement";
import type { MoveOptions, Position, Waypoint } from "./movement";
import type { Scene } from "./scene";

type Real = Pick<foundry.documents.TokenDocument, "hidden" | "actorLink" | "isLinked" | "hasStatusEffect">;

export class TokenDocument extends ClientDocument implements Real {
  static override documentName = "Token" as const;
  declare readonly parent: Scene;
  /** Like `y` and `elevation`, it trails `_source` while the token is animated. */
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare rotation: number;
  declare level: string | undefined;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare light: LightData;
  declare texture: { tint: string };
  #synthetic: { actor: Actor; base: Actor; revision: number } | null = null;

  /** Adds tokens to the viewed encounter, which a GM creates if there is none. */
  static async createCombatants(tokens: TokenDocument[], options: { combat?: Combat } = {}): Promise<unknown[]> {
    let combat = options.combat ?? collections.combats.viewed;
    if (!combat && !currentUser().isGM) throw new Error("There is no active encounter.");
    combat ??= (await Combat.create({ active: true })) as Combat;
    const data = [...new Set(tokens)]
      .filter((token) => !combat.combatants.some((combatant) => combatant.token === token))
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  override get [ABSENT](): string[] {
    return [...super[ABSENT], ...(isV14() ? [] : ["getSoundOrigin", "getListenerPosition", "includedInLevel"])];
  }

  override prepare(): void {
    super.prepare();
    Object.assign(this, shownPosition(this));
    if (this.#synthetic) this.#synthetic.revision = -1;
  }

  get baseActor(): Actor | null {
    return collections.actors.get(this.actorId ?? "") ?? null;
  }

  /** An unlinked token has an actor of its own, which shares the base actor's id. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (this.#synthetic?.base !== base) {
      this.#synthetic = { actor: instantiate("Actor", base._source, this) as Actor, base, revision: base.revision };
    } else if (this.#synthetic.revision !== base.revision) {
      this.#synthetic.revision = base.revision;
      this.#synthetic.actor.prepare();
    }
    return this.#synthetic.actor;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  override get isOwner(): boolean {
    return this.baseActor?.isOwner ?? currentUser().isGM;
  }

  get hasPlayerOwner(): boolean {
    return this.baseActor?.hasPlayerOwner ?? false;
  }

  /** Null unless the token is on the viewed scene. */
  get object(): Token | null {
    return this.parent.isView ? (canvas.tokens!.get(this.id) ?? null) : null;
  }

  get combatant(): Combatant | null {
    return collections.combats.viewed?.combatants.find(({ token }) => token === this) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** In pixels; `width` and `height` are in grid spaces. */
  getSize({ width = this.width, height = this.height }: Partial<Position> = {}): { width: number; height: number } {
    return this.parent.grid.pixelSize(width, height);
  }

  getCenterPoint(position: Partial<Position> = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = position;
    const { width, height } = this.getSize(position);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** On v14 each space comes once for every layer of the token's depth. */
  getOccupiedGridSpaceOffsets(position: Partial<Position> = {}): Offset[] {
    const { width = this.width, height = this.height, depth = this._source.depth as number } = position;
    const { grid } = this.parent;
    const centre = this.getCenterPoint(position);
    const spaces = grid.spacesUnder(centre, width, height);
    if (!isV14()) return spaces;
    const layers = Array.from({ length: Math.ceil(depth) || 1 }, (_, layer) => grid.getOffset(centre).k! + layer);
    return layers.flatMap((k) => spaces.map((space) => ({ ...space, k })));
  }

  getCompleteMovementPath(waypoints: Partial<Waypoint>[]): Waypoint[] {
    return completePath(this, waypoints);
  }

  move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], options: MoveOptions = {}): Promise<boolean> {
    return moveToken(this, [waypoints].flat(), options);
  }

  override beforeUpdate(changes: Data, options: Data): "refuse" | "force" | undefined {
    return planMovement(this, changes, options);
  }

  override afterWrite(_action: Operation["action"], _data: Source, options: Data): void {
    const movement = movementIn(options, this);
    if (movement && options.animate !== false) animateMove(this, movement);
  }

  override afterOperation(action: Operation["action"], options: Data, userId: string, isOwn: boolean): void {
    concludeMovement(this, options, userId, isOwn);
    if (action !== "delete" || !isOwn) return;
    for (const combat of collections.combats) {
      const orphans = combat.combatants.filter(
        ({ tokenId, sceneId }) => tokenId === this.id && sceneId === this.parent.id,
      );
      void combat.deleteEmbeddedDocuments(
        "Combatant",
        orphans.map(({ id }) => id),
      );
    }
  }
}
