import { ARMOURS } from "../../engine/rules/noise";
import { REST_NOISES, type Sheet } from "../../engine/rules/sheet";
import { t } from "../../foundry/language";
import { OVERRIDE_FLAGS, type OverrideLayer } from "../../foundry/token-flags";
import { parseOverride, type OverrideField } from "../../systems/overrides";
import type { ConfigField } from "./config-fields";
import { originText, valueText } from "./value-text";

type Choice = [value: string, label: string];

const TYPED_FIELDS = {
  surprisesOn: "Takes.Chance",
  surprisedOn: "Takes.Chance",
  movement: "Takes.Movement",
  moveSilently: "Takes.Skill",
  hide: "Takes.Skill",
  hearNoise: "Takes.Skill",
  darkVisionFeet: "Takes.DarkVision",
} as const;
const RIVAL_TAGS: Partial<Record<OverrideField, OverrideField>> = { stealthy: "noisy", noisy: "stealthy" };

const isTyped = (field: OverrideField): field is keyof typeof TYPED_FIELDS => field in TYPED_FIELDS;

/** The options of a select whose blank choice leaves the value to Earshot. */
export function optionsWithAutomatic(choices: Choice[], chosen: unknown): ConfigField["options"] {
  return [["", t("Value.Automatic")] as Choice, ...choices].map(([value, label]) => ({
    value,
    label,
    selected: value === String(chosen ?? ""),
  }));
}

function choicesOf(field: Exclude<OverrideField, keyof typeof TYPED_FIELDS>): Choice[] {
  if (field === "armour") return ARMOURS.map((armour) => [armour, t(`Armour.${armour}`)]);
  if (field === "restNoise") return REST_NOISES.map((noise) => [noise, t(`RestNoise.${noise}`)]);
  return [
    ["true", t("Value.Yes")],
    ["false", t("Value.No")],
  ];
}

/** The stored choice. A Stealthy stored beside Noisy has no effect, so it opens blank. */
function chosenIn(values: OverrideLayer["values"], field: OverrideField): unknown {
  const parsed = parseOverride(field, values[field]);
  const isOverruled = field === "stealthy" && chosenIn(values, "noisy") === true;
  return parsed.kind === "value" && !(isOverruled && parsed.value) ? parsed.value : "";
}

/** A field that overrides one value in the given layer. Its hint is the value now in force, and where that came from. */
export function overrideField(
  field: OverrideField,
  sheet: Sheet,
  { kind, values }: OverrideLayer,
  origin = originText(valueText(field, sheet), sheet.origins[field]),
): ConfigField {
  const stored = String(values[field] ?? "");
  const isInvalid = parseOverride(field, values[field]).kind === "invalid";
  const label = t(`Field.${field}`);
  const hint = isInvalid ? t("Origin.Invalid", { typed: stored, origin }) : origin;
  const row = { flag: `${OVERRIDE_FLAGS[kind]}.${field}`, label, hint, isInvalid };
  if (!isTyped(field)) {
    const rival = RIVAL_TAGS[field];
    const options = optionsWithAutomatic(choicesOf(field), chosenIn(values, field));
    return { ...row, options, excludes: rival && `${OVERRIDE_FLAGS[kind]}.${rival}` };
  }
  const takes = t(TYPED_FIELDS[field]);
  return {
    ...row,
    takes,
    text: { value: stored, placeholder: t("Value.Automatic") },
    warningFor: (typed) =>
      parseOverride(field, typed).kind === "invalid"
        ? t("Origin.SavedInvalid", { field: label, typed: typed.trim(), takes })
        : undefined,
  };
}
