import * as v from "valibot";
import type { DieReading } from "../procedures/procedure";
import { PROCEDURES } from "../procedures/procedures";
import { netSegments } from "../procedures/segments";
import { isHeard } from "../rules/noise";
import { finite, forEachSide, strings } from "../rules/schemas";
import { bySide, opposite, SIDES, type BySide, type Side } from "../rules/sides";
import { chargeSchema, chargesAt } from "./charges";
import { isForewarned } from "./cases";
import type { EncounterRoll, SideFacts } from "./facts";
import { termSchema } from "./odds";
import { startDistanceOf, startDistanceSchema } from "./start-distance";
import { weakestSchema } from "./stealth-facts";

const sideRulingSchema = v.object({
  /** Whether any of the side is. */
  isSurprised: v.boolean(),
  /** What settled that. `unopposed` is a side that has come upon sleepers, and `light` one that saw the other's. */
  decidedBy: v.picklist(["die", "forewarned", "asleep", "unopposed", "immune", "light", "gm"]),
  /** Segments lost, net of the other side's. Under any other effect, it is above 0 for a side that loses something. */
  segments: finite,
  /** Whether some of a surprised side are not. */
  isPartial: v.boolean(),
  /** The tokens to mark. */
  surprisedIds: strings,
  die: v.object({ surprises: v.boolean(), start: finite, terms: v.array(termSchema), score: finite }),
  /** Where there is no die: the other side's worst roll for stealth, and which of this side's observers it surprises. */
  contest: v.nullable(v.object({ weakest: v.nullable(weakestSchema), caught: v.array(v.boolean()) })),
});
export type SideRuling = v.InferOutput<typeof sideRulingSchema>;

export const encounterRulingSchema = v.object({
  sides: forEachSide(sideRulingSchema),
  /** Both sides are surprised, and so neither loses anything. */
  isCancelled: v.boolean(),
  distance: startDistanceSchema,
  /** Surprised characters whose Dexterity changes their own segments. */
  reactions: v.array(v.object({ name: v.string(), change: finite, segments: finite })),
  charges: v.array(chargeSchema),
  sleepers: v.array(v.object({ id: v.nullable(v.string()), name: v.string(), rangeFeet: finite, wakes: v.boolean() })),
});
export type EncounterRuling = v.InferOutput<typeof encounterRulingSchema>;

type Verdict = Pick<SideRuling, "isSurprised" | "decidedBy">;

function withOccasions(facts: SideFacts): SideFacts {
  const odds = { ...facts };
  for (const { chance, value, when, applies } of facts.occasions) {
    if (applies) odds[chance] = { value, reason: "occasion", name: when };
  }
  return odds;
}

function verdictOf({ encounter: { sides }, overrules }: EncounterRoll, side: Side, reading: DieReading): Verdict {
  const [own, other] = [sides[side], sides[opposite(side)]];
  const overrule = overrules[side];
  if (overrule !== null) return { isSurprised: overrule, decidedBy: "gm" };
  if (own.readiness.case === "asleep") return { isSurprised: true, decidedBy: "asleep" };
  if (isForewarned(own.readiness.case)) return { isSurprised: false, decidedBy: "forewarned" };
  // Ruling: sleepers surprise nobody.
  if (other.readiness.case === "asleep") return { isSurprised: false, decidedBy: "unopposed" };
  // A side with one die is as watchful as its best member. Without a die, the immune are spared one by one.
  if (own.immuneName !== null && !reading.contest) return { isSurprised: false, decidedBy: "immune" };
  // In a contest, a light matters only to a side that is sneaking.
  if (other.lightBearerName !== null && reading.contest?.weakest !== null)
    return { isSurprised: false, decidedBy: "light" };
  return { isSurprised: reading.lostSegments > 0, decidedBy: "die" };
}

/** Who of a side is surprised: all of it or none, unless a contest decided creature by creature. */
function victimsOf(
  { observers, tokenIds }: SideFacts,
  { isSurprised, decidedBy }: Verdict,
  { contest }: DieReading,
): Pick<SideRuling, "isPartial" | "surprisedIds"> {
  if (!isSurprised) return { isPartial: false, surprisedIds: [] };
  if (!contest || decidedBy !== "die") return { isPartial: false, surprisedIds: tokenIds };
  const caught = observers.filter((_, index) => contest.caught[index]);
  return { isPartial: caught.length < observers.length, surprisedIds: caught.flatMap(({ id }) => id ?? []) };
}

function reactionsOf(sides: BySide<SideFacts>, lost: BySide<number>): EncounterRuling["reactions"] {
  return SIDES.filter((side) => lost[side] > 0).flatMap((side) =>
    sides[side].reactions.map(({ name, change }) => ({
      name,
      change,
      segments: Math.max(0, lost[side] + change - lost[opposite(side)]),
    })),
  );
}

/** Settles an encounter from its facts and dice, and keeps the steps. */
export function ruleEncounter(roll: EncounterRoll): EncounterRuling {
  const { encounter } = roll;
  const { sides } = encounter;
  const countsSegments = encounter.effect === "segments";
  const readings = PROCEDURES[encounter.procedure].read(
    bySide((side) => withOccasions(sides[side])),
    roll.dice,
  );
  const verdicts = bySide((side) => verdictOf(roll, side, readings[side]));
  const victims = bySide((side) => victimsOf(sides[side], verdicts[side], readings[side]));
  // Ruling: a side surprised against its die loses one segment.
  const lost = bySide((side) => (verdicts[side].isSurprised ? readings[side].lostSegments || 1 : 0));
  const isCancelled = !countsSegments && SIDES.every((side) => lost[side] > 0 && !victims[side].isPartial);
  const net = countsSegments ? netSegments(lost) : bySide((side) => (isCancelled ? 0 : lost[side]));
  const rows = bySide((side) => readings[side].row);
  const distance = startDistanceOf(roll, rows, lost);
  const loser = SIDES.find((side) => net[side] > 0 && net[opposite(side)] === 0);

  return {
    sides: bySide((side) => {
      const { lostSegments, start, terms, score, contest = null } = readings[side];
      const die = { surprises: lostSegments > 0, start, terms, score };
      const surprisedIds = isCancelled ? [] : victims[side].surprisedIds;
      return { ...verdicts[side], ...victims[side], surprisedIds, segments: net[side], die, contest };
    }),
    isCancelled,
    distance,
    reactions: countsSegments ? reactionsOf(sides, lost) : [],
    charges: loser ? chargesAt(encounter, loser, net[loser], distance) : [],
    sleepers: SIDES.flatMap((side) =>
      sides[side].sleepers.map(({ id, name, rangeFeet, gapFeet }) => ({
        id,
        name,
        rangeFeet,
        wakes: isHeard({ distanceFeet: gapFeet ?? distance.feet, rangeFeet }),
      })),
    ),
  };
}
