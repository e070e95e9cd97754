import type { Token } from "../canvas/token";
import { currentUser } from "../client/collections";
import { CONFIG, type StatusEffect } from "../client/config";
import { i18n, text } from "../client/i18n";
import { TokenDocument } from "../documents/token";
import { button, el, icon } from "./dom";
import { PartsApplication } from "./parts";
import { openSheet } from "./sheets";

function control(name: string, glyph: string, click: () => unknown, active?: boolean): HTMLElement {
  const label = text(`Hud.${name}`);
  const state = { class: `control-icon${active ? " active" : ""}`, "aria-pressed": active?.toString() };
  const labels = { "aria-label": label, "data-tooltip-text": label };
  return el(
    "button",
    { type: "button", name, "data-action": name, click, ...state, ...labels },
    icon(`fa-solid ${glyph}`),
  );
}

export class TokenHUD extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false },
  };
  object: Token | undefined = undefined;
  #showsStatuses = false;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  async bind(token: Token): Promise<void> {
    await this.close();
    this.object = token;
    this.#showsStatuses = false;
    await this.render({ force: true });
  }

  override _onClose(): void {
    this.object = undefined;
  }

  override _insertElement(element: HTMLElement): void {
    document.getElementById("hud")!.append(element);
  }

  override async _onRender(): Promise<void> {
    this.setPosition();
  }

  setPosition(): void {
    if (!this.object || !this.rendered || this.object.destroyed) return;
    const { x, y } = this.object.toGlobal({ x: 0, y: 0 });
    const corner = this.object.toGlobal({ x: this.object.w, y: this.object.h });
    this.element.style.cssText = `left: ${x}px; top: ${y}px; width: ${corner.x - x}px; height: ${corner.y - y}px`;
  }

  /** The whole HUD is one part, so each render discards what modules added to it. */
  override _replaceHTML({ hud }: Record<string, HTMLElement>, content: HTMLElement): void {
    const focused = content.querySelector(":focus")?.ariaLabel;
    content.replaceChildren(...hud!.children);
    if (focused) content.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
  }

  protected get parts(): Record<string, () => HTMLElement> {
    return { hud: () => el("div", {}, ...this.#columns(this.document!)) };
  }

  #columns(token: TokenDocument): HTMLElement[] {
    const { isGM } = currentUser();
    const { actor, baseActor, combatant, hidden } = token;
    const status = ({ id, name }: StatusEffect): HTMLElement =>
      button(i18n.localize(name), () => actor!.toggleStatusEffect(id), {
        "data-status-id": id,
        "aria-pressed": String(token.hasStatusEffect(id)),
      });
    const toggleStatuses = (): unknown => {
      this.#showsStatuses = !this.#showsStatuses;
      return this.render();
    };
    const left = [
      isGM && control("config", "fa-gear", () => openSheet(token)),
      isGM && baseActor && control("prototype", "fa-circle-user", () => openSheet(baseActor.prototypeToken)),
    ];
    const right = [
      isGM && control("visibility", "fa-user-secret", () => token.update({ hidden: !hidden }), hidden),
      actor && control("effects", "fa-heart-pulse", toggleStatuses, this.#showsStatuses),
      this.#showsStatuses &&
        el("div", { class: "palette status-effects active" }, ...Object.values(CONFIG.statusEffects).map(status)),
      isGM &&
        control(
          "combat",
          "fa-shield-halved",
          () => combatant?.delete() ?? TokenDocument.createCombatants([token]),
          Boolean(combatant),
        ),
    ];
    return [
      el("div", { class: "col left" }, ...left),
      el("div", { class: "col middle" }),
      el("div", { class: "col right" }, ...right),
    ];
  }
}
