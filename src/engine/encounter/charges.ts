import * as v from "valibot";
import { searchedWay } from "../map/way-summary";
import { ORDINARY_MOVEMENT, resolveCharge, resolveFreeMove, type Charge } from "../rules/charge";
import { finite, strings } from "../rules/schemas";
import { opposite, type Side } from "../rules/sides";
import { FEET_PER_UNIT } from "../rules/units";
import { RULESETS } from "../rulesets/rulesets";
import type { Encounter, Runner } from "./facts";
import type { StartDistance } from "./start-distance";

export const chargeSchema: v.GenericSchema<unknown, Charge> = v.object({
  names: strings,
  outcome: v.picklist(["inReach", "arrives", "short", "blocked"]),
  movement: finite,
  segment: finite,
  segmentsLeft: finite,
  coveredFeet: finite,
  distanceFeet: finite,
  farthestFeet: finite,
  way: searchedWay,
});

const ANYONE: Runner = { id: null, name: "", movement: ORDINARY_MOVEMENT, gapFeet: null, blocked: false };

function runnersOf({ sides, measured }: Encounter, side: Side): Runner[] {
  if (sides[side].names.length === 0) return [ANYONE];
  // A distance measured on this map says nothing of someone who is not on it.
  return sides[side].runners.filter(({ gapFeet }) => !measured || gapFeet !== null);
}

function freeSegments({ outcome, segmentsLeft, way }: Charge): number {
  if (outcome !== "arrives" && outcome !== "inReach") return -2;
  // Whether a lock gives is for the GM to say, so such a charge comes after all that are sure.
  return way?.lockedDoors ? -1 : segmentsLeft;
}

/** The charges at a surprised side, the quickest first. Runners of one rate who fare alike share a charge. */
export function chargesAt(encounter: Encounter, surprised: Side, segments: number, apart: StartDistance): Charge[] {
  // Disadvantage on initiative gives nobody any free time.
  if (encounter.effect === "initiative") return [];
  const scale = apart.source.from === "die" && apart.source.inYards ? FEET_PER_UNIT.yards : 1;
  const { edgeFeetById } = encounter.sides[surprised].readiness;
  // A rush is run from where it was first noticed, however near the token has been put since.
  const feetFor = ({ id, gapFeet }: Runner): number => Math.max(gapFeet ?? apart.feet, edgeFeetById[id ?? ""] ?? 0);
  const alike = new Map<string, Charge>();
  for (const runner of runnersOf(encounter, opposite(surprised)).toSorted((a, b) => feetFor(a) - feetFor(b))) {
    const { name, movement, blocked, way } = runner;
    const distanceFeet = feetFor(runner);
    const ruling =
      encounter.effect === "segments"
        ? resolveCharge({ movement, segments, distanceFeet, blocked })
        : resolveFreeMove({
            coveredFeet: scale * RULESETS[encounter.ruleset].roundFeet(movement),
            distanceFeet,
            blocked,
          });
    const key = [movement, ruling.outcome, ruling.segment, way?.doors, way?.lockedDoors, way?.squeezes].join();
    const first = { ...ruling, names: [], movement, distanceFeet, farthestFeet: 0, ...(way !== undefined && { way }) };
    const charge: Charge = alike.get(key) ?? first;
    charge.names.push(name);
    charge.farthestFeet = distanceFeet;
    alike.set(key, charge);
  }
  return [...alike.values()].sort((a, b) => freeSegments(b) - freeSegments(a));
}
