import type { Hearing } from "../rules/noise";
import type { Side } from "../rules/sides";
import { canHear, isAwake, type Creature } from "./creature";
import { leastFeet, lowest } from "./distance";
import { splitIntoGroups } from "./groups";
import { explainHearing, hears, type Source } from "./hearing";
import { spotOf, type Spot, type Stage } from "./stage";

/** Creatures who stand together, with the sum for the nearest of them. */
export interface Listeners {
  side: Side;
  tokenIds: string[];
  names: string[];
  sleeperCount: number;
  spot: Spot;
  hearing: Hearing;
}

export interface NoiseReport {
  /** Nearest first. */
  groups: Listeners[];
  /** The nearest who did not hear, if any is within twice the noise's own range. */
  nearMiss: Listeners | null;
}

/** Describes a group by its first member's hearing. */
export function describeGroup(group: readonly Creature[], hearing: Hearing): Listeners {
  return {
    side: group[0]!.side,
    tokenIds: group.map(({ id }) => id),
    names: group.map(({ name }) => name),
    sleeperCount: group.filter((member) => !isAwake(member)).length,
    spot: spotOf(group[0]!.place),
    hearing,
  };
}

/** Groups the creatures that have a hearing, nearest first. */
export function groupByHearing(stage: Stage, hearings: ReadonlyMap<Creature, Hearing>): Listeners[] {
  const nearestFirst = [...hearings].sort(([, a], [, b]) => a.distanceFeet - b.distanceFeet);
  return splitIntoGroups(
    stage,
    nearestFirst.map(([creature]) => creature),
  ).map((group) => describeGroup(group, hearings.get(group[0]!)!));
}

/** Who hears any of the sources. A fight has one source for each combatant. */
export function surveyNoise(stage: Stage, sources: readonly Source[], listeners: readonly Creature[]): NoiseReport {
  const heard = new Map<Creature, Hearing>();
  const missed = new Map<Creature, Hearing>();
  for (const listener of listeners.filter(canHear)) {
    const gapFeet = (source: Source): number => leastFeet(stage, source, listener);
    const nearby = sources.filter((source) => gapFeet(source) < 2 * source.noiseFeet);
    const audible = nearby.filter((source) => hears(stage, source, listener));
    const nearest = lowest(audible.length > 0 ? audible : nearby, gapFeet);
    if (nearest) (audible.length > 0 ? heard : missed).set(listener, explainHearing(stage, nearest, listener));
  }
  return { groups: groupByHearing(stage, heard), nearMiss: groupByHearing(stage, missed)[0] ?? null };
}
