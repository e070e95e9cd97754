import type { Encounter, Procedure, Readiness, SideFacts, SideOdds } from "../rules/encounter-facts";
import type { HouseRules } from "../rules/house-rules";
import { hearingRange, type Muffling } from "../rules/noise";
import { DEFAULT_SKILL } from "../rules/roll-under";
import { bySide, opposite, type BySide, type Side } from "../rules/sides";
import { dexteritySegments } from "../rules/surprise";
import { canHear, footstepsFeet, isAwake, type Creature, type Member } from "./creature";
import { distanceFeet, lowest, nearestTo } from "../map/distance";
import { explainHearing, hears, mufflingBetween, rangeAt, withDoors } from "./hearing";
import { readinessOf, type History } from "./readiness";
import { sideStealth, sideWatchfulness, type SideOptions } from "./side-odds";
import type { SceneMap } from "../map/scene-map";

/** Two sides about to meet. */
export interface Meeting {
  procedure: Procedure;
  members: BySide<readonly Member[]>;
  options: BySide<SideOptions>;
  terrain: Encounter["terrain"];
  rules: HouseRules;
  /** Null where nothing can be measured. */
  map: SceneMap | null;
  history: History;
  /** Doors that were opened moments ago and still stand open. */
  openedDoorIds: readonly string[];
}

interface Gap {
  other: Creature;
  distanceFeet: number;
}

/** Whether a member stands on the map. */
function isPlaced(member: Member): member is Creature {
  return "position" in member;
}

/** The noise of a member that is up and about. */
function comingFeet(member: Member, rules: HouseRules): number {
  return member.gait === "still" || !isAwake(member) ? 0 : footstepsFeet(member, rules);
}

function overhear(map: SceneMap, placed: BySide<Creature[]>): Readiness["overheard"] {
  for (const member of placed.party) {
    const source = { ...member, noiseFeet: comingFeet(member, map.rules) };
    const foe = placed.foes.find((listener) => hears(map, source, listener));
    if (foe) return { name: member.name, hearing: explainHearing(map, source, foe) };
  }
  return undefined;
}

/** The footsteps that come nearest to waking a sleeper. Off the map they are simply the loudest. */
function disturbanceOf({ members, rules, map }: Meeting, sleeper: Member): SideFacts["sleepers"][number] {
  const others = members[opposite(sleeper.side)];
  const offMap = (noiseFeet: number): { rangeFeet: number; gapFeet: null } => ({
    rangeFeet: hearingRange({ noiseFeet, alert: false, halvings: 0 }),
    gapFeet: null,
  });
  const sounds = others.map((other) => {
    const noiseFeet = comingFeet(other, rules);
    if (!map || !isPlaced(sleeper) || !isPlaced(other)) return offMap(noiseFeet);
    return {
      rangeFeet: rangeAt({ ...other, noiseFeet }, sleeper.position, false),
      gapFeet: distanceFeet(map, other, sleeper),
    };
  });
  const worst = lowest(sounds, ({ rangeFeet, gapFeet }) => (rangeFeet === 0 ? Infinity : (gapFeet ?? 0) - rangeFeet));
  return { id: sleeper.id, name: sleeper.name, ...(worst ?? offMap(rules.noiseFeet.quiet)) };
}

function isBlocked({ position: from }: Creature, { position: to }: Creature): boolean {
  return from.floor.storey !== to.floor.storey || !from.floor.movement().isClear(from, to);
}

function describeMembers(
  meeting: Meeting,
  side: Side,
  gaps: ReadonlyMap<Member, Gap>,
): Omit<SideFacts, keyof SideOdds> {
  const own = meeting.members[side];
  const awake = own.filter(isAwake);
  return {
    names: own.map(({ name }) => name),
    tokenIds: own.flatMap(({ id }) => id ?? []),
    runners: awake.map((member) => {
      const { id, name, sheet } = member;
      const gap = gaps.get(member);
      return {
        id,
        name,
        movement: sheet.movement,
        gapFeet: gap?.distanceFeet ?? null,
        blocked: !!gap && isBlocked(member as Creature, gap.other),
      };
    }),
    reactions: awake
      .map(({ id, name, sheet }) => ({ id, name, change: sheet.dexterity ? dexteritySegments(sheet.dexterity) : 0 }))
      .filter(({ change }) => change !== 0),
    sleepers: own
      .filter((member) => !isAwake(member) && canHear(member))
      .map((member) => disturbanceOf(meeting, member)),
  };
}

/** Gathers the facts of an encounter: each side's odds, what it already knows, and how far apart they stand. */
export function sizeUp(meeting: Meeting): Encounter {
  const { procedure, members, options, map, history } = meeting;
  const placed = bySide((side) => (map ? members[side].filter(isPlaced) : []));
  const gaps = new Map<Member, Gap>();
  for (const creature of [...placed.party, ...placed.foes]) {
    const gap = nearestTo(map!, creature, placed[opposite(creature.side)]);
    if (gap) gaps.set(creature, gap);
  }

  const vanguard = placed.foes.length > 0 && lowest(placed.party, (member) => gaps.get(member)!.distanceFeet);
  let measured: Encounter["measured"] = null;
  let throughDoor = false;
  if (vanguard) {
    const { other, distanceFeet: feet } = gaps.get(vanguard)!;
    const muffling = (): Muffling => mufflingBetween(vanguard.position, other.position);
    measured = { distanceFeet: feet, names: { party: vanguard.name, foes: other.name }, muffling: muffling() };
    throughDoor = withDoors(vanguard.position, meeting.openedDoorIds, false, muffling).doors > 0;
  }

  const readiness = bySide((side) =>
    readinessOf(side, members, history, () => (map ? overhear(map, placed) : undefined)),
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
