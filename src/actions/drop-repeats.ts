import type { Card, ContactCard, SneakCard } from "../cards/card";
import { recentCards, updateCard, type Posted } from "../cards/messages";
import { flagsOf } from "../foundry/stored";
import { RUSH_MS } from "../engine/perception/contact";
import type { Listeners } from "../engine/perception/noise-report";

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
export async function dropRepeats(): Promise<void> {
  const toldBy = new Map<string, unknown>();
  for (const { message, card } of (["sneak", "contact", "noise"] as const).flatMap<Posted>(recentCards)) {
    if (Date.now() - card.atMs > RUSH_MS) continue;
    const rows = rowsOf(card);
    // A contact that has ended can rightly be made again, so only another tab's counts.
    const teller = card.kind === "contact" ? flagsOf(message).tab : message.id;
    const kept = rows.filter((row) => newsIn(card, row).every((news) => (toldBy.get(news) ?? teller) === teller));
    for (const row of kept) for (const news of newsIn(card, row)) toldBy.set(news, teller);
    if (kept.length === rows.length) continue;
    const trimmed = structuredClone(card);
    rowsOf(trimmed).splice(0, Infinity, ...kept);
    await (kept.length > 0 ? updateCard({ message, card: trimmed }) : message.delete());
  }
}
