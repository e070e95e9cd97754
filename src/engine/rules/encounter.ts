import { BETWEEN, LAST_SURPRISED_ROW, readRows, resolveAlertness } from "./alertness";
import { ORDINARY_MOVEMENT, resolveCharge, type ChargeRuling } from "./charge";
import { isForewarned, type Encounter, type EncounterDice, type Runner, type SideFacts } from "./encounter-facts";
import { isHeard } from "./noise";
import { resolveRollUnder } from "./roll-under";
import { bySide, opposite, ORDINARY_CHANCE, SIDES, type BySide, type Side } from "./sides";
import { netSegments, randomEncounterFeet, resolveSurprise } from "./surprise";

/** The GM's word on whether a side is surprised, or null to let the rules say. */
export type Overrules = BySide<boolean | null>;

export interface Charge extends ChargeRuling {
  names: string[];
  movement: number;
  /** What the nearest of them has to cross, and the farthest. */
  distanceFeet: number;
  farthestFeet: number;
}

export interface EncounterRuling {
  surprised: BySide<boolean>;
  /** Segments lost, net. */
  segments: BySide<number>;
  /** The alertness total, the roll-under target, or the chance in 6 of surprise. */
  scores: BySide<number>;
  /** Rows of the distance table; null for the segments procedure. */
  rows: BySide<number> | null;
  distanceFeet: number;
  /** Where an ambushing side first notices the other, when distances are rolled. */
  noticedAtFeet: number;
  between: { side: Side; face: number; feature: (typeof BETWEEN)[number] } | null;
  /** Surprised characters whose Dexterity changes their own segments. */
  reactions: { name: string; change: number; segments: number }[];
  charges: Charge[];
  sleepers: { name: string; rangeFeet: number; wakes: boolean }[];
}

/** What the dice say, before any forewarning or overrule. */
function readDice(
  encounter: Encounter,
  dice: EncounterDice,
): Pick<EncounterRuling, "scores" | "rows"> & { lost: BySide<number> } {
  const { procedure, sides } = encounter;
  if (procedure === "segments") {
    const { chances, grossSegments } = resolveSurprise(
      bySide((side) => ({
        roll: dice[side],
        surprisesOn: sides[side].surprisesOn.value,
        surprisedOn: sides[side].surprisedOn.value - sides[side].modifier,
      })),
    );
    return { scores: chances, rows: null, lost: grossSegments };
  }
  const rolls = bySide((side) => ({
    ...sides[side],
    roll: dice[side],
    stealth: sides[side].surprisesOn.value - ORDINARY_CHANCE,
    alertness: ORDINARY_CHANCE - sides[side].surprisedOn.value + (procedure === "alertness" ? sides[side].modifier : 0),
  }));
  const result = procedure === "alertness" ? resolveAlertness(rolls) : resolveRollUnder(rolls);
  const { rows } = result;
  return {
    scores: "totals" in result ? result.totals : result.targets,
    rows,
    lost: bySide((side) => (rows[side] <= LAST_SURPRISED_ROW ? rows[side] : 0)),
  };
}

/** A side with no members charges as one nameless, ordinary creature. */
function runnersOf({ names, runners }: SideFacts): Runner[] {
  return names.length > 0
    ? runners
    : [{ id: null, name: "", movement: ORDINARY_MOVEMENT, gapFeet: null, blocked: false }];
}

/** Runners of one rate who fare alike share a charge. */
function planCharges(runners: readonly Runner[], segments: number, distanceOf: (runner: Runner) => number): Charge[] {
  const alike = new Map<string, Charge>();
  for (const runner of runners.toSorted((a, b) => distanceOf(a) - distanceOf(b))) {
    const { name, movement, blocked } = runner;
    const distanceFeet = distanceOf(runner);
    const ruling = resolveCharge({ movement, segments, distanceFeet, blocked });
    const key = [movement, ruling.outcome, ruling.segment].join();
    const charge = alike.get(key) ?? { ...ruling, names: [], movement, distanceFeet, farthestFeet: 0 };
    charge.names.push(name);
    charge.farthestFeet = distanceFeet;
    alike.set(key, charge);
  }
  const rank = ({ outcome, segmentsLeft }: Charge): number =>
    (outcome === "arrives" || outcome === "inReach" ? 1 : 0) + segmentsLeft;
  return [...alike.values()].sort((a, b) => rank(b) - rank(a));
}

/** Settles an encounter from its facts and dice. The same input always gives the same ruling. */
export function ruleEncounter(encounter: Encounter, dice: EncounterDice, overrules: Overrules): EncounterRuling {
  const { sides, measured, terrain } = encounter;
  const rolled = readDice(encounter, dice);
  const surprised = bySide(
    (side) => overrules[side] ?? (rolled.lost[side] > 0 && !isForewarned(sides[side].readiness)),
  );
  // Ruling: a side surprised against its die loses one segment.
  const gross = bySide((side) => (surprised[side] ? rolled.lost[side] || 1 : 0));
  const segments = netSegments(gross);

  const rolledRows = rolled.rows;
  const rows = rolledRows && bySide((side) => gross[side] || Math.max(rolledRows[side], LAST_SURPRISED_ROW + 1));
  const tabled = rows && readRows(rows, terrain.multiplier, { distanceFeet: encounter.tableFeet });
  const distanceFeet =
    measured?.distanceFeet ??
    tabled?.distanceFeet ??
    randomEncounterFeet(dice, surprised.party || surprised.foes) * terrain.multiplier;

  const nearerDie: Side = dice.coin === 1 ? "party" : "foes";
  const describesBetween = encounter.procedure === "alertness" && terrain.isDungeon && !measured;
  const caught = SIDES.find((side) => segments[side] > 0);
  const toCross = ({ id, gapFeet }: Runner): number => {
    // A rush is run from where it was first noticed, however near the token has been put since.
    const { edgeFeet = 0, rusherIds } = sides[caught!].readiness;
    return Math.max(gapFeet ?? distanceFeet, rusherIds?.includes(id!) ? edgeFeet : 0);
  };
  return {
    surprised,
    segments,
    scores: rolled.scores,
    rows,
    distanceFeet,
    noticedAtFeet: measured || !tabled ? distanceFeet : tabled.noticedAtFeet,
    between: describesBetween
      ? { side: nearerDie, face: dice[nearerDie], feature: BETWEEN[dice[nearerDie] - 1]! }
      : null,
    reactions: SIDES.filter((side) => surprised[side]).flatMap((side) =>
      sides[side].reactions.map(({ name, change }) => ({
        name,
        change,
        segments: Math.max(0, gross[side] + change - gross[opposite(side)]),
      })),
    ),
    charges: caught ? planCharges(runnersOf(sides[opposite(caught)]), segments[caught], toCross) : [],
    sleepers: SIDES.flatMap((side) =>
      sides[side].sleepers.map(({ name, rangeFeet, gapFeet }) => ({
        name,
        rangeFeet,
        wakes: isHeard({ distanceFeet: gapFeet ?? distanceFeet, rangeFeet }),
      })),
    ),
  };
}
