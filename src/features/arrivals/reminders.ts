import { underWay } from "../../engine/knowledge/investigations";
import type { Journey } from "../../engine/knowledge/journeys";
import { knownOn } from "../../engine/knowledge/state";
import { plainPosition } from "../../engine/map/scene-map";
import { summarise } from "../../engine/map/way-summary";
import { idsOf } from "../../engine/perception/snapshot";
import type { Steps } from "../../engine/steps";
import { currentScene, shownTokenIds } from "../../foundry/combats";
import { stepsAlone } from "../../foundry/failures";
import { knowledge, record } from "../../foundry/knowledge";
import { ruleInSlices } from "../../foundry/queue";
import { combatOn } from "../../foundry/sides";
import { isMeasurable, snapshotInSteps } from "../../foundry/snapshot";
import type { NewCard } from "../cards/kind";
import type { ArrivalCard } from "./card";
import { journeysOf } from "./journeys";

function listed({ members, way, isToNoise, slowestName, paceFeet }: Journey): ArrivalCard["groups"][number] {
  return {
    tokenIds: idsOf(members),
    names: members.map(({ name }) => name),
    position: plainPosition(members[0]!.position),
    way: summarise(way)!,
    isToNoise,
    slowestName,
    paceFeet,
  };
}

function* remindOn(scene: Scene): Steps {
  const journeys = yield* journeysOf(scene, yield* snapshotInSteps(scene));
  const combat = combatOn(scene);
  const shownIds = combat ? shownTokenIds(scene, combat) : new Set();
  // Those whom the GM has brought into the fight already need no reminder.
  const isFighting = ({ members }: Journey): boolean => members.some(({ id }) => shownIds.has(id));
  const ended = journeys.filter((journey) => !journey.hasArrived && (journey.roundsAway === 0 || isFighting(journey)));
  if (ended.length === 0) return;
  const groups = ended.filter((journey) => !isFighting(journey)).map(listed);
  const card: NewCard<ArrivalCard> = { kind: "arrival", sceneId: scene.id, round: combat?.round ?? null, groups };
  const tokenIds = ended.flatMap(({ members }) => idsOf(members));
  record("arrived", { sceneId: scene.id!, tokenIds, card: groups.length > 0 ? card : null });
}

/** Tells the GM of those whose time has come. A scene that play has left waits until it is viewed again. Call it in turn. */
export async function remindOfArrivals(combatScenes: readonly Scene[] = []): Promise<void> {
  for (const scene of new Set([...combatScenes, currentScene(), game.scenes.active])) {
    if (scene && underWay(knownOn(knowledge(), scene.id)).length > 0 && isMeasurable(scene))
      await ruleInSlices(stepsAlone(remindOn(scene), null));
  }
}
