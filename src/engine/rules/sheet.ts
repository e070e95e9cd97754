import type { Armour } from "./noise";

/** The races that the rules treat specially. */
export type Race = "elf" | "half-elf" | "halfling" | "gnome" | "half-orc";

/** A state that changes what a creature hears, sees or gives away. */
export type Condition = "dead" | "unconscious" | "asleep" | "deaf" | "blind" | "invisible" | "silenced";

/** How much noise a creature makes while it stays where it is. */
export const REST_NOISES = ["silent", "quiet", "normal"] as const;
export type RestNoise = (typeof REST_NOISES)[number];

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
  /** While awake. */
  restNoise: RestNoise;
  /** 0 for none. With the origin "default" the sheet said nothing: it is 0 for a player character and otherwise 60. */
  darkVisionFeet: number;
}

/** Where a value came from. `detail` is the sheet's own text, such as an item's name. */
export interface Origin {
  kind: "token" | "actor" | "sheet" | "table" | "default";
  detail?: string;
  /** The d20 roll that a percentage was worked out from. */
  check?: Check;
}

/** A value together with where it came from. */
export interface Traced<T> {
  value: T;
  origin: Origin;
}

/** The two chances in 6. */
export type Chance = "surprisesOn" | "surprisedOn";

/** A chance in 6 that holds only sometimes. `when` is the sheet's own phrase, such as "when swooping". */
export interface OccasionalOdds {
  chance: Chance;
  value: number;
  when: string;
}

/** A d20 roll. `cause` is the sheet's own name for what gives advantage or disadvantage, such as "Chain Mail". */
export interface Check {
  bonus: number;
  mode: "normal" | "advantage" | "disadvantage";
  cause?: string;
}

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
  strength?: number;
  strengthBonus: number;
  dexterityBonus: number;
  wisdomBonus: number;
  /** The sheet's own chance in 6 to force a door. */
  openDoors?: number;
  checks: Record<"stealth" | "perception" | "strength", Check>;
  passivePerception: number;
  /** Immune to surprise, whatever the other side's odds. It is true exactly when `surprisedOn` is 0. */
  neverSurprised: boolean;
  /** Offered to the GM, and never applied. */
  occasionalOdds: OccasionalOdds[];
  /** The sheet's sentences that may state surprise odds, but too unclearly to count. */
  doubtfulSentences: string[];
  /** What could not be read at all, and has no override. */
  unread: ("movement" | "armour")[];
  /** The id of another game system that the actor's data looks made for. */
  madeFor?: string;
  conditions: Condition[];
  origins: Record<keyof SheetValues, Origin>;
  /** The chances before any tag, which an override that turns a tag off goes back to. */
  untagged?: Record<Chance, Traced<number>>;
}
