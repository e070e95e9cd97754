import type { Armour } from "../../engine/rules/noise";
import { loudestWorn, suitNoise } from "../armour";
import { callingOf, raceOf } from "../class-and-race";
import { at, listOf, textOf, type Fields } from "../loose-data";
import { HUMAN_PACE, movementRate } from "../movement";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { d20Percent } from "../skill-odds";
import { parseTypedNumber, wordsOf } from "../../engine/text/typed-text";

const BODY_ARMOUR_TYPES = new Set<unknown>(["light", "medium", "heavy"]);
const SOFT_BASE_ITEMS = new Set<unknown>(["padded", "leather", "studded", "hide"]);
const METAL_BASE_ITEMS = new Set<unknown>([
  "chainshirt",
  "scalemail",
  "breastplate",
  "halfplate",
  "ringmail",
  "chainmail",
  "splint",
  "plate",
]);

function armourNoise({ name, system }: ItemView): Armour | undefined {
  const weightClass = at(system, "type", "value");
  if (!BODY_ARMOUR_TYPES.has(weightClass)) return undefined;
  const baseItem = at(system, "type", "baseItem");
  return SOFT_BASE_ITEMS.has(baseItem)
    ? "soft"
    : METAL_BASE_ITEMS.has(baseItem)
      ? "metal"
      : suitNoise(name, weightClass);
}

function speedIn(movement: unknown, mode: string): Found<number> | undefined {
  const speed = parseTypedNumber(at(movement, "speeds", mode) ?? at(movement, mode));
  return speed === undefined
    ? undefined
    : movementRate(`${speed} ${at(movement, "units") === "m" ? "m" : "ft"}`, HUMAN_PACE.feetPerSixSeconds);
}

function readMovement(system: Fields, race: ItemView | undefined): Found<number> | undefined {
  const movement = at(system, "attributes", "movement");
  const walk = speedIn(movement, "walk") ?? speedIn(at(race?.system, "movement"), "walk");
  if (walk?.value) return walk;
  // Ghosts and sharks do not walk.
  return ["fly", "swim"].map((mode) => speedIn(movement, mode)).find((speed) => speed?.value) ?? walk;
}

function abilityModifier(system: Fields, key: string): number | undefined {
  const score = parseTypedNumber(at(system, "abilities", key, "value"));
  return (
    parseTypedNumber(at(system, "abilities", key, "mod")) ??
    (score === undefined ? undefined : Math.floor((score - 10) / 2))
  );
}

/** A skill's prepared total, or for source data its ability, proficiency and flat bonuses. */
function skillBonus(system: Fields, key: string, usualAbility: string, level: number | undefined): number | undefined {
  const skill = at(system, "skills", key);
  const total = parseTypedNumber(at(skill, "total"));
  const modifier = abilityModifier(system, textOf(at(skill, "ability")) ?? usualAbility);
  if (total !== undefined || modifier === undefined) return total;
  const rank = Math.max(level ?? 1, parseTypedNumber(at(system, "details", "cr")) ?? 1, 1);
  const proficiency = Math.floor((parseTypedNumber(at(skill, "value")) ?? 0) * Math.floor((rank + 7) / 4));
  const bonuses = [
    at(skill, "bonuses", "check"),
    at(system, "bonuses", "abilities", "check"),
    at(system, "bonuses", "abilities", "skill"),
  ];
  return bonuses.reduce<number>((sum, bonus) => sum + (parseTypedNumber(bonus) ?? 0), modifier + proficiency);
}

/** `edge` is 1 for advantage and -1 for disadvantage, on top of the skill's own roll mode. */
function skillCheck(bonus: number | undefined, rollMode: unknown, edge: number): Found<number> | undefined {
  if (bonus === undefined) return undefined;
  const value = d20Percent(bonus, (parseTypedNumber(rollMode) ?? 0) + edge);
  return { value, detail: `d20${bonus < 0 ? "" : "+"}${bonus}` };
}

/** Identifiers survive translation and renaming, so they stand in for a name that tells nothing. */
function classNameOf({ name, system }: ItemView): string {
  const identifier = textOf(at(system, "identifier")) ?? "";
  const [named, identified] = [callingOf(name), callingOf(identifier)];
  return (identified.rogue && !named.rogue) || (identified.ranger && !named.ranger) ? `${name} (${identifier})` : name;
}

function raceNameOf(system: Fields, race: ItemView | undefined, soFar: Reading): string | undefined {
  const names = race
    ? [race.name, at(race.system, "identifier"), at(race.system, "type", "subtype")]
    : [at(system, "details", "race", "name"), at(system, "details", "type", "subtype"), soFar.raceName];
  return names.map(textOf).find((name) => name && raceOf(name));
}

/** dnd5e 5.x and 6.0. Stealth serves for both moving silently and hiding, and Perception for hearing. */
export function readDnd5e({ system, items }: ActorView, soFar: Reading): Reading {
  const classes = items.filter((item) => item.type === "class");
  const race = items.find((item) => item.type === "race");
  const worn = items.filter((item) => item.type === "equipment" && at(item.system, "equipped") === true);
  const level = classes.reduce((sum, item) => sum + (parseTypedNumber(at(item.system, "levels")) ?? 1), 0) || undefined;
  const isHindered = worn.some(
    (item) => armourNoise(item) && listOf(at(item.system, "properties")).includes("stealthDisadvantage"),
  );
  const hearsKeenly = items.some(
    (item) => item.type === "feat" && /^keen (?:\w+ and )?hearing\b/.test(wordsOf(item.name)),
  );
  const rollMode = (key: string): unknown => at(system, "skills", key, "roll", "mode");
  // A prepared roll mode has counted the armour already, and may have cancelled it against an advantage.
  const isArmourCounted = at(system, "skills", "ste", "total") !== undefined && rollMode("ste") !== undefined;
  const stealth = skillCheck(
    skillBonus(system, "ste", "dex", level),
    rollMode("ste"),
    isHindered && !isArmourCounted ? -1 : 0,
  );
  return {
    className: classes.map(classNameOf).join("/") || undefined,
    level,
    raceName: raceNameOf(system, race, soFar),
    wisdomBonus: abilityModifier(system, "wis"),
    armour: loudestWorn(worn, () => true, armourNoise),
    movement: readMovement(system, race),
    moveSilently: stealth,
    hide: stealth,
    hearNoise: skillCheck(skillBonus(system, "prc", "wis", level), rollMode("prc"), hearsKeenly ? 1 : 0),
  };
}
