import { patiently } from "./queue";
import { flagData, flagsOf, unseen } from "./stored";

// Hooks fire in every tab of every user. One tab, the referee, acts on them: of the active GM's tabs,
// the one named in that user's flags. Every tab sees the flag change at the same point among the events.

/** This tab's name, from when it first takes the seat. */
let tabId: string | undefined;
let claim: Promise<unknown> | null = null;

function holdsSeat(): boolean {
  return tabId !== undefined && flagsOf(game.user).tab === tabId;
}

/** Whether this tab does the automatic work. */
export function isReferee(): boolean {
  return game.ready && game.user.isActiveGM && holdsSeat();
}

/** Makes this the tab that acts for its GM. It writes only if another had the seat. */
export async function takeSeat(): Promise<void> {
  if (!game.user.isGM || holdsSeat()) return;
  tabId ??= foundry.utils.randomID();
  claim ??= patiently(game.user.update(flagData({ tab: tabId }), unseen())).finally(() => (claim = null));
  await claim;
}

/** Frees the seat for the GM's other tab, as this one closes. */
export async function leaveSeat(): Promise<void> {
  if (!holdsSeat()) return;
  tabId = undefined;
  await game.user.update(flagData({ tab: null }), unseen());
}

/** Whether another tab of this GM has just freed the seat. */
export function isSeatFree(): boolean {
  return game.user.isGM && tabId !== undefined && !flagsOf(game.user).tab;
}
