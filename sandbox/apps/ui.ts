import { strict } from "../client/strict";
import type { ChatLog } from "./chat-log";
import type { CombatTracker } from "./combat-tracker";
import type { notifications } from "./notifications";
import type { SceneControls } from "./scene-controls";

interface Interface {
  notifications: typeof notifications;
  chat: ChatLog;
  combat: CombatTracker;
  controls: SceneControls;
}

/** Filled in after `setup`. Until then its members read as undefined. */
export const ui = strict({} as Interface, "ui", ["notifications", "chat", "combat", "controls"]);
