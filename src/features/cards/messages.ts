import * as v from "valibot";
import type { Posted } from "../../engine/results";
import { rewriteWhisper, whisperToGms } from "../../foundry/chat";
import { t } from "../../foundry/language";
import { createQueue, type Queue } from "../../foundry/queue";
import { pauseIfDue } from "../../foundry/slices";
import { flagsOf, FORMAT_VERSION, recordOf } from "../../foundry/stored";
import { cardFromFormat1 } from "../migration/cards";
import { drawCard } from "./draw";
import type { Card, CardKind } from "./kind";
import { kindNamed } from "./kinds";

/** A card, and what knows how to handle it. */
export interface KnownCard {
  card: Card;
  kind: CardKind<Card>;
}

/** Cards are written one at a time, so that none is read while a change to it is on its way. */
export const inChatOrder: Queue = createQueue();

/** Checks stored data against the schema of its kind. */
export function parseCard(data: unknown): KnownCard | null {
  const kind = kindNamed(recordOf(data).kind);
  const parsed = kind && v.safeParse(kind.schema, data);
  return kind && parsed?.success ? { card: parsed.output, kind } : null;
}

const parsedCards = new WeakMap<ChatMessage, KnownCard | null>();

function readCard(message: ChatMessage): KnownCard | null {
  const { version, card } = flagsOf(message);
  // A player can write any flags, so only a GM's messages count.
  if (card === undefined || !message.author?.isGM) return null;
  return version === FORMAT_VERSION ? parseCard(card) : version === 1 ? parseCard(cardFromFormat1(card)) : null;
}

/** A message's card, not to be changed in place. */
export function cardOf(message: ChatMessage): KnownCard | null {
  if (!parsedCards.has(message)) parsedCards.set(message, readCard(message));
  return parsedCards.get(message)!;
}

/** Call when a message changes. */
export function forgetCard(message: ChatMessage): void {
  parsedCards.delete(message);
}

/** Whispers a new card to the GMs, under this id. Gives no message if another module cancelled it. */
export async function postCard(id: string, { card, kind }: KnownCard): Promise<ChatMessage | undefined> {
  const view = kind.view(card);
  const html = await drawCard(card, view);
  await pauseIfDue();
  return whisperToGms(id, t("Card.Speaker", { title: view.title }), html, { card });
}

/** Stores and redraws a card that has changed. */
export async function updateCard(message: ChatMessage, { card, kind }: KnownCard): Promise<void> {
  await rewriteWhisper(message, await drawCard(card, kind.view(card)), { card });
}

/** Fires the hook for a card's ruling. `isNews` is false where the GM has only changed it. */
export function announce(messageId: string, { card, kind }: KnownCard, isNews = false): void {
  const posted: Posted = { messageId, sceneId: card.sceneId };
  const results = { [card.kind]: kind.result(card), ...(isNews && kind.alsoAnnounces?.(card)) };
  for (const [name, result] of Object.entries(results)) {
    Hooks.callAll(`earshot.${name}` as "earshot.noise", structuredClone({ ...posted, ...result }) as never);
  }
}
