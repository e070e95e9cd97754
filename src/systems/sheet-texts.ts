import { at, listOf, textOf, unwrap } from "./loose-data";
import type { ActorView, ItemView } from "./reader";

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
  ["notes"],
  ["details", "biography"],
  ["details", "notes"],
];

/** The items that are not gear or spells, and the abilities that Dolmenwood lists on the actor. */
export function abilitiesOf({ system, items }: ActorView): ItemView[] {
  const listed = listOf(at(system, "specialAbilities")).map((entry) => ({
    type: "ability",
    name: textOf(at(entry, "name")) ?? "",
    system: { description: at(entry, "description") },
  }));
  return [...items.filter((item) => !NOT_ABILITIES.has(item.type)), ...listed];
}

/** An item's description as HTML, or empty text. */
export function descriptionOf({ system }: ItemView): string {
  return textOf(unwrap(at(system, "description"))) ?? "";
}

/** The prose on the actor itself, where a monster has its stat block and its habits. */
export function proseOf({ system }: ActorView): string[] {
  return MONSTER_TEXT_PATHS.flatMap((path) => textOf(unwrap(at(system, ...path))) ?? []);
}
