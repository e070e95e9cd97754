import * as v from "valibot";
import { finite, skillRoll } from "../rules/schemas";
import { opposite, ORDINARY_CHANCE, type BySide, type Side } from "../rules/sides";

/** Why a side's chance is what it is. */
const REASONS = [
  "ordinary",
  "sheet",
  "stealthy",
  "noisy",
  "alert",
  "ranger",
  "rogue",
  "elf",
  "undetected",
  "watch",
  "asleep",
  "occasion",
  "situation",
  "trained",
] as const;
export type Reason = (typeof REASONS)[number];

const reasonFields = { reason: v.picklist(REASONS), name: v.nullable(v.string()) };

const chanceSchema = v.object({ value: finite, ...reasonFields });

/** A chance in 6, and the member who set it for the side. */
export type Chance = v.InferOutput<typeof chanceSchema>;

export const termSchema = v.object({ amount: finite, ...reasonFields, isOpponents: v.boolean() });

/** One step of a die's sum. `isOpponents` is true where the other side is the reason. */
export type Term = v.InferOutput<typeof termSchema>;

export const sideOddsSchema = v.object({
  surprisesOn: chanceSchema,
  surprisedOn: chanceSchema,
  /** Situational. A positive number helps this side notice the other. */
  modifier: finite,
  /** For roll-under. */
  skill: finite,
  trained: v.boolean(),
});

/** What decides a side's die. */
export type SideOdds = v.InferOutput<typeof sideOddsSchema>;

const sideDie = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(20));

export const diceSchema = v.object({
  party: sideDie,
  foes: sideDie,
  coin: finite,
  d3: finite,
  d6: finite,
  /** The totals of a ruleset's own dice for distance. */
  distance: v.optional(v.object({ usual: finite, surprised: finite })),
  /** Each lurker's roll, by its key. */
  stealth: v.optional(v.record(v.string(), skillRoll)),
});

/** Each side's die, the coin that picks the nearer one, and the dice for distance. One not rolled is 0. */
export type EncounterDice = v.InferOutput<typeof diceSchema>;

/** The steps of a side's sum. `pointWorth` is what one point of alertness adds to the procedure's score. */
export function termsOf(sides: BySide<SideOdds>, side: Side, pointWorth: number): Term[] {
  const termOf = ({ value, reason, name }: Chance, isOpponents: boolean): Term => ({
    amount: pointWorth * (ORDINARY_CHANCE - value),
    reason,
    name,
    isOpponents,
  });
  const { surprisedOn, modifier } = sides[side];
  const terms: Term[] = [
    termOf(surprisedOn, false),
    termOf(sides[opposite(side)].surprisesOn, true),
    { amount: Math.sign(pointWorth) * modifier, reason: "situation", name: null, isOpponents: false },
  ];
  return terms.filter(({ amount }) => amount !== 0);
}

/** A side's two chances as points of alertness and stealth. */
export function pointsOf({ surprisesOn, surprisedOn }: SideOdds): { alertness: number; stealth: number } {
  return { alertness: ORDINARY_CHANCE - surprisedOn.value, stealth: surprisesOn.value - ORDINARY_CHANCE };
}
