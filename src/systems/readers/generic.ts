import { firstMeasure } from "../../engine/text/typed-text";
import { callingOf, isBareRace, rogueLevelIn } from "../class-and-race";
import { conditionsOf } from "../conditions";
import { at, textOf, unwrap, type Fields } from "../loose-data";
import type { ActorView, ItemView, Reading } from "../reader";
import { readAbilities } from "./generic-abilities";
import { readArmour } from "./generic-armour";
import { readDarkVision } from "./generic-dark-vision";
import { readMovement } from "./generic-movement";
import { readScores } from "./generic-scores";
import { readSurprise } from "./generic-surprise";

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

/** Reads any system by the paths and names that old-school sheets have in common. */
export function readGeneric(systemId: string, actor: ActorView): Reading {
  const isPc = PC_TYPES.has(actor.type);
  const identity = readIdentity(actor, isPc);
  return {
    isPc,
    isCreature: !NON_CREATURE_TYPES.has(actor.type),
    armour: readArmour(actor),
    movement: readMovement(systemId, actor),
    darkVisionFeet: readDarkVision(actor, isPc),
    conditions: conditionsOf(actor.document),
    ...identity,
    ...readScores(actor.system),
    ...readAbilities(actor, identity.className),
    ...readSurprise(actor, isPc),
  };
}
