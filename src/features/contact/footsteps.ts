import { isOpenDoor } from "../../engine/acoustics/walls";
import type { Walked } from "../../engine/knowledge/moves";
import { NOTHING_OBSERVED, observeMoves, type Observations } from "../../engine/knowledge/observe-moves";
import { isCovered } from "../../engine/knowledge/standing-roll";
import { knownOn } from "../../engine/knowledge/state";
import { lowest } from "../../engine/map/distance";
import type { Position } from "../../engine/map/scene-map";
import type { Creature, Member } from "../../engine/perception/creature";
import type { Snapshot } from "../../engine/perception/snapshot";
import type { Move } from "../../engine/perception/walk";
import type { Side } from "../../engine/rules/sides";
import { byScene } from "../../foundry/arguments";
import { alone } from "../../foundry/failures";
import { knowledge, record } from "../../foundry/knowledge";
import { pathFeet, travelledPaths, type Movement } from "../../foundry/movement";
import { batched, hurryRulings } from "../../foundry/queue";
import { centreOf } from "../../foundry/scene-map";
import { isSwitchedOn } from "../../foundry/settings";
import { fighterIds, isFightOn } from "../../foundry/sides";
import { isFollowed, isMeasurable, memberOf, snapshotOf } from "../../foundry/snapshot";
import { gaitData } from "../../foundry/token-flags";
import { rollSneaks } from "../sneak/sneak";

interface TokenMove {
  token: TokenDocument;
  member: Member;
  moveId: string;
  paths: Position[][];
}

/** Moves as the rules take them, and those who could notice them. Creatures in a fight are left out of both. */
export function overheardMoves(
  { map, creatures }: Snapshot,
  moves: readonly Omit<TokenMove, "member">[],
  fighting: ReadonlySet<string>,
): { located: (Move & { moveId: string })[]; others: Creature[] } {
  const movesById = new Map(moves.map((move) => [move.token.id, move]));
  const movers = creatures.filter(({ id }) => movesById.has(id) && !fighting.has(id));
  const located = movers.flatMap((mover) => {
    const { moveId, paths } = movesById.get(mover.id)!;
    return paths.map((path) => ({ mover, moveId, path: path.map(map.locate) }));
  });
  // Foes who are already fighting have no first contact left to make.
  return { located, others: creatures.filter(({ id, side }) => side === "party" || !fighting.has(id)) };
}

function observe(scene: Scene, moves: readonly TokenMove[], fighting: ReadonlySet<string>): Observations {
  const snapshot = snapshotOf(scene);
  const { located, others } = overheardMoves(snapshot, moves, fighting);
  return observeMoves(snapshot, knownOn(knowledge(), scene.id), located, others);
}

/** A creature that walks has stopped keeping still or sitting watch. */
function rise(scene: Scene, moves: readonly TokenMove[]): unknown {
  const risen = moves.filter(({ member }) => member.gait === "still" || member.gait === "watch");
  const updates = risen.map(({ token }) => ({ _id: token.id, ...gaitData("normal") }));
  return updates.length > 0 && scene.updateEmbeddedDocuments("Token", updates);
}

async function ruleOnMoves(scene: Scene, moves: readonly TokenMove[]): Promise<void> {
  const fighting = fighterIds(scene);
  const overheard =
    isFollowed(scene) && isMeasurable(scene) ? moves.filter(({ token }) => !fighting.has(token.id!)) : [];
  await rollSneaks(
    overheard.map(({ token }) => token),
    "needed",
  );
  const walks = moves.map(({ token, member: { creatureId, side }, moveId, paths }): Walked => {
    const feet = paths.reduce((sum, path) => sum + pathFeet(scene, path), 0);
    return { tokenId: token.id!, creatureId, side, moveId, feet };
  });
  record("moved", {
    sceneId: scene.id!,
    walks,
    observations:
      overheard.length > 0 ? alone(() => observe(scene, overheard, fighting), NOTHING_OBSERVED) : NOTHING_OBSERVED,
    isFightOn: knowledge().markTimers.length > 0 && isFightOn(),
    isReported: isSwitchedOn("reportMoves"),
  });
  alone(() => rise(scene, overheard), null);
}

/** Tokens moved together are ruled on together, and share a card. */
const queueMove = batched(async (moves: TokenMove[]) => {
  for (const scene of byScene(moves.map(({ token }) => token)).keys()) {
    await ruleOnMoves(
      scene,
      moves.filter(({ token }) => token.parent === scene),
    );
  }
});

/** Why a GM's move of a foe is setting the stage, and not playing the monsters; null if it is play. */
export function stagingReason({ id, side }: Member, user: User): "paused" | "placing" | null {
  if (side !== "foes" || !user.isGM) return null;
  if (game.paused) return "paused";
  return isCovered(knowledge(), id!) ? "placing" : null;
}

/** The id that all the parts of one drag share. */
export function moveIdOf({ chain, id }: Movement): string {
  return chain[0] ?? id;
}

/** Tests who hears and sees a move. */
export function followMove(token: TokenDocument, movement: Movement, user: User): unknown {
  const member = memberOf(token);
  if (!member || stagingReason(member, user)) return;
  const paths = travelledPaths(token, movement);
  if (paths.length === 0) return;
  const ruling = queueMove({ token, member, paths, moveId: moveIdOf(movement) });
  // Its player may open a door the next instant, and the move must be ruled on with it shut.
  hurryRulings();
  return ruling;
}

/** A player opens doors for the party. The GM opens them for whoever stands nearest. */
function openerOf(wall: WallDocument, userId: string): Side {
  if (!game.users.get(userId)?.isGM) return "party";
  const [x0, y0, x1, y1] = wall.c;
  const nearest = lowest(
    wall.parent!.tokens.filter((token) => memberOf(token) !== null),
    (token) => {
      const { x, y } = centreOf(token);
      return Math.hypot(x - (x0 + x1) / 2, y - (y0 + y1) / 2);
    },
  );
  return nearest ? memberOf(nearest)!.side : "party";
}

/** Notes a door opening or shutting. */
export function followDoor(wall: WallDocument, userId: string): void {
  const door = { sceneId: wall.parent!.id!, doorId: wall.id! };
  if (isOpenDoor(wall)) record("doorOpened", { ...door, side: openerOf(wall, userId) });
  else record("doorShut", door);
}
