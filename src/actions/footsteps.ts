import type { ContactEntry } from "../cards/card";
import { cardBase, recentCards } from "../cards/messages";
import { combatantTokenIds } from "../foundry/combats";
import { liveContacts, now, readLedger, writeLedger } from "../foundry/ledger";
import { travelledPaths, type Movement } from "../foundry/movement";
import { inTurn } from "../foundry/queue";
import { isFollowed, isMeasurable, surveyScene } from "../foundry/scene-survey";
import { isSwitchedOn } from "../foundry/settings";
import { contactKey } from "../survey/contact";
import type { Move } from "../survey/perception";
import { isNewlyPlaced } from "../survey/readiness";
import type { Spot } from "../survey/stage";
import { trackMoves, type Tracking } from "../survey/track-moves";
import { publish, republish } from "./results";
import { rollMissingSneaks } from "./sneak";
import { clearStaleMarks } from "./surprised";

interface PendingMove {
  token: TokenDocument;
  paths: Spot[][];
  byGm: boolean;
  whilePaused: boolean;
}

const pending = new Map<Scene, PendingMove[]>();

async function track(scene: Scene, batch: readonly PendingMove[]): Promise<Tracking> {
  await rollMissingSneaks(scene, [...new Set(batch.map(({ token }) => token))]);
  const { stage, creatures } = surveyScene(scene);
  const moment = now();
  const moves = batch.flatMap(({ token, paths, byGm, whilePaused }): Move[] => {
    const mover = creatures.find(({ id }) => id === token.id);
    // The GM is setting the stage, not playing the monsters.
    if (!mover || (mover.side === "foes" && byGm && (whilePaused || isNewlyPlaced(mover, moment)))) return [];
    return paths.map((path) => ({ mover, path: path.map(stage.locate) }));
  });
  const tracking = trackMoves(stage, creatures, moves, liveContacts(scene), moment);
  await writeLedger(scene, {
    contacts: tracking.contacts,
    notes: tracking.alerted.map(({ tokenId }) => [tokenId, { attention: { state: "alert", since: moment } }]),
    partyHasMoved: !readLedger(scene).partyHasMoved && moves.some(({ mover }) => mover.side === "party"),
  });
  return tracking;
}

/** Writes later developments into the entries that they concern. Returns whether there were any. */
function amend(
  entries: readonly ContactEntry[],
  { sharpened, alerted }: Pick<Tracking, "sharpened" | "alerted">,
): boolean {
  return entries
    .map((entry) => {
      const sharper = sharpened.find(({ key }) => key === entry.key);
      const alertedIds = alerted.filter(({ key }) => key === entry.key).map(({ tokenId }) => tokenId);
      Object.assign(entry, sharper, { alertedIds: [...new Set([...entry.alertedIds, ...alertedIds])] });
      return sharper !== undefined || alertedIds.length > 0;
    })
    .includes(true);
}

/** A contact has one card. What follows from it is written into that card, not posted. */
async function amendPosted(
  scene: Scene,
  developments: Pick<Tracking, "sharpened" | "alerted">,
  freshKeys: Set<string>,
): Promise<void> {
  const keys = new Set(
    [...developments.sharpened, ...developments.alerted].map(({ key }) => key).filter((key) => !freshKeys.has(key)),
  );
  if (keys.size === 0) return;
  for (const { message, card: stored } of recentCards("contact")) {
    if (stored.sceneId !== scene.id || !stored.entries.some(({ key }) => keys.has(key))) continue;
    const card = structuredClone(stored);
    if (
      amend(
        card.entries.filter(({ key }) => keys.delete(key)),
        developments,
      )
    )
      await republish({ message, card });
  }
}

/** Moves that arrive while the first is being written belong to the same group move, and share its card. */
async function settle(scene: Scene): Promise<void> {
  const trackings: Tracking[] = [];
  try {
    const waiting = pending.get(scene)!;
    while (waiting.length > 0 && game.scenes.has(scene.id!)) trackings.push(await track(scene, waiting.splice(0)));
  } finally {
    pending.delete(scene);
  }
  await clearStaleMarks(scene);
  if (!isSwitchedOn("reportMoves") || !game.scenes.has(scene.id!)) return;

  const contacts = new Map(
    trackings.flatMap((tracking) => tracking.contacts).map((contact) => [contactKey(contact), contact]),
  );
  const entries = trackings
    .flatMap(({ notices }) => notices)
    .map((notice): ContactEntry => {
      const { foeIds, partyId } = contacts.get(notice.key)!;
      return { ...notice, foeIds, partyId, attention: null, alertedIds: [], checked: false, dismissed: false };
    });
  const developments = {
    sharpened: trackings.flatMap(({ sharpened }) => sharpened).reverse(),
    alerted: trackings.flatMap(({ alerted }) => alerted),
  };
  amend(entries, developments);
  await amendPosted(scene, developments, new Set(entries.map(({ key }) => key)));
  if (entries.length > 0) await publish({ ...cardBase(scene), kind: "contact", entries });
}

/** Tests who hears and sees a move. A combatant's footsteps are lost in the fight. */
export async function followMove(token: TokenDocument, movement: Movement, user: User): Promise<void> {
  const scene = token.parent!;
  if (!isFollowed(scene) || !isMeasurable(scene) || combatantTokenIds(scene).has(token.id!)) return;
  const move = { token, paths: travelledPaths(token, movement), byGm: user.isGM, whilePaused: game.paused };
  if (move.paths.length === 0) return;
  if (pending.has(scene)) return void pending.get(scene)!.push(move);
  pending.set(scene, [move]);
  await inTurn(() => settle(scene));
}
