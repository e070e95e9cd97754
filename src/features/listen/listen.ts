import { hasListenedAt } from "../../engine/knowledge/noises";
import { knownOn } from "../../engine/knowledge/state";
import { plainPosition } from "../../engine/map/scene-map";
import { canHear } from "../../engine/perception/creature";
import { doorAtEar, findSounds } from "../../engine/perception/listening";
import type { ListenResult, Posted } from "../../engine/results";
import { requireBoolean, requireObject } from "../../engine/rules/arguments";
import { someTokensFrom, type TokenRef } from "../../foundry/arguments";
import { rollSkill } from "../../foundry/dice";
import { notify, Refusal } from "../../foundry/failures";
import { knowledge, record } from "../../foundry/knowledge";
import { t } from "../../foundry/language";
import { inTurn, ruleInSlices } from "../../foundry/queue";
import { unitsOf } from "../../foundry/scene-map";
import { currentRuleset, rulesetId } from "../../foundry/settings";
import { snapshotInSteps } from "../../foundry/snapshot";
import { flagData, flagsOf, recordOf } from "../../foundry/stored";
import { postedResult } from "../cards/posted";
import { listenCard, listeningOf, type ListenCard } from "./card";

/** Rolls Detect Noise in secret. */
async function detectNoise(token: TokenDocument, atDoor: boolean): Promise<{ cardId: string; card: ListenCard }> {
  const scene = token.parent!;
  const snapshot = await ruleInSlices(snapshotInSteps(scene));
  const listener = snapshot.creatures.find(({ id }) => id === token.id);
  if (!listener) throw new Refusal("Error.CannotListen", { name: token.name });
  const { id, name, side, hidden, position, sheet } = listener;
  const doorId = atDoor ? doorAtEar(snapshot.map, listener) : null;
  const card: ListenCard = {
    kind: "listen",
    sceneId: scene.id,
    units: unitsOf(scene),
    shared: null,
    listener: { id, name, side, hidden, position: plainPosition(position), isDeaf: !canHear(listener) },
    atDoor: doorId !== null,
    isRetry: doorId !== null && hasListenedAt(knownOn(knowledge(), scene.id), doorId, id),
    groups: findSounds(snapshot, listener, doorId),
    ruleset: rulesetId(),
    skill: await rollSkill(currentRuleset().listen(sheet)),
  };
  return { card, cardId: record("listened", { ...listeningOf(card), doorId, card }) };
}

/** Listens, at the nearest shut door in reach if there is one. A player's call asks the GM and returns null. */
export async function listen(
  tokenRef?: TokenRef,
  options: { atDoor?: boolean } = {},
): Promise<(ListenResult & Posted) | null> {
  const atDoor = requireBoolean("atDoor", requireObject("options", options).atDoor ?? true);
  const token = someTokensFrom("token", tokenRef)[0]!;
  if (game.user.isGM) {
    const { cardId, card } = await inTurn(() => detectNoise(token, atDoor));
    return postedResult(cardId, card.sceneId, listenCard.result(card));
  }
  if (!token.isOwner) throw new Refusal("Error.NotYours");
  if (!game.users.activeGM) throw new Refusal("Error.NoGm");
  // Foundry's server checks who owns a token, which makes its flags a request that cannot be forged.
  await token.update(flagData({ listen: { id: foundry.utils.randomID(), atDoor } }));
  notify("info", t("Listen.Asked", { name: token.name }));
  return null;
}

/** Answers a player's request to listen, if a token's update is one. */
export async function answerListenRequest(token: TokenDocument, changed: object): Promise<void> {
  if (recordOf(flagsOf(changed).listen).id === undefined) return;
  const atDoor = recordOf(flagsOf(token).listen).atDoor !== false;
  await inTurn(() => detectNoise(token, atDoor));
}
