import { setAttention } from "../attention/attention";
import { ATTENTION_ICONS, GAIT_ICONS } from "../cards/view";
import { listen } from "../listen/listen";
import { setGait } from "../sneak/sneak";
import { selectedTokens } from "../../foundry/combats";
import { t } from "../../foundry/language";
import { memberOf } from "../../foundry/snapshot";
import { gaitOf } from "../../foundry/token-flags";
import { GAITS } from "../../engine/rules/stealth";
import { ATTENTIONS } from "../../engine/perception/creature";
import { inject, onButtons } from "../../foundry/elements";
import { openNoiseForm } from "../noise/form";

function rowsFor(token: TokenDocument): object[] {
  const gaits = GAITS.map((value) => ({
    action: "gait",
    value,
    icon: GAIT_ICONS[value],
    label: t(`Gait.${value}`),
    pressed: value === gaitOf(token),
  }));
  const listening = { action: "listen", icon: "fa-ear-listen", label: t("Command.listen") };
  if (!game.user.isGM) return [{ label: t("Gait.Title"), buttons: [...gaits, listening] }];

  const current = memberOf(token)?.attention;
  const attentions = ATTENTIONS.map((value) => ({
    action: "attention",
    value,
    icon: ATTENTION_ICONS[value],
    label: t(`Attention.${value}`),
    pressed: value === current,
  }));
  return [
    { label: t("Gait.Title"), buttons: gaits },
    {
      label: t("Attention.Title"),
      buttons: [...attentions, listening, { action: "noise", icon: "fa-bullhorn", label: t("Command.makeNoise") }],
    },
  ];
}

/** Adds gait and Listen to a token's HUD, and for the GM attention and Make Noise. */
export async function addHudButtons(hud: foundry.applications.hud.TokenHUD, root: HTMLElement): Promise<void> {
  const token = hud.object!.document;
  const panel = await inject(root, "token-hud", { rows: rowsFor(token) }, (element) => root.append(element));
  onButtons(panel, token.id!, async ({ earshotAction: action, value = "" }) => {
    const selection = [token, ...selectedTokens().filter(({ isOwner }) => isOwner)];
    if (action === "listen") return listen(token);
    if (action === "noise") return openNoiseForm(token);
    await (action === "gait" ? setGait : setAttention)(selection, value);
    // Foundry need not redraw its HUD for either.
    if (hud.object?.document === token) await addHudButtons(hud, root);
  });
}
