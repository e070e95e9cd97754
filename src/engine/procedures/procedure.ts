import type { EncounterDice, SideOdds, Term } from "../encounter/odds";
import type { BySide } from "../rules/sides";

/** What one side's die says, before any forewarning or overrule. */
export interface DieReading {
  /** The segments that it loses; 0 if the die does not surprise it. */
  lostSegments: number;
  /** Its row of the distance table; null where distance has dice of its own. */
  row: number | null;
  /** The sum that decided it: `start` and the `terms` add up to `score`. */
  start: number;
  terms: Term[];
  score: number;
}

/** One way of settling surprise. Its words are `Procedure.<id>` in lang/. */
export interface Procedure {
  /** The faces of each side's die. */
  faces: number;
  /** The faces of the other dice that it needs. */
  otherDice: Partial<Record<"coin" | "d3" | "d6", number>>;
  /** Whether its result is segments lost even for Roll Encounter. */
  countsSegments: boolean;
  /** Whether a thief or assassin out of metal armour is Stealthy. */
  roguesAreStealthy: boolean;
  /** Whether unheard elves and halflings surprise on 4 in 6. */
  elvesSurprise: boolean;
  /** What makes a watch worth keeping. */
  watchNeeds: "wisdom" | "training";
  read(sides: BySide<SideOdds>, dice: EncounterDice): BySide<DieReading>;
}
