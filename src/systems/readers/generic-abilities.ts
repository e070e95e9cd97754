import { abilityByName, type Skill } from "../abilities";
import { callingOf, raceOf } from "../class-and-race";
import { at, listOf, textOf, unwrap, type Fields } from "../loose-data";
import type { ActorView, ItemView, Reading } from "../reader";
import { d20Percent, rollPercent, type SkillRoll } from "../skill-odds";
import { abilitiesOf } from "../sheet-texts";
import { parseTypedNumber } from "../../engine/text/typed-text";

const ROLLS_OVER = new Set<unknown>(["above", "ascending", "gte"]);

/** An ability's dice and target, under any of the names that systems give them. */
export function rollOf(system: Fields): SkillRoll {
  const direction = at(system, "rollType") ?? at(system, "targetType") ?? at(system, "operator");
  return {
    formula: unwrap(at(system, "roll") ?? at(system, "formula") ?? at(system, "rollFormula")),
    target: unwrap(at(system, "rollTarget") ?? at(system, "targetNumber") ?? at(system, "target") ?? at(system, "tn")),
    over: ROLLS_OVER.has(direction) || unwrap(at(system, "rollUnder")) === false,
  };
}

function noteAbility(reading: Reading, item: ItemView): void {
  const meaning = abilityByName(item.name);
  if (meaning === "alert" || meaning === "stealthy" || meaning === "noisy") {
    reading[meaning] = { value: true, detail: item.name };
  } else if (meaning && meaning !== "surprise") {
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

/** Tags and skills, from a creature's abilities. */
export function readAbilities(actor: ActorView, className: string | undefined): Reading {
  const reading: Reading = {};
  for (const ability of abilitiesOf(actor)) noteAbility(reading, ability);
  if (className) noteDccSkills(reading, actor.system, className);
  noteDolmenwoodSkills(reading, actor.system);
  return reading;
}
