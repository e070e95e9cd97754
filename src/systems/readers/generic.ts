import type { Armour } from "../../engine/rules/noise";
import { armourByName, loudestWorn, suitNoise } from "../armour";
import { callingOf, isBareRace, rogueLevelIn } from "../class-and-race";
import { conditionsOf } from "../conditions";
import { at, textOf, unwrap, type Fields } from "../loose-data";
import { HUMAN_PACE, movementRate } from "../movement";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { remember } from "../../engine/text/remember";
import { firstMeasure, wordsOf } from "../../engine/text/typed-text";
import { readAbilities } from "./generic-abilities";
import { readNature } from "./generic-nature";
import { readScores } from "./generic-scores";

const PC_TYPES = new Set(["character", "player", "adventurer", "pc"]);
const NON_CREATURE_TYPES = new Set([
  "container",
  "encounter",
  "group",
  "hazard",
  "light",
  "loot",
  "lootable",
  "party",
  "siegeengine",
  "stronghold",
  "vehicle",
]);
const RACE_ITEM_TYPES = new Set(["race", "ancestry", "kindred", "species"]);

// Each path is used by a different system, and so tells the unit.
const SPEED_PATHS: [path: string[], humanPace: number][] = [
  [["move", "value"], HUMAN_PACE.feetPerRound], // Basic Fantasy
  [["moveRate", "value"], HUMAN_PACE.rate], // Swords & Wizardry
  [["attributes", "speed", "value"], HUMAN_PACE.feetPerSixSeconds], // DCC
  [["movement", "base", "value"], HUMAN_PACE.feetPerRound], // Hyperborea
  [["movement", "base"], HUMAN_PACE.feetPerTurn], // B/X
  [["final", "speed"], HUMAN_PACE.feetPerRound], // Dolmenwood's characters
  [["speed"], HUMAN_PACE.feetPerRound], // Dolmenwood's creatures
  [["attributes", "movement", "current"], HUMAN_PACE.rate], // AD&D 2e
];

function readMovement(system: Fields): Found<number> | undefined {
  for (const [path, humanPace] of SPEED_PATHS) {
    const movement = movementRate(at(system, ...path), humanPace);
    if (movement) return movement;
  }
  return undefined;
}

function detail(system: Fields, key: string): string | undefined {
  return textOf(unwrap(at(system, key))) ?? textOf(unwrap(at(system, "details", key)));
}

/** The names and levels of a creature's class items. */
export function readClassItems(items: readonly ItemView[], levelOf: (item: ItemView) => number | undefined): Reading {
  const rogue = items.find((item) => callingOf(item.name).rogue);
  const highest = Math.max(...items.map((item) => levelOf(item) ?? 0));
  return {
    className: items.map((item) => item.name).join("/") || undefined,
    level: highest > 0 ? highest : undefined,
    rogueLevel: rogue && levelOf(rogue),
  };
}

function readIdentity({ name, system, items }: ActorView, isPc: boolean): Reading {
  const classItems = items.filter((item) => item.type === "class");
  const fromItems = readClassItems(classItems, (item) => firstMeasure(unwrap(at(item.system, "level")))?.amount);
  const className = fromItems.className ?? detail(system, "sheetClass") ?? detail(system, "class");
  const levelText = detail(system, "level");
  return {
    className,
    level: firstMeasure(levelText)?.amount ?? fromItems.level,
    rogueLevel: fromItems.rogueLevel ?? (className ? rogueLevelIn(className, levelText) : undefined),
    raceName:
      items.find((item) => RACE_ITEM_TYPES.has(item.type))?.name ??
      detail(system, "race") ??
      detail(system, "ancestry") ??
      detail(system, "kindred") ??
      (!isPc && isBareRace(name) ? name : undefined),
  };
}

const isStowed = remember((name) =>
  /\b(?:carried|stowed|stored|packed|spare|not worn|unworn|in (?:the )?(?:back)?pack)\b/.test(wordsOf(name)),
);

/** Where a system has no way to unequip an item, it is worn unless its name says otherwise. */
function isWorn({ name, system }: ItemView): boolean {
  const equipped = unwrap(at(system, "equipped"));
  return typeof equipped === "boolean" ? equipped : !isStowed(name);
}

function armourNoise({ type, name, system }: ItemView): Armour | undefined {
  if (type !== "armor" && type !== "armour") return undefined;
  const kind = at(system, "armorType");
  if (kind === "shield" || at(system, "isShield") === true) return undefined;
  const material = !armourByName(name) && typeof kind === "string" && armourByName(kind) ? kind : name;
  return suitNoise(material, at(system, "bulk") ?? at(system, "type"));
}

/** Reads any system by the paths and names that old-school sheets have in common. */
export function readGeneric(actor: ActorView): Reading {
  const isPc = PC_TYPES.has(actor.type);
  const reading: Reading = {
    isPc,
    isCreature: !NON_CREATURE_TYPES.has(actor.type),
    armour: loudestWorn(actor.items, isWorn, armourNoise),
    movement: readMovement(actor.system),
    conditions: conditionsOf(actor.document),
  };
  Object.assign(reading, readIdentity(actor, isPc), readScores(actor.system));
  if (!isPc) Object.assign(reading, readNature(actor, reading));
  return Object.assign(reading, readAbilities(actor, reading));
}
