import { canvas } from "../canvas/canvas";
import { game } from "../client/game";
import { Hooks } from "../client/hooks";
import { text } from "../client/i18n";
import { keybindings } from "../client/keybindings";
import type { ChatMessage } from "../documents/chat-message";
import { writeObservers } from "../documents/database";
import type { ClientDocument } from "../documents/document";
import type { Operation } from "../world/data";
import { instances } from "./application";
import { ChatLog } from "./chat-log";
import { CombatTracker } from "./combat-tracker";
import { DocumentSheetV2 } from "./document-sheet";
import { el } from "./dom";
import { notifications } from "./notifications";
import { SceneControls } from "./scene-controls";
import { SettingsConfig } from "./settings-config";
import { addSheets } from "./sheets";
import { startTooltips } from "./tooltips";
import { ui } from "./ui";

/** Escape shuts the windows if any are open, and otherwise lets go of the tokens. */
function dismiss(): void {
  const windows = [...instances.values()].filter(({ options }) => options.window.frame);
  for (const application of windows) void application.close();
  if (windows.length === 0) canvas.tokens?.releaseAll();
}

function followWrite({ action, type, options }: Operation, documents: ClientDocument[]): void {
  if (type === "ChatMessage") for (const message of documents) ui.chat.onWrite(action, message as ChatMessage);
  if (options.render === false) return;
  if (type === "Combat") void ui.combat.render();
  if (type === "Combatant" || type === "ActiveEffect") void ui.combat.render({ parts: ["tracker"] });
  for (const sheet of instances.values()) {
    if (!(sheet instanceof DocumentSheetV2) || !documents.includes(sheet.owner)) continue;
    void (action === "delete" ? sheet.close() : sheet.render());
  }
}

export function createInterface(): void {
  const pause = el("div", { id: "pause", role: "status", hidden: !game.paused }, text("Paused"));
  const sidebar = el(
    "aside",
    { id: "sidebar", "aria-label": text("Sidebar") },
    el("section", { id: "combat" }),
    el("section", { id: "chat" }),
  );
  document.body.append(
    el("main", { id: "board", "aria-label": text("Map") }),
    el("div", { id: "hud" }),
    el("aside", { id: "scene-controls" }),
    sidebar,
    pause,
    el("ol", { id: "notifications", "aria-live": "polite" }),
  );
  Object.assign(ui, { notifications, chat: new ChatLog(), combat: new CombatTracker(), controls: new SceneControls() });
  Object.assign(game.settings, { sheet: new SettingsConfig() });
  addSheets();
  startTooltips();
  writeObservers.push(followWrite);
  Hooks.on("pauseGame", (paused: boolean) => (pause.hidden = !paused));
  keybindings.register("core", "dismiss", { name: "Dismiss", uneditable: [{ key: "Escape" }], onDown: dismiss });
  const togglePause = (): unknown => void game.togglePause(!game.paused, { broadcast: true });
  keybindings.register("core", "pause", {
    name: "Pause",
    restricted: true,
    uneditable: [{ key: "Space" }],
    onDown: togglePause,
  });
}

export async function renderInterface(): Promise<void> {
  await Promise.all([ui.controls, ui.combat, ui.chat].map((application) => application.render({ force: true })));
}
