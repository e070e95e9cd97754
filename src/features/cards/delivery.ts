import type { News } from "../../engine/knowledge/state";
import { alone, unprompted } from "../../foundry/failures";
import { certainKnowledge, isOwnEvent, knowledge, record } from "../../foundry/knowledge";
import { patiently } from "../../foundry/queue";
import { isReferee } from "../../foundry/referee";
import { unitsOf } from "../../foundry/scene-map";
import { pauseIfDue } from "../../foundry/slices";
import { announce, cardOf, inChatOrder, parseCard, postCard, updateCard } from "./messages";
import { trackDelivery } from "./posted";

// Posts the cards that the knowledge owes. One stays owed until its message is there, so a reload or a refusal only
// delays it, and its id is fixed, so posting it twice still makes one card.

const RETRY_MS = 500;

/** The news that this tab has taken over from one that is gone, has under way, or has had refused. */
const adoptedIds = new Set<string>();
const underWayIds = new Set<string>();
const refusedIds = new Set<string>();

/** Returns whether the card is in the chat log. */
async function deliver({ cardId, amends, card: facts }: News): Promise<boolean> {
  await pauseIfDue();
  const units = alone(() => unitsOf(game.scenes.get(facts.sceneId ?? "") ?? null), unitsOf(null));
  const news = parseCard({ units, shared: null, ...facts });
  if (!news) throw new TypeError(`A ${facts.kind} card does not fit its schema`);
  const message = game.messages.get(cardId);
  if (message && !amends) return true;
  const posted = message && cardOf(message)?.card;
  const { kind } = news;
  const card = posted ? (kind.amend?.(posted, news.card) ?? { ...news.card, shared: posted.shared }) : news.card;
  const created = await patiently<unknown>(message ? updateCard(message, { card, kind }) : postCard(cardId, news));
  await pauseIfDue();
  if (game.messages.has(cardId)) announce(cardId, { card, kind }, true);
  // A message that lost its id must not be posted again and again.
  return game.messages.has(cardId) || created !== undefined;
}

async function attempt(news: News): Promise<void> {
  let isTold = false;
  try {
    isTold = await inChatOrder(() => deliver(news));
  } finally {
    if (isTold) {
      record("newsTold", { ids: [news.id] });
      refusedIds.delete(news.id);
    } else if (!refusedIds.has(news.id)) {
      refusedIds.add(news.id);
      setTimeout(retryRefused, RETRY_MS);
    }
    underWayIds.delete(news.id);
  }
}

function deliverWhere(isMine: (news: News) => boolean): void {
  const certainIds = new Set(certainKnowledge().news.map(({ id }) => id));
  for (const news of knowledge().news.filter((each) => isMine(each) && !underWayIds.has(each.id))) {
    // What came unasked may yet lose a race to another tab's ruling. Later cards wait, to keep their order.
    if (!news.isAsked && !certainIds.has(news.id)) return;
    underWayIds.add(news.id);
    unprompted(() => trackDelivery(attempt(news)))();
  }
}

/** Posts whatever this tab owes. */
export function deliverNews(): void {
  deliverWhere(({ id }) => (isOwnEvent(id) || adoptedIds.has(id)) && !refusedIds.has(id));
}

/** Tries again with the cards that were refused. */
export function retryRefused(): void {
  if (refusedIds.size > 0) deliverWhere(({ id }) => refusedIds.has(id));
}

/** The referee posts what a tab that has gone left unposted. */
export function adoptNews(): void {
  if (!isReferee()) return;
  adoptedIds.clear();
  for (const { id } of knowledge().news) adoptedIds.add(id);
  deliverNews();
}
