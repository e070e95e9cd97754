import { expect } from "vitest";
import type { Client } from "./harness";

/** What each card shows before anything is unfolded. The height is the whole message's, header and all. */
export function measureCards(gm: Client) {
  return gm.read(() =>
    [...document.querySelectorAll<HTMLElement>(".chat-message:has(.earshot-card)")].map((message) => {
      const card = message.querySelector<HTMLElement>(".earshot-card")!;
      card.querySelector("details")?.removeAttribute("open");
      const controls = [...card.querySelectorAll("button, summary, select, input, a")];
      return {
        text: card.innerText.replace(/\s+/g, " "),
        words: card.innerText.trim().split(/\s+/).length,
        controls: controls.filter((control) => control.checkVisibility()).length,
        heightPixels: message.offsetHeight,
        bytes: new Blob([game.messages.get(message.dataset.messageId).content]).size,
      };
    }),
  );
}

/** Fails unless every card can be read in three seconds. */
export async function expectCardsToFit(gm: Client): Promise<void> {
  const cards = await measureCards(gm);
  expect(cards.length).toBeGreaterThan(0);
  const tooBig = cards.filter(
    ({ words, controls, heightPixels, bytes }) => words > 60 || controls > 6 || heightPixels > 300 || bytes > 20_000,
  );
  expect(tooBig).toEqual([]);
}
