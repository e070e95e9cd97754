import Flatbush from "flatbush";
import { girthPixels, leastFeet, pixelsWithin } from "../map/distance";
import type { SceneMap } from "../map/scene-map";
import type { Creature } from "./creature";

/** Ruling: creatures of a side are one group when they share a room and stand within this of the next. */
const GROUP_FEET = 30;

/** Nearer than this, a pillar or a corner does not part them. */
const HUDDLE_FEET = 10;

function areTogether(map: SceneMap, a: Creature, b: Creature): boolean {
  // A hermit at peace is not one of the orcs next to him, nor is a token left at the stairs one of the party.
  if (a.side !== b.side || a.atPeace !== b.atPeace || a.isAbsent !== b.isAbsent) return false;
  const feet = leastFeet(map, a, b);
  const { floor, enclosure } = a.position;
  if (feet > GROUP_FEET || floor.storey !== b.position.floor.storey || enclosure !== b.position.enclosure) return false;
  const sound = floor.sound();
  if (sound.roomAt(a.position) !== sound.roomAt(b.position)) return false;
  return feet <= HUDDLE_FEET || floor.movement().isClear(a.position, b.position);
}

function indexOf(creatures: readonly Creature[]): Flatbush {
  const index = new Flatbush(creatures.length);
  for (const creature of creatures) {
    const { x, y } = creature.position;
    const girth = girthPixels(creature);
    index.add(x - girth, y - girth, x + girth, y + girth);
  }
  index.finish();
  return index;
}

/** Gives the group that a creature is in. All its members get the same list. */
export type GroupFinder = (creature: Creature) => readonly Creature[];

/** Sorts creatures into groups as they are asked for, so that a crowd nobody is near costs nothing. */
export function findGroups(map: SceneMap, creatures: readonly Creature[]): GroupFinder {
  const groups = new Map<string, Creature[]>();
  let index: Flatbush | undefined;

  function ungroupedNear(member: Creature): Creature[] {
    index ??= indexOf(creatures);
    const { x, y } = member.position;
    const reach = pixelsWithin(map, GROUP_FEET) + girthPixels(member);
    const found = index.search(x - reach, y - reach, x + reach, y + reach, (at) => !groups.has(creatures[at]!.id));
    return found.sort((a, b) => a - b).map((at) => creatures[at]!);
  }

  return (seed) => {
    const known = groups.get(seed.id);
    if (known) return known;
    const group = [seed];
    groups.set(seed.id, group);
    // The list grows as it is walked.
    for (const member of group) {
      for (const other of ungroupedNear(member)) {
        if (!areTogether(map, member, other)) continue;
        groups.set(other.id, group);
        group.push(other);
      }
    }
    return group;
  };
}

/** Sorts creatures by their groups, keeping their order. */
export function byGroup(groupOf: GroupFinder, creatures: readonly Creature[]): Map<readonly Creature[], Creature[]> {
  const sorted = new Map<readonly Creature[], Creature[]>();
  for (const creature of creatures) {
    const group = groupOf(creature);
    if (!sorted.has(group)) sorted.set(group, []);
    sorted.get(group)!.push(creature);
  }
  return sorted;
}
