import { currentUser } from "../client/collections";
import { Hooks } from "../client/hooks";
import type { TokenDocument } from "../documents/token";
import type { Point } from "../world/data";
import { canvas } from "./canvas";
import { glyph } from "./glyph";
import { isBlocked } from "./obstacles";

const DISPOSITION_COLOURS: Record<number, number> = { [-2]: 0x7a3fa8, [-1]: 0x9c2f26, 0: 0xa88a1f, 1: 0x27648f };
const SELECTED_COLOUR = 0xff9829;
const STATUS_COLOUR = 0xffe14d;
const INK = 0x241f1c;
const PAPER = 0xfaf4e4;

/** Foundry draws each status's own picture. Here one badge stands for them all, and surprise also rings the token. */
function statusBadge(statuses: string[], radius: number): PIXI.Container {
  const isSurprised = statuses.some((id) => id.endsWith("surprised"));
  // Modules put their marks in the other corners.
  const [x, y] = [-radius * 0.8, radius * 0.8];
  const badge = new PIXI.LegacyGraphics();
  if (isSurprised) badge.lineStyle(radius / 4, STATUS_COLOUR).drawCircle(0, 0, radius);
  badge.lineStyle(radius / 9, INK).beginFill(STATUS_COLOUR);
  badge.drawCircle(x, y, radius * 0.65);
  badge.addChild(glyph(isSurprised ? "bolt" : "heart-pulse", radius * 0.9, INK)).position.set(x, y);
  return badge;
}

/** A token on the canvas. A drag preview is a second one, over a copy of the document. */
export class Token extends PIXI.Container implements Pick<foundry.canvas.placeables.Token, "isPreview" | "w" | "h"> {
  readonly #art = this.addChild(new PIXI.Container());

  constructor(
    readonly document: TokenDocument,
    readonly _original?: Token,
  ) {
    super();
    this.eventMode = "static";
    this.cursor = "pointer";
  }

  get id(): string {
    return this.document.id;
  }

  get actor(): TokenDocument["actor"] {
    return this.document.actor;
  }

  get isPreview(): boolean {
    return this._original !== undefined;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get controlled(): boolean {
    return canvas.tokens!.selection.has(this);
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  /** A player sees their own tokens, and those that are neither hidden nor behind a wall. */
  get isVisible(): boolean {
    const { hidden, level, parent } = this.document;
    if (level !== canvas.level?.id) return false;
    if (currentUser().isGM) return true;
    const sees = (own: TokenDocument): boolean =>
      own.isOwner && !isBlocked(own, own.getCenterPoint(), this.center, "sight");
    return !hidden && (!parent.tokenVision || parent.tokens.some(sees));
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens!.controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    canvas.tokens!.selection.add(this);
    Hooks.callAll("controlToken", this, true);
    this.refresh({ refreshState: true });
    return true;
  }

  release(): boolean {
    const { selection, hud } = canvas.tokens!;
    if (hud.object === this) void hud.close();
    if (!selection.delete(this)) return true;
    Hooks.callAll("controlToken", this, false);
    this.refresh({ refreshState: true });
    return true;
  }

  refresh(flags: Record<string, boolean> = { refreshState: true, refreshPosition: true }): void {
    this.position.set(this.document.x, this.document.y);
    if (flags.refreshState) this.#paint();
    this.visible = this.isVisible;
    if (canvas.tokens!.hud.object === this) canvas.tokens!.hud.setPosition();
    Hooks.callAll("refreshToken", this, flags);
  }

  #paint(): void {
    const { w, h, document } = this;
    const radius = Math.min(w, h) * 0.42;
    const { tint } = document.texture;
    const colour = tint === "#ffffff" ? DISPOSITION_COLOURS[document.disposition] : tint;
    const disc = new PIXI.LegacyGraphics()
      .beginFill(INK)
      .drawPolygon([-0.36, 0.85, 0, 1.3, 0.36, 0.85].map((part) => part * radius));
    disc
      .lineStyle(radius / 9, INK)
      .beginFill(colour)
      .drawCircle(0, 0, radius).angle = document.rotation;
    const name = (document.flags.world as { glyph?: string } | undefined)?.glyph ?? "user";
    for (const child of this.#art.removeChildren()) child.destroy();
    if (this.controlled)
      this.#art.addChild(
        new PIXI.LegacyGraphics()
          .lineStyle(radius / 7, SELECTED_COLOUR)
          .drawRoundedRect(-w / 2, -h / 2, w, h, radius / 4),
      );
    this.#art.addChild(disc, glyph(name, radius * 1.1, PAPER));
    const statuses = [...(document.actor?.statuses ?? [])];
    if (statuses.length > 0) this.#art.addChild(statusBadge(statuses, radius));
    this.#art.position.set(w / 2, h / 2);
    this.#art.alpha = document.hidden || this.isPreview ? 0.6 : 1;
    this.hitArea = new PIXI.Rectangle(0, 0, w, h);
  }

  override destroy(): void {
    Hooks.callAll("destroyToken", this);
    super.destroy({ children: true });
  }
}
