import { knownOn } from "../../engine/knowledge/state";
import { combatantTokenIds, scenesOf } from "../../foundry/combats";
import { notify } from "../../foundry/failures";
import { knowledge } from "../../foundry/knowledge";
import { t } from "../../foundry/language";
import { fights } from "../../foundry/sides";
import { sayOf } from "../attention/attention";

async function addHidden(combat: Combat, tokens: readonly TokenDocument[]): Promise<void> {
  const scene = tokens[0]!.parent!;
  const presentIds = combatantTokenIds(scene, [combat]);
  const data = tokens
    .filter(({ id }) => !presentIds.has(id!))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden: true }));
  if (data.length > 0) await combat.createEmbeddedDocuments("Combatant", data);
}

/** Adds tokens of one scene to its combat, hidden. A new combat would show in the players' tracker, so they wait for one. */
export async function joinCombat(tokens: readonly TokenDocument[]): Promise<void> {
  const isHere = (combat: Combat): boolean => scenesOf(combat).includes(tokens[0]!.parent!);
  const combat =
    fights().find(isHere) ?? game.combats.find(isHere) ?? game.combats.find(({ combatants }) => combatants.size === 0);
  if (combat) return addHidden(combat, tokens);
  sayOf(tokens, { isJoining: true });
  notify("info", t("Combat.WillJoin"));
}

/** Adds those who have been waiting for a combat on this one's scenes. */
export async function addWaiting(combat: Combat): Promise<void> {
  for (const scene of scenesOf(combat)) {
    const words = knownOn(knowledge(), scene.id).gmWords.filter(({ isJoining }) => isJoining);
    const tokens = words.flatMap(({ tokenId }) => scene.tokens.get(tokenId) ?? []);
    if (tokens.length === 0) continue;
    sayOf(tokens, { isJoining: false });
    await addHidden(combat, tokens);
  }
}
