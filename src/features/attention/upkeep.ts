import { isDueSightTest } from "../../engine/knowledge/clock";
import { underWay } from "../../engine/knowledge/investigations";
import { isInSight } from "../../engine/knowledge/observe-moves";
import type { SceneKnowledge } from "../../engine/knowledge/state";
import { idsOf } from "../../engine/perception/snapshot";
import { MINUTE_SECONDS } from "../../engine/rules/time";
import { byScene } from "../../foundry/arguments";
import { alone } from "../../foundry/failures";
import { knowledge, record } from "../../foundry/knowledge";
import { batched } from "../../foundry/queue";
import { MAX_CACHED_SCENES } from "../../foundry/scene-cache";
import { combatOn, isFight, isFightOn } from "../../foundry/sides";
import { isMeasurable, snapshotOf } from "../../foundry/snapshot";

function latestContactSeconds({ contacts }: SceneKnowledge): number {
  return Math.max(...contacts.map(({ firstSeconds }) => firstSeconds));
}

/** Tokens left facing each other on a scene that play has long left must not have its map built every minute. */
function scenesInPlay(): SceneKnowledge[] {
  return knowledge()
    .scenes.filter(({ contacts }) => contacts.length > 0)
    .toReversed()
    .sort((a, b) => latestContactSeconds(b) - latestContactSeconds(a))
    .slice(0, MAX_CACHED_SCENES);
}

function inSightIds({ id, contacts }: SceneKnowledge): string[] {
  const scene = game.scenes.get(id);
  const due = contacts.filter((contact) => isDueSightTest(contact, game.time.worldTime));
  if (!scene || due.length === 0 || !isMeasurable(scene)) return [];
  const snapshot = snapshotOf(scene);
  return idsOf(due.filter((contact) => isInSight(snapshot, contact)));
}

/** Some systems move the clock at each round, and a calendar ticks through it. Neither is time on top of the round. */
function roundSceneIds(bySeconds: number): string[] {
  const seconds = Math.abs(bySeconds);
  const isRound = (scene: Scene): boolean => {
    const combat = combatOn(scene);
    // A whole minute in a combat that has been won and left open is the GM moving on.
    return !!combat && (isFight(combat) ? seconds <= MINUTE_SECONDS : seconds < MINUTE_SECONDS);
  };
  const walked = knowledge().scenes.filter((known) => underWay(known).length > 0);
  return idsOf(walked.flatMap(({ id }) => game.scenes.get(id) ?? []).filter(isRound));
}

/** Lets whatever has had its time end. `bySeconds` is how far the world's clock has just moved. */
export function passTime(bySeconds: number): void {
  record("clockMoved", {
    bySeconds,
    inSightIds: scenesInPlay().flatMap((scene) => alone(() => inSightIds(scene), [])),
    isFightOn: knowledge().markTimers.length > 0 && isFightOn(),
    roundSceneIds: roundSceneIds(bySeconds),
  });
}

/** Forgets what was known of a token that has been deleted. */
export const forgetDeletedToken = batched((tokens: TokenDocument[]) => {
  for (const [scene, own] of byScene(tokens))
    record("documentsDeleted", { tokens: { sceneId: scene.id!, ids: idsOf(own) } });
});

/** Forgets the scenes and combats that are gone. */
export function forgetDeletedDocuments(): void {
  const { scenes, combats } = knowledge();
  record("documentsDeleted", {
    sceneIds: idsOf(scenes).filter((id) => !game.scenes.has(id)),
    combatIds: idsOf(combats).filter((id) => !game.combats.has(id)),
  });
}
