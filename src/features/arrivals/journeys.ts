import { journeysOn, type Journey } from "../../engine/knowledge/journeys";
import { knownOn } from "../../engine/knowledge/state";
import type { Way } from "../../engine/map/on-foot";
import { plainPosition, type Body, type SceneMap } from "../../engine/map/scene-map";
import { groupWays } from "../../engine/map/way-summary";
import type { Snapshot } from "../../engine/perception/snapshot";
import type { Steps } from "../../engine/steps";
import { stepsAlone } from "../../foundry/failures";
import { knowledge } from "../../foundry/knowledge";
import { cacheOf, type SceneCache } from "../../foundry/scene-cache";
import { currentRuleset } from "../../foundry/settings";
import { isMeasurable, snapshotOf } from "../../foundry/snapshot";

const MAX_KEPT_WAYS = 500;

/** As Foundry itself and dnd5e name them. */
const HOLDING_STATUSES = ["paralysis", "paralyzed", "petrified", "restrain", "restrained"];

function keyOf(bodies: readonly Body[]): string {
  return JSON.stringify(bodies.map(({ position, spaces }) => [plainPosition(position), spaces.length]));
}

/** The panel asks at every move and the clock at every tick, and neither should search again. */
function* keptWays(
  ways: SceneCache["ways"],
  map: SceneMap,
  goals: readonly Body[],
  groups: readonly (readonly Body[])[],
): Steps<(Way | null)[]> {
  const goalsKey = keyOf(goals);
  const keys = groups.map((walkers) => goalsKey + keyOf(walkers));
  const found = keys.map((key) => ways.get(key));
  const missing = [...keys.keys()].filter((at) => found[at] === undefined);
  const searched = yield* groupWays(
    map,
    goals,
    missing.map((at) => groups[at]!),
  );
  if (ways.size > MAX_KEPT_WAYS && missing.length > 0) ways.clear();
  missing.forEach((at, asked) => ways.set(keys[at]!, (found[at] = searched[asked]!)));
  return found.map((way) => way ?? null);
}

/** The groups on a scene that are coming to look; none if the routes cannot be found. */
export function journeysOf(scene: Scene, snapshot: Snapshot): Steps<Journey[]> {
  const { ways } = cacheOf(scene);
  const journeys = journeysOn(snapshot, knownOn(knowledge(), scene.id), {
    atSeconds: game.time.worldTime,
    ruleset: currentRuleset(),
    isHeld: ({ id }) => HOLDING_STATUSES.some((status) => scene.tokens.get(id)?.hasStatusEffect(status)),
    findWays: (goals, groups) => keptWays(ways, snapshot.map, goals, groups),
  });
  return stepsAlone(journeys, []);
}

/** Finds and keeps the ways on a scene, for whoever asks next and cannot pause. */
export function* findWaysAhead(scene: Scene): Steps {
  if (isMeasurable(scene)) yield* journeysOf(scene, snapshotOf(scene));
}
