import * as v from "valibot";
import { soundItems } from "../engine/rules/schemas";
import { DEFAULT_RULES, type HouseRules } from "../engine/rules/house-rules";
import { t } from "./language";
import { flagsOf, FORMAT_VERSION, MODULE_ID, recordOf } from "./stored";

export interface Terrain {
  id: string;
  name: string;
  multiplier: number;
}

export interface TableRules extends HouseRules {
  terrains: Terrain[];
}

/** The values that a GM may enter, both ends included. */
export const RULE_LIMITS = {
  feet: { min: 1, max: 5000 },
  multiplier: { min: 0.1, max: 1000 },
  gapSquares: { min: 0, max: 1 },
};
export type RuleLimit = (typeof RULE_LIMITS)["feet"];

const STOCK_MULTIPLIERS = { dungeon: 1, forest: 5, hills: 10 };

/** The terrain that has doors and corners to describe. */
export const DUNGEON_ID = "dungeon";

/** Whether a value is a number inside a limit. */
export function isWithin(value: unknown, { min, max }: RuleLimit): value is number {
  return typeof value === "number" && value >= min && value <= max;
}

function stockTerrains(): Terrain[] {
  const ids = Object.keys(STOCK_MULTIPLIERS) as (keyof typeof STOCK_MULTIPLIERS)[];
  return ids.map((id) => ({ id, name: t(`Terrain.${id}`), multiplier: STOCK_MULTIPLIERS[id] }));
}

function within({ min, max }: RuleLimit): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

/** A corrupt or missing value reads as the stock one. */
function orStock<Value>(schema: v.GenericSchema<unknown, Value>, stock: Value): v.GenericSchema<unknown, Value> {
  return v.optional(
    v.fallback(schema, () => stock),
    () => stock,
  );
}

function feetOr(stock: number): v.GenericSchema<unknown, number> {
  return orStock(within(RULE_LIMITS.feet), stock);
}

const { noiseFeet, distanceFeet, gapSquares } = DEFAULT_RULES;
const noiseFields = {
  quiet: feetOr(noiseFeet.quiet),
  normal: feetOr(noiseFeet.normal),
  loud: feetOr(noiseFeet.loud),
  veryLoud: feetOr(noiseFeet.veryLoud),
};
const terrainSchema = v.object({ id: v.string(), name: v.string(), multiplier: within(RULE_LIMITS.multiplier) });

// The shape is the same in formats 1 and 2.
const rulesSchema = v.object({
  noiseFeet: orStock(v.object(noiseFields), noiseFeet),
  distanceFeet: orStock<readonly number[]>(v.tuple(distanceFeet.map(feetOr)), distanceFeet),
  gapSquares: orStock(within(RULE_LIMITS.gapSquares), gapSquares),
  terrains: orStock(soundItems(terrainSchema), []),
});

/** The GM's house rules. What is corrupt stays as it is in storage. */
export function readRules(): TableRules {
  const rules = v.parse(rulesSchema, recordOf(game.settings.get(MODULE_ID, "houseRules")));
  return rules.terrains.length > 0 ? rules : { ...rules, terrains: stockTerrains() };
}

/** Stores house rules; null goes back to the stock ones. */
export async function writeRules(rules: TableRules | null): Promise<void> {
  await game.settings.set(MODULE_ID, "houseRules", { version: FORMAT_VERSION, ...rules });
}

/** The terrain remembered on a scene, else the first in the list. */
export function terrainOf(scene: Scene | null, { terrains }: TableRules): Terrain {
  return terrains.find(({ id }) => id === flagsOf(scene).terrain) ?? terrains[0]!;
}
