import type { Hearing, Muffling } from "./noise";
import type { BySide } from "./sides";

export const PROCEDURES = ["alertness", "segments", "roll-under"] as const;
export type Procedure = (typeof PROCEDURES)[number];

/** Why a side's chance is what it is. */
export type Reason =
  | "ordinary"
  | "sheet"
  | "stealthy"
  | "noisy"
  | "alert"
  | "ranger"
  | "rogue"
  | "elf"
  | "undetected"
  | "watch"
  | "asleep";

/** A chance in 6, and the member who set it for the side. */
export interface Chance {
  value: number;
  reason: Reason;
  name: string | null;
}

const FOREWARNINGS = ["declared", "listened", "drewBack", "lingered", "placed"] as const;

/** Which case of "Contact and surprise" applies to a side. */
export interface Readiness {
  case: (typeof FOREWARNINGS)[number] | "rushed" | "random" | "rolls";
  /** For a rush: how far off this side first noticed the other, and whom it noticed. */
  edgeFeet?: number;
  rusherIds?: string[];
  /** For foes placed inside hearing: whom they hear, and the sum. */
  overheard?: { name: string; hearing: Hearing };
}

/** A forewarned side cannot be surprised. */
export function isForewarned(readiness: Readiness): boolean {
  return FOREWARNINGS.some((forewarning) => forewarning === readiness.case);
}

/** A member who could charge. `gapFeet` is null off the map. */
export interface Runner {
  id: string | null;
  name: string;
  movement: number;
  gapFeet: number | null;
  blocked: boolean;
}

/** What decides a side's die. */
export interface SideOdds {
  surprisesOn: Chance;
  surprisedOn: Chance;
  /** Situational. A positive number helps this side notice the other. */
  modifier: number;
  /** For roll-under. */
  skill: number;
  trained: boolean;
  readiness: Readiness;
}

export interface SideFacts extends SideOdds {
  names: string[];
  tokenIds: string[];
  runners: Runner[];
  /** Segments that Dexterity adds for one character. */
  reactions: { id: string | null; name: string; change: number }[];
  /** `rangeFeet` is how near the other side must move to be heard by this sleeper. */
  sleepers: { id: string | null; name: string; rangeFeet: number; gapFeet: number | null }[];
}

/** Everything that a ruling needs besides dice. Cards store it, so they can be ruled again. */
export interface Encounter {
  procedure: Procedure;
  sides: BySide<SideFacts>;
  terrain: { name: string; multiplier: number; isDungeon: boolean };
  tableFeet: readonly number[];
  /** The nearest two creatures, when both sides are on one map. */
  measured: { distanceFeet: number; names: BySide<string>; muffling: Muffling } | null;
}

/** Each side's die, the coin that picks the nearer one, and the dice for a random encounter's distance. */
export interface EncounterDice extends BySide<number> {
  coin: number;
  d3: number;
  d6: number;
}
