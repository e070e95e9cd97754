import type { Data } from "../world/data";
import { item, raceAndClass, scoresOf, wearsMetal, type Role, type SystemSheet } from "./cast-role";

const CLASS_NAMES: Record<string, string> = { Thief: "Rogue", Assassin: "Rogue", "Magic-User": "Wizard" };
const BASE_ITEMS: Record<string, string> = { "Plate Mail": "plate", Chainmail: "chainmail", Leather: "leather" };

/** As the System Reference Document has them: Strength, Dexterity, Wisdom and speed. */
const MONSTERS: Record<string, [number, number, number, number]> = {
  Gnoll: [14, 12, 10, 30],
  Ghoul: [13, 15, 10, 30],
  Orc: [16, 12, 11, 30],
  Zombie: [13, 6, 6, 20],
};

function attributes(walk: number, darkvision: number): Data {
  return { movement: { walk, units: "ft" }, senses: { ranges: { darkvision }, units: "ft" } };
}

/** `value` multiplies the proficiency bonus. */
function skills(stealth: number, perception: number): Data {
  return { ste: { value: stealth, ability: "dex" }, prc: { value: perception, ability: "wis" } };
}

function monster(role: Role): SystemSheet {
  const [str, dex, wis, walk] = MONSTERS[role.name]!;
  const type = { value: ["Ghoul", "Zombie"].includes(role.name) ? "undead" : "humanoid" };
  const abilities = scoresOf({ ...role, str, dex, wis });
  return {
    type: "npc",
    system: { abilities, skills: skills(0, 0), attributes: attributes(walk, 60), details: { type } },
    items: [],
  };
}

function suitOf(role: Role, name: string): Data {
  const type = { value: wearsMetal(role) ? "heavy" : "light", baseItem: BASE_ITEMS[name] };
  return item(name, "equipment", { equipped: true, type, properties: wearsMetal(role) ? ["stealthDisadvantage"] : [] });
}

/** A role as the dnd5e system stores it. */
export function dnd5eSheet(role: Role): SystemSheet {
  if (!role.isCharacter) return monster(role);
  const { race, className: oldName } = raceAndClass(role);
  const className = CLASS_NAMES[oldName] ?? oldName;
  const isRanger = className === "Ranger";
  return {
    type: "character",
    system: {
      abilities: scoresOf(role),
      skills: skills(className === "Rogue" ? 2 : Number(isRanger), Number(isRanger || race === "Elf")),
      attributes: attributes(30, race === "Human" ? 0 : 60),
    },
    items: [
      item(className, "class", { identifier: className.toLowerCase(), levels: role.level }),
      item(race, "race", {}),
      ...(role.suit ? [suitOf(role, role.suit)] : []),
    ],
  };
}
