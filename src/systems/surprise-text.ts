import type { Found } from "./reader";
import { remember } from "./remember";
import type { Chance } from "./sheet";
import { foldText } from "./typed-text";

/** The chances in 6 that a text states. */
export type StatedChances = Partial<Record<Chance, Found<number>>>;

const NOTHING: StatedChances = Object.freeze({});
const DIE = String.raw`(?:[ -]?(?:in|on|out of|\/)[ -]?(?:an? )?(?:1?d)?(?<sides>\d{1,3})\b)`;
// A number counts as odds only in these shapes, so that "2d6 damage" and "1-3 rounds" do not.
const ODDS = [
  String.raw`(?<![\d.,d-])1 ?(?:-|to|or) ?(?<faces>\d{1,2})\b${DIE}?`,
  String.raw`(?<![\d.,d-])(?<faces>\d{1,2})${DIE}`,
  String.raw`\b(?:on|of) (?:an? )?(?<faces>\d)\b(?! ?[-+/d]\d| ?\+| or (?:more|higher|better|\d))`,
  String.raw`(?<![\d.,+-])(?<faces>\d{1,3}) ?(?<percent>%)`,
].map(
  (shape) =>
    new RegExp(
      `${shape}(?![\\d'-]| ?(?:rounds?|segments?|turns?|points?|damage|hp|hd|hit|feet|ft|attacks?|times|of them)\\b)`,
    ),
);
const WORDS_BETWEEN = 60;

function oddsIn(clause: string): Found<number> | undefined {
  for (const shape of ODDS) {
    const match = shape.exec(clause);
    if (!match) continue;
    const faces = Number(match.groups!.faces);
    const sides = match.groups!.percent ? 100 : Number(match.groups!.sides ?? 6);
    if (faces < 1 || faces > sides) return undefined;
    return {
      value: Math.max(1, Math.round((6 * faces) / sides)),
      detail: clause.slice(0, match.index + match[0].length),
    };
  }
  return undefined;
}

function plainText(html: string): string {
  const text = html
    .replace(/<\/(?:p|li|div|tr)>|<br ?\/?>/gi, ". ")
    .replace(/<[^<>]*>/g, " ")
    .replace(/&(?:ndash|mdash|#8211|#8212);/g, "-")
    .replace(/&\w{2,6};|&#\d{2,5};/g, " ");
  return foldText(text);
}

/** Who is surprised: "surprised only on 1" is the creature, "opponents are surprised on 1-4" is not. */
function chanceMeant(before: string, word: string): Chance {
  if (word !== "surprised") return "surprisesOn";
  const others =
    /\b(?:opponents?|foes?|enem(?:y|ies)|victims?|prey|part(?:y|ies)|characters?|targets?|others) (?:\w+ ){0,3}$/;
  return others.test(before) ? "surprisesOn" : "surprisedOn";
}

/** Finds "surprises on 1-3", "5-in-6 chance to surprise" or "surprised only on a 1" in prose or HTML. */
export const chancesInText = remember((html): StatedChances => {
  if (!/surpris/i.test(html)) return NOTHING;
  const text = plainText(html);
  const stated: StatedChances = {};
  for (const { 0: word, index } of text.matchAll(/\bsurpris(?:ed|es|e|ing)\b/g)) {
    const before = text
      .slice(Math.max(0, index - WORDS_BETWEEN), index)
      .split(/[.;!]/)
      .at(-1)!;
    const after = text
      .slice(index + word.length, index + word.length + WORDS_BETWEEN)
      .split(/[;!]|\.(?!\d)|surpris/)[0]!;
    if (/^ attack/.test(after) || /\b(?:never|not|cannot|can't|if|when|avoid|avoiding) (?:be |being )?$/.test(before))
      continue;
    const leading = /\S+(?: in \d+)? chance (?:to|of) (?:(?:be|being|gain|gaining) )?$/.exec(before)?.[0];
    const odds = leading ? oddsIn(leading) : oddsIn(word + after);
    if (odds) stated[chanceMeant(before, word)] ??= leading ? { value: odds.value, detail: leading + word } : odds;
  }
  return stated;
});
