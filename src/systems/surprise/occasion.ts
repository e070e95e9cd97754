import { shortened } from "../../engine/text/prose";

const LONGEST_PHRASE = 60;
const TO_CLAUSE_END = String.raw`(?:(?! (?:due to|because|and gains?) | (?:they|it) (?:can |may |will )?$)[^,():])*`;
const CONDITION = new RegExp(String.raw`\b(?:when|while|if|as long as|in this case)\b${TO_CLAUSE_END}`, "i");
const PLACE = String.raw`(?:(?:in(?! \d| addition| combat| general| fact)|among|amid|near|inside|within|from|against|at|by|during) |under|outdoors|indoors)`;
const PLACE_FIRST = new RegExp(`^(?:only )?${PLACE}${TO_CLAUSE_END}`, "i");
const PLACE_NEXT = new RegExp(`^(?: chance)?[ ,()]*(?:[a-z]+ )??((?:only )?${PLACE}${TO_CLAUSE_END})`, "i");
// Sleepers are surprised whatever their odds, so this is no limit.
const WHILE_AWAKE = /\b(?:awake|conscious|incapacitated)\b/i;
const POINTS_BACK = /\b(?:in this case|do(?:es|ing)? so)\b/i;

/**
 * The words that limit a claim to some occasions: "when swooping", "in woodland". "Unless" is no such limit, because
 * the odds then hold as a rule. `earlier` is the sentence before, which "if they do so" points back to.
 */
export function occasionOf(before: string, rest: string, earlier: string): string | undefined {
  const phrase =
    PLACE_NEXT.exec(rest)?.[1] ??
    CONDITION.exec(rest)?.[0] ??
    CONDITION.exec(before)?.[0] ??
    PLACE_FIRST.exec(before)?.[0];
  if (!phrase || WHILE_AWAKE.test(phrase)) return undefined;
  const meant = POINTS_BACK.test(phrase) ? CONDITION.exec(`${earlier}, ${before}`)?.[0] : undefined;
  return shortened((meant ?? phrase).trim(), LONGEST_PHRASE);
}
