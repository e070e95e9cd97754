import type { EncounterRoll } from "../../src/engine/encounter/facts";
import { ARTICLES_GAME } from "../../src/engine/encounter/game";
import { gatherFacts } from "../../src/engine/encounter/gather-facts";
import { ruleEncounter } from "../../src/engine/encounter/ruling";
import { DEFAULT_RULES } from "../../src/engine/rules/house-rules";
import { diceCountOf, facesOf, withDice, type SkillRoll, type SkillTest } from "../../src/engine/rules/skill";
import { RULESETS, type RulesetId } from "../../src/engine/rulesets/rulesets";

export const DUNGEON = { id: "dungeon", name: "Dungeon", multiplier: 1, isDungeon: true };
export const FOREST = { id: "forest", name: "Forest", multiplier: 5, isDungeon: false };

export const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** Every way that so many dice can fall. */
export function throwsOf(count: number, faces: number): number[][] {
  return count === 0 ? [[]] : throwsOf(count - 1, faces).flatMap((rest) => upTo(faces).map((face) => [face, ...rest]));
}

/** Every way that a test can be rolled. */
export function rollsOf(test: SkillTest): SkillRoll[] {
  return throwsOf(diceCountOf(test), facesOf(test)).map((dice) => withDice(test, dice));
}

export function shareOf<Item>(items: Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}

/** The facts of a meeting under a ruleset, and a function that rules on them with any dice. */
export function meet(ruleset: RulesetId, party, foes, { game = {}, cases = {}, ...more } = {}) {
  const { procedure } = RULESETS[ruleset];
  const readinessOf = (side) => ({ case: cases[side] ?? "rolls", edgeFeetById: {} });
  const encounter = gatherFacts({
    procedure,
    game: { ...ARTICLES_GAME, ruleset, combatProcedure: procedure, ...game },
    members: { party, foes },
    options: { party: {}, foes: {} },
    readiness: { party: readinessOf("party"), foes: readinessOf("foes") },
    terrain: DUNGEON,
    rules: DEFAULT_RULES,
    map: null,
    openedDoorIds: { party: [], foes: [] },
    ...more,
  });
  const rule = (dice: Partial<EncounterRoll["dice"]> = {}, overrules = {}) =>
    ruleEncounter({
      encounter,
      dice: { party: 6, foes: 6, coin: 1, d3: 1, d6: 1, ...dice },
      overrules: { party: null, foes: null, ...overrules },
    });
  return { encounter, rule };
}
