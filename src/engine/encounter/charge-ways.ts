import { waysTo } from "../map/on-foot";
import type { SceneMap } from "../map/scene-map";
import { summarise } from "../map/way-summary";
import type { Creature } from "../perception/creature";
import { opposite, SIDES, type BySide } from "../rules/sides";
import type { Steps } from "../steps";
import type { Encounter, Runner } from "./facts";

/** An encounter whose runners' gaps are measured on foot, to whichever of the other side is nearest that way. */
export function* withChargeWays(
  encounter: Encounter,
  map: SceneMap,
  creatures: BySide<readonly Creature[]>,
): Steps<Encounter> {
  // Disadvantage on initiative gives nobody time to close.
  if (!encounter.measured || encounter.effect === "initiative") return encounter;
  // Both sides are measured though one at most charges, so that Reroll and Overrule need no map.
  const sides = { ...encounter.sides };
  for (const side of SIDES) {
    const ways = yield* waysTo(map, creatures[opposite(side)], creatures[side]);
    const wayById = new Map<Runner["id"], (typeof ways)[number]>(creatures[side].map(({ id }, at) => [id, ways[at]!]));
    const runners = sides[side].runners.map((runner): Runner => {
      const way = wayById.get(runner.id);
      if (way === undefined) return runner;
      return { ...runner, way: summarise(way), gapFeet: way?.feet ?? runner.gapFeet, blocked: way === null };
    });
    sides[side] = { ...sides[side], runners };
  }
  return { ...encounter, sides };
}
