import { setOverwhelming } from "../attention/attention";
import { length } from "../cards/phrases";
import { makeNoise, type PointRef } from "./make-noise";
import { sceneFrom } from "../../foundry/arguments";
import { notify, prompted, Refusal, requireGm, requireViewed } from "../../foundry/failures";
import { readRules, RULE_LIMITS } from "../../foundry/house-rules";
import { t } from "../../foundry/language";
import { unitsOf } from "../../foundry/scene-map";
import { flagsOf } from "../../foundry/stored";
import { NOISE_PRESETS, PRESET_NAMES } from "../../engine/rules/noise";
import { parseTypedFeet } from "../../engine/text/typed-length";
import { fieldValue, openForm } from "../../foundry/form-window";

let cancelPick: (() => void) | undefined;

/** Acts where the GM next clicks the map. Escape, another button or leaving the scene calls it off. */
function atNextClick(scene: Scene, act: (point: PointRef) => unknown): void {
  requireViewed(scene);
  cancelPick?.();
  const stage = canvas!.stage!;
  const onPointer = prompted((event: PIXI.FederatedPointerEvent) => {
    // Or the click would also open the door that is being chopped.
    event.stopPropagation();
    cancelPick?.();
    const { x, y } = event.getLocalPosition(stage);
    return event.button === 0 && act({ x, y });
  });
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    cancelPick?.();
  };
  // In the capture phase, as tokens and doors keep their clicks to themselves.
  stage.on("pointerdowncapture", onPointer);
  window.addEventListener("keydown", onKey, true);
  const hookId = Hooks.on("canvasTearDown", () => cancelPick?.());
  cancelPick = () => {
    stage.off("pointerdowncapture", onPointer);
    window.removeEventListener("keydown", onKey, true);
    Hooks.off("canvasTearDown", hookId);
    cancelPick = undefined;
  };
  notify("info", t("Noise.PickPoint"));
}

/** Opens Make Noise, from a token if one is given. Each preset is a button that makes it. */
export async function openNoiseForm(token: TokenDocument | null): Promise<void> {
  requireGm();
  const scene = token?.parent ?? sceneFrom(undefined);
  const units = unitsOf(scene);
  const { noiseFeet } = readRules();
  const isOverwhelmed = (): boolean => flagsOf(scene).overwhelming === true;
  await openForm({
    template: "make-noise",
    title: "Command.makeNoise",
    icon: "fa-bullhorn",
    widthPixels: 400,
    context: () => ({
      tokenName: token && (token.name || t("Names.Unnamed")),
      overwhelming: isOverwhelmed(),
      example: length(noiseFeet.normal, units),
      presets: PRESET_NAMES.map((value) => ({
        value,
        label: t(`Noise.Preset.${value}`),
        range: length(noiseFeet[NOISE_PRESETS[value]], units),
      })),
    }),
    submit: async (form) => {
      const typed = form.text("range");
      const noise =
        form.button.value || fieldValue(t("Noise.Range"), typed, parseTypedFeet(typed, units), RULE_LIMITS.feet);
      // The scene's setting changes only with a noise that is really made.
      const makeFrom = async (from: TokenDocument | PointRef): Promise<void> => {
        if (form.isTicked("overwhelming") !== isOverwhelmed()) await setOverwhelming(!isOverwhelmed(), scene);
        await makeNoise({ from, noise, scene });
      };
      if (!token || form.text("from") !== "token") return atNextClick(scene, makeFrom);
      if (!scene.tokens.has(token.id!)) throw new Refusal("Error.TokensGone");
      await makeFrom(token);
    },
  });
}
