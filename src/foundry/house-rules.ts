import { DEFAULT_RULES, LOUDNESSES, type HouseRules } from "../engine/rules/house-rules";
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

/** The rules as shipped. */
function stockRules(): TableRules {
  const ids = Object.keys(STOCK_MULTIPLIERS) as (keyof typeof STOCK_MULTIPLIERS)[];
  const terrains = ids.map((id) => ({ id, name: t(`Terrain.${id}`), multiplier: STOCK_MULTIPLIERS[id] }));
  return { ...DEFAULT_RULES, terrains };
}

function isTerrain(value: unknown): value is Terrain {
  const { id, name, multiplier } = recordOf(value);
  return typeof id === "string" && typeof name === "string" && isWithin(multiplier, RULE_LIMITS.multiplier);
}

/** The GM's house rules. A corrupt value reads as the stock one and stays as it is in storage. */
export function readRules(): TableRules {
  const stored = recordOf(game.settings.get(MODULE_ID, "houseRules"));
  const stock = stockRules();
  const feetOr = (value: unknown, usual: number): number => (isWithin(value, RULE_LIMITS.feet) ? value : usual);
  const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const terrains = listed(stored.terrains).filter(isTerrain);
  return {
    noiseFeet: Object.fromEntries(
      LOUDNESSES.map((step) => [step, feetOr(recordOf(stored.noiseFeet)[step], stock.noiseFeet[step])]),
    ) as HouseRules["noiseFeet"],
    distanceFeet: stock.distanceFeet.map((usual, row) => feetOr(listed(stored.distanceFeet)[row], usual)),
    gapSquares: isWithin(stored.gapSquares, RULE_LIMITS.gapSquares) ? stored.gapSquares : stock.gapSquares,
    terrains: terrains.length > 0 ? terrains : stock.terrains,
  };
}

/** Stores house rules; null goes back to the stock ones. */
export async function writeRules(rules: TableRules | null): Promise<void> {
  await game.settings.set(MODULE_ID, "houseRules", { version: FORMAT_VERSION, ...rules });
}

/** The terrain remembered on a scene, else the first in the list. */
export function terrainOf(scene: Scene | null, { terrains }: TableRules): Terrain {
  return terrains.find(({ id }) => id === flagsOf(scene).terrain) ?? terrains[0]!;
}
