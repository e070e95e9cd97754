import * as v from "valibot";
import { finite } from "../rules/schemas";
import { FEET_PER_UNIT } from "../rules/units";

export const terrainSchema = v.object({
  id: v.optional(v.string()),
  name: v.string(),
  multiplier: finite,
  isDungeon: v.boolean(),
});
export type Terrain = v.InferOutput<typeof terrainSchema>;

const STEP = 10;

export const distanceDiceSchema = v.object({
  count: v.optional(v.pipe(finite, v.maxValue(100)), 1),
  faces: finite,
  plus: finite,
  stepFeet: finite,
  /** The terrain's, where it counts. */
  multiplier: v.optional(finite, 1),
  /** The game counts these distances, and movement over them, in yards. */
  inYards: v.optional(v.boolean(), false),
  /** Where the die picks a distance from a list instead. */
  feetByFace: v.optional(v.array(finite)),
});

/** Dice that give a distance. */
export type DistanceDice = v.InferOutput<typeof distanceDiceSchema>;

export const distanceRuleSchema = v.object({ usual: distanceDiceSchema, surprised: v.nullable(distanceDiceSchema) });

/** How far apart an encounter starts. `surprised` is null where surprise makes no difference. */
export type DistanceRule = v.InferOutput<typeof distanceRuleSchema>;

/** So many dice × 10 ft. */
export function tensOfFeet(count: number, faces: number): DistanceDice {
  return { count, faces, plus: 0, stepFeet: STEP, multiplier: 1, inYards: false };
}

/** So many dice × 10 yards. */
export function tensOfYards(count: number, faces: number): DistanceDice {
  return { ...tensOfFeet(count, faces), stepFeet: STEP * FEET_PER_UNIT.yards, inYards: true };
}

/** AD&D: a random encounter starts 1d3 x 10 ft apart with surprise, and (1d6 + 4) x 10 ft without. */
export function adndDistances({ multiplier }: Terrain): DistanceRule {
  return { usual: { ...tensOfFeet(1, 6), plus: 4, multiplier }, surprised: { ...tensOfFeet(1, 3), multiplier } };
}

/** The distance that the dice give when they add up to `total`. */
export function feetRolled({ plus, stepFeet, multiplier, feetByFace }: DistanceDice, total: number): number {
  return feetByFace?.[total - 1] ?? (total + plus) * stepFeet * multiplier;
}
