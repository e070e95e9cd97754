import { combatantTokenIds, scenesOf } from "../foundry/combats";
import { requireGm } from "../foundry/failures";
import { now, readLedger, writeLedger } from "../foundry/ledger";
import { setStatus, surprisedStatusId } from "../foundry/surprised-status";
import { requireBoolean } from "../engine/rules/arguments";
import { RECENT_MS } from "../engine/perception/contact";
import { onEachScene, type TokenRef } from "./arguments";

const ROUND_GAME_SECONDS = 60;

/** Puts the Surprised status on tokens or takes it off, and notes whose it is to clear. */
export async function writeSurprised(scene: Scene, tokenIds: readonly string[], active: boolean): Promise<void> {
  const statusId = surprisedStatusId();
  const tokens = tokenIds.flatMap((id) => scene.tokens.get(id) ?? []);
  const surprised = active ? { statusId, since: now() } : null;
  await Promise.all([
    writeLedger(scene, { notes: tokenIds.map((id) => [id, { surprised }]) }),
    setStatus(tokens, statusId, active),
  ]);
}

/** Marks tokens as surprised, or unmarks them. Nobody's turn is skipped. */
export async function markSurprised(tokens?: TokenRef | readonly TokenRef[], surprised = true): Promise<void> {
  requireGm();
  requireBoolean("surprised", surprised);
  await onEachScene(tokens, (scene, tokenIds) => writeSurprised(scene, tokenIds, surprised));
}

function markedIds(scene: Scene): string[] {
  return [...readLedger(scene).notes].filter(([, note]) => note.surprised).map(([id]) => id);
}

/** Clears Earshot's marks from a combat's tokens, once its first round is over. */
export async function clearCombatMarks(combat: Combat): Promise<void> {
  for (const scene of scenesOf(combat)) {
    const ids = combatantTokenIds(scene, [combat]);
    await writeSurprised(
      scene,
      markedIds(scene).filter((id) => ids.has(id)),
      false,
    );
  }
}

/** Clears marks that no combat will: after a minute of game time or 10 real minutes. */
export async function clearStaleMarks(scene: Scene): Promise<void> {
  const { notes } = readLedger(scene);
  const { realMs, gameSeconds } = now();
  const stale = markedIds(scene).filter((id) => {
    const { since } = notes.get(id)!.surprised!;
    return realMs - since.realMs >= RECENT_MS || gameSeconds - since.gameSeconds >= ROUND_GAME_SECONDS;
  });
  if (stale.length === 0) return;
  const fighting = combatantTokenIds(scene);
  await writeSurprised(
    scene,
    stale.filter((id) => !fighting.has(id)),
    false,
  );
}

/** A linked actor outlives its token, and must not stay marked for ever. */
export async function clearDeletedMark(token: TokenDocument): Promise<void> {
  const mark = readLedger(token.parent!).notes.get(token.id!)?.surprised;
  if (mark && token.actorLink) await setStatus([token], mark.statusId, false);
}
