import type { Armour } from "../../engine/rules/noise";
import { loudestWorn, suitNoise } from "../armour";
import { conditionsNamed } from "../conditions";
import { at, listOf, textOf, type Fields } from "../loose-data";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { armourInStatLine } from "./generic-armour";
import { readShadowdarkChecks } from "./shadowdark-checks";
import { parseTypedNumber, wordsOf } from "../../engine/text/typed-text";

// The system's own compendium entries, known by id whatever a translation calls them.
const STOCK_NAMES = new Map([
  ["C6wkCa2w5dlgSq7f", "Thief"],
  ["SIEizdu3Jv9DHY1m", "Ranger"],
  ["mpqXJtii4nj4ukKk", "Elf"],
  ["rglUPGtBSAAG3dhK", "Halfling"],
  ["QG1lAZeLfBtXR6zh", "Goblin"],
]);
const STEALTH_DISADVANTAGE_ID = "WhfSBiji8VG1mMzV";

// Ruling: a dark-adapted monster ignores darkness, and so sees as far as anyone does in a lit dungeon.
const DARK_ADAPTED_FEET = 120;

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

function hindersStealth({ system }: ItemView): boolean {
  return listOf(at(system, "properties")).some((uuid) => textOf(uuid)?.endsWith(STEALTH_DISADVANTAGE_ID));
}

function armourNoise(item: ItemView): Armour | undefined {
  if (item.type !== "armor" || !parseTypedNumber(at(item.system, "ac", "base"))) return undefined;
  return suitNoise(item.name, hindersStealth(item) ? "heavy" : "light");
}

/** A monster's armour is only a name, and all metal but mithral hinders stealth. */
function hindranceInStatLine(actor: ActorView): string | undefined {
  const { value, detail = "" } = armourInStatLine(actor) ?? {};
  return value === "metal" && !/mithr[ai]l/i.test(detail) ? detail : undefined;
}

/** No character sees in the dark, whatever the ancestry. */
function readDarkVision(system: Fields, isPc: boolean | undefined): Found<number> | undefined {
  const isAdapted = isPc ? false : at(system, "darkAdapted");
  return typeof isAdapted === "boolean" ? { value: isAdapted ? DARK_ADAPTED_FEET : 0 } : undefined;
}

/** Shadowdark, which links to its classes and ancestries and keeps conditions as items. */
export function readShadowdark(actor: ActorView, soFar: Reading): Reading {
  const { items, system } = actor;
  const move = textOf(at(system, "move")) ?? "";
  const rate = MOVEMENT_RATES.get(move);
  const className = linkedName(actor, "class");
  const raceName = soFar.isPc ? linkedName(actor, "ancestry") : soFar.raceName;
  const worn = items.filter((item) => at(item.system, "equipped") === true);
  const hindrance = worn.find(hindersStealth)?.name ?? (soFar.isPc ? undefined : hindranceInStatLine(actor));
  const effects = items
    .filter((item) => item.type === "effect")
    .map((item) => item.name.replace(/^[^:]*:|\([^()]*\)/g, ""));
  // The halfling's talent of that name is a daily spell of invisibility.
  const isAncestral = (item: ItemView): boolean =>
    item.name === soFar.stealthy?.detail && at(item.system, "talentClass") === "ancestry";
  return {
    stealthy: items.some(isAncestral) ? undefined : soFar.stealthy,
    surprisedOn:
      soFar.isPc && wordsOf(raceName ?? "") === "goblin" ? { value: 0, detail: raceName } : soFar.surprisedOn,
    className,
    raceName,
    rogueLevel: undefined,
    armour: loudestWorn(worn, () => true, armourNoise),
    movement: rate === undefined ? undefined : { value: rate, detail: move },
    darkVisionFeet: readDarkVision(system, soFar.isPc),
    conditions: conditionsNamed([...(soFar.conditions ?? []), ...effects]),
    ...readShadowdarkChecks(actor, className, hindrance),
  };
}
