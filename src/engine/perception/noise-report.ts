import type { Hearing } from "../rules/noise";
import type { Side } from "../rules/sides";
import { canHear, isAwake, type Creature } from "./creature";
import { distanceFeet, leastFeet, lowest } from "../map/distance";
import { splitIntoGroups } from "./groups";
import { explainHearing, hears, type Source } from "./hearing";
import { plainPosition, type Position, type SceneMap } from "../map/scene-map";

/** Creatures who stand together, with the sum for the nearest of them. */
export interface Listeners {
  side: Side;
  tokenIds: string[];
  names: string[];
  sleeperCount: number;
  spot: Position;
  hearing: Hearing;
}

export interface NoiseReport {
  /** Nearest first. */
  groups: Listeners[];
  /** The nearest who did not hear, if any is within twice the noise's own range. */
  nearMiss: Listeners | null;
}

/** Groups creatures, nearest first. The sum is worked out for the nearest of each group alone. */
export function groupByDistance(
  map: SceneMap,
  feetOf: ReadonlyMap<Creature, number>,
  hearingOf: (creature: Creature) => Hearing,
  most = Infinity,
): Listeners[] {
  const nearestFirst = [...feetOf.keys()].sort((a, b) => feetOf.get(a)! - feetOf.get(b)!);
  return splitIntoGroups(map, nearestFirst, most).map((group) => ({
    side: group[0]!.side,
    tokenIds: group.map(({ id }) => id),
    names: group.map(({ name }) => name),
    sleeperCount: group.filter((member) => !isAwake(member)).length,
    spot: plainPosition(group[0]!.position),
    hearing: hearingOf(group[0]!),
  }));
}

/** Who hears any of the sources. A fight has one source for each combatant. */
export function findHearers(map: SceneMap, sources: readonly Source[], listeners: readonly Creature[]): NoiseReport {
  const heard = new Map<Creature, number>();
  const missed = new Map<Creature, number>();
  const sourceOf = new Map<Creature, Source>();
  for (const listener of listeners.filter(canHear)) {
    const gapFeet = (source: Source): number => leastFeet(map, source, listener);
    const nearby = sources.filter((source) => gapFeet(source) < 2 * source.noiseFeet);
    const audible = nearby.filter((source) => hears(map, source, listener));
    const nearest = lowest(audible.length > 0 ? audible : nearby, gapFeet);
    if (!nearest) continue;
    sourceOf.set(listener, nearest);
    (audible.length > 0 ? heard : missed).set(listener, distanceFeet(map, nearest, listener));
  }
  const hearingOf = (listener: Creature): Hearing => explainHearing(map, sourceOf.get(listener)!, listener);
  return {
    groups: groupByDistance(map, heard, hearingOf),
    nearMiss: groupByDistance(map, missed, hearingOf, 1)[0] ?? null,
  };
}
