import { remember } from "../engine/text/remember";
import { wordsOf } from "../engine/text/typed-text";

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words.trim().split(/\s+/).join("|")})(?:e?s)?\\b`);

const SILENT_TYPE = anyOf("undead ooze construct plant fungus morts?.vivant untot");
const SILENT_NAME = anyOf(`
  undead skeleton skeletal zombie ghoul ghast wight wraith mummy mummies spectre specter ghost vampire lich banshee
  revenant phantom poltergeist squelette goule momie fantome skelett esqueleto zumbi
  ooze slime jelly pudding gelatinous gelatineux
  construct golem automaton statue animated homunculus scarecrow caryatid
  mould mold fungus fungi shrieker vine shambling treant`);
// These words name the creature only when they stand alone: a shadow is undead, and a shadow thief is not.
const SILENT_ALONE = /^(?:(?:greater|lesser) )?(?:shadow|shade|ombre)s?$/;
// "Vampire Bat" and "Mule Driver" are named after something that they are not.
const NAMESAKE = anyOf(
  "bat hunter slayer driver handler keeper herder thief trader merchant maker cultist familiar fly fish beetle crab",
);
const PACK_ANIMAL = anyOf("donkey mule pony ponies burro mulet poney esel maultier mula");
const HOOFED = anyOf(`
  horse warhorse steed stallion destrier palfrey centaur unicorn pegasus ox oxen cattle cow bison aurochs elk
  cheval pferd caballo cavalo`);
const HOOFLESS = /\b(?:sea|river) horse\b|\bhorse (?:archer|lord|nomad)\b/;

/** What a creature's type field says of its noise at rest: true for undead, oozes, constructs and plants. */
export const isSilentType = remember((type): boolean => SILENT_TYPE.test(wordsOf(type)));

/** The same by name, for the many systems that record no type. */
export const isSilentName = remember((name): boolean => {
  const words = wordsOf(name);
  return (SILENT_NAME.test(words) || SILENT_ALONE.test(words)) && !NAMESAKE.test(words);
});

/** Whether the name is that of a hoofed animal, and if so whether of a donkey, mule or pony. */
export const hoofedKind = remember((name): "pack animal" | "hoofed" | undefined => {
  const words = wordsOf(name);
  if (NAMESAKE.test(words) || HOOFLESS.test(words)) return undefined;
  return PACK_ANIMAL.test(words) ? "pack animal" : HOOFED.test(words) ? "hoofed" : undefined;
});
