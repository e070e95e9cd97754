import { pressCardButton } from "../actions/card-buttons";
import { onButtons } from "../foundry/elements";

const bound = new WeakSet<Element>();

/** Brings a card's buttons to life. Foundry may render one message many times. */
export function bindCardButtons(message: ChatMessage, element: HTMLElement): void {
  const card = element.querySelector(".earshot-card");
  if (!card || bound.has(card)) return;
  bound.add(card);
  onButtons(card, message.id!, ({ action = "", index = "0", value = "" }) =>
    pressCardButton(message, action, { index: Number(index), value }),
  );
}
