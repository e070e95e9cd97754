import { addStatusEffect } from "./generation";
import { fullKey } from "./language";

const SYSTEM_STATUS_ID = "surprised";
const OWN_STATUS_ID = "earshot-surprised";

function isKnown(statusId: string): boolean {
  return Object.values(CONFIG.statusEffects).some(({ id }) => id === statusId);
}

/** The system's own Surprised status where it lists one, else Earshot's. */
export function surprisedStatusId(): string {
  return isKnown(SYSTEM_STATUS_ID) ? SYSTEM_STATUS_ID : OWN_STATUS_ID;
}

/** Call at `setup`: some systems rebuild the list before then. */
export function registerSurprisedStatus(): void {
  if (!isKnown(SYSTEM_STATUS_ID))
    addStatusEffect({ id: OWN_STATUS_ID, name: fullKey("Status.Surprised"), img: "icons/svg/daze.svg" });
}

/** Sets or clears the status on each actor once, however many tokens share it. */
export async function setStatus(tokens: readonly TokenDocument[], statusId: string, active: boolean): Promise<void> {
  if (!isKnown(statusId)) return;
  const actors = new Set(tokens.flatMap((token) => token.actor ?? []));
  await Promise.all([...actors].map((actor) => actor.toggleStatusEffect(statusId, { active })));
}
