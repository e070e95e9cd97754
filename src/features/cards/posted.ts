import type { Posted } from "../../engine/results";
import { whenStored } from "../../foundry/knowledge";
import { patiently } from "../../foundry/queue";

const deliveries = new Set<Promise<void>>();

/** Notes a card on its way, for `whenPosted` to wait for. */
export function trackDelivery(delivery: Promise<void>): Promise<void> {
  deliveries.add(delivery);
  return delivery.finally(() => deliveries.delete(delivery));
}

/** Waits until this tab's rulings are stored and their cards are posted. */
export async function whenPosted(): Promise<void> {
  await whenStored();
  await patiently(Promise.allSettled(deliveries));
}

/** What the API returns for a ruling, once its card is posted. */
export async function postedResult<Result extends object>(
  cardId: string,
  sceneId: string | null,
  result: Result,
): Promise<Result & Posted> {
  await whenPosted();
  return structuredClone({ messageId: game.messages.has(cardId) ? cardId : null, sceneId, ...result });
}
