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

/** As Foundry itself and dnd5e name them. */
const HOLDING_STATUSES = ["paralysis", "paralyzed", "petrified", "restrain", "restrained"];

function keyOf(bodies: readonly Body[]): string {
  return JSON.stringify(bodies.map(({ position, spaces }) => [plainPosition(position), spaces.length]));
}

/** The panel asks at every move and the clock at every tick, and neither should search again. */
function keptWays(
  scene: Scene,
  { map }: Snapshot,
  goals: readonly Body[],
  groups: readonly (readonly Body[])[],
): (Way | null)[] {
  const { ways } = cacheOf(scene);
  if (ways.size > MAX_KEPT_WAYS) ways.clear();
  const goalsKey = keyOf(goals);
  const keys = groups.map((walkers) => goalsKey + keyOf(walkers));
  const missing = [...keys.keys()].filter((at) => !ways.has(keys[at]!));
  groupWays(
    map,
    goals,
    missing.map((at) => groups[at]!),
  ).forEach((way, asked) => ways.set(keys[missing[asked]!]!, way));
  return keys.map((key) => ways.get(key)!);
}

/** The groups on a scene that are coming to look; none if the routes cannot be found. */
export function journeysOf(scene: Scene, snapshot: Snapshot): Journey[] {
  return alone(
    () =>
      journeysOn(snapshot, knownOn(knowledge(), scene.id), {
        atSeconds: game.time.worldTime,
        ruleset: currentRuleset(),
        isHeld: ({ id }) => HOLDING_STATUSES.some((status) => scene.tokens.get(id)!.hasStatusEffect(status)),
        findWays: (goals, groups) => keptWays(scene, snapshot, goals, groups),
      }),
    [],
  );
}
