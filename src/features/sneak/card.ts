import * as v from "valibot";
import { sneakRollsSchema } from "../../engine/perception/creature";
import type { SneakResult } from "../../engine/results";
import { finite } from "../../engine/rules/schemas";
import { overruled, type SkillRoll } from "../../engine/rules/skill";
import { rulesetIdSchema } from "../../engine/rulesets/rulesets";
import { rollSkill } from "../../foundry/dice";
import { Refusal } from "../../foundry/failures";
import { record } from "../../foundry/knowledge";
import { sneakIdOf } from "../../foundry/token-flags";
import { cardFields, type CardKind, type Press } from "../cards/kind";
import { skillResult } from "../cards/phrases";
import { SKILLS, sneakView } from "./view";

const schema = v.object({
  ...cardFields,
  kind: v.literal("sneak"),
  ruleset: rulesetIdSchema,
  sneaks: v.pipe(
    v.array(
      v.object({
        ...sneakRollsSchema.entries,
        sneakId: v.string(),
        creatureId: v.string(),
        tokenId: v.string(),
        name: v.string(),
        /** How far it is heard if it fails. */
        noiseFeet: finite,
        untrained: v.boolean(),
        /** It is hiding, by the same roll as it moves by. */
        hidesToo: v.optional(v.boolean(), false),
      }),
    ),
    v.minLength(1),
  ),
});
export type SneakCard = v.InferOutput<typeof schema>;

/** The creature may have taken the stairs since. */
function isStillSneaking({ sceneId }: SneakCard, { sneakId, tokenId }: SneakCard["sneaks"][number]): boolean {
  const own = game.scenes.get(sceneId ?? "")?.tokens.get(tokenId);
  return own
    ? sneakIdOf(own) === sneakId
    : game.scenes.some(({ tokens }) => tokens.some((token) => sneakIdOf(token) === sneakId));
}

/** A press that names no skill is for every roll on the card. */
async function changeRolls(
  card: SneakCard,
  { index, value }: Press,
  change: (skill: SkillRoll) => Promise<SkillRoll> | SkillRoll,
): Promise<void> {
  const named = value ? card.sneaks.slice(index, index + 1) : card.sneaks;
  const sneaks = named.filter((sneak) => isStillSneaking(card, sneak));
  if (sneaks.length === 0) throw new Refusal("Error.NotSneaking", { name: named[0]!.name });
  for (const sneak of sneaks) {
    for (const name of SKILLS.filter((skill) => skill === (value || skill))) {
      const skill = sneak[name];
      if (skill) sneak[name] = await change(skill);
    }
  }
  record("sneaksRuled", { sneaks });
}

export const sneakCard: CardKind<SneakCard, "reroll" | "overrule", SneakResult> = {
  schema,
  view: sneakView,
  result: ({ sneaks }) => ({
    rolls: sneaks.map(({ tokenId, moveSilently, hide, hidesToo }) => ({
      tokenId,
      moveSilently: skillResult(moveSilently),
      hide: hidesToo ? skillResult(moveSilently) : hide && skillResult(hide),
    })),
  }),
  actions: {
    reroll: {
      changesRuling: true,
      run: (card, press) => changeRolls(card, press, rollSkill),
    },
    overrule: {
      changesRuling: true,
      run: (card, press) => changeRolls(card, press, overruled),
    },
  },
  groups: () => [],
  subject: () => null,
};
