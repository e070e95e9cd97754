import { abilityByName, type Skill } from "../abilities";
import { callingOf, raceOf } from "../class-and-race";
import { at, listOf, textOf, unwrap, type Fields } from "../loose-data";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { d20Percent, rollPercent, type SkillRoll } from "../skill-odds";
import { chancesInText } from "../surprise-text";
import { parseOdds, parseTypedNumber, shortText } from "../../engine/text/typed-text";

// Hide is also a kind of armour, and Alert could name a spell or a sword.
const NOT_ABILITIES = new Set([
  "armor",
  "armour",
  "equipment",
  "weapon",
  "spell",
  "item",
  "consumable",
  "loot",
  "container",
  "tool",
]);
const MONSTER_TEXT_PATHS = [
  ["special"],
  ["specialAttacks"],
  ["specialDefenses"],
  ["specialAbility"],
  ["biography"],
  ["description"],
  ["details", "biography"],
  ["details", "notes"],
];

function rollOf(system: Fields): SkillRoll {
  const direction = at(system, "rollType") ?? at(system, "targetType");
  return {
    formula: unwrap(at(system, "roll") ?? at(system, "formula")),
    target: unwrap(at(system, "rollTarget") ?? at(system, "targetNumber") ?? at(system, "target") ?? at(system, "tn")),
    over: direction === "above" || direction === "ascending" || unwrap(at(system, "rollUnder")) === false,
  };
}

/** The odds of an ability named "Surprise". Its direction is ignored: the stock invisible stalker's 5 is "above". */
function surpriseOdds({ name, system }: ItemView): Found<number> | undefined {
  const { formula, target } = rollOf(system);
  const [, sides = "6", comparison, limit] = /^1?d(\d+)(?: ?(?:cs)?(<=?) ?(\d+))?/.exec(shortText(formula) ?? "") ?? [];
  const faces = limit ? Number(limit) - Number(comparison === "<") : parseTypedNumber(target);
  const odds = faces === undefined ? parseOdds(target) : { faces, sides: Number(sides) };
  const value = odds && Math.round((6 * odds.faces) / odds.sides);
  // A target of 1 is as likely to mean "surprised only on 1".
  if (value && value >= 2 && value <= 6) return { value, detail: name };
  // The name is the start of the sentence: "Surprise" and "On a 1-4, in woodland".
  const description = textOf(unwrap(at(system, "description")));
  return description ? chancesInText(`Surprise ${description}`).surprisesOn : undefined;
}

function noteText(reading: Reading, text: unknown): void {
  if (typeof text !== "string" || !text) return;
  const stated = chancesInText(text);
  if (stated.surprisesOn) reading.surprisesOn ??= stated.surprisesOn;
  if (stated.surprisedOn) reading.surprisedOn ??= stated.surprisedOn;
}

function noteAbility(reading: Reading, item: ItemView): void {
  const meaning = abilityByName(item.name);
  if (meaning === "surprise") {
    reading.surprisesOn ??= surpriseOdds(item);
  } else if (meaning === "alert" || meaning === "stealthy" || meaning === "noisy") {
    reading[meaning] = { value: true, detail: item.name };
  } else if (meaning) {
    const value = rollPercent(rollOf(item.system));
    // An elf thief has both Listening at Doors and Hear Noise.
    if (value !== undefined && value > (reading[meaning]?.value ?? -1)) reading[meaning] = { value, detail: item.name };
  }
}

/** DCC gives every character all of its d20 sneaking bonuses, so the class decides which are real. */
function noteDccSkills(reading: Reading, system: Fields, className: string): void {
  const keys = callingOf(className).rogue
    ? { moveSilently: "sneakSilently", hide: "hideInShadows" }
    : raceOf(className) === "halfling" && { moveSilently: "sneakAndHide", hide: "sneakAndHide" };
  for (const [skill, key] of Object.entries(keys)) {
    const fields = at(system, "skills", key);
    const bonus = parseTypedNumber(unwrap(fields));
    if (bonus === undefined) continue;
    const value = d20Percent(bonus + (parseTypedNumber(at(fields, "otherMod")) ?? 0));
    reading[skill as Skill] ??= { value, detail: textOf(unwrap(fields)) };
  }
}

/** Dolmenwood keeps skills on the actor, as the number to reach on a d6. */
function noteDolmenwoodSkills(reading: Reading, system: Fields): void {
  const stealth = listOf(at(system, "extraSkills")).find((skill) => at(skill, "id") === "stealth");
  const listen = at(system, "final", "skills", "listen");
  const targets = { moveSilently: at(stealth, "target"), hide: at(stealth, "target"), hearNoise: listen };
  for (const [skill, target] of Object.entries(targets)) {
    const value = rollPercent({ formula: "d6", target, over: true });
    if (value !== undefined) reading[skill as Skill] ??= { value, detail: textOf(target) };
  }
}

/** Tags, skills and a creature's own surprise odds, from its abilities and, for a monster, its text. */
export function readAbilities({ system, items }: ActorView, { isPc, className }: Reading): Reading {
  const reading: Reading = {};
  const abilities = items.filter((item) => !NOT_ABILITIES.has(item.type));
  for (const entry of listOf(at(system, "specialAbilities"))) {
    abilities.push({
      type: "ability",
      name: textOf(at(entry, "name")) ?? "",
      system: { description: at(entry, "description") },
    });
  }
  for (const ability of abilities) noteAbility(reading, ability);
  if (className) noteDccSkills(reading, system, className);
  noteDolmenwoodSkills(reading, system);
  // A character's text is backstory, or class rules that hold only in some places.
  if (isPc) return reading;
  for (const path of MONSTER_TEXT_PATHS) noteText(reading, unwrap(at(system, ...path)));
  for (const ability of abilities) {
    noteText(reading, ability.name);
    noteText(reading, unwrap(at(ability.system, "description")));
  }
  return reading;
}
