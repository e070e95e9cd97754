import type { Armour } from "../../engine/rules/noise";
import { loudestWorn, suitNoise } from "../armour";
import { conditionsNamed } from "../conditions";
import { at, listOf, textOf } from "../loose-data";
import type { ActorView, ItemView, Reading } from "../reader";
import { parseTypedNumber } from "../../engine/text/typed-text";

// The system's own compendium entries, known by id whatever a translation calls them.
const STOCK_NAMES = new Map([
  ["C6wkCa2w5dlgSq7f", "Thief"],
  ["SIEizdu3Jv9DHY1m", "Ranger"],
  ["mpqXJtii4nj4ukKk", "Elf"],
  ["rglUPGtBSAAG3dhK", "Halfling"],
]);
const STEALTH_DISADVANTAGE_ID = "WhfSBiji8VG1mMzV";

// Ruling: near is a human's move. Close is 5 ft to near's 30, and far is at least four times near.
const MOVEMENT_RATES = new Map([
  ["none", 0],
  ["close", 2],
  ["near", 12],
  ["doubleNear", 24],
  ["tripleNear", 36],
  ["far", 48],
]);

function linkedName(actor: ActorView, key: string): string | undefined {
  const link = textOf(at(actor.system, key));
  if (!link?.includes(".")) return link;
  return STOCK_NAMES.get(link.slice(link.lastIndexOf(".") + 1)) ?? actor.nameOfUuid(link);
}

function armourNoise({ type, name, system }: ItemView): Armour | undefined {
  if (type !== "armor" || !parseTypedNumber(at(system, "ac", "base"))) return undefined;
  const hindersStealth = listOf(at(system, "properties")).some((uuid) =>
    textOf(uuid)?.endsWith(STEALTH_DISADVANTAGE_ID),
  );
  return suitNoise(name, hindersStealth ? "heavy" : "light");
}

/** Shadowdark, which links to its classes and ancestries and keeps conditions as items. */
export function readShadowdark(actor: ActorView, soFar: Reading): Reading {
  const { items, system } = actor;
  const move = textOf(at(system, "move")) ?? "";
  const rate = MOVEMENT_RATES.get(move);
  const modifier = (key: string): number | undefined => parseTypedNumber(at(system, "abilities", key, "mod"));
  const wisdom = parseTypedNumber(at(system, "abilities", "wis", "value"));
  const effects = items
    .filter((item) => item.type === "effect")
    .map((item) => item.name.replace(/^[^:]*:|\([^()]*\)/g, ""));
  // The halfling's talent of that name is a daily spell of invisibility.
  const isAncestral = (item: ItemView): boolean =>
    item.name === soFar.stealthy?.detail && at(item.system, "talentClass") === "ancestry";
  return {
    stealthy: items.some(isAncestral) ? undefined : soFar.stealthy,
    className: linkedName(actor, "class"),
    raceName: soFar.isPc ? linkedName(actor, "ancestry") : soFar.raceName,
    rogueLevel: undefined,
    wisdomBonus: modifier("wis") ?? (wisdom ? Math.min(Math.max(Math.floor((wisdom - 10) / 2), -4), 4) : undefined),
    armour: loudestWorn(items, (item) => at(item.system, "equipped") === true, armourNoise),
    movement: rate === undefined ? undefined : { value: rate, detail: move },
    conditions: conditionsNamed([...(soFar.conditions ?? []), ...effects]),
  };
}
