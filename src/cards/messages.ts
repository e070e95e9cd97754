import { rewriteWhisper, whisperToGms } from "../foundry/chat";
import { t } from "../foundry/language";
import { unitsOf } from "../foundry/scene-map";
import { flagsOf, FORMAT_VERSION, isRecord } from "../foundry/stored";
import { render } from "../foundry/templates";
import type { Card } from "./card";
import { contactView } from "./contact-view";
import { encounterView } from "./encounter-view";
import { listenView } from "./listen-view";
import { noiseView } from "./noise-view";
import { sneakView } from "./sneak-view";
import type { CardView } from "./view";

/** A card and the message that holds it. */
export interface Posted<T extends Card = Card> {
  message: ChatMessage;
  card: T;
}

/** How far back a card is looked for. A long campaign's log holds tens of thousands. */
const MAX_MESSAGES_SEARCHED = 500;

function viewOf(card: Card): CardView {
  switch (card.kind) {
    case "encounter":
      return encounterView(card);
    case "contact":
      return contactView(card);
    case "noise":
      return noiseView(card);
    case "listen":
      return listenView(card);
    case "sneak":
      return sneakView(card);
  }
}

function draw(card: Card, view: CardView): Promise<string> {
  const { unknown } = card.units;
  const unitsNote =
    unknown === undefined ? [] : [unknown ? t("Length.Unknown", { units: unknown }) : t("Length.Unset")];
  return render("card", {
    ...view,
    kind: card.kind,
    sections: view.sections.filter(({ rows }) => rows.length > 0),
    notes: [...(view.notes ?? []), ...unitsNote],
  });
}

/** The fields that every new card has. */
export function cardBase(scene: Scene | null): Pick<Card, "sceneId" | "units" | "atMs" | "shared"> {
  return { sceneId: scene?.id ?? null, units: unitsOf(scene), atMs: Date.now(), shared: null };
}

/** Whispers a card to the GMs. Returns its message's id, or null if another module cancelled it. */
export async function postCard(card: Card): Promise<string | null> {
  const view = viewOf(card);
  const message = await whisperToGms(t("Card.Speaker", { title: view.title }), await draw(card, view), { card });
  return message?.id ?? null;
}

/** Stores and redraws a card that has changed. */
export async function updateCard({ message, card }: Posted): Promise<void> {
  await rewriteWhisper(message, await draw(card, viewOf(card)), { card });
}

const whole = new WeakSet<object>();

/** A card that can be drawn has all the facts that its buttons and later rulings read. */
function isWhole(card: object): card is Card {
  try {
    return whole.has(card) || Boolean(viewOf(card as Card).title && whole.add(card));
  } catch {
    return false;
  }
}

/** A message's card, not to be changed in place. A player can write any flags, so only a GM's messages count. */
export function cardOf(message: ChatMessage): Card | null {
  const { version, card } = flagsOf(message);
  if (version !== FORMAT_VERSION || !isRecord(card)) return null;
  return message.author?.isGM && isWhole(card) ? card : null;
}

/** The latest cards of a kind, newest first. */
export function recentCards<Kind extends Card["kind"]>(kind: Kind): Posted<Extract<Card, { kind: Kind }>>[] {
  return game.messages.contents
    .slice(-MAX_MESSAGES_SEARCHED)
    .map((message) => ({ message, card: cardOf(message) }))
    .filter((posted): posted is typeof posted & { card: Extract<Card, { kind: Kind }> } => posted.card?.kind === kind)
    .reverse();
}
