import { distanceFeet, nearestTo } from "../map/distance";
import { isAwake, type Creature } from "../perception/creature";
import { whoKnows } from "../perception/hearers";
import { awarenessOf, perceptionOf, type Perception } from "../perception/perception";
import { sees } from "../perception/sight";
import { idsOf, type Snapshot } from "../perception/snapshot";
import { edgeFeetOf, feetAlong, firstStep, firstStepInView, isInEarshot, testPair, walkOf } from "../perception/walk";
import type { Move, Pair, Walk } from "../perception/walk";
import { ROUNDING_FEET } from "../rules/noise";
import { bySide, type BySide, type Side } from "../rules/sides";
import { contactOver, contactsByFoe, isNews, priorAmong } from "./prior";
import type { Contact, Noticed, SceneKnowledge } from "./state";

/** That a group has noticed a creature, or made it out better than before. */
export interface Discovery {
  noticer: Side;
  /** The whole group of the foe concerned, that foe first. */
  foeIds: string[];
  targetId: string;
  noticed: Noticed;
  onlySleepers: boolean;
  /** Whether the same move carried the target back out of range. */
  drewBack: boolean;
  perception: Perception;
  /** Those whom a loud noise keeps on alert, and those of them who were unalert. */
  alarmIds: string[];
  alertedIds: string[];
}

/** What the map says of a batch of moves. For most moves, all of it is empty. */
export interface Observations {
  discoveries: Discovery[];
  /** The foes over whom each side is in contact, new or not. */
  inContactIds: BySide<string[]>;
  hearerIds: string[];
  /** The contacts whose rush one of these moves called off. */
  drawnBackIds: string[];
}

export const NOTHING_OBSERVED: Observations = {
  discoveries: [],
  inContactIds: { party: [], foes: [] },
  hearerIds: [],
  drawnBackIds: [],
};

function rolesOf({ walk, other, ofMover }: Pair): Record<"observer" | "target" | "foe", Creature> {
  const mover = walk.steps.at(-1)!;
  const [observer, target] = ofMover ? [other, mover] : [mover, other];
  return { observer, target, foe: mover.side === "foes" ? mover : other };
}

/** Ruling: those at peace make no contact, unless they notice someone sneaking. */
function canNotice(observer: Creature, target: Creature): boolean {
  if (observer.isAbsent || target.atPeace) return false;
  return !observer.atPeace || target.sneakId !== null;
}

function pairsOn(
  { map }: Snapshot,
  byFoe: ReadonlyMap<string, Contact[]>,
  walk: Walk,
  others: readonly Creature[],
): Pair[] {
  const mover = walk.steps[0]!;
  const pairs: Pair[] = [];
  for (const other of others) {
    if (other.side === mover.side) continue;
    const foeId = mover.side === "foes" ? mover.id : other.id;
    const inViewFromStep = firstStepInView(map, walk, other);
    for (const ofMover of [true, false]) {
      if (inViewFromStep === walk.steps.length && !isInEarshot(map, walk, other, ofMover)) continue;
      const [observer, target] = ofMover ? [other, mover] : [mover, other];
      if (!canNotice(observer, target) || (!ofMover && other.isAbsent)) continue;
      const prior = priorAmong(byFoe.get(foeId) ?? [], observer.side, target.id);
      const pair = testPair(map, walk, other, ofMover, !!prior && !prior.contact.dismissed, inViewFromStep);
      if (pair) pairs.push(pair);
    }
  }
  return pairs;
}

/** Ruling: drawing back is ending a move farther from all of the noticers than where they first noticed. */
function endsBeyond(
  snapshot: Snapshot,
  walk: Walk,
  foeIds: readonly string[],
  edgeFeet: number,
  since: number,
): boolean {
  const { map, creatures, withIds } = snapshot;
  const { side } = walk.steps[0]!;
  const noticers = side === "foes" ? creatures.filter((other) => other.side === "party") : withIds(foeIds);
  const nearest = nearestTo(map, walk.steps.at(-1)!, noticers);
  if (!nearest) return false;
  // If the noticers were the ones to move off, a step towards them is no retreat.
  const beforeFeet = distanceFeet(map, walk.steps[since]!, nearest.other);
  return nearest.distanceFeet > Math.max(edgeFeet, beforeFeet) + ROUNDING_FEET;
}

function hasDrawnBack(snapshot: Snapshot, walk: Walk, contact: Contact): boolean {
  const noticed = contact.noticed[walk.steps[0]!.id];
  return !!noticed && endsBeyond(snapshot, walk, contact.foeIds, noticed.edgeFeet, 0);
}

/** `pairs` are one group's with one target, earliest first. Null if the group knew as much already. */
function discover(snapshot: Snapshot, scene: SceneKnowledge, pairs: readonly Pair[]): Discovery | null {
  const { map, groupOf } = snapshot;
  const first = pairs[0]!;
  const { observer, target, foe } = rolesOf(first);
  const hearers = pairs.filter(({ heardStep }) => heardStep >= 0).map((pair) => rolesOf(pair).observer);
  const isLoud = first.ofMover && hearers.length > 0 && first.walk.steps[0]!.noiseFeet >= map.rules.noiseFeet.loud;
  const onlySleepers = !pairs.some((pair) => isAwake(rolesOf(pair).observer));
  const awareness = awarenessOf(map, pairs);
  const foeIds = [...new Set([foe.id, ...idsOf(groupOf(foe))])];
  const byFoe = contactsByFoe(scene);
  const prior = priorAmong(byFoe.get(foe.id) ?? [], observer.side, target.id);
  const contacts = [...new Set(foeIds.flatMap((id) => byFoe.get(id) ?? []))];
  const isOwnContact = !!prior?.contact.dismissed || !!contactOver({ contacts }, observer.side, foeIds);
  if (prior && isOwnContact && !isNews(prior, { awareness, isLoud, onlySleepers })) return null;

  const step = firstStep(first);
  const edgeFeet = edgeFeetOf(map, first);
  const walkedFeet = first.ofMover ? feetAlong(map, first.walk, step) : 0;
  const knowers = isLoud ? whoKnows(groupOf(observer), hearers).filter(isAwake) : [];
  const unalert = knowers.filter(({ attention }) => attention === "unalert");
  const spotterIds = pairs.filter(({ seenStep }) => seenStep >= 0).map((pair) => rolesOf(pair).observer.id);
  return {
    noticer: observer.side,
    foeIds,
    targetId: target.id,
    noticed: {
      awareness,
      isLoud,
      approached: first.ofMover,
      edgeFeet,
      walkedFeet,
      ...(spotterIds.length > 0 && { spotterIds }),
    },
    onlySleepers,
    drewBack: first.ofMover && endsBeyond(snapshot, first.walk, foeIds, edgeFeet, step),
    perception: perceptionOf(map, pairs),
    alarmIds: idsOf(observer.side === "foes" ? knowers : unalert),
    alertedIds: idsOf(unalert),
  };
}

/** Tests hearing and sight along whole paths, against what the sides already know. `others` are those who can notice. */
export function observeMoves(
  snapshot: Snapshot,
  scene: SceneKnowledge,
  moves: readonly Move[],
  others: readonly Creature[],
): Observations {
  const walks = moves.map((move) => walkOf(snapshot.map, move));
  const byFoe = contactsByFoe(scene);
  const pairs = walks.flatMap((walk) => pairsOn(snapshot, byFoe, walk, others));
  const inContactIds = bySide((): string[] => []);
  const byGroupAndTarget = new Map<string, Pair[]>();
  for (const pair of pairs.sort((a, b) => firstStep(a) - firstStep(b))) {
    const { observer, target, foe } = rolesOf(pair);
    inContactIds[observer.side].push(foe.id);
    const key = `${snapshot.groupOf(foe)[0]!.id} ${target.id}`;
    if (!byGroupAndTarget.has(key)) byGroupAndTarget.set(key, []);
    byGroupAndTarget.get(key)!.push(pair);
  }
  return {
    discoveries: [...byGroupAndTarget.values()].flatMap((alike) => discover(snapshot, scene, alike) ?? []),
    inContactIds,
    hearerIds: pairs.filter(({ heardStep }) => heardStep >= 0).map((pair) => rolesOf(pair).observer.id),
    drawnBackIds: idsOf(
      scene.contacts.filter(
        (contact) => !contact.warning && walks.some((walk) => hasDrawnBack(snapshot, walk, contact)),
      ),
    ),
  };
}

/** Whether the noticing side of a contact has the other in sight, as they now stand. */
export function isInSight({ map, creatures, withIds }: Snapshot, contact: Contact): boolean {
  const foes = withIds(contact.foeIds);
  const party = creatures.filter(({ side, isAbsent }) => side === "party" && !isAbsent);
  const [observers, targets] = contact.noticer === "foes" ? [foes, party] : [party, foes];
  return observers.some((observer) =>
    targets.some((target) => sees(map, observer, target, target.id in contact.noticed)),
  );
}
