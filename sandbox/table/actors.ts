import { idFor, ownedBy, type Seat } from "../world/create-world";
import type { Data } from "../world/data";
import { item, type Role } from "./cast-role";

/** Everyone below, by name, for the other systems' sheets to be made from. */
export const ROLES = new Map<string, Role>();

const ORDINARY_SCORE = 10;

function armour(name: string, type: "light" | "heavy" | "shield"): Data {
  return item(name, "armor", { type, equipped: true });
}

function ability(name: string, roll: string, rollTarget: number): Data {
  return item(name, "ability", { roll, rollType: "below", rollTarget });
}

function score(value: number): Data {
  return { value, bonus: 0, mod: [4, 6, 9, 13, 16, 18].filter((step) => value >= step).length - 3 };
}

interface Looks {
  glyph: string;
  tint: string;
}

function token(name: string, { glyph, tint }: Looks, traits: Data): Data {
  return { name, texture: { tint }, flags: { world: { glyph } }, ...traits };
}

interface Character extends Looks {
  name: string;
  role: string;
  seat: Seat;
  str?: number;
  wis: number;
  dex: number;
  feetPerTurn: number;
  items: Data[];
  level?: number;
}

function character({
  name,
  role,
  seat,
  wis,
  dex,
  feetPerTurn,
  items,
  level = 3,
  str = ORDINARY_SCORE,
  ...looks
}: Character): Data {
  const suit = items.find(({ type }) => type === "armor")?.name as string | undefined;
  ROLES.set(name, { name, isCharacter: true, calling: role, level, str, dex, wis, feetPerTurn, suit });
  const system = {
    details: { class: role, level },
    scores: { str: score(str), wis: score(wis), dex: score(dex) },
    movement: { base: feetPerTurn, encounter: feetPerTurn / 3 },
    exploration: { ld: role === "Elf" ? 2 : 1 },
  };
  const prototypeToken = token(name, looks, { actorLink: true, disposition: 1, sight: { enabled: true } });
  return { _id: idFor(name), name, type: "character", ownership: ownedBy(seat), system, items, prototypeToken };
}

function monster(name: string, feetPerTurn: number, looks: Looks): Data {
  const scores = { str: ORDINARY_SCORE, dex: ORDINARY_SCORE, wis: ORDINARY_SCORE };
  ROLES.set(name, { name, isCharacter: false, calling: "", level: 1, ...scores, feetPerTurn, suit: undefined });
  const system = { movement: { base: feetPerTurn, encounter: feetPerTurn / 3 } };
  return { _id: idFor(name), name, type: "monster", system, prototypeToken: token(name, looks, { disposition: -1 }) };
}

const thiefSkills = [
  ability("Move silently (MS)", "1d100", 30),
  ability("Hide in shadows (HS)", "1d100", 20),
  ability("Hear Noise (HN)", "1d6", 3),
];

/** Five adventurers, shaped as Old-School Essentials stores them. */
// prettier-ignore
export const PARTY: Data[] = [
  character({ name: "Brannoc", role: "Fighter", seat: "player1", str: 16, wis: 10, dex: 10, feetPerTurn: 60, glyph: "shield-halved", tint: "#2d5f8f", items: [armour("Plate Mail", "heavy"), armour("Shield", "shield")] }),
  character({ name: "Wren", role: "Thief", seat: "player2", wis: 11, dex: 15, feetPerTurn: 120, glyph: "mask", tint: "#3d4f66", items: [armour("Leather", "light"), ...thiefSkills] }),
  character({ name: "Ilyra", role: "Elf", seat: "player3", wis: 12, dex: 13, feetPerTurn: 90, glyph: "leaf", tint: "#237a78", items: [armour("Leather", "light")] }),
  character({ name: "Tamsin", role: "Ranger", seat: "player4", wis: 14, dex: 12, feetPerTurn: 90, glyph: "tree", tint: "#34703f", items: [armour("Leather", "light")] }),
  character({ name: "Odo", role: "Magic-User", seat: "player4", wis: 9, dex: 11, feetPerTurn: 120, glyph: "hat-wizard", tint: "#55479c", items: [] }),
];

export const MONSTERS: Data[] = [
  monster("Gnoll", 90, { glyph: "paw", tint: "#a8571c" }),
  monster("Ghoul", 90, { glyph: "skull", tint: "#6d3a5c" }),
  monster("Orc", 120, { glyph: "hand-fist", tint: "#9c2f26" }),
];

/** Those who appear on the tour alone. */
// prettier-ignore
export const TOUR_CAST: Data[] = [
  character({ name: "Pip", role: "Thief", level: 1, seat: "player2", wis: 10, dex: 18, feetPerTurn: 120, glyph: "mask", tint: "#3d4f66", items: [armour("Leather", "light")] }),
  character({ name: "Aveline", role: "Paladin", seat: "player1", wis: 13, dex: 10, feetPerTurn: 90, glyph: "sun", tint: "#2d5f8f", items: [armour("Plate Mail", "heavy")] }),
  character({ name: "Sael", role: "Elf Assassin", seat: "player3", wis: 10, dex: 14, feetPerTurn: 120, glyph: "moon", tint: "#237a78", items: [armour("Leather", "light"), ...thiefSkills] }),
  character({ name: "Corin", role: "Half-Elf Ranger", seat: "player4", wis: 14, dex: 12, feetPerTurn: 90, glyph: "tree", tint: "#34703f", items: [armour("Chainmail", "heavy")] }),
  monster("Zombie", 60, { glyph: "person-falling", tint: "#5b6b32" }),
];

/** Token data for an actor, from its prototype. `x` and `y` are the top-left corner in pixels. */
export function tokenFor(actor: Data, placement: Data): Data {
  const prototype = structuredClone(actor.prototypeToken as Data | undefined);
  return { ...prototype, name: prototype?.name || actor.name, actorId: actor._id, ...placement };
}
