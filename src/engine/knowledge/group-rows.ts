import { leastFeet, lowest, nearestTo } from "../map/distance";
import { plainPosition, type Position } from "../map/scene-map";
import { ATTENTIONS, suffers, usualAttention, type Creature } from "../perception/creature";
import { idsOf, type Snapshot } from "../perception/snapshot";
import type { GroupSummary } from "../results";
import { attentionOf, counts, isDeclaredForewarned, standingsOf, type Standing } from "./attention";
import type { Journey } from "./journeys";
import { overlap, type Cause, type SceneKnowledge } from "./state";

/** One group of foes as things now stand: what it knows, and why. */
export interface GroupRow extends GroupSummary {
  /** How many of them have the group's attention, which is that of its keenest member. */
  attentiveCount: number;
  /** Why they have it; null if it is their usual one, or the GM's word. */
  cause: Cause | null;
  isByGmWord: boolean;
  /** What they have only just noticed, and had no time to prepare for. */
  justNoticed: Cause | null;
  /** How the party came to know of them. */
  knownToParty: Cause | null;
  /** What would wake the sleepers, if only they have heard it. */
  waking: { contactId: string; cause: Cause } | null;
  /** Where the member nearest to the party stands, and which of the party that is nearest to. */
  position: Position;
  nearestName: string | null;
  hearsFight: boolean;
  hasFought: boolean;
  /** Whether any of them is, whatever its attention. */
  isForewarned: boolean;
  /** Its way, if it is coming to look. */
  journey: Journey | null;
  /** `coming` is in a combat but hidden; `waiting` is to join the next one. */
  combat: "fighting" | "coming" | "waiting" | null;
}

/** The tokens of a scene that its combats concern. */
export interface CombatRoles {
  combatantIds: ReadonlySet<string>;
  shownIds: ReadonlySet<string>;
  hearerIds: ReadonlySet<string>;
}

type Standings = ReadonlyMap<string, Standing>;

function attentionOfGroup(
  group: readonly Creature[],
  standings: Standings,
): Pick<GroupRow, "attention" | "attentiveCount" | "cause" | "untilSeconds" | "isByGmWord"> {
  const keenest = lowest(group, ({ attention }) => -ATTENTIONS.indexOf(attention))!;
  const alike = group.filter(({ attention }) => attention === keenest.attention);
  const reasons = alike.map((member) => attentionOf(standings.get(member.id) ?? {}, usualAttention(member)));
  const { attention, cause, untilSeconds } = lowest(reasons, (reason) => -(reason.untilSeconds ?? 0))!;
  const isByGmWord = !cause && alike.some((member) => attention !== usualAttention(member));
  return { attention, attentiveCount: alike.length, cause, untilSeconds, isByGmWord };
}

function contactsOfGroup(
  tokenIds: readonly string[],
  { contacts }: SceneKnowledge,
): Pick<GroupRow, "justNoticed" | "knownToParty" | "waking" | "hasFought"> {
  const own = contacts.filter(({ dismissed, foeIds }) => !dismissed && overlap(tokenIds, foeIds));
  const theirs = own.filter(({ noticer }) => noticer === "foes");
  const waking = theirs.findLast(({ onlySleepers }) => onlySleepers);
  return {
    justNoticed: theirs.findLast((contact) => counts(contact) && !contact.warning)?.cause ?? null,
    knownToParty: own.findLast((contact) => contact.noticer === "party" && counts(contact))?.cause ?? null,
    hasFought: own.some(({ warning }) => warning === "fought"),
    waking: waking ? { contactId: waking.id, cause: waking.cause } : null,
  };
}

function distanceToParty(
  { map }: Snapshot,
  group: readonly Creature[],
  party: readonly Creature[],
): Pick<GroupRow, "position" | "distanceFeet" | "nearestName"> {
  let best: { member: Creature; other: Creature; distanceFeet: number } | undefined;
  for (const member of group) {
    const nearer = party.filter((other) => !best || leastFeet(map, member, other) < best.distanceFeet);
    const nearest = nearestTo(map, member, nearer);
    if (nearest && (!best || nearest.distanceFeet < best.distanceFeet)) best = { member, ...nearest };
  }
  return {
    position: plainPosition((best?.member ?? group[0]!).position),
    distanceFeet: best?.distanceFeet ?? null,
    nearestName: best?.other.name ?? null,
  };
}

function combatOf(tokenIds: readonly string[], standings: Standings, roles: CombatRoles): GroupRow["combat"] {
  if (tokenIds.some((id) => roles.shownIds.has(id))) return "fighting";
  if (tokenIds.some((id) => roles.combatantIds.has(id))) return "coming";
  return tokenIds.some((id) => standings.get(id)?.word?.isJoining) ? "waiting" : null;
}

/** Every group of foes: those who hear a fight, then the rest, each nearest first. */
export function groupRows(
  snapshot: Snapshot,
  scene: SceneKnowledge,
  roles: CombatRoles,
  journeys: readonly Journey[],
): GroupRow[] {
  const { creatures, groupOf } = snapshot;
  const standings = standingsOf(scene);
  const party = creatures.filter(({ side, isAbsent }) => side === "party" && !isAbsent);
  const groups = new Set(creatures.filter(({ side }) => side === "foes").map(groupOf));

  const rows = [...groups].map((group): GroupRow => {
    const tokenIds = idsOf(group);
    const attention = attentionOfGroup(group, standings);
    const contacts = contactsOfGroup(tokenIds, scene);
    const combat = combatOf(tokenIds, standings, roles);
    const activity = group.find((member) => member.activity)?.activity ?? null;
    const hearsFight = combat !== "fighting" && tokenIds.some((id) => roles.hearerIds.has(id));
    const own = combat === "fighting" ? [] : journeys.filter(({ members }) => groupOf(members[0]!) === group);
    const journey = lowest(own, ({ roundsAway }) => roundsAway ?? Number.MAX_VALUE) ?? null;
    const hasMadePeace = tokenIds.some((id) => standings.get(id)?.word?.atPeace);
    const news = [attention.cause, attention.isByGmWord, combat, activity, hearsFight, hasMadePeace];
    return {
      tokenIds,
      names: group.map(({ name }) => name),
      sleeperIds: idsOf(group.filter((member) => suffers(member, "asleep"))),
      atPeace: group[0]!.atPeace,
      activity: activity && { ...activity },
      isUsual: ![...news, ...Object.values(contacts)].some(Boolean),
      hearsFight,
      combat,
      isForewarned: tokenIds.some(
        (id) => isDeclaredForewarned(standings.get(id)?.word) || standings.get(id)?.contact?.warning,
      ),
      journey,
      roundsAway: journey?.roundsAway ?? null,
      walkFeet: journey?.way?.feet ?? null,
      ...attention,
      ...contacts,
      ...distanceToParty(snapshot, group, party),
    };
  });
  return rows.sort(
    (a, b) => Number(b.hearsFight) - Number(a.hearsFight) || (a.distanceFeet ?? 0) - (b.distanceFeet ?? 0),
  );
}
