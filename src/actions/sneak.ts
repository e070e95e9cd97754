import type { SneakCard } from "../cards/card";
import { cardBase } from "../cards/messages";
import { rollDie } from "../foundry/dice";
import { Refusal } from "../foundry/failures";
import { readRules } from "../foundry/house-rules";
import { readLedger, writeLedger } from "../foundry/ledger";
import { readMember } from "../foundry/members";
import { inTurn } from "../foundry/queue";
import { gaitData, gaitOf, stintOf } from "../foundry/token-flags";
import { requireChoice } from "../engine/rules/arguments";
import { GAITS } from "../engine/rules/stealth";
import { footstepsFeet } from "../engine/perception/creature";
import { byScene, someTokensFrom, type TokenRef } from "./arguments";
import { publish } from "./results";

/** Stores sneak rolls where the rules will read them. */
export async function writeSneaks(scene: Scene, entries: SneakCard["entries"]): Promise<void> {
  await writeLedger(scene, {
    notes: entries.map(({ tokenId, stint, moveSilently, hide }) => [tokenId, { sneak: { stint, moveSilently, hide } }]),
  });
}

/** Rolls, once and in secret, for those of these tokens that have begun to sneak. */
export async function rollMissingSneaks(
  scene: Scene,
  tokens: readonly TokenDocument[] = scene.tokens.contents,
): Promise<void> {
  const entries: SneakCard["entries"] = [];
  for (const token of tokens) {
    const stint = stintOf(token);
    if (stint === null || readLedger(scene).notes.get(token.id!)?.sneak?.stint === stint) continue;
    const member = readMember(token, token.actor, token.name);
    if (!member) continue;
    const { moveSilently, hide } = member.sheet;
    entries.push({
      tokenId: token.id!,
      name: member.name,
      stint,
      noiseFeet: footstepsFeet(member, readRules()),
      untrained: moveSilently === undefined || (member.gait === "hide" && hide === undefined),
      moveSilently: { chance: moveSilently ?? 0, roll: await rollDie(100), overruled: false },
      hide: member.gait === "hide" ? { chance: hide ?? 0, roll: await rollDie(100), overruled: false } : null,
    });
  }
  if (entries.length > 0)
    await Promise.all([writeSneaks(scene, entries), publish({ ...cardBase(scene), kind: "sneak", entries })]);
}

/** Sets how tokens carry themselves. Anyone may, on their own tokens; the result is the same whatever is rolled. */
export async function setGait(tokens: TokenRef | readonly TokenRef[] | undefined, gaitName: string): Promise<void> {
  const gait = requireChoice("gait", gaitName, GAITS);
  const all = someTokensFrom("tokens", tokens);
  if (!all.every((token) => token.isOwner)) throw new Refusal("Error.NotYours");
  for (const [scene, own] of byScene(all)) {
    const updates = own
      .filter((token) => gaitOf(token) !== gait)
      .map((token) => ({ _id: token.id, ...gaitData(gait) }));
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
  // On the referee's tab, this waits for the rolls.
  await inTurn(() => undefined);
}
