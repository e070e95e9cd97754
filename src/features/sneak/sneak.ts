import { sneakRollsOf } from "../../engine/knowledge/sneaks";
import { footstepsFeet, type Member } from "../../engine/perception/creature";
import { requireChoice } from "../../engine/rules/arguments";
import { GAITS } from "../../engine/rules/stealth";
import { byScene, someTokensFrom, type TokenRefs } from "../../foundry/arguments";
import { rollSkill } from "../../foundry/dice";
import { Refusal } from "../../foundry/failures";
import { readRules } from "../../foundry/house-rules";
import { knowledge, record } from "../../foundry/knowledge";
import { batched, inTurn, pauseRuling } from "../../foundry/queue";
import { currentRuleset, rulesetId } from "../../foundry/settings";
import { memberOf } from "../../foundry/snapshot";
import { gaitData, gaitOf, sneakIdOf } from "../../foundry/token-flags";
import type { NewCard } from "../cards/kind";
import { whenPosted } from "../cards/posted";
import type { SneakCard } from "./card";

async function rollFor(member: Member): Promise<Omit<SneakCard["sneaks"][number], "noiseFeet">> {
  const { sheet } = member;
  const { moveSilently, hide } = currentRuleset().sneak(sheet);
  const isHiding = member.gait === "hide";
  return {
    tokenId: member.id!,
    creatureId: member.creatureId,
    sneakId: member.sneakId!,
    name: member.name,
    untrained: sheet.moveSilently === undefined || (isHiding && sheet.hide === undefined),
    hidesToo: isHiding && !hide,
    moveSilently: await rollSkill(moveSilently),
    hide: isHiding && hide ? await rollSkill(hide) : null,
  };
}

/**
 * Rolls, once and in secret, for those of these tokens that are sneaking with no rolls. Rolls that have lapsed are made
 * again only when they are `needed`, by a move or a surprise check, so that time passing posts no card.
 */
export async function rollSneaks(tokens: readonly TokenDocument[], when: "begun" | "needed"): Promise<void> {
  const isOwed = (token: TokenDocument): boolean => {
    const sneakId = sneakIdOf(token);
    if (sneakId === null) return false;
    const rolls = sneakRollsOf(knowledge(), sneakId);
    return rolls === undefined || (rolls === null && when === "needed");
  };
  for (const [scene, own] of byScene(tokens.filter(isOwed))) {
    const rules = readRules();
    const card: NewCard<SneakCard> = { kind: "sneak", sceneId: scene.id, ruleset: rulesetId(), sneaks: [] };
    // Copies of one sneaking token share its rolls.
    const members = new Map(own.flatMap((token) => memberOf(token) ?? []).map((member) => [member.sneakId, member]));
    for (const member of members.values()) {
      card.sneaks.push({ ...(await rollFor(member)), noiseFeet: footstepsFeet(member, rules) });
      if (when === "begun") await pauseRuling();
    }
    record("sneaksRolled", { card });
  }
}

/** Answers a change of gait. A whole selection's rolls share one card. */
export const onGaitChange = batched((tokens: TokenDocument[]) => rollSneaks(tokens, "begun"));

/** Sets how tokens carry themselves. Anyone may, on their own tokens; the result is the same whatever is rolled. */
export async function setGait(tokens: TokenRefs | undefined, gaitName: string): Promise<void> {
  const gait = requireChoice("gait", gaitName, GAITS);
  const all = someTokensFrom("tokens", tokens);
  if (!all.every((token) => token.isOwner)) throw new Refusal("Error.NotYours");
  for (const [scene, own] of byScene(all.filter((token) => gaitOf(token) !== gait))) {
    await scene.updateEmbeddedDocuments(
      "Token",
      own.map((token) => ({ _id: token.id, ...gaitData(gait) })),
    );
  }
  // On the referee's tab, this waits for the rolls.
  await inTurn(() => undefined);
  await whenPosted();
}
