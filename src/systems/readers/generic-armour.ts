import type { Armour } from "../../engine/rules/noise";
import { plainText } from "../../engine/text/prose";
import { remember } from "../../engine/text/remember";
import { wordsOf } from "../../engine/text/typed-text";
import { armourByName, loudestWorn, suitNoise } from "../armour";
import { at, unwrap } from "../loose-data";
import type { ActorView, Found, ItemView } from "../reader";
import { proseOf } from "../sheet-texts";

const ARMOUR_CLASS = /\b(?:AC|Armou?r Class)[ :]*-?\d{1,2} ?(?:\[\d{1,2}\] ?)?\(([^()]{1,60})\)/i;

const isStowed = remember((name) =>
  /\b(?:carried|stowed|stored|packed|spare|not worn|unworn|in (?:the )?(?:back)?pack)\b/.test(wordsOf(name)),
);

/** Where a sheet has no way to unequip an item, it is worn unless its name says otherwise. */
function isWorn({ name, system }: ItemView, canEquip: boolean): boolean {
  const equipped = unwrap(at(system, "equipped"));
  return canEquip && typeof equipped === "boolean" ? equipped : !isStowed(name);
}

function armourNoise({ type, name, system }: ItemView): Armour | undefined {
  if (type !== "armor" && type !== "armour") return undefined;
  const kind = at(system, "armorType");
  if (kind === "shield" || at(system, "isShield") === true) return undefined;
  const material = !armourByName(name) && typeof kind === "string" && armourByName(kind) ? kind : name;
  return suitNoise(material, at(system, "bulk") ?? at(system, "type"));
}

/** The loudest item of armour that is worn. */
export function readArmour({ items }: ActorView, canEquip = true): Found<Armour> | undefined {
  return loudestWorn(items, (item) => isWorn(item, canEquip), armourNoise);
}

const armourInText = remember((html): Found<Armour> | undefined => {
  const name = ARMOUR_CLASS.exec(plainText(html))?.[1]?.trim();
  const value = name && !/natural/i.test(name) ? armourByName(name) : undefined;
  return value === "metal" || value === "soft" ? { value, detail: name } : undefined;
});

/** The armour that a monster's stat line names, as in "AC 15 (chainmail)". */
export function armourInStatLine(actor: ActorView): Found<Armour> | undefined {
  return proseOf(actor).map(armourInText).find(Boolean);
}
