import { lowest } from "../map/distance";
import type { Way } from "../map/on-foot";
import { ONE_SPACE, type Body, type MapPosition, type Position } from "../map/scene-map";
import { isAwake, type Creature } from "../perception/creature";
import { byGroup } from "../perception/groups";
import type { Snapshot } from "../perception/snapshot";
import { ROUNDING_FEET } from "../rules/noise";
import type { Ruleset } from "../rulesets/ruleset";
import type { Steps } from "../steps";
import type { Investigation, SceneKnowledge } from "./state";

/** One group on its way to look, as things now stand. */
export interface Journey {
  members: Creature[];
  /** From where its tokens stand; null if there is none. */
  way: Way | null;
  isToNoise: boolean;
  /** Null where all walk alike. */
  slowestName: string | null;
  /** How far the slowest walks in a round. */
  paceFeet: number;
  /** Null if it never gets there, and 0 once it has. */
  roundsAway: number | null;
  /** Whether its arrival has been dealt with. */
  hasArrived: boolean;
}

/** What journeys are reckoned by. */
export interface Reckoning {
  atSeconds: number;
  ruleset: Pick<Ruleset, "roundFeet" | "roundSeconds">;
  /** Whether something holds it where it is, such as paralysis. */
  isHeld(creature: Creature): boolean;
  /** The way of each group. They are asked for together, so that they share one search. */
  findWays(goals: readonly Body[], groups: readonly (readonly Body[])[]): Steps<(Way | null)[]>;
}

function* journeysOf(
  snapshot: Snapshot,
  investigation: Investigation,
  { atSeconds, ruleset, isHeld, findWays }: Reckoning,
): Steps<Journey[]> {
  const { map, groupOf, withIds } = snapshot;
  const walkerById = new Map(investigation.walkers.map((walker) => [walker.tokenId, walker]));
  const walking = withIds([...walkerById.keys()]).filter((creature) => creature.side === "foes" && isAwake(creature));
  const rateOf = (creature: Creature): number => (isHeld(creature) ? 0 : creature.sheet.movement);
  // Ruling: those who cannot move stay behind.
  const groups = [...byGroup(groupOf, walking).values()].map((group) =>
    group.some(rateOf) ? group.filter(rateOf) : group,
  );
  // A place noted before Foundry had levels is on the walkers' own.
  const locate = (place: Position): MapPosition =>
    map.locate({ ...place, level: place.level ?? walking[0]?.position.level ?? null });
  const starts = groups.map((members) =>
    members.map(({ id, spaces }) => ({ position: locate(walkerById.get(id)!.from), spaces })),
  );
  const goals = investigation.goals.map((goal) => ({ position: locate(goal), spaces: ONE_SPACE }));
  const ways = yield* findWays(goals, groups);
  const waysFromStart = yield* findWays(goals, starts);
  const roundsWalked = investigation.rounds + (atSeconds - investigation.startSeconds) / ruleset.roundSeconds;

  return groups.map((members, at) => {
    const way = ways[at] ?? null;
    const slowest = lowest(members, rateOf)!;
    const paceFeet = ruleset.roundFeet(rateOf(slowest));
    const hasArrived = members.every(({ id }) => walkerById.get(id)!.hasArrived);
    const slowestName = members.some((member) => rateOf(member) > rateOf(slowest)) ? slowest.name : null;
    const facts = { members, way, paceFeet, hasArrived, slowestName, isToNoise: investigation.noiseId !== null };
    if (hasArrived) return { ...facts, roundsAway: 0 };
    if (!way || paceFeet === 0) return { ...facts, roundsAway: null };

    // The GM may move the tokens along or leave them be. Either way, no step is counted twice.
    const leftFeet = Math.min(way.feet, (waysFromStart[at] ?? way).feet - roundsWalked * paceFeet);
    const roundsAway = Math.max(roundsWalked > 0 ? 0 : 1, Math.ceil((leftFeet - ROUNDING_FEET) / paceFeet));
    return { ...facts, roundsAway };
  });
}

/** Every group of foes that is coming to look, or has come. */
export function* journeysOn(
  snapshot: Snapshot,
  { investigations }: SceneKnowledge,
  reckoning: Reckoning,
): Steps<Journey[]> {
  const journeys: Journey[] = [];
  for (const investigation of investigations) journeys.push(...(yield* journeysOf(snapshot, investigation, reckoning)));
  return journeys;
}
