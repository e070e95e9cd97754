import type { Card, ContactCard, SneakCard } from "../cards/card";
import { recentCards, updateCard, type Posted } from "../cards/messages";
import { currentScene, runningCombats, scenesOf } from "../foundry/combats";
import { inTurn } from "../foundry/queue";
import { isReferee } from "../foundry/referee";
import { flagsOf, recordOf } from "../foundry/stored";
import { RUSH_MS } from "../survey/contact";
import type { Listeners } from "../survey/noise-report";
import { lapseWarnings } from "./attention";
import { checkCombatStart } from "./combat-start";
import { hearFight } from "./fight-noise";
import { detectNoise } from "./listen";
import { rollMissingSneaks } from "./sneak";
import { casterInMessage, hearSpell } from "./spell-noise";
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

/** Reports a spell, if the message tells of one, and weeds out what a card of Earshot's repeats. */
export async function onMessage(message: ChatMessage): Promise<void> {
  const caster = casterInMessage(message);
  if (caster) await inTurn(() => hearSpell(caster));
  if (flagsOf(message).card) await inTurn(dropRepeats);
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
    inTurn(dropRepeats),
  ]);
}

type NewsRow = (ContactCard | SneakCard)["entries"][number] | Listeners;

/** The rows of a card that come unasked: sneaks, first contacts, and a fight's new hearers. */
function rowsOf(card: Card): NewsRow[] {
  return "entries" in card ? card.entries : card.kind === "noise" && card.combatId ? card.noise.groups : [];
}

function newsIn(card: Card, row: NewsRow): string[] {
  const subjects = "key" in row ? [row.key] : "stint" in row ? [row.tokenId + row.stint] : row.tokenIds;
  return subjects.map((subject) => ("combatId" in card ? card.combatId : card.sceneId) + subject);
}

/**
 * While the work changes hands, the old tab's last rulings can cross with the new tab's first. What is told twice
 * comes off the earlier card, as the later one's notes are those that the ledger kept.
 */
async function dropRepeats(): Promise<void> {
  const toldBy = new Map<string, unknown>();
  for (const { message, card: stored } of (["sneak", "contact", "noise"] as const).flatMap<Posted>(recentCards)) {
    if (Date.now() - stored.atMs > RUSH_MS) continue;
    const card = structuredClone(stored);
    const rows = rowsOf(card);
    // A contact that has ended can rightly be made again, so only another tab's counts.
    const teller = card.kind === "contact" ? flagsOf(message).tab : message.id;
    const kept = rows.filter((row) => newsIn(card, row).every((news) => (toldBy.get(news) ?? teller) === teller));
    for (const row of kept) for (const news of newsIn(card, row)) toldBy.set(news, teller);
    if (rows.splice(0, Infinity, ...kept).length === kept.length) continue;
    await (kept.length > 0 ? updateCard({ message, card }) : message.delete());
  }
}
