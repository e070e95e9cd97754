import { canvas } from "../canvas/canvas";
import { collections, currentUser } from "../client/collections";
import { text } from "../client/i18n";
import { session } from "../client/session";
import { Combat, type Combatant } from "../documents/combat";
import { TokenDocument } from "../documents/token";
import type { RenderOptions } from "./application";
import { button, el, iconButton } from "./dom";
import { notifications } from "./notifications";
import { PartsApplication } from "./parts";

const SYSTEMS_WITH_OWN_HEADER = ["ars", "hyp3e"];

function control(glyph: string, name: string, click: () => unknown): HTMLElement {
  return iconButton(`inline-control combat-control icon fa-solid ${glyph}`, text(`Combat.${name}`), click, { name });
}

async function addSelected(): Promise<void> {
  const tokens = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  if (tokens.length === 0) return notifications.warn(text("Combat.NoneSelected"));
  await TokenDocument.createCombatants(tokens);
}

function row(combatant: Combatant): HTMLElement {
  const { combat, hidden, isDefeated, token } = combatant;
  const states = [
    combat.started && combat.combatant === combatant && "active",
    hidden && "hide",
    isDefeated && "defeated",
  ];
  return el(
    "li",
    { class: ["combatant", ...states].filter(Boolean).join(" "), "data-combatant-id": combatant.id },
    el("span", { class: "token-image", style: `background: ${token?.texture.tint ?? "gray"}` }),
    el("strong", { class: "name" }, combatant.name),
    hidden && el("span", { class: "hint" }, text("Combat.Hidden")),
  );
}

export class CombatTracker extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    window: { frame: false },
  };
  /** A second instance, in a window of its own. */
  popout: CombatTracker | null = null;

  get viewed(): Combat | null {
    return collections.combats.viewed;
  }

  get isPopout(): boolean {
    return this.options.window.frame;
  }

  override render(options: boolean | RenderOptions = {}): Promise<this> {
    if (this.popout?.rendered) void this.popout.render(options);
    return super.render(options);
  }

  renderPopout(): Promise<CombatTracker> {
    const window = { frame: true, title: text("Combat.Title") };
    this.popout ??= new CombatTracker({
      id: "combat-popout",
      classes: ["sidebar-popout"],
      window,
      position: { width: 320 },
    });
    return this.popout.render({ force: true });
  }

  protected get parts(): Record<string, () => HTMLElement> {
    const { isGM } = currentUser();
    const rows = (): HTMLElement[] => this.viewed?.turns.filter(({ hidden }) => isGM || !hidden).map(row) ?? [];
    return {
      header: () => this.#header(isGM),
      tracker: () =>
        el("ol", { class: "combat-tracker plain", tabindex: 0, "aria-label": text("Combat.Combatants") }, ...rows()),
      footer: () =>
        el("div", { class: "combat-controls" }, ...(isGM && this.viewed ? this.#turnButtons(this.viewed) : [])),
    };
  }

  #header(isGM: boolean): HTMLElement {
    const combat = this.viewed;
    const state = combat ? (combat.started ? "Round" : "NotStarted") : "None";
    const title = el("strong", { class: "encounter-title" }, text(`Combat.${state}`, { round: combat?.round }));
    const add = isGM && control("fa-user-plus", "AddSelected", addSelected);
    const create = isGM && !combat && control("fa-plus", "Create", () => Combat.create({ active: true }));
    const popout = !this.isPopout && control("fa-up-right-from-square", "Popout", () => this.renderPopout());
    if (session.hub.conditions.replacedTracker || SYSTEMS_WITH_OWN_HEADER.includes(session.world.system)) {
      return el("div", { class: "system-tracker-header" }, create, add, title, popout);
    }
    // Without a combat the header survives, but the groups of buttons that modules look for do not.
    const group = (side: string): string => (combat ? `control-buttons ${side}` : "");
    const controls = el(
      "div",
      { class: `encounter-controls${combat ? " combat" : ""}` },
      el("div", { class: group("left") }, create, add),
      title,
      el("div", { class: group("right") }, popout),
    );
    return el("header", { class: "combat-tracker-header" }, controls);
  }

  #turnButtons(combat: Combat): HTMLElement[] {
    const end = control("fa-xmark", "End", () => combat.endCombat());
    if (!combat.started) return [button(text("Combat.Begin"), () => combat.startCombat(), { name: "NextTurn" }), end];
    return [
      control("fa-backward-step", "PreviousRound", () => combat.previousRound()),
      button(text("Combat.NextTurn"), () => combat.nextTurn(), { name: "NextTurn" }),
      control("fa-forward-step", "NextRound", () => combat.nextRound()),
      end,
    ];
  }
}
