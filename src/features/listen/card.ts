import * as v from "valibot";
import type { ListenRuled } from "../../engine/knowledge/noises";
import { audibleGroupSchema, doorAtEar } from "../../engine/perception/listening";
import type { ListenResult } from "../../engine/results";
import { position, side, skillRoll } from "../../engine/rules/schemas";
import { overruled, type SkillRoll } from "../../engine/rules/skill";
import { rulesetIdSchema } from "../../engine/rulesets/rulesets";
import { rollSkill } from "../../foundry/dice";
import { record } from "../../foundry/knowledge";
import { cardFields, sceneOfCard, type CardKind, type Press } from "../cards/kind";
import { groupResult, skillResult } from "../cards/phrases";
import { sourceAt } from "../overlay/subject";
import { detectedGroups, listenShareLine, listenView } from "./view";

const schema = v.object({
  ...cardFields,
  kind: v.literal("listen"),
  listener: v.object({ id: v.string(), name: v.string(), side, hidden: v.boolean(), position, isDeaf: v.boolean() }),
  ruleset: rulesetIdSchema,
  skill: skillRoll,
  atDoor: v.boolean(),
  /** The same listener has tried this door in the last turn. */
  isRetry: v.boolean(),
  /** What is there to be heard, pass or fail. */
  groups: v.array(audibleGroupSchema),
});
export type ListenCard = v.InferOutput<typeof schema>;

/** What a card's roll tells the listener's side. */
export function listeningOf(card: ListenCard): Omit<ListenRuled, "cardId"> {
  const { id, name, side } = card.listener;
  const heardIds = detectedGroups(card).map(({ tokenIds }) => tokenIds);
  return { sceneId: sceneOfCard(card).id!, listener: { id, name, side }, heardIds };
}

function changeRoll(card: ListenCard, { cardId }: Press, skill: SkillRoll): void {
  card.skill = skill;
  record("listenRuled", { ...listeningOf(card), cardId });
}

export const listenCard: CardKind<ListenCard, "reroll" | "overrule", ListenResult> = {
  schema,
  view: listenView,
  result: (card) => ({
    tokenId: card.listener.id,
    ...skillResult(card.skill),
    atDoor: card.atDoor,
    retry: card.isRetry,
    groups: card.groups.map(groupResult),
    line: listenShareLine(card),
  }),
  actions: {
    reroll: {
      changesRuling: true,
      run: async (card, press) => changeRoll(card, press, await rollSkill(card.skill)),
    },
    overrule: {
      changesRuling: true,
      run: (card, press) => changeRoll(card, press, overruled(card.skill)),
    },
  },
  groups: ({ groups }) => groups,
  subject({ listener, groups, atDoor }, snapshot) {
    // Sound carries alike both ways, so a listener can stand in for the resting creatures that it might hear.
    const source = sourceAt(snapshot, listener.position, snapshot.map.rules.noiseFeet.normal, listener.id);
    const doorId = atDoor ? doorAtEar(snapshot.map, source) : null;
    return { sources: [source], groups, openDoorIds: doorId ? [doorId] : [], isListening: true };
  },
};
