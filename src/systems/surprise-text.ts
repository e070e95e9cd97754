import type { Found } from "./reader";
import { remember } from "../engine/text/remember";
import type { Chance } from "../engine/rules/sheet";
import { foldText } from "../engine/text/typed-text";

/** The chances in 6 that a text states. */
export type StatedChances = Partial<Record<Chance, Found<number>>>;

const NOTHING: StatedChances = Object.freeze({});
const DIE = String.raw`(?:[ -]?(?:in|on|out of|\/)[ -]?(?:an? )?(?:1?d)?(?<sides>\d{1,3})\b)`;
const RANGE = String.raw`1 ?(?:-|to|or) ?(?<faces>\d{1,2})\b`;
const ON_A_ROLL = String.raw`\b(?:on|rolls? of) (?:an? )?`;
const NUMBER_STARTS = String.raw`(?<![\d.,d+-])`;
const COUNTS_NOTHING = String.raw`(?![\d'-]| ?(?:rounds?|segments?|turns?|points?|damage|hp|hd|hit|feet|ft|attacks?)\b)`;
// A number is odds only in these shapes, so that "2d6 damage", "bite 1-4" and "on 1-3 rounds" are not.
const ODDS = [
  `${NUMBER_STARTS}${RANGE}${DIE}`,
  `(?:${ON_A_ROLL}|^surpris\\w+[ :(]+)${RANGE}`,
  String.raw`${NUMBER_STARTS}(?<faces>\d{1,2})${DIE}`,
  String.raw`${ON_A_ROLL}(?<faces>\d)\b(?! ?[-+/d] ?\d| ?\+| (?:or|to) )`,
  String.raw`${NUMBER_STARTS}(?<faces>\d{1,3}) ?(?<percent>%)`,
].map((shape) => new RegExp(shape + COUNTS_NOTHING));
const NEARBY_CHARACTERS = 60;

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

function oddsBefore(before: string, word: string): Found<number> | undefined {
  const phrase = /\S+(?: in \d+)? chance (?:to|of) (?:(?:be|being|gain|gaining) )?$/.exec(before)?.[0];
  const odds = phrase ? oddsIn(phrase) : undefined;
  return odds && { value: odds.value, detail: phrase + word };
}

function plainText(html: string): string {
  const text = html
    .replace(/<\/(?:p|li|div|tr)>|<br ?\/?>/gi, ". ")
    .replace(/<[^<>]*>/g, " ")
    .replace(/&(?:ndash|mdash|#8211|#8212);/g, "-")
    .replace(/&\w{2,6};|&#\d{2,5};/g, " ");
  return foldText(text);
}

const OTHERS = String.raw`\b(?:opponents?|foes?|enem(?:y|ies)|victims?|prey|part(?:y|ies)|characters?|targets?|others)`;
const OTHERS_ARE = new RegExp(`${OTHERS} (?:\\w+ ){0,3}$`);
// ACKS and 2e: "Characters who meet one suffer a -1 penalty to surprise rolls".
const PENALTY_ON_OTHERS = new RegExp(
  `${OTHERS} [^.;!]{0,60}?(-([1-4]) (?:penalty )?(?:to|on) (?:their )?surprise rolls?)`,
);

/** Who is surprised: "surprised only on 1" is the creature, "opponents are surprised on 1-4" is not. */
function chanceMeant(before: string, word: string): Chance {
  return word === "surprised" && !OTHERS_ARE.test(before) ? "surprisedOn" : "surprisesOn";
}

/** Finds "surprises on 1-3", "5-in-6 chance to surprise" or "surprised only on a 1" in prose or HTML. */
export const chancesInText = remember((html): StatedChances => {
  if (!/surpris/i.test(html)) return NOTHING;
  const text = plainText(html);
  const stated: StatedChances = {};
  for (const { 0: word, index } of text.matchAll(/\bsurpris(?:ed|es|e|ing)\b/g)) {
    const before = text
      .slice(Math.max(0, index - NEARBY_CHARACTERS), index)
      .split(/[.;!]/)
      .at(-1)!;
    const after = text
      .slice(index + word.length, index + word.length + NEARBY_CHARACTERS)
      .split(/[;!]|\.(?!\d)|surpris/)[0]!;
    if (/^ attack/.test(after) || /\b(?:never|not|cannot|can't|if|when|avoid|avoiding) (?:be |being )?$/.test(before))
      continue;
    const odds = oddsBefore(before, word) ?? oddsIn(word + after);
    if (odds) stated[chanceMeant(before, word)] ??= odds;
  }
  const penalty = PENALTY_ON_OTHERS.exec(text);
  if (penalty) stated.surprisesOn ??= { value: 2 + Number(penalty[2]), detail: penalty[1] };
  return stated;
});
