import { onButtons } from "../../foundry/elements";
import { Refusal, requireGm, unprompted } from "../../foundry/failures";
import { flagsOf, FORMAT_VERSION } from "../../foundry/stored";
import { drawCard } from "./draw";
import type { Card, CardAction, CardKind, Press } from "./kind";
import { announce, cardOf, inChatOrder, updateCard } from "./messages";
import { sharedActions } from "./shared-actions";

/** The cards on screen. Foundry may render one message many times. */
const shownCards = new Map<Element, ChatMessage>();

/** For each, the buttons in view that show something which can change off the card. Most cards have none. */
const liveButtons = new WeakMap<Element, HTMLElement[]>();

/** The cards whose details are open. Each press redraws its card, which would fold them again. */
const unfoldedIds = new Set<string>();

function actionsOf(kind: CardKind<Card>): Record<string, CardAction<Card> | undefined> {
  return { ...sharedActions(kind), ...kind.actions };
}

function pressOf(message: ChatMessage, { index = "0", value = "" }: DOMStringMap): Press {
  return { cardId: message.id!, index: Number(index), value };
}

async function pressButton(message: ChatMessage, data: DOMStringMap): Promise<void> {
  requireGm();
  await inChatOrder(async () => {
    const known = cardOf(message);
    const action = known && actionsOf(known.kind)[data.earshotAction ?? ""];
    if (!known || !action) throw new Refusal("Error.UnreadableCard");
    const changed = { kind: known.kind, card: structuredClone(known.card) };
    await action.run(changed.card, pressOf(message, data));
    if (JSON.stringify(changed.card) !== JSON.stringify(known.card)) await updateCard(message, changed);
    if (action.changesRuling) announce(message.id!, changed);
  });
  refreshButtons();
}

function findLiveButtons(element: Element, message: ChatMessage): void {
  const known = game.user.isGM && cardOf(message);
  const actions = known ? actionsOf(known.kind) : {};
  const live = [...element.querySelectorAll<HTMLElement>("button[data-earshot-action]")].filter(
    (button) => actions[button.dataset.earshotAction!]?.isPressed && !button.closest("details:not([open])"),
  );
  liveButtons.set(element, live);
}

function showPressed(element: Element, message: ChatMessage): void {
  const buttons = liveButtons.get(element)!;
  const known = buttons.length > 0 && cardOf(message);
  if (!known) return;
  const actions = actionsOf(known.kind);
  for (const button of buttons) {
    const isPressed = actions[button.dataset.earshotAction!]!.isPressed!(known.card, pressOf(message, button.dataset));
    button.setAttribute("aria-pressed", String(isPressed));
  }
}

let refreshTimer: number | undefined;

const refreshNow = unprompted(() => {
  refreshTimer = undefined;
  for (const [element, message] of shownCards) {
    if (element.isConnected) showPressed(element, message);
    else shownCards.delete(element);
  }
});

/** Call when statuses or the knowledge change: buttons such as Mark follow the tokens, not the card. */
export function refreshButtons(): void {
  if (shownCards.size > 0) refreshTimer ??= window.setTimeout(refreshNow);
}

function bind(message: ChatMessage, element: Element): void {
  shownCards.set(element, message);
  onButtons(element, message.id!, (data) => pressButton(message, data));
  const details = element.querySelector("details");
  if (details) details.open = unfoldedIds.has(message.id!);
  details?.addEventListener("toggle", () => {
    unfoldedIds[details.open ? "add" : "delete"](message.id!);
    findLiveButtons(element, message);
    refreshButtons();
  });
  findLiveButtons(element, message);
  showPressed(element, message);
}

/** Brings a card's buttons to life. One of an earlier format is drawn afresh from what it stores. */
export async function bindCardButtons(message: ChatMessage, root: HTMLElement): Promise<void> {
  const element = root.querySelector(".earshot-card");
  if (!element || shownCards.has(element)) return;
  const earlier = flagsOf(message).version !== FORMAT_VERSION && cardOf(message);
  if (!earlier) return bind(message, element);
  element.outerHTML = await drawCard(earlier.card, earlier.kind.view(earlier.card));
  bind(message, root.querySelector(".earshot-card")!);
}
