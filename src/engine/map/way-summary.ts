import * as v from "valibot";
import { finite } from "../rules/schemas";
import type { Steps } from "../steps";
import { DIRECTIONS } from "./distance";
import { bestOf, type Way } from "./floor-ways";
import { waysTo } from "./on-foot";
import type { Body, SceneMap } from "./scene-map";

/** A horde's route is that of its front ranks. */
const MAX_WALKERS_A_GROUP = 12;

export const waySummarySchema = v.object({
  feet: finite,
  heading: v.nullable(v.picklist(DIRECTIONS)),
  /** The shut doors on the way, and how many of those are locked or secret. */
  doors: finite,
  lockedDoors: finite,
  squeezes: v.boolean(),
});

/** What a card keeps of a way on foot. */
export type WaySummary = v.InferOutput<typeof waySummarySchema>;

/** Null where there is no way, and missing where none was searched for. */
export const searchedWay = v.optional(v.nullable(waySummarySchema));

export function summarise(way: Way | null): WaySummary | null {
  if (!way) return null;
  const { feet, heading, doorIds, lockedDoorIds, squeezes } = way;
  return { feet, heading, doors: doorIds.length, lockedDoors: lockedDoorIds.length, squeezes };
}

/** For each group, the way of whichever member has least far to walk. It squeezes if any of them must. */
export function* groupWays(
  map: SceneMap,
  goals: readonly Body[],
  groups: readonly (readonly Body[])[],
): Steps<(Way | null)[]> {
  const fronts = groups.map((group) => group.slice(0, MAX_WALKERS_A_GROUP));
  const ways = yield* waysTo(map, goals, fronts.flat());
  return fronts.map(({ length }) => {
    const own = ways.splice(0, length);
    const best = bestOf(own);
    return best && { ...best, squeezes: own.some((way) => way?.squeezes) };
  });
}
