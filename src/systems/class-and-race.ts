import { remember } from "../engine/text/remember";
import type { Race } from "../engine/rules/sheet";
import { firstMeasure, wordsOf } from "../engine/text/typed-text";

// Translated compendiums rename classes and races, so the commonest French, German, Spanish, Portuguese and
// Italian names are here too, folded.
const THIEF =
  /\b(?:thief|rogue|voleur|voleuse|roublarde?|dieb(?:in)?|schurk(?:e|in)|ladron|ladrona|picar[oa]|ladrao|ladin[oa]|ladr[oa])\b/;
const ASSASSIN = /\b(?:assassin[eoa]?|asesin[oa]|meuchelmorder(?:in)?)\b/;
const RANGER = /\b(?:ranger|rodeur|rodeuse|waldlaufer(?:in)?|explorador|exploradora|patrulheir[oa]|ramingo)\b/;
const HALF = "(?:half|demi|halb|semi|medi[oa]|mei[oa]|mezz[oa]?) ?";
const ELF = "(?:elf(?:e|o|a|in)?|elven|elves|elvish)";

// The halves come first, because their names contain the whole.
const RACE_NAMES: [Race, RegExp][] = [
  ["half-elf", new RegExp(`\\b${HALF}${ELF}\\b`)],
  ["half-orc", new RegExp(`\\b${HALF}or(?:c|k|que|co|ca)\\b`)],
  ["halfling", /\b(?:halflings?|hobbit|halfelin|halfeline|halbling|median[oa])\b/],
  ["gnome", /\b(?:gnom[eoa]?|svirfneblin)\b/],
  ["elf", new RegExp(`\\b(?:(?:wood|high|wald|hoch)?${ELF}|drow)\\b`)],
];

/** What a class name means to the rules. A thief who is also an assassin counts as a thief. */
export const callingOf = remember((className): { ranger: boolean; rogue?: "thief" | "assassin" } => {
  const words = wordsOf(className);
  return {
    ranger: RANGER.test(words),
    rogue: THIEF.test(words) ? "thief" : ASSASSIN.test(words) ? "assassin" : undefined,
  };
});

/** The race named anywhere in the text, as in "Half-Elf Ranger". */
export const raceOf = remember(
  (text): Race | undefined => RACE_NAMES.find(([, name]) => name.test(wordsOf(text)))?.[0],
);

const DWARF_OR_GOBLINOID =
  /\b(?:dwarf|dwarves|dwarven|duergar|naine?|zwerg(?:in)?|enan[oa]|anao|nan[oa]|orc|(?:hob)?goblin|kobold|tiefling)\b/;

/** Whether the text names a race that sees in the dark. Halflings do so only in some games, and are left out. */
export const hasInfravision = remember(
  (text): boolean => (raceOf(text) ?? "halfling") !== "halfling" || DWARF_OR_GOBLINOID.test(wordsOf(text)),
);

/** True if the name is a race and nothing more, as a bestiary's "Elf" is and its "Elf Hound" is not. */
export const isBareRace = remember((name): boolean =>
  RACE_NAMES.some(([, race]) => race.exec(wordsOf(name))?.[0] === wordsOf(name)),
);

/** The rogue's share of "Fighter/Thief" at level "4/5", or of "Fighter 4 / Thief 5". */
export function rogueLevelIn(className: string, levelText: string | undefined): number | undefined {
  if (!callingOf(className).rogue) return undefined;
  const classes = className.split(/[/,&+]/);
  const index = classes.findIndex((name) => callingOf(name).rogue);
  const levels = levelText?.split(/[/,&+]/) ?? [];
  const paired = levels.length > 1 && levels.length === classes.length ? levels[index] : undefined;
  return firstMeasure(paired ?? classes[index])?.amount;
}
