import * as v from "valibot";
import { BETWEEN, LAST_SURPRISED_ROW, readRows } from "../procedures/alertness";
import { finite, side } from "../rules/schemas";
import { bySide, opposite, SIDES, type BySide, type Side } from "../rules/sides";
import { adndDistances, distanceDiceSchema, feetRolled } from "./distance-dice";
import type { EncounterRoll } from "./facts";

/** `isRolled` is false where a forewarning or the GM's word, and not the side's die, chose the row. */
const tableReading = v.object({ side, row: finite, tableFeet: finite, feet: finite, isRolled: v.boolean() });
export type TableReading = v.InferOutput<typeof tableReading>;

export const startDistanceSchema = v.object({
  feet: finite,
  /** Where an ambushing side first notices the other; otherwise the same as `feet`. */
  noticedAtFeet: finite,
  source: v.variant("from", [
    v.object({ from: v.literal("map") }),
    v.object({ from: v.literal("table"), start: tableReading, ambusher: v.nullable(tableReading) }),
    v.object({ from: v.literal("die"), ...distanceDiceSchema.entries, roll: finite }),
  ]),
  between: v.nullable(v.object({ side, face: finite, feature: v.picklist(BETWEEN) })),
});

/** How far apart the sides start, and how that was found. */
export type StartDistance = v.InferOutput<typeof startDistanceSchema>;

function fromDice({ encounter, dice }: EncounterRoll, withSurprise: boolean): StartDistance {
  const { usual, surprised } = encounter.distances ?? adndDistances(encounter.terrain);
  const totals = dice.distance ?? { usual: dice.d6, surprised: dice.d3 };
  const [thrown, roll] = withSurprise && surprised ? [surprised, totals.surprised] : [usual, totals.usual];
  const feet = feetRolled(thrown, roll);
  return { feet, noticedAtFeet: feet, source: { from: "die", ...thrown, roll }, between: null };
}

function featureBetween({ encounter, dice }: EncounterRoll): StartDistance["between"] {
  if (dice.coin === 0 || !encounter.terrain.isDungeon) return null;
  const nearer: Side = dice.coin === 1 ? "party" : "foes";
  return { side: nearer, face: dice[nearer], feature: BETWEEN[dice[nearer] - 1]! };
}

function fromTable(roll: EncounterRoll, rolledRows: BySide<number>, lostSegments: BySide<number>): StartDistance {
  const { terrain, tableFeet } = roll.encounter;
  const rows = bySide((each) => lostSegments[each] || Math.max(rolledRows[each], LAST_SURPRISED_ROW + 1));
  const { distanceFeet, noticedAtFeet } = readRows(rows, terrain.multiplier, { distanceFeet: tableFeet });
  const reading = (each: Side, feet: number): TableReading => {
    const row = rows[each];
    return { side: each, row, tableFeet: tableFeet[row - 1]!, feet, isRolled: row === rolledRows[each] };
  };
  const ambusher = SIDES.find((each) => lostSegments[each] === 0 && lostSegments[opposite(each)] > 0);
  return {
    feet: distanceFeet,
    noticedAtFeet,
    source: {
      from: "table",
      start: reading(ambusher ? opposite(ambusher) : "party", distanceFeet),
      ambusher: ambusher ? reading(ambusher, noticedAtFeet) : null,
    },
    between: featureBetween(roll),
  };
}

/** The measured distance if there is one, else the one that the dice give. */
export function startDistanceOf(
  roll: EncounterRoll,
  { party, foes }: BySide<number | null>,
  lostSegments: BySide<number>,
): StartDistance {
  const feet = roll.encounter.measured?.distanceFeet;
  if (feet !== undefined) return { feet, noticedAtFeet: feet, source: { from: "map" }, between: null };
  if (party !== null && foes !== null && !roll.encounter.distances)
    return fromTable(roll, { party, foes }, lostSegments);
  return fromDice(roll, lostSegments.party + lostSegments.foes > 0);
}
