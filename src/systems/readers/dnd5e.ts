import type { Armour } from "../../engine/rules/noise";
import { loudestWorn, suitNoise } from "../armour";
import { callingOf, raceOf } from "../class-and-race";
import { at, textOf, type Fields } from "../loose-data";
import { HUMAN_PACE, movementRate } from "../movement";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { readDnd5eChecks } from "./dnd5e-checks";
import { FEET_PER_UNIT } from "../../engine/rules/units";
import { parseTypedNumber } from "../../engine/text/typed-text";

const LIGHTLESS_SENSES = ["darkvision", "blindsight", "truesight"];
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

/** The longest of the senses that need no light. A sheet that lists senses and none of these has no dark vision. */
function readDarkVision(system: Fields, race: ItemView | undefined): Found<number> | undefined {
  const lists = [at(system, "attributes", "senses"), at(race?.system, "senses")].filter(Boolean);
  const ranges = lists.flatMap((senses) =>
    LIGHTLESS_SENSES.map((sense) => {
      const range = parseTypedNumber(at(senses, "ranges", sense) ?? at(senses, sense)) ?? 0;
      return Math.round(range * (at(senses, "units") === "m" ? FEET_PER_UNIT.metres : 1));
    }),
  );
  return lists.length > 0 ? { value: Math.max(0, ...ranges) } : undefined;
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

/** dnd5e 5.x and 6.0. */
export function readDnd5e(actor: ActorView, soFar: Reading): Reading {
  const { system, items } = actor;
  const classes = items.filter((item) => item.type === "class");
  const race = items.find((item) => item.type === "race");
  const worn = items.filter((item) => item.type === "equipment" && at(item.system, "equipped") === true);
  const level = classes.reduce((sum, item) => sum + (parseTypedNumber(at(item.system, "levels")) ?? 1), 0) || undefined;
  return {
    className: classes.map(classNameOf).join("/") || undefined,
    level,
    raceName: raceNameOf(system, race, soFar),
    armour: loudestWorn(worn, () => true, armourNoise),
    movement: readMovement(system, race),
    darkVisionFeet: readDarkVision(system, race),
    ...readDnd5eChecks(actor, worn.filter(armourNoise), level),
  };
}
