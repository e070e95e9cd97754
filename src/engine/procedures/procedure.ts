import type { Effect } from "../encounter/effects";
import type { SideFacts } from "../encounter/facts";
import type { EncounterDice, Term } from "../encounter/odds";
import type { Weakest } from "../encounter/stealth-facts";
import type { BySide } from "../rules/sides";

/** What the dice say of one side, before any forewarning or overrule. */
export interface DieReading {
  /** 0 if they do not surprise it. Otherwise the segments that it loses, or 1 where the procedure has none. */
  lostSegments: number;
  /** Its row of the distance table; null where distance has dice of its own. */
  row: number | null;
  /** The sum that decided it: `start` and the `terms` add up to `score`. */
  start: number;
  terms: Term[];
  score: number;
  /** Where there is no die: the other side's worst roll for stealth, and which of this side's observers it surprises. */
  contest?: { weakest: Weakest | null; caught: boolean[] };
}

/** The rules that change a side's odds beyond what its sheets and tags say. */
export type Knack =
  /** A ranger surprises on 3 in 6, and is surprised on 1. */
  | "ranger"
  /** A thief or assassin out of metal armour is Stealthy. */
  | "rogue"
  /** Unheard elves and halflings surprise on 4 in 6. */
  | "elf"
  /** So does a side that is all silent or invisible. */
  | "undetected"
  /** A watcher with a Wisdom bonus is Alert. */
  | "wiseWatch"
  /** Rangers, thieves and assassins are trained watchers. */
  | "trainedWatch"
  /** A side whose light is seen surprises nobody. */
  | "light";

/** One way of settling surprise. Its words are `Procedure.<id>` in lang/. */
export interface Procedure {
  /** The faces of each side's die; 0 where rolls for stealth decide instead. */
  faces: number;
  /** The faces of the other dice that it needs. */
  otherDice: Partial<Record<"coin" | "d3" | "d6", number>>;
  /** What its surprise costs; null where that is the game's to say. */
  effect: Effect | null;
  /** Whether its dice give a distance too. */
  givesDistance: boolean;
  knacks: readonly Knack[];
  read(sides: BySide<SideFacts>, dice: EncounterDice): BySide<DieReading>;
}
