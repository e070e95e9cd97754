import { distanceFeet, lowest, nearestTo } from "../map/distance";
import type { SceneMap } from "../map/scene-map";
import { canHear, footstepsFeet, isAwake, isEludedBy, type Creature, type Member } from "../perception/creature";
import { mufflingBetween, rangeAt, withDoors } from "../perception/hearing";
import { explainSight } from "../perception/sight";
import { PROCEDURES, type ProcedureId } from "../procedures/procedures";
import { DEFAULT_SKILL } from "../procedures/roll-under";
import { dexteritySegments } from "../procedures/segments";
import type { HouseRules } from "../rules/house-rules";
import { hearingRange } from "../rules/noise";
import { bySide, opposite, type BySide, type Side } from "../rules/sides";
import { RULESETS } from "../rulesets/rulesets";
import { isForewarned } from "./cases";
import type { Encounter, EncounterRoll, Readiness, SideFacts } from "./facts";
import { ARTICLES_GAME, distancesOf, effectOf, type Game } from "./game";
import type { SideOdds } from "./odds";
import { occasionsOf, sideStealth, sideWatchfulness, type SideOptions } from "./side-odds";
import { isImmune, stealthFactsOf, type StealthFacts } from "./stealth-facts";

/** Two sides about to meet. */
export interface Meeting {
  procedure: ProcedureId;
  /** The articles' own, unless given. */
  game?: Game;
  members: BySide<readonly Member[]>;
  options: BySide<SideOptions>;
  readiness: BySide<Readiness>;
  terrain: Encounter["terrain"];
  rules: HouseRules;
  /** Null where nothing can be measured. */
  map: SceneMap | null;
  /** The doors that each side has just opened, and that still stand open. */
  openedDoorIds: BySide<readonly string[]>;
}

/** The nearest of the other side. */
interface Gap {
  other: Creature;
  distanceFeet: number;
}

function isOnMap(member: Member): member is Creature {
  return "position" in member;
}

/** The noise, to this listener, of a member that is up and about. */
function comingFeet(member: Member, listener: Member, rules: HouseRules): number {
  const isUnheard = member.sneak !== null && isEludedBy(listener, member.sneak.moveSilently);
  return member.gait === "still" || !isAwake(member) || isUnheard ? 0 : footstepsFeet(member, rules);
}

/** The footsteps that come nearest to waking a sleeper. Off the map they are simply the loudest. */
function disturbanceOf({ members, rules, map }: Meeting, sleeper: Member): SideFacts["sleepers"][number] {
  const offMap = (noiseFeet: number): { rangeFeet: number; gapFeet: null } => ({
    rangeFeet: hearingRange({ noiseFeet, alert: false, halvings: 0 }),
    gapFeet: null,
  });
  const sounds = members[opposite(sleeper.side)].map((other) => {
    const noiseFeet = comingFeet(other, sleeper, rules);
    if (!map || !isOnMap(sleeper) || !isOnMap(other)) return offMap(noiseFeet);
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

/** One of a side whose light, carried in the dark, the other side can see. */
function lightBearerOf({ map, members }: Meeting, side: Side): Member | undefined {
  if (!map) return undefined;
  const observers = members[opposite(side)].filter(isOnMap);
  const isSeen = (bearer: Creature): boolean =>
    observers.some((observer) => explainSight(map, observer, bearer, false)?.by === "carriedLight");
  return members[side].filter(isOnMap).find((member) => member.light !== null && isSeen(member));
}

function describeMembers(
  meeting: Meeting,
  side: Side,
  gaps: ReadonlyMap<Member, Gap>,
): Omit<SideFacts, keyof SideOdds | keyof StealthFacts | "readiness" | "lightBearerName"> {
  const own = meeting.members[side];
  const awake = own.filter(isAwake);
  return {
    names: own.map(({ name }) => name),
    tokenIds: own.flatMap(({ id }) => id ?? []),
    immuneName: own.find(isImmune)?.name ?? null,
    misfitNames: own.filter(({ sheet }) => sheet.madeFor).map(({ name }) => name),
    watchers: awake.filter(({ gait }) => gait === "watch").map(({ name }) => name),
    runners: awake.map((member) => {
      const { id, name, sheet } = member;
      const gap = gaps.get(member);
      const blocked = !!gap && isOnMap(member) && isBlocked(member, gap.other);
      return { id, name, movement: sheet.movement, gapFeet: gap?.distanceFeet ?? null, blocked };
    }),
    reactions: awake
      .map(({ id, name, sheet }) => ({ id, name, change: sheet.dexterity ? dexteritySegments(sheet.dexterity) : 0 }))
      .filter(({ change }) => change !== 0),
    sleepers: own
      .filter((member) => !isAwake(member) && canHear(member))
      .map((member) => disturbanceOf(meeting, member)),
    occasions: PROCEDURES[meeting.procedure].faces > 0 ? occasionsOf(awake) : [],
  };
}

function gapsOf({ map, members }: Meeting): Map<Creature, Gap> {
  const gaps = new Map<Creature, Gap>();
  if (!map) return gaps;
  const onMap = bySide((side) => members[side].filter(isOnMap));
  for (const creature of [...onMap.party, ...onMap.foes]) {
    const gap = nearestTo(map, creature, onMap[opposite(creature.side)]);
    if (gap) gaps.set(creature, gap);
  }
  return gaps;
}

/** Gathers the facts of an encounter: each side's odds, what it already knows, and how far apart they stand. */
export function gatherFacts(meeting: Meeting): Encounter {
  const { members, options, readiness, game = ARTICLES_GAME } = meeting;
  const procedure = PROCEDURES[meeting.procedure];
  const gaps = gapsOf(meeting);
  const vanguard = lowest(
    [...gaps].filter(([{ side }]) => side === "party"),
    ([, gap]) => gap.distanceFeet,
  );

  let measured: Encounter["measured"] = null;
  let throughDoor = bySide(() => false);
  if (vanguard) {
    const [{ name, position }, { other, distanceFeet: feet }] = vanguard;
    const muffling = (): ReturnType<typeof mufflingBetween> => mufflingBetween(position, other.position);
    measured = { distanceFeet: feet, names: { party: name, foes: other.name }, muffling: muffling() };
    throughDoor = bySide((side) => withDoors(position, meeting.openedDoorIds[side], false, muffling).doors > 0);
  }

  const sides = bySide((side): SideFacts => {
    const lightBearer = lightBearerOf(meeting, side);
    const detected = !!lightBearer || !["rolls", "asleep"].includes(readiness[opposite(side)].case);
    return {
      ...describeMembers(meeting, side, gaps),
      ...stealthFactsOf(procedure.faces === 0 ? members[side] : [], options[side], RULESETS[game.ruleset]),
      ...sideWatchfulness(members[side], options[side], procedure),
      surprisesOn: sideStealth(members[side], options[side], { procedure, detected, throughDoor: throughDoor[side] }),
      lightBearerName: lightBearer && procedure.knacks.includes("light") ? lightBearer.name : null,
      modifier: options[side].modifier ?? 0,
      skill: options[side].skill ?? DEFAULT_SKILL,
      readiness: readiness[side],
    };
  });
  const { terrain, rules } = meeting;
  return {
    procedure: meeting.procedure,
    ruleset: game.ruleset,
    effect: effectOf(game, meeting.procedure),
    distances: distancesOf(game, meeting.procedure, terrain),
    sides,
    terrain,
    tableFeet: [...rules.distanceFeet],
    measured,
  };
}

/** An earlier roll's dice and odds, over the members and the distance as they are now. */
export function restate(earlier: EncounterRoll, present: Encounter): EncounterRoll {
  const { terrain, tableFeet, distances } = earlier.encounter;
  const sides = bySide((side): SideFacts => {
    const then = earlier.encounter.sides[side];
    const { surprisesOn, surprisedOn, modifier, skill, trained, occasions, watchers } = then;
    // Ruling: a side that has since been given away by the other's own noise or delay is forewarned after all.
    const isGivenAway = ["heardNoise", "stopped"].includes(present.sides[side].readiness.case);
    const { readiness } = isGivenAway && !isForewarned(then.readiness.case) ? present.sides[side] : then;
    const { lurkers, openNames, lightBearerName } = then;
    const odds = { surprisesOn, surprisedOn, modifier, skill, trained, lightBearerName };
    const observers = present.sides[side].observers.map(
      (now) => then.observers.find(({ id }) => id !== null && id === now.id) ?? now,
    );
    return { ...present.sides[side], ...odds, lurkers, openNames, observers, readiness, occasions, watchers };
  });
  return { ...earlier, encounter: { ...present, sides, terrain, tableFeet, distances } };
}
