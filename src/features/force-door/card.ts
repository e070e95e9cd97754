import * as v from "valibot";
import type { DoorResult } from "../../engine/results";
import { finite, position, side, skillRoll } from "../../engine/rules/schemas";
import { overruled, passes, type SkillRoll } from "../../engine/rules/skill";
import { rollSkill } from "../../foundry/dice";
import { record } from "../../foundry/knowledge";
import { inSlices } from "../../foundry/slices";
import { cardFields, type CardKind, type NewCard, type Press } from "../cards/kind";
import { skillResult } from "../cards/phrases";
import { noiseOutcomeSchema, noiseResult, noiseSubject, undoAlert } from "../noise/outcome";
import { hearFailure, swingDoor } from "./consequences";
import { doorView, type DoorAction } from "./view";

const schema = v.object({
  ...cardFields,
  kind: v.literal("door"),
  forcer: v.object({ id: v.string(), name: v.string(), side, position }),
  strength: v.nullable(finite),
  /** Whether the sheet gives a chance of its own to open doors. */
  isSheetChance: v.boolean(),
  doorId: v.string(),
  wasLocked: v.boolean(),
  skill: skillRoll,
  /** Null while the try stands as a success. */
  noise: v.nullable(noiseOutcomeSchema),
});
export type DoorCard = v.InferOutput<typeof schema>;

/** A try at a door as the API gives it. */
export function doorResult({ forcer, doorId, skill, noise }: NewCard<DoorCard>): DoorResult {
  return {
    tokenId: forcer.id,
    doorId,
    ...skillResult(skill),
    opened: passes(skill),
    noise: noise && noiseResult(noise),
  };
}

/** A result that is turned round takes back all that came of it: the open door, or the noise. */
async function changeRoll(card: DoorCard, { cardId }: Press, skill: SkillRoll): Promise<void> {
  const isTurned = passes(skill) !== passes(card.skill);
  card.skill = skill;
  if (!isTurned) return;
  await swingDoor(card, passes(skill));
  const failure = passes(skill) ? null : await inSlices(hearFailure(card));
  card.noise = failure?.outcome ?? null;
  record("doorRuled", { sceneId: card.sceneId!, cardId, side: card.forcer.side, noise: failure?.effects ?? null });
}

export const doorCard: CardKind<DoorCard, DoorAction, DoorResult> = {
  schema,
  view: doorView,
  result: doorResult,
  actions: {
    reroll: { changesRuling: true, run: async (card, press) => changeRoll(card, press, await rollSkill(card.skill)) },
    overrule: { changesRuling: true, run: (card, press) => changeRoll(card, press, overruled(card.skill)) },
    undoAlert: { run: (card, press) => void (card.noise && undoAlert(card, card.noise, press)) },
  },
  groups: ({ noise }) => noise?.groups ?? [],
  subject: ({ noise, doorId }, snapshot) => noise && { ...noiseSubject(noise, snapshot), openDoorIds: [doorId] },
  alsoAnnounces: ({ noise }): Record<string, object> => (noise ? { noise: noiseResult(noise) } : {}),
};
