import { matchChoice } from "../engine/rules/arguments";
import { ARMOURS } from "../engine/rules/noise";
import { taggedChance, usualChances } from "./chances";
import { at } from "./loose-data";
import { HUMAN_PACE, movementRate } from "./movement";
import { REST_NOISES, type Chance, type Sheet, type SheetValues } from "../engine/rules/sheet";
import { parseTypedFeet } from "../engine/text/typed-length";
import { firstMeasure, parseOdds, parsePercent, parseTypedNumber, shortText } from "../engine/text/typed-text";

/** The values that a GM can override, in the order of the form. */
export const OVERRIDE_FIELDS = [
  "armour",
  "alert",
  "stealthy",
  "noisy",
  "surprisesOn",
  "surprisedOn",
  "movement",
  "moveSilently",
  "hide",
  "hearNoise",
  "restNoise",
  "darkVisionFeet",
] as const satisfies readonly (keyof SheetValues)[];
export type OverrideField = (typeof OVERRIDE_FIELDS)[number];

/** What was typed in one field. Blank means no override. */
export type ParsedOverride<Field extends OverrideField = OverrideField> =
  { kind: "blank" } | { kind: "value"; value: Required<SheetValues>[Field] } | { kind: "invalid" };

/** The overrides saved on one document. */
export interface OverrideLayer {
  kind: "actor" | "token";
  values: unknown;
}

function parseSwitch(typed: unknown): boolean | undefined {
  const text = typeof typed === "boolean" || typeof typed === "number" ? String(typed) : (shortText(typed) ?? "");
  return /^(?:true|yes|on|1)$/.test(text) ? true : /^(?:false|no|off|0)$/.test(text) ? false : undefined;
}

// A foot mark or a multiplier in a field for a chance is a slip, not a value.
function bareNumber(typed: unknown): number | undefined {
  return typeof typed === "string" && !/^[\d.,]+$/.test(shortText(typed) ?? "") ? undefined : parseTypedNumber(typed);
}

function parseChanceInSix(typed: unknown): number | undefined {
  const odds = parseOdds(typed);
  const chance = odds ? (6 * odds.faces) / odds.sides : bareNumber(typed);
  return chance !== undefined && Number.isInteger(chance) && chance >= 0 && chance <= 6 ? chance : undefined;
}

function parseSkill(typed: unknown): number | undefined {
  const percent = parsePercent(typed) ?? bareNumber(typed);
  return percent !== undefined && percent >= 0 && percent <= 100 ? percent : undefined;
}

function parseMovement(typed: unknown): number | undefined {
  return firstMeasure(typed)?.alone ? movementRate(typed, HUMAN_PACE.rate)?.value : undefined;
}

function parseDarkVision(typed: unknown): number | undefined {
  if (typeof typed !== "string" && typeof typed !== "number") return undefined;
  return /^(?:none|no)$/.test(shortText(typed) ?? "")
    ? 0
    : parseTypedFeet(typed, { shownAs: "feet", measurable: true });
}

const PARSERS: { [Field in OverrideField]: (typed: unknown) => Required<SheetValues>[Field] | undefined } = {
  armour: (typed) => matchChoice(typed, ARMOURS),
  alert: parseSwitch,
  stealthy: parseSwitch,
  noisy: parseSwitch,
  surprisesOn: parseChanceInSix,
  surprisedOn: parseChanceInSix,
  movement: parseMovement,
  moveSilently: parseSkill,
  hide: parseSkill,
  hearNoise: parseSkill,
  restNoise: (typed) => matchChoice(typed, REST_NOISES),
  darkVisionFeet: parseDarkVision,
};

/** Reads one override as people type it or a form saves it. Chances run from 0 to 6, and skills from 0 to 100. */
export function parseOverride<Field extends OverrideField>(field: Field, typed: unknown): ParsedOverride<Field> {
  if (typed == null || (typeof typed === "string" && !typed.trim())) return { kind: "blank" };
  const value = PARSERS[field](typed);
  return value === undefined ? { kind: "invalid" } : { kind: "value", value };
}

const GOVERNING_TAGS = { surprisesOn: ["stealthy", "noisy"], surprisedOn: ["alert"] } as const;

function applyLayer(sheet: Sheet, { kind, values }: OverrideLayer): Sheet {
  const given: Partial<SheetValues> = {};
  const origins = { ...sheet.origins };
  for (const field of OVERRIDE_FIELDS) {
    const parsed = parseOverride(field, at(values, field));
    if (parsed.kind !== "value") continue;
    Object.assign(given, { [field]: parsed.value });
    origins[field] = { kind };
  }
  const result = { ...sheet, ...given, origins };
  // The later layer wins, so its Stealthy is not undone by a Noisy from further down.
  const tags = { ...result, noisy: given.noisy ?? (result.noisy && !given.stealthy) };
  for (const chance of Object.keys(GOVERNING_TAGS) as Chance[]) {
    if (chance in given || !GOVERNING_TAGS[chance].some((tag) => tag in given)) continue;
    const own = (sheet.untagged ?? usualChances(sheet.ranger, sheet.className))[chance];
    result[chance] = taggedChance(chance, own, tags, origins).value;
    if (result[chance] !== sheet[chance]) origins[chance] = { kind };
  }
  result.neverSurprised = result.surprisedOn === 0;
  result.unread = sheet.unread.filter((field) => !(field in given));
  return result;
}

/**
 * The sheet with each layer laid over the one before; blank and invalid values are ignored. An overridden tag changes
 * the chance that it governs, unless that layer or a later one overrides the chance too.
 */
export function applyOverrides(sheet: Sheet, layers: readonly OverrideLayer[]): Sheet {
  return layers.reduce((result, layer) => (layer.values ? applyLayer(result, layer) : result), sheet);
}
