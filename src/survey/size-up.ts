import type { Encounter, Procedure, Readiness, SideFacts } from "../rules/encounter-facts";
import type { HouseRules } from "../rules/house-rules";
import { hearingRange, type Muffling } from "../rules/noise";
import { DEFAULT_SKILL } from "../rules/roll-under";
import { bySide, opposite, type BySide, type Side } from "../rules/sides";
import { dexteritySegments } from "../rules/surprise";
import { canHear, footstepsFeet, isAwake, type Creature, type Member } from "./creature";
import { lowest, nearestTo } from "./distance";
import { explainHearing, halvingsBetween, hears, mufflingBetween, withDoors } from "./hearing";
import { readinessOf, type History } from "./readiness";
import { sideStealth, sideWatchfulness, type SideOptions } from "./side-odds";
import type { Stage } from "./stage";

/** Two sides about to meet. */
export interface Meeting {
  procedure: Procedure;
  members: BySide<readonly Member[]>;
  options: BySide<SideOptions>;
  terrain: Encounter["terrain"];
  rules: HouseRules;
  /** Null where nothing can be measured. */
  stage: Stage | null;
  history: History;
  /** Doors that were opened moments ago and still stand open. */
  openedDoorIds: readonly string[];
}

interface Gap {
  other: Creature;
  distanceFeet: number;
}

/** Whether a member stands on the map. */
export function isPlaced(member: Member): member is Creature {
  return "place" in member;
}

function overhear(stage: Stage, placed: BySide<Creature[]>): Readiness["overheard"] {
  for (const member of placed.party) {
    if (member.gait === "still" || !isAwake(member)) continue;
    const source = { ...member, noiseFeet: footstepsFeet(member, stage.rules) };
    const foe = placed.foes.find((listener) => hears(stage, source, listener));
    if (foe) return { name: member.name, hearing: explainHearing(stage, source, foe) };
  }
  return undefined;
}

function describeMembers(
  { members, rules }: Meeting,
  side: Side,
  gaps: ReadonlyMap<Member, Gap>,
): Pick<SideFacts, "names" | "tokenIds" | "runners" | "reactions" | "sleepers"> {
  const own = members[side];
  const others = members[opposite(side)];
  const noiseFeet = others.reduce(
    (loudest, other) => Math.max(loudest, footstepsFeet(other, rules)),
    others.length > 0 ? 0 : rules.noiseFeet.quiet,
  );
  return {
    names: own.map(({ name }) => name),
    tokenIds: own.flatMap(({ id }) => id ?? []),
    runners: own.filter(isAwake).map((member) => {
      const gap = gaps.get(member);
      const from = gap && (member as Creature).place;
      return {
        name: member.name,
        movement: member.sheet.movement,
        gapFeet: gap?.distanceFeet ?? null,
        blocked:
          !!from &&
          (from.floor.storey !== gap.other.place.floor.storey || !from.floor.movement().isClear(from, gap.other.place)),
      };
    }),
    reactions: own
      .filter(isAwake)
      .map(({ name, sheet }) => ({ name, change: sheet.dexterity ? dexteritySegments(sheet.dexterity) : 0 }))
      .filter(({ change }) => change !== 0),
    sleepers: own
      .filter((member) => !isAwake(member) && canHear(member))
      .map((member) => {
        const gap = gaps.get(member);
        const ends = gap && ([(member as Creature).place, gap.other.place] as const);
        const halvings = ends ? halvingsBetween(...ends) : 0;
        const overwhelming = ends?.some(({ overwhelmed }) => overwhelmed) ?? false;
        return {
          name: member.name,
          rangeFeet: hearingRange({ noiseFeet, alert: false, halvings, overwhelming }),
          gapFeet: gap?.distanceFeet ?? null,
        };
      }),
  };
}

/** Gathers the facts of an encounter: each side's odds, what it already knows, and how far apart they stand. */
export function sizeUp(meeting: Meeting): Encounter {
  const { procedure, members, options, stage, history } = meeting;
  const placed = bySide((side) => (stage ? members[side].filter(isPlaced) : []));
  const gaps = new Map<Member, Gap>();
  for (const creature of [...placed.party, ...placed.foes]) {
    const gap = nearestTo(stage!, creature, placed[opposite(creature.side)]);
    if (gap) gaps.set(creature, gap);
  }

  const vanguard = placed.foes.length > 0 && lowest(placed.party, (member) => gaps.get(member)!.distanceFeet);
  let measured: Encounter["measured"] = null;
  let throughDoor = false;
  if (vanguard) {
    const { other, distanceFeet } = gaps.get(vanguard)!;
    const muffling = (): Muffling => mufflingBetween(vanguard.place, other.place);
    measured = { distanceFeet, names: { party: vanguard.name, foes: other.name }, muffling: muffling() };
    throughDoor = withDoors(vanguard.place, meeting.openedDoorIds, false, muffling).doors > 0;
  }

  const readiness = bySide((side) =>
    readinessOf(side, members, history, () => (stage ? overhear(stage, placed) : undefined)),
  );
  const sides = bySide((side): SideFacts => {
    const detected = !["rolls", "random"].includes(readiness[opposite(side)].case);
    return {
      ...describeMembers(meeting, side, gaps),
      ...sideWatchfulness(members[side], options[side], procedure),
      surprisesOn: sideStealth(members[side], options[side], { procedure, detected, throughDoor }),
      modifier: options[side].modifier ?? 0,
      skill: options[side].skill ?? DEFAULT_SKILL,
      readiness: readiness[side],
    };
  });
  return { procedure, sides, terrain: meeting.terrain, tableFeet: meeting.rules.distanceFeet, measured };
}
