import { ATTENTIONS, type Attention } from "../../engine/perception/creature";
import { GAITS, type Gait } from "../../engine/rules/stealth";
import { selectedTokens } from "../../foundry/combats";
import { inject, onButtons } from "../../foundry/elements";
import { alone } from "../../foundry/failures";
import { t } from "../../foundry/language";
import { memberOf } from "../../foundry/snapshot";
import { gaitOf } from "../../foundry/token-flags";
import { setAttention } from "../attention/attention";
import { ATTENTION_ICONS, GAIT_ICONS, only } from "../cards/view";
import { forceDoor, isAtShutDoor } from "../force-door/force-door";
import { listen } from "../listen/listen";
import { openNoiseForm } from "../noise/form";
import { setGait } from "../sneak/sneak";
import { bindHudList } from "./hud-list";

type Hud = foundry.applications.hud.TokenHUD;

interface Choice {
  value: string;
  icon: string;
  label: string;
}

interface Control {
  action: keyof typeof ACTIONS;
  icon: string;
  label: string;
  title?: string;
  choices?: (Choice & { pressed: boolean })[];
}

/** What the buttons show of their token. */
interface Shown {
  gait: Gait;
  attention?: Attention;
  isAtDoor?: boolean;
}

function withSelection(token: TokenDocument): TokenDocument[] {
  return [token, ...selectedTokens().filter(({ isOwner }) => isOwner)];
}

const ACTIONS = {
  gait: (token: TokenDocument, gait: string) => setGait(withSelection(token), gait),
  attention: (token: TokenDocument, attention: string) => setAttention(withSelection(token), attention),
  listen: (token: TokenDocument) => listen(token),
  noise: (token: TokenDocument) => openNoiseForm(token),
  forceDoor: (token: TokenDocument) => forceDoor(token),
};

/** A button that shows the present choice, and opens the list of them all. */
function listControl(action: Control["action"], title: string, choices: Choice[], chosen: string): Control {
  const { icon, label } = choices.find(({ value }) => value === chosen)!;
  return {
    action,
    icon,
    title,
    label: t("Hud.Choice", { list: title, choice: label }),
    choices: choices.map((choice) => ({ ...choice, pressed: choice.value === chosen })),
  };
}

function ownerControls(token: TokenDocument): Control[] {
  const gaits = GAITS.map((value) => ({ value, icon: GAIT_ICONS[value], label: t(`Gait.${value}`) }));
  return [
    listControl("gait", t("Gait.Title"), gaits, gaitOf(token)),
    { action: "listen", icon: "fa-ear-listen", label: t("Command.listen") },
  ];
}

function gmControls({ attention, isAtDoor }: Shown): Control[] {
  const choices = ATTENTIONS.map((value) => ({ value, icon: ATTENTION_ICONS[value], label: t(`Attention.${value}`) }));
  return [
    ...(attention ? [listControl("attention", t("Attention.Title"), choices, attention)] : []),
    { action: "noise", icon: "fa-bullhorn", label: t("Command.makeNoise") },
    ...only<Control>(isAtDoor, { action: "forceDoor", icon: "fa-hand-fist", label: t("Command.forceDoor") }),
  ];
}

let isUsingKeyboard = false;

/** Notes whether the user last used a key or the pointer. */
export function watchInputDevice(): void {
  for (const type of ["keydown", "pointerdown"])
    window.addEventListener(type, () => (isUsingKeyboard = type === "keydown"), true);
}

let drawn: { hud: Hud; root: HTMLElement; token: TokenDocument; shown: Shown } | undefined;

/** A player's client knows nobody's attention, and builds no map. */
function shownOf(token: TokenDocument): Shown {
  const gait = gaitOf(token);
  if (!game.user.isGM) return { gait };
  return { gait, attention: memberOf(token)?.attention, isAtDoor: alone(() => isAtShutDoor(token), false) };
}

async function addControls(column: HTMLElement, token: TokenDocument, controls: Control[]): Promise<void> {
  const element = await inject(column, "token-hud", { controls }, (added) => column.append(added));
  element.querySelectorAll<HTMLElement>(".earshot-hud-choice").forEach(bindHudList);
  onButtons(element, token.id!, ({ earshotAction, value = "" }) => {
    // Foundry ignores the arrow keys while a button in a form has the focus.
    element.querySelector<HTMLElement>(":focus")?.blur();
    return ACTIONS[earshotAction as Control["action"]](token, value);
  });
}

/** Adds gait and Listen to the left column of a token's HUD, and the GM's own buttons to the right. */
export async function addHudButtons(hud: Hud, root: HTMLElement): Promise<void> {
  const token = hud.object!.document;
  const isOpening = drawn?.token !== token;
  drawn = { hud, root, token, shown: shownOf(token) };
  const owners = ownerControls(token);
  const gms = game.user.isGM ? gmControls(drawn.shown) : [];
  const [left, right] = [".col.left", ".col.right"].map((column) => root.querySelector<HTMLElement>(column));
  // A system's own HUD may lack a column.
  if (left && right && gms.length > 0)
    await Promise.all([addControls(left, token, owners), addControls(right, token, gms)]);
  else await addControls(left ?? right ?? root, token, [...owners, ...gms]);
  if (isOpening && isUsingKeyboard) root.querySelector<HTMLElement>(".earshot-token-hud button")!.focus();
}

/** Call when the HUD closes. */
export function forgetHud(): void {
  drawn = undefined;
}

/** Call when a token, a door or the knowledge changes. Foundry need not redraw its HUD for those. */
export async function refreshHud(): Promise<void> {
  if (!drawn?.root.isConnected || drawn.hud.object?.document !== drawn.token) return;
  const { hud, root, token, shown } = drawn;
  if (JSON.stringify(shownOf(token)) !== JSON.stringify(shown)) await addHudButtons(hud, root);
}
