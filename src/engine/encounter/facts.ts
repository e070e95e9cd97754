import * as v from "valibot";
import { searchedWay } from "../map/way-summary";
import { PROCEDURE_IDS } from "../procedures/procedures";
import { finite, forEachSide, muffling, strings } from "../rules/schemas";
import { rulesetIdSchema } from "../rulesets/rulesets";
import { CASES } from "./cases";
import { distanceRuleSchema, terrainSchema } from "./distance-dice";
import { EFFECTS } from "./effects";
import { diceSchema, sideOddsSchema } from "./odds";
import { stealthFactsSchema } from "./stealth-facts";

const readinessSchema = v.object({
  case: v.picklist(CASES),
  /** For a rush: how far off this side first noticed each of those who came at it, by token id. */
  edgeFeetById: v.record(v.string(), finite),
  /** For a rush: those of this side who have spotted any of the other. */
  spotterIds: v.optional(strings),
});
export type Readiness = v.InferOutput<typeof readinessSchema>;

const who = { id: v.nullable(v.string()), name: v.string() };

const nameIfAny = v.optional(v.nullable(v.string()), null);

const sideFactsSchema = v.object({
  ...sideOddsSchema.entries,
  ...stealthFactsSchema.entries,
  /** One who is awake and cannot be surprised. */
  immuneName: nameIfAny,
  /** One whose light the other side sees, where the procedure counts that. */
  lightBearerName: nameIfAny,
  /** Those whose sheets look made for another game system. */
  misfitNames: v.optional(strings, () => []),
  readiness: readinessSchema,
  names: strings,
  tokenIds: strings,
  /** The names of those awake and on watch. */
  watchers: strings,
  /** Those who could charge. `gapFeet` is null off the map, and a straight line where no way was found. */
  runners: v.array(
    v.object({ ...who, movement: finite, gapFeet: v.nullable(finite), blocked: v.boolean(), way: searchedWay }),
  ),
  /** Segments that Dexterity adds for one character. */
  reactions: v.array(v.object({ ...who, change: finite })),
  /** `rangeFeet` is how near the other side must move to be heard by this sleeper. */
  sleepers: v.array(v.object({ ...who, rangeFeet: finite, gapFeet: v.nullable(finite) })),
  /** Odds that a sheet gives only sometimes. They count once the GM says that the occasion has come. */
  occasions: v.array(
    v.object({
      chance: v.picklist(["surprisesOn", "surprisedOn"]),
      value: finite,
      when: v.string(),
      applies: v.boolean(),
    }),
  ),
});
export type SideFacts = v.InferOutput<typeof sideFactsSchema>;
export type Runner = SideFacts["runners"][number];

const encounterSchema = v.object({
  procedure: v.picklist(PROCEDURE_IDS),
  ruleset: rulesetIdSchema,
  effect: v.optional(v.picklist(EFFECTS), "segments"),
  sides: forEachSide(sideFactsSchema),
  terrain: terrainSchema,
  /** The ruleset's dice for distance; null where the procedure's own are used. */
  distances: v.optional(v.nullable(distanceRuleSchema), null),
  tableFeet: v.pipe(v.array(finite), v.length(6)),
  /** The nearest two creatures, when both sides are on one map. */
  measured: v.nullable(v.object({ distanceFeet: finite, names: forEachSide(v.string()), muffling })),
});

/** Everything that a ruling needs besides dice. */
export type Encounter = v.InferOutput<typeof encounterSchema>;

export const encounterRollSchema = v.object({
  encounter: encounterSchema,
  dice: diceSchema,
  /** The GM's word on whether a side is surprised, or null to let the rules say. */
  overrules: forEachSide(v.nullable(v.boolean())),
});

/** An encounter with its dice. The same roll always gives the same ruling. */
export type EncounterRoll = v.InferOutput<typeof encounterRollSchema>;
