import type { Card } from "../cards/card";
import { cardOf, recentCards } from "../cards/messages";
import { currentScene, runningCombats, scenesOf } from "../foundry/combats";
import { inTurn } from "../foundry/queue";
import { isReferee } from "../foundry/referee";
import { flagsOf, recordOf } from "../foundry/stored";
import { RUSH_MS } from "../survey/contact";
import { lapseWarnings } from "./attention";
import { checkCombatStart } from "./combat-start";
import { hearFight } from "./fight-noise";
import { detectNoise } from "./listen";
import { rollMissingSneaks } from "./sneak";
import { hearSpell } from "./spell-noise";
import { clearCombatMarks, clearStaleMarks } from "./surprised";

// What the referee's tab does by itself when the world changes.

/** Foundry's `combatStart` fires on one client, before the update, and not at all for Next Round; the round itself is the signal. */
export async function onRoundChange(combat: Combat): Promise<void> {
  const { round } = combat;
  await inTurn(async () => {
    if (round === 1) await checkCombatStart(combat);
    if (round > 1) await clearCombatMarks(combat);
    await hearFight(combat);
  });
}

/** Forewarning and marks end with their combat. */
export async function onCombatEnd(combat: Combat): Promise<void> {
  if (combat.round < 1) return;
  await inTurn(async () => {
    await clearCombatMarks(combat);
    await lapseWarnings(combat);
  });
}

/** An open door may carry a fight to new ears. */
export async function onDoorOpened(scene: Scene): Promise<void> {
  const fights = runningCombats().filter((combat) => scenesOf(combat).includes(scene));
  await Promise.all(fights.map((combat) => inTurn(() => hearFight(combat))));
}

/** Answers a change of gait, or a player's request to listen. */
export async function onTokenFlagsChange(token: TokenDocument, changed: object): Promise<void> {
  const { gait, gaitId, listen } = flagsOf(changed);
  if (gait !== undefined || gaitId !== undefined) await inTurn(() => rollMissingSneaks(token.parent!));
  if (recordOf(listen).id === undefined) return;
  const atDoor = recordOf(flagsOf(token).listen).atDoor !== false;
  await inTurn(() => detectNoise(token, atDoor));
}

/** Reports a spell, if one was cast. */
export async function onCast(caster: TokenDocument | null): Promise<void> {
  if (caster) await inTurn(() => hearSpell(caster));
}

/** Marks made outside a combat wear off as time passes. */
export async function onTimePassing(): Promise<void> {
  await inTurn(() => Promise.all(game.scenes.map(clearStaleMarks)));
}

/** Hooks are never replayed, so a tab that takes over does what nobody was there to do. */
export async function catchUp(): Promise<void> {
  if (!isReferee()) return;
  await Promise.all([
    ...[game.scenes.active, currentScene()].map((scene) => scene && inTurn(() => rollMissingSneaks(scene))),
    ...runningCombats().map(onRoundChange),
  ]);
}

/** Names each sneak, first contact or new hearer of a fight that a card reports. */
function newsIn(card: Card): string[] {
  if ("entries" in card) {
    return card.entries.map((entry) => card.sceneId + ("key" in entry ? entry.key : entry.tokenId + entry.stint));
  }
  if (card.kind !== "noise" || !card.combatId) return [];
  return card.noise.groups.flatMap(({ tokenIds }) => tokenIds.map((id) => card.combatId + id));
}

/**
 * While the work changes hands, the old tab's last ruling can cross with the new tab's first.
 * The later card stands, as its notes are the ones that the ledger kept.
 */
export async function dropTwin(message: ChatMessage): Promise<void> {
  const card = cardOf(message);
  if (!card) return;
  const news = newsIn(card);
  const twin = recentCards(card.kind).find((other) => {
    const hasCrossed = flagsOf(other.message).tab !== flagsOf(message).tab && card.atMs - other.card.atMs < RUSH_MS;
    const told = hasCrossed ? newsIn(other.card) : [];
    return told.length > 0 && told.every((item) => news.includes(item));
  });
  await twin?.message.delete();
}
