import * as v from "valibot";
import { PROCEDURES } from "../procedures/procedures";
import { netSegments } from "../procedures/segments";
import { isHeard } from "../rules/noise";
import { finite, forEachSide } from "../rules/schemas";
import { bySide, opposite, SIDES, type Side } from "../rules/sides";
import { chargeSchema, chargesAt } from "./charges";
import { isForewarned } from "./cases";
import type { EncounterRoll, SideFacts } from "./facts";
import { termSchema, type SideOdds } from "./odds";
import { startDistanceOf, startDistanceSchema } from "./start-distance";

const sideRulingSchema = v.object({
  isSurprised: v.boolean(),
  /** What settled that. `unopposed` is a side that has come upon sleepers. */
  decidedBy: v.picklist(["die", "forewarned", "asleep", "unopposed", "gm"]),
  /** Segments lost, net of the other side's. */
  segments: finite,
  die: v.object({ surprises: v.boolean(), start: finite, terms: v.array(termSchema), score: finite }),
});
export type SideRuling = v.InferOutput<typeof sideRulingSchema>;

export const encounterRulingSchema = v.object({
  sides: forEachSide(sideRulingSchema),
  distance: startDistanceSchema,
  /** Surprised characters whose Dexterity changes their own segments. */
  reactions: v.array(v.object({ name: v.string(), change: finite, segments: finite })),
  charges: v.array(chargeSchema),
  sleepers: v.array(v.object({ id: v.nullable(v.string()), name: v.string(), rangeFeet: finite, wakes: v.boolean() })),
});
export type EncounterRuling = v.InferOutput<typeof encounterRulingSchema>;

function oddsOf(facts: SideFacts): SideOdds {
  const odds: SideOdds = { ...facts };
  for (const { chance, value, when, applies } of facts.occasions) {
    if (applies) odds[chance] = { value, reason: "occasion", name: when };
  }
  return odds;
}

function verdictOf(
  { encounter: { sides }, overrules }: EncounterRoll,
  side: Side,
  dieSurprises: boolean,
): Pick<SideRuling, "isSurprised" | "decidedBy"> {
  const overrule = overrules[side];
  if (overrule !== null) return { isSurprised: overrule, decidedBy: "gm" };
  if (sides[side].readiness.case === "asleep") return { isSurprised: true, decidedBy: "asleep" };
  if (isForewarned(sides[side].readiness.case)) return { isSurprised: false, decidedBy: "forewarned" };
  // Ruling: sleepers surprise nobody.
  if (sides[opposite(side)].readiness.case === "asleep") return { isSurprised: false, decidedBy: "unopposed" };
  return { isSurprised: dieSurprises, decidedBy: "die" };
}

/** Settles an encounter from its facts and dice, and keeps the steps. */
export function ruleEncounter(roll: EncounterRoll): EncounterRuling {
  const { encounter } = roll;
  const { sides } = encounter;
  const readings = PROCEDURES[encounter.procedure].read(
    bySide((side) => oddsOf(sides[side])),
    roll.dice,
  );
  const verdicts = bySide((side) => verdictOf(roll, side, readings[side].lostSegments > 0));
  // Ruling: a side surprised against its die loses one segment.
  const lost = bySide((side) => (verdicts[side].isSurprised ? readings[side].lostSegments || 1 : 0));
  const net = netSegments(lost);
  const rows = bySide((side) => readings[side].row);
  const distance = startDistanceOf(roll, rows, lost);
  const loser = SIDES.find((side) => net[side] > 0);

  return {
    sides: bySide((side) => {
      const { lostSegments, start, terms, score } = readings[side];
      return { ...verdicts[side], segments: net[side], die: { surprises: lostSegments > 0, start, terms, score } };
    }),
    distance,
    reactions: SIDES.filter((side) => lost[side] > 0).flatMap((side) =>
      sides[side].reactions.map(({ name, change }) => ({
        name,
        change,
        segments: Math.max(0, lost[side] + change - lost[opposite(side)]),
      })),
    ),
    charges: loser ? chargesAt(encounter, loser, net[loser], distance.feet) : [],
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
