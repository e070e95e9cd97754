import { lowest } from "../map/distance";
import type { Way } from "../map/on-foot";
import { ONE_SPACE, type Body } from "../map/scene-map";
import { isAwake, type Creature } from "../perception/creature";
import { byGroup } from "../perception/groups";
import type { Snapshot } from "../perception/snapshot";
import { ROUNDING_FEET } from "../rules/noise";
import type { Ruleset } from "../rulesets/ruleset";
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
  findWay(goals: readonly Body[], walkers: readonly Body[]): Way | null;
}

type Walker = Investigation["walkers"][number];

function journeyOf(
  { map }: Snapshot,
  investigation: Investigation,
  group: Map<Creature, Walker>,
  { atSeconds, ruleset, findWay }: Reckoning,
): Journey {
  // Ruling: those who cannot move stay behind.
  const movers = [...group.keys()].filter(({ sheet }) => sheet.movement > 0);
  const members = movers.length > 0 ? movers : [...group.keys()];
  const slowest = lowest(members, ({ sheet }) => sheet.movement)!;
  const paceFeet = ruleset.roundFeet(slowest.sheet.movement);
  const hasArrived = members.every((member) => group.get(member)!.hasArrived);
  const slowestName = members.some(({ sheet }) => sheet.movement > slowest.sheet.movement) ? slowest.name : null;
  const facts = { members, paceFeet, hasArrived, slowestName, isToNoise: investigation.noiseId !== null };
  const goals = investigation.goals.map((goal) => ({ position: map.locate(goal), spaces: ONE_SPACE }));
  const way = findWay(goals, members);
  if (hasArrived) return { ...facts, way, roundsAway: 0 };
  if (!way || paceFeet === 0) return { ...facts, way, roundsAway: null };

  const starts = members.map((member) => ({ position: map.locate(group.get(member)!.from), spaces: member.spaces }));
  const roundsWalked = investigation.rounds + (atSeconds - investigation.startSeconds) / ruleset.roundSeconds;
  // The GM may move the tokens along or leave them be. Either way, no step is counted twice.
  const leftFeet = Math.min(way.feet, (findWay(goals, starts) ?? way).feet - roundsWalked * paceFeet);
  const roundsAway = Math.max(roundsWalked > 0 ? 0 : 1, Math.ceil((leftFeet - ROUNDING_FEET) / paceFeet));
  return { ...facts, way, roundsAway };
}

/** Every group of foes that is coming to look, or has come. */
export function journeysOn(snapshot: Snapshot, { investigations }: SceneKnowledge, reckoning: Reckoning): Journey[] {
  return investigations.flatMap((investigation) => {
    const walkerById = new Map(investigation.walkers.map((walker) => [walker.tokenId, walker]));
    const walking = snapshot.creatures.filter(
      (creature) => walkerById.has(creature.id) && creature.side === "foes" && isAwake(creature),
    );
    return [...byGroup(snapshot.groupOf, walking).values()].map((members) => {
      const group = new Map(members.map((member) => [member, walkerById.get(member.id)!]));
      return journeyOf(snapshot, investigation, group, reckoning);
    });
  });
}
