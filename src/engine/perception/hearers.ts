import * as v from "valibot";
import { boxAround, distanceFeet, isNearBox, leastFeet, lowest } from "../map/distance";
import { plainPosition, type SceneMap } from "../map/scene-map";
import type { Hearing } from "../rules/noise";
import { hearing, position, side, strings } from "../rules/schemas";
import { stepThrough, type Steps } from "../steps";
import { canHear, isAwake, type Creature } from "./creature";
import { byGroup } from "./groups";
import { explainHearing, hears, type Source } from "./hearing";
import { idsOf, type Snapshot } from "./snapshot";

export const heardGroupSchema = v.object({
  side,
  tokenIds: strings,
  names: strings,
  /** Those of them whom the noise itself reaches, or for Listen those who can be heard. */
  inRangeIds: strings,
  sleeperIds: strings,
  atPeace: v.boolean(),
  position,
  hearing,
});

/** Creatures who stand together, with the sum for the nearest of them. */
export type HeardGroup = v.InferOutput<typeof heardGroupSchema>;

export interface Hearers {
  /** Nearest first, and those at peace after the rest. */
  groups: HeardGroup[];
  /** The nearest who did not hear, if any is within twice the noise's own range. */
  nearMiss: HeardGroup | null;
}

/** `inRange` starts with the nearest, whose sum this is. */
export function describeGroup(members: readonly Creature[], inRange: readonly Creature[], sum: Hearing): HeardGroup {
  const nearest = inRange[0]!;
  return {
    side: nearest.side,
    tokenIds: idsOf(members),
    names: members.map(({ name }) => name),
    inRangeIds: idsOf(inRange),
    sleeperIds: idsOf(members.filter((member) => !isAwake(member))),
    atPeace: nearest.atPeace,
    position: plainPosition(nearest.position),
    hearing: sum,
  };
}

/** The creatures, nearest first, and those at peace after the rest. */
export function inListOrder(feetOf: ReadonlyMap<Creature, number>): Creature[] {
  return [...feetOf.keys()].sort((a, b) => Number(a.atPeace) - Number(b.atPeace) || feetOf.get(a)! - feetOf.get(b)!);
}

/** Ruling: when one waking member of a group hears, all who are awake know. Sleepers know only what they hear. */
export function whoKnows(group: readonly Creature[], hearers: readonly Creature[]): Creature[] {
  return [...new Set([...hearers, ...(hearers.some(isAwake) ? group.filter(isAwake) : [])])];
}

/** The nearest source that a listener hears, or else the nearest within twice its own range. */
function sourceFor(
  map: SceneMap,
  sources: readonly Source[],
  listener: Creature,
): { source: Source; isHeard: boolean } | null {
  const gapFeet = (source: Source): number => leastFeet(map, source, listener);
  const nearest = lowest(sources, (source) => {
    const feet = gapFeet(source);
    return feet < 2 * source.noiseFeet ? feet : Infinity;
  });
  if (!nearest || gapFeet(nearest) >= 2 * nearest.noiseFeet) return null;
  // The nearest is usually the one, which spares testing the rest.
  const audible = hears(map, nearest, listener)
    ? nearest
    : lowest(
        sources.filter((source) => hears(map, source, listener)),
        gapFeet,
      );
  return { source: audible ?? nearest, isHeard: audible !== undefined };
}

/** Who among the listeners hears any of the sources. A fight has one source for each combatant. */
export function* findHearers(
  { map, groupOf }: Snapshot,
  sources: readonly Source[],
  listeners: readonly Creature[],
): Steps<Hearers> {
  const heard = new Map<Creature, number>();
  const missed = new Map<Creature, number>();
  const sourceOf = new Map<Creature, Source>();
  const box = boxAround(sources);
  const farFeet = 2 * sources.reduce((most, { noiseFeet }) => Math.max(most, noiseFeet), 0);
  for (const listener of listeners) {
    if (!canHear(listener) || listener.isAbsent || !isNearBox(map, box, listener, farFeet)) continue;
    yield;
    const found = sourceFor(map, sources, listener);
    if (!found) continue;
    sourceOf.set(listener, found.source);
    (found.isHeard ? heard : missed).set(listener, distanceFeet(map, found.source, listener));
  }

  const sumFor = (listener: Creature): Hearing => explainHearing(map, sourceOf.get(listener)!, listener);
  const audience = new Set(listeners);
  const groups = yield* stepThrough([...byGroup(groupOf, inListOrder(heard))], ([group, hearers]) => {
    const knowers = whoKnows(group, hearers).filter((member) => audience.has(member));
    for (const member of knowers) missed.delete(member);
    return describeGroup(knowers, hearers, sumFor(hearers[0]!));
  });

  const nearestMiss = lowest([...missed.keys()], (listener) => missed.get(listener)!);
  if (!nearestMiss) return { groups, nearMiss: null };
  const missers = [...new Set([nearestMiss, ...groupOf(nearestMiss).filter((member) => missed.has(member))])];
  return { groups, nearMiss: { ...describeGroup(missers, missers, sumFor(nearestMiss)), inRangeIds: [] } };
}
