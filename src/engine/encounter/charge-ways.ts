import { waysTo } from "../map/on-foot";
import type { SceneMap } from "../map/scene-map";
import { summarise } from "../map/way-summary";
import type { Creature } from "../perception/creature";
import { bySide, opposite, type BySide } from "../rules/sides";
import type { Encounter, Runner, SideFacts } from "./facts";

/** An encounter whose runners' gaps are measured on foot, to whichever of the other side is nearest that way. */
export function withChargeWays(encounter: Encounter, map: SceneMap, creatures: BySide<readonly Creature[]>): Encounter {
  // Disadvantage on initiative gives nobody time to close.
  if (!encounter.measured || encounter.effect === "initiative") return encounter;
  const sides = bySide((side): SideFacts => {
    const ways = waysTo(map, creatures[opposite(side)], creatures[side]);
    const wayById = new Map<Runner["id"], (typeof ways)[number]>(creatures[side].map(({ id }, at) => [id, ways[at]!]));
    const runners = encounter.sides[side].runners.map((runner): Runner => {
      const way = wayById.get(runner.id);
      if (way === undefined) return runner;
      return { ...runner, way: summarise(way), gapFeet: way?.feet ?? runner.gapFeet, blocked: way === null };
    });
    return { ...encounter.sides[side], runners };
  });
  return { ...encounter, sides };
}
