import type { Chance } from "../../engine/rules/sheet";
import { oddsIn } from "./odds-phrase";

/** One use of the word "surprise", with the text on either side of it in its sentence. */
export interface Mention {
  before: string;
  word: string;
  after: string;
}

/** What a mention says of this creature. `phrase` says it, and `rest` is the text that follows. */
export interface Claim {
  chance: Chance;
  value: number;
  phrase: string;
  rest: string;
}

const OTHERS = String.raw`\b(?:opponents?|foes?|enem(?:y|ies)|victims?|prey|part(?:y|ies)|characters?|targets?|others|anyone|adventurers?|intruders?|travell?ers?)`;
const OTHERS_ARE = new RegExp(`${OTHERS} (?:\\w+ ){0,3}$`, "i");
const OTHERS_DO = new RegExp(`(?:^|, )(?:its |their )?${OTHERS} (?:\\w+ )?$`, "i");
const IT_IS = /(?:^|\b(?:it|they|he|she|and) (?:is |are )?)(?:\w+ly )?$/i;
const IMMUNE =
  /\b(?:(?:never|cannot|can't|can not|can never) (?:be )?(?:taken by )?|(?:impossible|immune) to (?:being )?)$/i;
const HARD_TO = /\b(?:hard|harder|difficult|easy|easier) to $/i;
const SUPPOSED = /\b(?:not|if|when|avoid|avoiding) (?:it |they )?(?:be |being |is |are )?$/i;
const AS_A_NOUN = /\b(?:on|upon|after|during|total|complete|any|the|a) $/i;
const CHANCE_TO = /(?:\S+(?: in \d+)? chance (?:to|of) (?:(?:be|being|gain|gaining) )?|\d+ ?% )$/i;
// Any more between the word and the number, and the number may be about something else.
const GAP_AFTER_PASSIVE = /^[ :(]*(?:(?:only|just|on|an?|rolls?|of|with)\b[ (]*)*$/i;
const GAP_AFTER_ACTIVE = /^[ :(]*(?:(?!and |then |it |him |her )[a-z]+ ){0,3}\(?(?:(?:only|on|an?|rolls?|of|with) )*$/i;
const MEETS_OTHERS = /\b(?:encounter\w*|meets?|meeting|opponents?|foes|enemies)\b/i;
const LATER_EFFECT = /\b(?:bitten|struck|hit|stung|poisoned|victims?|fails?|failed|cursed|affected)\b/i;

/** Who is surprised: "surprised only on 1" is the creature, "opponents are surprised on 1-4" is not. */
function chanceMeant({ before, word }: Mention, value: number): Chance | undefined {
  if (HARD_TO.test(before)) return "surprisedOn";
  if (!/ed$/i.test(word)) return OTHERS_DO.test(before) ? undefined : "surprisesOn";
  if (OTHERS_ARE.test(before)) return "surprisesOn";
  // Bestiaries seldom call their own monster easy to surprise, so another subject is likely to be its victim.
  return value <= 2 || IT_IS.test(before) ? "surprisedOn" : undefined;
}

function numberClaim(mention: Mention): Claim | undefined {
  const { before, word, after } = mention;
  const lead = CHANCE_TO.exec(before)?.[0] ?? "";
  const leading = oddsIn(lead);
  const odds = leading ?? oddsIn(after);
  const chance = odds && chanceMeant(mention, odds.value);
  if (!chance) return undefined;
  if (leading) return { chance, value: odds.value, phrase: lead + word, rest: after };
  const gap = /ed$/i.test(word) ? GAP_AFTER_PASSIVE : GAP_AFTER_ACTIVE;
  if (AS_A_NOUN.test(before) || !gap.test(after.slice(0, odds.start))) return undefined;
  const phrase = (HARD_TO.exec(before)?.[0] ?? "") + word + after.slice(0, odds.end);
  const closing = phrase.includes("(") ? ")" : "";
  return { chance, value: odds.value, phrase: phrase + closing, rest: after.slice(odds.end) };
}

/** ACKS and 2e: "Characters who meet one suffer a -1 penalty to surprise rolls". */
function penaltyClaim({ before, word, after }: Mention): Claim | undefined {
  const penalty = /-([1-4]) (?:penalty )?(?:to|on) (?:their )?$/i.exec(before);
  const rolls = /^ rolls?/i.exec(after)?.[0];
  if (!penalty || !rolls || !MEETS_OTHERS.test(before) || LATER_EFFECT.test(before)) return undefined;
  const phrase = penalty[0] + word + rolls;
  return { chance: "surprisesOn", value: 2 + Number(penalty[1]), phrase, rest: after.slice(rolls.length) };
}

/** The odds that a mention gives this creature. Undefined if it gives none, or may be about something else. */
export function claimOf(mention: Mention): Claim | undefined {
  const { before, word, after } = mention;
  if (/^ (?:attack|round|segment)/i.test(after)) return undefined;
  const immune = IMMUNE.exec(before);
  if (immune) {
    const isPassive = /ed$/i.test(word) || /(?:to|by) $/i.test(before);
    if (!isPassive || OTHERS_ARE.test(before.slice(0, immune.index))) return undefined;
    return { chance: "surprisedOn", value: 0, phrase: immune[0] + word, rest: after };
  }
  if (SUPPOSED.test(before)) return undefined;
  const stated = numberClaim(mention) ?? penaltyClaim(mention);
  const always = /(?<!almost |nearly |not )\b(?:always|automatically) (?:gains? |achieves? )?$/i.exec(before)?.[0];
  if (stated || !always || /ed$/i.test(word)) return stated;
  return { chance: "surprisesOn", value: 6, phrase: always + word, rest: after };
}
