import { requireBoolean } from "../../engine/rules/arguments";
import { someTokensFrom, type TokenRefs } from "../../foundry/arguments";
import { requireGm } from "../../foundry/failures";
import { knowledge, record, whenStored } from "../../foundry/knowledge";
import { isReferee } from "../../foundry/referee";
import { actorsOf, OWN_STATUS_ID, setSurprised, surprisedStatusId } from "../../foundry/statuses";
import { documentAt } from "../../foundry/uuids";

// The Surprised status on an actor is the only record that it is marked. The knowledge holds when to take it off.

function uuidsOf(actors: readonly Actor[]): string[] {
  return actors.map(({ uuid }) => uuid);
}

function isTimed({ uuid }: Actor): boolean {
  return knowledge().markTimers.some(({ actorUuids }) => actorUuids.includes(uuid));
}

/** Whether every one of these tokens that can bear the mark does. */
export function areMarked(tokens: readonly TokenDocument[]): boolean {
  const actors = actorsOf(tokens);
  return actors.length > 0 && actors.every(({ statuses }) => statuses.has(surprisedStatusId()));
}

async function markActors(actors: readonly Actor[], active: boolean): Promise<void> {
  // A timer is begun first and ended last, so that no mark is ever left without one.
  if (active) record("marked", { actorUuids: uuidsOf(actors) });
  await setSurprised(actors, active);
  if (!active) record("unmarked", { actorUuids: uuidsOf(actors) });
}

/** Puts the Surprised status on tokens, or takes it off. */
export function markTokens(tokens: readonly TokenDocument[], active: boolean): Promise<void> {
  return markActors(actorsOf(tokens), active);
}

/** Takes off the marks that Earshot put on, and leaves any that the GM put on by hand. */
export function unmarkOurs(tokens: readonly TokenDocument[]): Promise<void> {
  return markActors(actorsOf(tokens).filter(isTimed), false);
}

/** Marks tokens as surprised, or unmarks them. Nobody's turn is skipped. */
export async function markSurprised(tokens?: TokenRefs, surprised = true): Promise<void> {
  requireGm();
  requireBoolean("surprised", surprised);
  await markTokens(someTokensFrom("tokens", tokens), surprised);
  await whenStored();
}

const clearingUuids = new Set<string>();

/** Clears the marks whose time has come, wherever their tokens have gone. */
export async function clearDueMarks(): Promise<void> {
  if (!isReferee()) return;
  const actorUuids = knowledge()
    .markTimers.flatMap((timer) => (timer.isDue ? timer.actorUuids : []))
    .filter((uuid) => !clearingUuids.has(uuid));
  if (actorUuids.length === 0) return;
  for (const uuid of actorUuids) clearingUuids.add(uuid);
  try {
    await setSurprised(
      actorUuids.map(documentAt).filter((actor) => actor instanceof foundry.documents.Actor),
      false,
    );
    record("unmarked", { actorUuids });
  } finally {
    for (const uuid of actorUuids) clearingUuids.delete(uuid);
  }
}

/** A copy of an unlinked token, as a paste or the stairs make, has its own copy of the mark. */
export function timeCopiedMark(token: TokenDocument): void {
  const { actor, actorId, actorLink } = token;
  if (actorLink || !actor || !actorId || !areMarked([token])) return;
  // The system's own status may be the GM's doing.
  const isSurelyOurs = surprisedStatusId() === OWN_STATUS_ID;
  record("markedTokenCopied", { actorUuid: actor.uuid, baseActorId: actorId, isSurelyOurs });
}

/** A linked actor outlives its last token, and has then left play. */
export async function unmarkDeparted(tokens: readonly TokenDocument[]): Promise<void> {
  const hasToken = (actorId: string | null): boolean =>
    game.scenes.some((scene) => scene.tokens.some((token) => token.actorLink && token.actorId === actorId));
  await unmarkOurs(
    tokens.filter(({ actor, actorId, actorLink }) => actorLink && actor && isTimed(actor) && !hasToken(actorId)),
  );
}
