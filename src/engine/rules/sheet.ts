import type { Armour } from "./noise";

/** The races that the rules treat specially. */
export type Race = "elf" | "half-elf" | "halfling" | "gnome" | "half-orc";

/** A state that changes what a creature hears, sees or gives away. */
export type Condition = "dead" | "unconscious" | "asleep" | "deaf" | "blind" | "invisible" | "silenced";

/** The values that a GM can override. */
export interface SheetValues {
  armour: Armour;
  alert: boolean;
  stealthy: boolean;
  noisy: boolean;
  /** Chances in 6, with the tags and the ranger's knack already counted. */
  surprisesOn: number;
  surprisedOn: number;
  /** On the scale where an unburdened human has 12. */
  movement: number;
  /** Percentages. A creature with no such skill has no value. */
  moveSilently?: number;
  hide?: number;
  hearNoise: number;
}

/** Where a value came from. `detail` is the sheet's own text, such as an item's name. */
export interface Origin {
  kind: "token" | "actor" | "sheet" | "table" | "default";
  detail?: string;
}

/** A value together with where it came from. */
export interface Traced<T> {
  value: T;
  origin: Origin;
}

/** The two chances in 6. */
export type Chance = "surprisesOn" | "surprisedOn";

/** What the rules need to know about one creature. */
export interface Sheet extends SheetValues {
  isPc: boolean;
  /** False for a chest, vehicle, light or other actor that is no creature. */
  isCreature: boolean;
  ranger: boolean;
  /** A thief or an assassin. */
  rogue: boolean;
  className?: string;
  level?: number;
  race?: Race;
  dexterity?: number;
  wisdomBonus: number;
  conditions: Condition[];
  origins: Record<keyof SheetValues, Origin>;
  /** The chances before any tag, which an override that turns a tag off goes back to. */
  untagged?: Record<Chance, Traced<number>>;
}
