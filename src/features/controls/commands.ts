import { resetAttention } from "../attention/attention";
import { listen } from "../listen/listen";
import { rollEncounter } from "../encounter/roll-encounter";
import { selectedTokens } from "../../foundry/combats";
import { notify } from "../../foundry/failures";
import { fullKey, t } from "../../foundry/language";
import { MODULE_ID } from "../../foundry/stored";
import { pressOnce } from "../../foundry/elements";
import { openEncounterOptions } from "../encounter/form";
import { openNoiseForm } from "../noise/form";
import { PANEL_ICON, togglePanel } from "../panel/panel";
import { forceDoor } from "../force-door/force-door";
import { takeTurn } from "../turn/next-turn";

type Command = keyof typeof COMMANDS;

const COMMANDS = {
  panel: togglePanel,
  rollEncounter: () => rollEncounter(),
  encounterOptions: () => openEncounterOptions({}),
  makeNoise: () => openNoiseForm(selectedTokens()[0] ?? null),
  listen: () => listen(),
  forceDoor: () => forceDoor(),
  nextTurn: takeTurn,
  resetAttention: () => resetAttention().then(() => notify("info", t("Attention.WasReset"))),
};

const DEFAULT_KEYS: Partial<Record<Command, string>> = { rollEncounter: "KeyN", panel: "KeyK", nextTurn: "KeyJ" };

const TOOL_ICONS = {
  panel: PANEL_ICON,
  rollEncounter: "fa-dice",
  encounterOptions: "fa-sliders",
  makeNoise: "fa-bullhorn",
  resetAttention: "fa-mug-hot",
} satisfies Partial<Record<Command, string>>;

/** Adds the GM's tools to the token controls, for systems that replace the tracker. */
export function addTools(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const tools = controls.tokens?.tools;
  if (!tools || !game.user.isGM) return;
  for (const [command, icon] of Object.entries(TOOL_ICONS) as [Command, string][]) {
    const name = `${MODULE_ID}-${command}`;
    tools[name] = {
      name,
      title: fullKey(`Command.${command}`),
      icon: `fa-solid ${icon}`,
      order: Object.keys(tools).length + 1,
      button: true,
      onChange: (event) => pressOnce(command, event, COMMANDS[command]),
    };
  }
}

/** Declares the keys. Most have none until the user picks one. */
export function registerKeybindings(): void {
  for (const name of Object.keys(COMMANDS) as Command[]) {
    const key = DEFAULT_KEYS[name];
    game.keybindings.register(MODULE_ID, name, {
      name: fullKey(`Command.${name}`),
      restricted: name !== "listen",
      editable: key ? [{ key, modifiers: ["SHIFT"] }] : [],
      onDown: () => {
        pressOnce(name, undefined, COMMANDS[name]);
        return true;
      },
    });
  }
}
