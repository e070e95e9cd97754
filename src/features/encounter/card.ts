import * as v from "valibot";
import { isForewarned } from "../../engine/encounter/cases";
import { encounterRollSchema } from "../../engine/encounter/facts";
import { encounterRulingSchema, ruleEncounter } from "../../engine/encounter/ruling";
import { wanderingCheckSchema } from "../../engine/knowledge/state";
import type { EncounterResult } from "../../engine/results";
import { requireChoice } from "../../engine/rules/arguments";
import { strings } from "../../engine/rules/schemas";
import { bySide, SIDES, type Side } from "../../engine/rules/sides";
import { record } from "../../foundry/knowledge";
import { idsOf } from "../../engine/perception/snapshot";
import { wake } from "../attention/attention";
import { cardFields, presentTokens, type CardKind, type NewCard, type Press } from "../cards/kind";
import { areMarked, markTokens, unmarkOurs } from "../marks/marks";
import { noiseOutcomeSchema, noiseResult, noiseSubject, undoAlert } from "../noise/outcome";
import { markedCardId } from "../overlay/places";
import { rollFor } from "./encounter-dice";
import { showWhere } from "./show-where";
import { encounterView, type EncounterAction } from "./view";

const schema = v.object({
  ...cardFields,
  kind: v.literal("encounter"),
  occasion: v.picklist(["encounter", "check", "combat"]),
  roll: encounterRollSchema,
  ruling: encounterRulingSchema,
  combatId: v.nullable(v.string()),
  /** Whether it restates an earlier roll. */
  isSettled: v.boolean(),
  /** The tokens that had rolled initiative already, and without the Surprised status. */
  initiativeIds: v.optional(strings, () => []),
  /** Why sides that are on a map were not measured. */
  unmeasuredBecause: v.nullable(v.string()),
  /** The neighbours who hear the fight begin. */
  noise: v.nullable(noiseOutcomeSchema),
  /** The check that brought the monsters, if Next Turn did. */
  wandering: v.optional(wanderingCheckSchema),
  /** Whether the party stood on a walled map. */
  canShowWhere: v.optional(v.boolean()),
});
export type EncounterCard = v.InferOutput<typeof schema>;

function sideOf({ value }: Press): Side {
  return requireChoice("side", value, SIDES);
}

function surprisedIdsOf({ sides }: EncounterCard["ruling"]): string[] {
  return SIDES.flatMap((side) => sides[side].surprisedIds);
}

function tokensOf({ sceneId }: EncounterCard, tokenIds: readonly string[]): TokenDocument[] {
  const tokens = game.scenes.get(sceneId ?? "")?.tokens;
  return tokenIds.flatMap((id) => tokens?.get(id) ?? []);
}

/** Rules again on a card whose roll has changed, and takes the mark off those who are no longer surprised. */
async function ruleAgain(card: EncounterCard, { cardId }: Press): Promise<void> {
  const beforeIds = surprisedIdsOf(card.ruling);
  card.ruling = ruleEncounter(card.roll);
  record("encounterRuled", { cardId, roll: card.roll, isSettled: card.isSettled });
  const stillIds = new Set(surprisedIdsOf(card.ruling));
  const recoveredIds = beforeIds.filter((id) => !stillIds.has(id));
  await unmarkOurs(tokensOf(card, recoveredIds));
}

async function reroll(card: EncounterCard, press: Press): Promise<void> {
  card.roll = await rollFor(card.roll.encounter, { afresh: true });
  card.isSettled = false;
  await ruleAgain(card, press);
}

/** Turns a result round with the same dice; a second press turns it back. */
function overrule(card: EncounterCard, press: Press): Promise<void> {
  const { overrules } = card.roll;
  const side = sideOf(press);
  overrules[side] = overrules[side] === null ? !card.ruling.sides[side].isSurprised : null;
  return ruleAgain(card, press);
}

function applyOccasion(card: EncounterCard, press: Press): Promise<void> {
  const occasion = card.roll.encounter.sides[sideOf(press)].occasions[press.index]!;
  occasion.applies = !occasion.applies;
  return ruleAgain(card, press);
}

function mark(card: EncounterCard, press: Press): Promise<void> {
  const tokens = presentTokens(card, card.ruling.sides[sideOf(press)].surprisedIds);
  return markTokens(tokens, !areMarked(tokens));
}

/** An encounter as the API gives it. */
export function encounterResult({ occasion, roll, ruling, isSettled }: NewCard<EncounterCard>): EncounterResult {
  const { procedure, ruleset, effect, sides, measured } = roll.encounter;
  return {
    occasion,
    procedure,
    ruleset,
    effect,
    surprisedIds: surprisedIdsOf(ruling),
    dice: bySide((side) => roll.dice[side]),
    cases: bySide((side) => sides[side].readiness.case),
    forewarned: bySide((side) => isForewarned(sides[side].readiness.case)),
    partySurprised: ruling.sides.party.isSurprised,
    foesSurprised: ruling.sides.foes.isSurprised,
    partySegments: ruling.sides.party.segments,
    foesSegments: ruling.sides.foes.segments,
    distanceFeet: ruling.distance.feet,
    noticedAtFeet: ruling.distance.noticedAtFeet,
    measured: measured !== null,
    settled: isSettled,
    charges: ruling.charges,
  };
}

export const encounterCard: CardKind<EncounterCard, EncounterAction, EncounterResult> = {
  schema,
  view: encounterView,
  result: encounterResult,
  actions: {
    reroll: { run: reroll, changesRuling: true },
    overrule: { run: overrule, changesRuling: true },
    applyOccasion: { run: applyOccasion, changesRuling: true },
    markSurprised: {
      run: mark,
      isPressed: (card, press) => areMarked(tokensOf(card, card.ruling.sides[sideOf(press)].surprisedIds)),
    },
    showWhere: { run: showWhere, isPressed: (_card, { cardId }) => markedCardId() === cardId },
    undoAlert: { run: (card, press) => void (card.noise && undoAlert(card, card.noise, press)) },
    wakeSleepers: {
      run: (card) => wake(presentTokens(card, idsOf(card.ruling.sleepers.filter(({ wakes }) => wakes))), null),
    },
  },
  groups: ({ noise }) => noise?.groups ?? [],
  subject: ({ noise }, snapshot) => noise && noiseSubject(noise, snapshot),
  alsoAnnounces: ({ noise }): Record<string, object> => (noise ? { noise: noiseResult(noise) } : {}),
};
