import type { ContactEntry } from "../cards/card";
import { cardBase, recentCards } from "../cards/messages";
import { combatantTokenIds } from "../foundry/combats";
import { liveContacts, now, readLedger, writeLedger } from "../foundry/ledger";
import { travelledPaths, type Movement } from "../foundry/movement";
import { inTurn } from "../foundry/queue";
import { isFollowed, isMeasurable, snapshotOf } from "../foundry/snapshot";
import { isSwitchedOn } from "../foundry/settings";
import { gaitData } from "../foundry/token-flags";
import type { Move } from "../engine/perception/perception";
import { isNewlyPlaced } from "../engine/perception/readiness";
import type { Position } from "../engine/map/scene-map";
import { trackMoves, type Tracking } from "../engine/perception/track-moves";
import { attentionNotes } from "./attention";
import { publish, republish } from "./results";
import { rollMissingSneaks } from "./sneak";
import { clearStaleMarks } from "./surprised";

interface PendingMove {
  token: TokenDocument;
  paths: Position[][];
  byGm: boolean;
  whilePaused: boolean;
}

const pending = new Map<Scene, PendingMove[]>();

async function track(scene: Scene, batch: readonly PendingMove[]): Promise<Tracking> {
  await rollMissingSneaks(scene, [...new Set(batch.map(({ token }) => token))]);
  const { map, creatures } = snapshotOf(scene);
  const moment = now();
  const moves = batch.flatMap(({ token, paths, byGm, whilePaused }): Move[] => {
    const mover = creatures.find(({ id }) => id === token.id);
    // The GM is setting the stage, not playing the monsters.
    if (!mover || (mover.side === "foes" && byGm && (whilePaused || isNewlyPlaced(mover, moment)))) return [];
    return paths.map((path) => ({ mover, path: path.map(map.locate) }));
  });
  // Foes who are already fighting have no first contact left to make.
  const fighting = combatantTokenIds(scene);
  const present = creatures.filter(({ id, side }) => side === "party" || !fighting.has(id));
  const tracking = trackMoves(map, present, moves, liveContacts(scene), moment);
  // A creature that walks has stopped keeping still or sitting watch.
  const risenIds = new Set(
    moves.filter(({ mover }) => mover.gait === "still" || mover.gait === "watch").map(({ mover }) => mover.id),
  );
  await Promise.all([
    writeLedger(scene, {
      contacts: tracking.contacts,
      notes: attentionNotes(
        scene,
        tracking.alerted.map(({ tokenId }) => tokenId),
        "alert",
      ),
      partyHasMoved: !readLedger(scene).partyHasMoved && moves.some(({ mover }) => mover.side === "party"),
    }),
    risenIds.size > 0 &&
      scene.updateEmbeddedDocuments(
        "Token",
        [...risenIds].map((_id) => ({ _id, ...gaitData("normal") })),
      ),
  ]);
  return tracking;
}

/** Writes a contact's later developments into its entry. */
function amend(entry: ContactEntry, trackings: readonly Tracking[]): ContactEntry {
  const isOwn = ({ key }: { key: string }): boolean => key === entry.key;
  const alertedIds = trackings.flatMap(({ alerted }) => alerted.filter(isOwn).map(({ tokenId }) => tokenId));
  return Object.assign({ ...entry }, ...trackings.flatMap(({ sharpened }) => sharpened.filter(isOwn)), {
    alertedIds: [...new Set([...entry.alertedIds, ...alertedIds])],
  });
}

/** What follows from a contact goes onto its latest card, and is not posted. */
async function amendPosted(scene: Scene, trackings: readonly Tracking[]): Promise<void> {
  const keys = new Set(trackings.flatMap(({ sharpened, alerted }) => [...sharpened, ...alerted]).map(({ key }) => key));
  for (const { key } of trackings.flatMap(({ notices }) => notices)) keys.delete(key);
  if (keys.size === 0) return;
  for (const { message, card } of recentCards("contact")) {
    if (card.sceneId !== scene.id || !card.entries.some(({ key }) => keys.has(key))) continue;
    const entries = card.entries.map((entry) => (keys.delete(entry.key) ? amend(entry, trackings) : entry));
    await republish({ message, card: { ...card, entries } });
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

  await amendPosted(scene, trackings);
  const entries = trackings
    .flatMap(({ notices }) => notices)
    .map((notice) =>
      amend({ ...notice, attention: null, alertedIds: [], checked: false, dismissed: false }, trackings),
    );
  if (entries.length > 0) await publish({ ...cardBase(scene), kind: "contact", entries });
}

/** Whether Earshot listens for what a token does. A combatant's own noises are lost in the fight. */
export function isOverheard({ id, parent }: TokenDocument): boolean {
  return isFollowed(parent) && isMeasurable(parent!) && !combatantTokenIds(parent!).has(id!);
}

/** Tests who hears and sees a move. */
export async function followMove(token: TokenDocument, movement: Movement, user: User): Promise<void> {
  const scene = token.parent!;
  if (!isOverheard(token)) return;
  const move = { token, paths: travelledPaths(token, movement), byGm: user.isGM, whilePaused: game.paused };
  if (move.paths.length === 0) return;
  if (pending.has(scene)) return void pending.get(scene)!.push(move);
  pending.set(scene, [move]);
  await inTurn(() => settle(scene));
}
