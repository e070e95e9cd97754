import { fullKey } from "../../foundry/language";
import { MODULE_ID } from "../../foundry/stored";

const TOGGLES = [
  ["Hearing", "fa-ear-listen"],
  ["Rooms", "fa-object-group"],
] as const;

/** Declares the two switches, which each browser remembers for itself. */
export function registerToggles(onChange: () => void): void {
  for (const [view] of TOGGLES) {
    game.settings.register(MODULE_ID, `show${view}`, {
      scope: "client",
      config: false,
      type: Boolean,
      default: view === "Hearing",
      onChange,
    });
  }
}

/** Whether the GM has a view switched on. */
export function isShown(view: (typeof TOGGLES)[number][0]): boolean {
  return game.settings.get(MODULE_ID, `show${view}`);
}

/** Adds the switches to the GM's token controls. */
export function addToggles(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const tools = controls.tokens?.tools;
  if (!tools || !game.user.isGM) return;
  for (const [view, icon] of TOGGLES) {
    const name = `${MODULE_ID}-show${view}`;
    tools[name] = {
      name,
      title: fullKey(`Overlay.${view}`),
      icon: `fa-solid ${icon}`,
      order: Object.keys(tools).length + 1,
      toggle: true,
      active: isShown(view),
      onChange: (_event, active) => game.settings.set(MODULE_ID, `show${view}`, active),
    };
  }
}
