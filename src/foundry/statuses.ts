import { conditionsNamed } from "../systems/conditions";
import { addStatusEffect } from "./generation";
import { fullKey } from "./language";

const SYSTEM_STATUS_ID = "surprised";
export const OWN_STATUS_ID = "earshot-surprised";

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

/** The actors of these tokens, each once however many tokens share it. */
export function actorsOf(tokens: readonly TokenDocument[]): Actor[] {
  return [...new Set(tokens.flatMap((token) => token.actor ?? []))];
}

/** Puts Surprised on actors, or takes it off. */
export async function setSurprised(actors: readonly Actor[], active: boolean): Promise<void> {
  await Promise.all(actors.map((actor) => actor.toggleStatusEffect(surprisedStatusId(), { active })));
}

/** Takes off whichever statuses put these actors to sleep. */
export async function removeSleep(actors: readonly Actor[]): Promise<void> {
  const isSleep = (statusId: string): boolean => isKnown(statusId) && conditionsNamed([statusId]).includes("asleep");
  await Promise.all(
    actors.flatMap((actor) =>
      [...actor.statuses].filter(isSleep).map((id) => actor.toggleStatusEffect(id, { active: false })),
    ),
  );
}
