import type { DistanceRule, Terrain } from "../encounter/distance-dice";
import type { Effect } from "../encounter/effects";
import type { ProcedureId } from "../procedures/procedures";
import type { Sheet } from "../rules/sheet";
import type { SkillTest } from "../rules/skill";

/** How one game settles what the articles leave to it. Its words are `Ruleset.<id>` in lang/. */
export interface Ruleset {
  /** The game systems that play by it unless the GM says otherwise. */
  systemIds: readonly string[];
  /** How it settles surprise at the start of combat. */
  procedure: ProcedureId;
  /** What being surprised costs, and what it costs under the game system's older rules if that differs. */
  effect: Effect;
  legacyEffect?: Effect;
  /** Its own dice for how far apart an encounter starts. */
  distances(terrain: Terrain): DistanceRule;
  /** The secret rolls of a sneak. `hide` is null where the one roll serves for hiding too. */
  sneak(sheet: Sheet): { moveSilently: SkillTest; hide: SkillTest | null };
  listen(sheet: Sheet): SkillTest;
  forceDoor(sheet: Sheet): SkillTest;
  roundSeconds: number;
  /** How far a creature walks in a round, at a rate where an unburdened human has 12. */
  roundFeet(movement: number): number;
  /** Null where the game has no regular check for wandering monsters. */
  wandering: { chanceInSix: number; everyTurns: number } | null;
}
