import { outcomeOfMoves, type MoveOutcome } from "../../engine/knowledge/move-outcome";
import { knownOn } from "../../engine/knowledge/state";
import type { Snapshot } from "../../engine/perception/snapshot";
import { knowledge } from "../../foundry/knowledge";
import { travelledPaths, type Movement } from "../../foundry/movement";
import { fighterIds } from "../../foundry/sides";
import { memberOf } from "../../foundry/snapshot";
import { moveIdOf, overheardMoves, stagingReason } from "../contact/footsteps";

// Every GM's tab notes the last move for itself, and nothing is worked out until the panel asks.

type Skipped = NonNullable<ReturnType<typeof stagingReason>> | "bystander";

interface NotedMove {
  token: TokenDocument;
  movement: Movement;
  skipped: Skipped | null;
}

export interface LastMove {
  names: string[];
  outcome: MoveOutcome | { kind: Skipped | "jumped" | "fighting" };
}

let noted: NotedMove[] = [];
/** Who was in a fight at the time. One may have begun or ended since. */
let fighting = new Set<string>();
let isGathering = false;

/** Notes a move. Tokens that are moved together count as one. */
export function noteMove(token: TokenDocument, movement: Movement, user: User): void {
  if (!game.user.isGM) return;
  if (!isGathering) {
    noted = [];
    fighting = fighterIds(token.parent!);
    isGathering = true;
    queueMicrotask(() => (isGathering = false));
  }
  const member = memberOf(token);
  noted.push({ token, movement, skipped: member ? stagingReason(member, user) : "bystander" });
}

function outcomeOf(scene: Scene, snapshot: Snapshot, moves: readonly NotedMove[]): LastMove["outcome"] {
  const played = moves.filter(({ skipped }) => !skipped);
  if (played.length === 0) return { kind: moves[0]!.skipped! };
  const walked = played
    .map(({ token, movement }) => ({ token, moveId: moveIdOf(movement), paths: travelledPaths(token, movement) }))
    .filter(({ paths }) => paths.length > 0);
  if (walked.length === 0) return { kind: "jumped" };
  const { located, others } = overheardMoves(snapshot, walked, fighting);
  if (located.length > 0) return outcomeOfMoves(snapshot, knownOn(knowledge(), scene.id), located, others);
  return { kind: walked.some(({ token }) => fighting.has(token.id!)) ? "fighting" : "bystander" };
}

/** Who moved last and what came of it; null unless that was on this scene. */
export function lastMoveOn(scene: Scene, snapshot: Snapshot): LastMove | null {
  const moves = noted.filter(({ token }) => token.parent === scene && scene.tokens.has(token.id!));
  if (moves.length === 0) return null;
  return { names: moves.map(({ token }) => token.name), outcome: outcomeOf(scene, snapshot, moves) };
}
