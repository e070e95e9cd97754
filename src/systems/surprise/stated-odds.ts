import type { Chance, OccasionalOdds } from "../../engine/rules/sheet";
import { plainText, sentencesOf, shortened } from "../../engine/text/prose";
import { remember } from "../../engine/text/remember";
import type { Found } from "../reader";
import { claimOf, type Mention } from "./claim";
import { occasionOf } from "./occasion";
import { oddsIn } from "./odds-phrase";

/** What a text says of a creature's chances in 6. */
export interface StatedOdds extends Partial<Record<Chance, Found<number>>> {
  occasional: OccasionalOdds[];
  /** Sentences that have both surprise and odds in them, and gave no chance. */
  doubtful: string[];
}

const NEARBY_CHARACTERS = 200;
const LONGEST_SENTENCE = 200;
// Only English is understood, but a sentence in another language is still worth showing.
const ABOUT_SURPRISE = /s[uo]rpr[ei]|berrasch/i;
const LIKE_ODDS = /\b1 ?(?:-|a|à|bis) ?\d\b|[+-]\d\b.{0,30}surprise (?:roll|check)|surprise (?:roll|check).{0,30}\d/i;

function mentionsIn(sentence: string): Mention[] {
  const parts = sentence.split(/\b(surpris(?:ed|es|e|ing))\b/i);
  const mentions: Mention[] = [];
  for (let index = 1; index < parts.length; index += 2) {
    mentions.push({
      before: parts[index - 1]!.slice(-NEARBY_CHARACTERS),
      word: parts[index]!,
      after: parts[index + 1]!.slice(0, NEARBY_CHARACTERS),
    });
  }
  return mentions;
}

function noteSentence(stated: StatedOdds, sentence: string, earlier: string): void {
  let hasClaim = false;
  for (const mention of mentionsIn(sentence)) {
    const claim = claimOf(mention);
    if (!claim) continue;
    const { chance, value, phrase, rest } = claim;
    // The words between two claims belong to the first.
    const when = occasionOf(hasClaim ? "" : mention.before, rest, earlier);
    if (when) stated.occasional.push({ chance, value, when });
    else stated[chance] ??= { value, detail: phrase };
    hasClaim = true;
  }
  const shown = shortened(sentence, LONGEST_SENTENCE);
  if (!hasClaim && (oddsIn(shown) || LIKE_ODDS.test(shown))) stated.doubtful.push(shown);
}

/** Finds "surprises on 1-3", "5-in-6 chance to surprise" or "cannot be surprised" in prose or HTML. */
export const oddsInText = remember((html): Readonly<StatedOdds> => {
  const stated: StatedOdds = { occasional: [], doubtful: [] };
  const sentences = ABOUT_SURPRISE.test(html) ? sentencesOf(plainText(html)) : [];
  sentences.forEach((sentence, index) => {
    if (ABOUT_SURPRISE.test(sentence)) noteSentence(stated, sentence, sentences[index - 1] ?? "");
  });
  return stated;
});
