import { remember } from "./remember";

/** Lower case without accents, with one kind of space, dash and foot mark. */
export function foldText(text: string): string {
  // Superscripts and fractions are set apart first, or normalising would turn "5²" into 52.
  return text
    .replace(/\p{No}/gu, " ^$&")
    .replace(/[’‘′´`]/g, "'")
    .normalize("NFKD")
    .replace(/[\p{M}\u200b]/gu, "")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Just the folded words of a name, one space apart: " Demi-Elfe +1" gives "demi elfe". */
export const wordsOf = remember((text): string => (foldText(text).match(/\p{L}+/gu) ?? []).join(" "));

const ENGLISH_THOUSANDS = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)`;
const SPACED_THOUSANDS = String.raw`[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?`;
const NUMBER = String.raw`(?:${ENGLISH_THOUSANDS}|\d+(?:[.,]\d+)?|[.,]\d+)`;
const COMMAS_GROUP = new RegExp(`^[+-]?${ENGLISH_THOUSANDS}$`);
const FEET = String.raw`'|(?:ft|feet|foot)\b\.?`;
const METRES = String.raw`(?:m|metres?|meters?)\b\.?`;
const LONE_NUMBER = new RegExp(`^([+-]?(?:${SPACED_THOUSANDS}|${NUMBER})) ?(?:${FEET})?$`);
const MULTIPLIER = new RegExp(`^(?:[x×*] ?(${NUMBER})|(${NUMBER}) ?[x×])$`);
// Among other words a space separates two numbers, as in "60 120 flying", and groups no thousands.
const MEASURE = new RegExp(`(${NUMBER}) ?(?:(${FEET})|(${METRES})|("))?`);
const LONGEST_FIELD = 200;

function toNumber(digits: string): number {
  // Adding zero turns "-0" into 0.
  return Number(digits.replace(/ /g, "").replace(/,/g, COMMAS_GROUP.test(digits) ? "" : ".")) + 0;
}

/** The folded text of a short field. Undefined for anything else, so that no pattern runs over pasted pages. */
export function shortText(typed: unknown): string | undefined {
  return typeof typed === "string" && typed.length <= LONGEST_FIELD ? foldText(typed) : undefined;
}

/**
 * Reads a field that holds one number: " 30 ", "30'", "30 ft", "1,5", "x5", "1,000". Undefined for anything else,
 * including units other than feet, which the caller would mistake for feet.
 */
export function parseTypedNumber(typed: unknown): number | undefined {
  if (typeof typed === "number") return Number.isFinite(typed) ? typed : undefined;
  const text = shortText(typed);
  if (!text) return undefined;
  const match = LONE_NUMBER.exec(text) ?? MULTIPLIER.exec(text);
  return match ? toNumber((match[1] ?? match[2])!) : undefined;
}

/** A number found in text, with its unit if it has one. AD&D writes movement rates as inches. */
export interface Measure {
  amount: number;
  unit?: "feet" | "metres" | "inches";
  /** True if the text holds nothing else. */
  alone: boolean;
}

const measureInText = remember((typed): Measure | undefined => {
  const text = foldText(typed.slice(0, LONGEST_FIELD)).replace(/''|[”“]/g, '"');
  const match = MEASURE.exec(text);
  if (!match) return undefined;
  const unit = match[2] ? "feet" : match[3] ? "metres" : match[4] ? "inches" : undefined;
  return { amount: toNumber(match[1]!), unit, alone: match[0] === text && typed.length <= LONGEST_FIELD };
});

/** The first number in a field, without its sign: "30' Fly 80'", "9 (fly 24)", "3rd". */
export function firstMeasure(typed: unknown): Measure | undefined {
  if (typeof typed === "string") return measureInText(typed);
  return typeof typed === "number" && typed >= 0 && typed < Infinity ? { amount: typed, alone: true } : undefined;
}

/** Reads "3 in 6", "3-in-6", "3/6", "1-3" or "1-3 on d6" as faces of a die, a d6 unless another is named. */
export function parseOdds(typed: unknown): { faces: number; sides: number } | undefined {
  const match = /^(?:1 ?(?:-|to) ?(\d+)|(\d+))(?:[ -]?(?:in|on|of|\/|:)[ -]?(?:a )?(?:1?d)?(\d+))?$/.exec(
    shortText(typed) ?? "",
  );
  if (!match || (match[2] && !match[3])) return undefined;
  const odds = { faces: Number(match[1] ?? match[2]), sides: Number(match[3] ?? 6) };
  return odds.sides > 1 && odds.faces <= odds.sides && !(match[1] && odds.faces === 0) ? odds : undefined;
}

/** Reads "25%" or odds such as "2 in 6" as a percentage. A bare number is left to the caller, who knows its die. */
export function parsePercent(typed: unknown): number | undefined {
  const odds = parseOdds(typed);
  if (odds) return Math.round((100 * odds.faces) / odds.sides);
  return parseTypedNumber(/^([\d.,]+) ?%$/.exec(shortText(typed) ?? "")?.[1]);
}
