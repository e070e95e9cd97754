import type { Data } from "../world/data";
import { item, raceAndClass, scoresOf, type Role, type SystemSheet } from "./cast-role";

// A role as each of the other old-school systems stores it.

function suits({ suit }: Role, system: Data = {}): Data[] {
  return suit ? [item(suit, "armor", system)] : [];
}

/** Monsters have no class, race or scores. */
function ifCharacter(role: Role, system: Data): Data {
  return role.isCharacter ? system : {};
}

export function arsSheet(role: Role): SystemSheet {
  if (!role.isCharacter) return { type: "npc", system: { movement: String(role.feetPerTurn) }, items: [] };
  const { race, className } = raceAndClass(role);
  const advancement = Array.from({ length: role.level }, (_, index) => ({ level: index + 1 }));
  return {
    type: "character",
    system: { abilities: scoresOf(role), attributes: { movement: { value: role.feetPerTurn } } },
    items: [
      item(className, "class", { active: true, advancement }),
      item(race, "race", {}),
      ...suits(role, { location: { state: "equipped" }, protection: { type: "armor" } }),
    ],
  };
}

export function basicFantasySheet(role: Role): SystemSheet {
  const { race, className } = raceAndClass(role);
  const identity = { class: { value: className }, race: { value: race }, level: { value: role.level } };
  return {
    type: role.isCharacter ? "character" : "monster",
    system: { move: { value: role.feetPerTurn / 3 }, ...ifCharacter(role, { ...identity, abilities: scoresOf(role) }) },
    items: suits(role),
  };
}

export function swordsWizardrySheet(role: Role): SystemSheet {
  const { race, className } = raceAndClass(role);
  const identity = { class: className, ancestry: race, level: { value: role.level }, abilities: scoresOf(role) };
  return {
    type: role.isCharacter ? "character" : "npc",
    system: { moveRate: { value: role.feetPerTurn / 10 }, ...ifCharacter(role, identity) },
    items: suits(role),
  };
}

export function dccSheet(role: Role): SystemSheet {
  const details = { sheetClass: role.calling, level: { value: role.level } };
  const abilities = { str: { value: role.str }, agl: { value: role.dex } };
  return {
    type: role.isCharacter ? "Player" : "NPC",
    system: {
      attributes: { speed: { value: `${role.feetPerTurn / 4}'` } },
      ...ifCharacter(role, { details, abilities }),
    },
    items: suits(role, { equipped: true }),
  };
}

export function hyperboreaSheet(role: Role): SystemSheet {
  const { race, className } = raceAndClass(role);
  const details = { class: className, race, level: { value: role.level } };
  return {
    type: role.isCharacter ? "character" : "npc",
    system: {
      movement: { base: { value: role.feetPerTurn / 3 } },
      ...ifCharacter(role, { details, attributes: scoresOf(role) }),
    },
    items: suits(role, { equipped: true }),
  };
}
