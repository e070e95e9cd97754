import { formatNumber, t } from "../../foundry/language";
import { readProfile, type Profile } from "../../foundry/members";
import { ALLEGIANCES, OVERRIDE_FLAGS, overrideLayers, type OverrideLayer } from "../../foundry/token-flags";
import { matchChoice } from "../../engine/rules/arguments";
import { ARMOURS } from "../../engine/rules/noise";
import { OVERRIDE_FIELDS, parseOverride, type OverrideField } from "../../systems/overrides";
import type { Origin, Sheet } from "../../engine/rules/sheet";
import { addFields, type ConfigField } from "./config-fields";

function showValue(field: OverrideField, value: Sheet[OverrideField]): string {
  if (value === undefined) return t("Value.None");
  if (typeof value === "boolean") return t(value ? "Value.Yes" : "Value.No");
  if (typeof value === "string") return t(`Armour.${value as "soft"}`);
  if (field === "movement") return formatNumber(value);
  return t(field === "surprisesOn" || field === "surprisedOn" ? "Value.InSix" : "Value.Percent", { value });
}

function showOrigin(value: string, { kind, detail }: Origin): string {
  return t(detail ? "Origin.Detailed" : "Origin.Plain", { value, origin: t(`Origin.${kind}`), detail: detail ?? "" });
}

function choose(choices: [value: string, label: string][], chosen: unknown): ConfigField["options"] {
  return [["", t("Value.Automatic")] as const, ...choices].map(([value, label]) => ({
    value,
    label,
    selected: value === String(chosen ?? ""),
  }));
}

function overrideField(field: OverrideField, { sheet }: Profile, { kind, values }: OverrideLayer): ConfigField {
  const typed = values[field];
  const parsed = parseOverride(field, typed);
  const value = sheet[field];
  const origin = showOrigin(showValue(field, value), sheet.origins[field]);
  const isInvalid = parsed.kind === "invalid";
  const row = {
    flag: `${OVERRIDE_FLAGS[kind]}.${field}`,
    label: t(`Field.${field}`),
    hint: isInvalid ? t("Origin.Invalid", { typed: String(typed), origin }) : origin,
    isInvalid,
  };
  const choices: [string, string][] | null =
    field === "armour"
      ? ARMOURS.map((armour) => [armour, t(`Armour.${armour}`)])
      : typeof value === "boolean"
        ? [true, false].map((answer) => [String(answer), showValue(field, answer)])
        : null;
  if (choices) return { ...row, options: choose(choices, parsed.kind === "value" ? parsed.value : "") };
  return { ...row, text: { value: String(typed ?? ""), placeholder: t("Value.Automatic") } };
}

/** The last of the layers is the one that the form edits. */
async function addOverrideFields(
  root: HTMLElement,
  actor: Actor | null,
  disposition: number,
  layers: OverrideLayer[],
): Promise<void> {
  if (!game.user.isGM) return;
  const profile = readProfile(actor, disposition, layers);
  const edited = layers.at(-1)!;
  const { allegiance, allegianceFrom } = profile;
  const side: ConfigField = {
    flag: `${OVERRIDE_FLAGS[edited.kind]}.side`,
    label: t("Field.side"),
    hint: t("Origin.Plain", {
      value: t(`Allegiance.${allegiance}`),
      origin: t(allegianceFrom === "default" ? "Origin.Disposition" : `Origin.${allegianceFrom}`),
    }),
    options: choose(
      ALLEGIANCES.map((each) => [each, t(`Allegiance.${each}`)]),
      matchChoice(edited.values.side, ALLEGIANCES),
    ),
  };
  await addFields(
    root,
    "identity",
    [side, ...OVERRIDE_FIELDS.map((field) => overrideField(field, profile, edited))],
    true,
  );
}

/** Each value, where it came from, and a field to override it for this token. */
export async function addTokenFields({ document }: { document: TokenDocument }, root: HTMLElement): Promise<void> {
  await addOverrideFields(root, document.actor, document.disposition, overrideLayers(document.actor, document));
}

/** The same for an actor, on its prototype token's sheet. */
export async function addPrototypeFields(sheet: object, root: HTMLElement): Promise<void> {
  const { actor } = sheet as { actor: Actor };
  await addOverrideFields(root, actor, actor.prototypeToken.disposition, overrideLayers(actor, null).slice(0, 1));
}
