import { plainPosition } from "../../engine/map/scene-map";
import { isAwake } from "../../engine/perception/creature";
import type { DoorResult, Posted } from "../../engine/results";
import { passes } from "../../engine/rules/skill";
import { someTokensFrom, type TokenRef } from "../../foundry/arguments";
import { rollSkill } from "../../foundry/dice";
import { doorInReach } from "../../foundry/doors";
import { Refusal, requireGm } from "../../foundry/failures";
import { record } from "../../foundry/knowledge";
import { inTurn, patiently, ruleInSlices } from "../../foundry/queue";
import { currentRuleset } from "../../foundry/settings";
import { isMeasurable, snapshotInSteps, snapshotOf } from "../../foundry/snapshot";
import type { NewCard } from "../cards/kind";
import { postedResult } from "../cards/posted";
import { doorResult, type DoorCard } from "./card";
import { hearFailure, swingDoor } from "./consequences";

/** Whether a token stands at a shut door. */
export function isAtShutDoor(token: TokenDocument): boolean {
  const scene = token.parent!;
  if (!isMeasurable(scene)) return false;
  const { map, creatures } = snapshotOf(scene);
  const creature = creatures.find(({ id }) => id === token.id);
  return !!creature && isAwake(creature) && doorInReach(scene, map, creature) !== null;
}

async function tryDoor(token: TokenDocument): Promise<{ cardId: string; card: NewCard<DoorCard> }> {
  const scene = token.parent!;
  const { map, creatures } = await ruleInSlices(snapshotInSteps(scene));
  const forcer = creatures.find(({ id }) => id === token.id);
  if (!forcer || !isAwake(forcer)) throw new Refusal("Error.CannotForce", { name: token.name });
  const door = doorInReach(scene, map, forcer);
  if (!door) throw new Refusal("Error.NoDoor", { name: token.name });
  const { id, name, side, sheet, position } = forcer;
  const card: NewCard<DoorCard> = {
    kind: "door",
    sceneId: scene.id,
    forcer: { id, name, side, position: plainPosition(position) },
    strength: sheet.strength ?? null,
    isSheetChance: sheet.openDoors !== undefined,
    doorId: door.id!,
    wasLocked: door.ds === CONST.WALL_DOOR_STATES.LOCKED,
    skill: await rollSkill(currentRuleset().forceDoor(sheet)),
    noise: null,
  };
  const failure = passes(card.skill) ? null : await ruleInSlices(hearFailure(card));
  card.noise = failure?.outcome ?? null;
  return { card, cardId: record("doorForced", { sceneId: scene.id!, side, noise: failure?.effects ?? null, card }) };
}

/** Has a token put its shoulder to the nearest shut door. Success opens it, and failure is heard. */
export async function forceDoor(tokenRef?: TokenRef): Promise<DoorResult & Posted> {
  requireGm();
  const token = someTokensFrom("token", tokenRef)[0]!;
  const { cardId, card } = await inTurn(() => tryDoor(token));
  if (passes(card.skill)) await patiently(swingDoor(card, true));
  return postedResult(cardId, card.sceneId, doorResult(card));
}
