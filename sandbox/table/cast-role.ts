import { idFor } from "../world/create-world";
import type { Data } from "../world/data";

/** One of the practice table's cast, in no game system's terms. */
export interface Role {
  name: string;
  isCharacter: boolean;
  /** Such as "Fighter" or "Half-Elf Ranger". */
  calling: string;
  level: number;
  str: number;
  dex: number;
  wis: number;
  feetPerTurn: number;
  /** The name of its body armour. */
  suit: string | undefined;
}

/** The parts of an actor that belong to its game system. */
export interface SystemSheet {
  type: string;
  system: Data;
  items: Data[];
}

export function item(name: string, type: string, system: Data): Data {
  return { _id: idFor(name), name, type, system };
}

/** A role's race and class, where a system keeps them apart. B/X's elf is a fighter too. */
export function raceAndClass({ calling }: Role): { race: string; className: string } {
  const [, race = "Human", className] = /^((?:Half-)?Elf)? ?(.*)$/.exec(calling)!;
  return { race, className: className || "Fighter" };
}

export function wearsMetal({ suit }: Role): boolean {
  return suit !== undefined && suit !== "Leather";
}

/** The three scores, each as `{ value }`. */
export function scoresOf({ str, dex, wis }: Role): Data {
  return { str: { value: str }, dex: { value: dex }, wis: { value: wis } };
}
