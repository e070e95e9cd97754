import { item, raceAndClass, scoresOf, wearsMetal, type Role, type SystemSheet } from "./cast-role";

const STEALTH_DISADVANTAGE = "Compendium.shadowdark.properties.Item.WhfSBiji8VG1mMzV";
const THIEF = "Compendium.shadowdark.classes.Item.C6wkCa2w5dlgSq7f";

/** The system's own compendium entries. The stand-in has no others to link to. */
const LINKS: Record<string, string> = {
  Thief: THIEF,
  Assassin: THIEF,
  Ranger: "Compendium.shadowdark.classes.Item.SIEizdu3Jv9DHY1m",
  Elf: "Compendium.shadowdark.ancestries.Item.mpqXJtii4nj4ukKk",
};

const ARMOUR_CLASSES: Record<string, number> = { Leather: 11, Chainmail: 13, "Plate Mail": 15 };

/** A role as the Shadowdark system stores it. */
export function shadowdarkSheet(role: Role): SystemSheet {
  if (!role.isCharacter) {
    const abilities = { str: { mod: 2 }, dex: { mod: 1 }, wis: { mod: 0 } };
    return { type: "NPC", system: { abilities, move: "near", darkAdapted: true }, items: [] };
  }
  const { race, className } = raceAndClass(role);
  const { suit, level } = role;
  const properties = wearsMetal(role) ? [STEALTH_DISADVANTAGE] : [];
  return {
    type: "Player",
    system: {
      abilities: scoresOf(role),
      level: { value: level },
      class: LINKS[className] ?? "",
      ancestry: LINKS[race] ?? "",
    },
    items: suit ? [item(suit, "Armor", { equipped: true, ac: { base: ARMOUR_CLASSES[suit] }, properties })] : [],
  };
}
