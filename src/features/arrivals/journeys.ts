import { journeysOn, type Journey } from "../../engine/knowledge/journeys";
import { knownOn } from "../../engine/knowledge/state";
import type { Way } from "../../engine/map/on-foot";
import { plainPosition, type Body } from "../../engine/map/scene-map";
import { groupWays } from "../../engine/map/way-summary";
import type { Snapshot } from "../../engine/perception/snapshot";
import { alone } from "../../foundry/failures";
import { knowledge } from "../../foundry/knowledge";
import { cacheOf } from "../../foundry/scene-cache";
import { currentRuleset } from "../../foundry/settings";

const MAX_KEPT_WAYS = 500;

/** The panel asks at every move and the clock at every tick, and neither should search again. */
function keptWay(scene: Scene, { map }: Snapshot, goals: readonly Body[], walkers: readonly Body[]): Way | null {
  const { ways } = cacheOf(scene);
  const key = JSON.stringify(
    [goals, walkers].map((bodies) => bodies.map(({ position, spaces }) => [plainPosition(position), spaces.length])),
  );
  if (ways.size > MAX_KEPT_WAYS) ways.clear();
  if (!ways.has(key)) ways.set(key, groupWays(map, goals, [walkers])[0]!);
  return ways.get(key)!;
}

/** The groups on a scene that are coming to look; none if the routes cannot be found. */
export function journeysOf(scene: Scene, snapshot: Snapshot): Journey[] {
  return alone(
    () =>
      journeysOn(snapshot, knownOn(knowledge(), scene.id), {
        atSeconds: game.time.worldTime,
        ruleset: currentRuleset(),
        findWay: (goals, walkers) => keptWay(scene, snapshot, goals, walkers),
      }),
    [],
  );
}
