import { PROCEDURES, type ProcedureId } from "../procedures/procedures";
import { RULESETS, type RulesetId } from "../rulesets/rulesets";
import type { DistanceRule, Terrain } from "./distance-dice";
import type { Effect } from "./effects";

/** The game that a table plays. */
export interface Game {
  ruleset: RulesetId;
  /** The game system is set to its older rules. */
  isLegacy: boolean;
  /** What settles surprise at the start of combat. */
  combatProcedure: ProcedureId;
  /** The ruleset's encounter distances take the place of the procedure's. */
  usesOwnDistances: boolean;
}

/** The game as the articles give it. */
export const ARTICLES_GAME: Game = {
  ruleset: "articles",
  isLegacy: false,
  combatProcedure: "segments",
  usesOwnDistances: false,
};

/** What surprise costs by this procedure. One that gives only a distance costs what the start of a combat would. */
export function effectOf(game: Game, procedure: ProcedureId = game.combatProcedure): Effect {
  const ruleset = RULESETS[game.ruleset];
  const deciding = PROCEDURES[procedure].effect ? procedure : game.combatProcedure;
  const othersEffect = deciding === ruleset.procedure ? null : PROCEDURES[deciding].effect;
  return othersEffect ?? (game.isLegacy ? ruleset.legacyEffect : null) ?? ruleset.effect;
}

/** The ruleset's dice for distance; null where the procedure's own are used. */
export function distancesOf(game: Game, procedure: ProcedureId, terrain: Terrain): DistanceRule | null {
  const isRulesets = game.usesOwnDistances || !PROCEDURES[procedure].givesDistance;
  return isRulesets ? RULESETS[game.ruleset].distances(terrain) : null;
}
