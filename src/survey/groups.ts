import type { Creature } from "./creature";
import { leastFeet } from "./distance";
import type { Stage } from "./stage";

/** Ruling: creatures of a side are one group when they share a room and stand within this of the next. */
const GROUP_FEET = 30;

/** Nearer than this, a pillar or a corner does not part them. */
const HUDDLE_FEET = 10;

function areTogether(stage: Stage, a: Creature, b: Creature): boolean {
  const feet = leastFeet(stage, a, b);
  const { floor, enclosure } = a.place;
  if (feet > GROUP_FEET || floor.storey !== b.place.floor.storey || enclosure !== b.place.enclosure) return false;
  const map = floor.sound();
  return (
    map.roomAt(a.place) === map.roomAt(b.place) && (feet <= HUDDLE_FEET || floor.movement().isClear(a.place, b.place))
  );
}

/** Takes the seed's companions out of `rest`. */
function gather(stage: Stage, seed: Creature, rest: Set<Creature>): Creature[] {
  const group = [seed];
  for (const member of group) {
    for (const other of rest) {
      if (other.side !== seed.side || !areTogether(stage, member, other)) continue;
      rest.delete(other);
      group.push(other);
    }
  }
  return group;
}

/** The seed and its companions among the creatures. */
export function groupOf(stage: Stage, seed: Creature, creatures: readonly Creature[]): Creature[] {
  return gather(stage, seed, new Set(creatures.filter(({ id, side }) => side === seed.side && id !== seed.id)));
}

/** Sorts creatures into groups, stopping at `most`. Each starts with its member who came first in the list. */
export function splitIntoGroups(stage: Stage, creatures: readonly Creature[], most = Infinity): Creature[][] {
  const rest = new Set(creatures);
  const groups: Creature[][] = [];
  for (const seed of rest) {
    if (groups.length === most) break;
    rest.delete(seed);
    groups.push(gather(stage, seed, rest));
  }
  return groups;
}
