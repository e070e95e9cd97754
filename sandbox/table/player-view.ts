import { el } from "../apps/dom";
import { text } from "../client/i18n";
import { session } from "../client/session";
import { loadClient } from "../pages/frames";

const GM_INTERFACE = "body > :not(#practice-bar, #player-view, #tooltip)";

let frame: HTMLIFrameElement | undefined;

export function setTheme(theme: string): void {
  for (const body of [document.body, frame?.contentDocument?.body]) if (body) body.className = `game theme-${theme}`;
}

export function currentTheme(): string {
  return document.body.classList.contains("theme-light") ? "light" : "dark";
}

/** Covers the GM's view with a real second client for that player, or uncovers it. The GM stays connected. */
export async function viewAs(userId: string): Promise<void> {
  const isPlayer = userId !== session.userId;
  frame?.remove();
  frame = undefined;
  for (const element of document.querySelectorAll<HTMLElement>(`${GM_INTERFACE}, #practice-bar .for-gm`))
    element.inert = isPlayer;
  if (!isPlayer) return;
  frame = el("iframe", { id: "player-view", name: "player", title: text("Table.PlayerView") });
  const ready = loadClient(frame, session.hub, { userId, hasCanvas: true });
  document.body.append(frame);
  await ready;
  setTheme(currentTheme());
}
