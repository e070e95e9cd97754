import { removeWhere, type Knowledge, type Occasion } from "./state";

/** These actors have lost the Surprised status, so there is nothing left to time. */
export function unmarked({ markTimers }: Knowledge, { actorUuids }: { actorUuids: string[] }): void {
  for (const timer of markTimers) removeWhere(timer.actorUuids, (uuid) => actorUuids.includes(uuid));
  removeWhere(markTimers, (timer) => timer.actorUuids.length === 0);
}

/** These actors have been given the Surprised status. */
export function marked(draft: Knowledge, { actorUuids }: { actorUuids: string[] }, { atSeconds }: Occasion): void {
  unmarked(draft, { actorUuids });
  draft.markTimers.push({ actorUuids, atSeconds, walkedFeet: {}, isDue: false });
}

/** A token has been created with the status on. It clears with its original's, or at once if that has cleared. */
export function markedTokenCopied(
  { markTimers }: Knowledge,
  { actorUuid, baseActorId, isSurelyOurs }: { actorUuid: string; baseActorId: string; isSurelyOurs: boolean },
  { atSeconds }: Occasion,
): void {
  // A token's own actor has a UUID that ends with its base actor's id.
  const original = markTimers.findLast(({ actorUuids }) => actorUuids.some((uuid) => uuid.endsWith(baseActorId)));
  if (original) original.actorUuids.push(actorUuid);
  else if (isSurelyOurs) markTimers.push({ actorUuids: [actorUuid], atSeconds, walkedFeet: {}, isDue: true });
}

/** Ends every mark but those on actors who are in some other combat. */
export function marksFallDue({ markTimers }: Knowledge, sparedUuids: readonly string[]): void {
  for (const timer of markTimers.filter(({ isDue }) => !isDue)) {
    const dueUuids = timer.actorUuids.filter((uuid) => !sparedUuids.includes(uuid));
    removeWhere(timer.actorUuids, (uuid) => dueUuids.includes(uuid));
    if (dueUuids.length > 0)
      markTimers.push({ actorUuids: dueUuids, atSeconds: timer.atSeconds, walkedFeet: {}, isDue: true });
  }
  removeWhere(markTimers, (timer) => timer.actorUuids.length === 0);
}
