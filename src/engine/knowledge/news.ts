import { removeWhere, type Knowledge, type News, type Occasion } from "./state";

/** What a card says, as far as the state cares. */
export type CardFacts = { kind: string; sceneId: string | null };

/** Bounds what piles up while another module refuses every message. */
const MAX_OWED = 20;

/** Any earlier card has scrolled out of sight. */
const MAX_OPEN_CARDS = 3;

function owe(draft: Knowledge, news: News): void {
  draft.news.push(news);
  if (draft.news.length > MAX_OWED) draft.news.shift();
}

/** Owes the GM a new card, which takes the event's id. */
export function post(draft: Knowledge, { id }: Occasion, card: CardFacts, isAsked: boolean): void {
  owe(draft, { id, cardId: id, amends: false, isAsked, card });
  draft.openCardIds = card.kind === "contact" ? [...draft.openCardIds, id].slice(-MAX_OPEN_CARDS) : [];
}

/** Owes the GM a change to an earlier card. */
export function amend(draft: Knowledge, { id }: Occasion, cardId: string, card: CardFacts): void {
  owe(draft, { id: `${id} ${cardId}`, cardId, amends: true, isAsked: false, card });
}

/** These cards are in the chat log now. */
export function newsTold(draft: Knowledge, { ids }: { ids: string[] }): void {
  removeWhere(draft.news, ({ id }) => ids.includes(id));
}
