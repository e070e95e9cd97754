import type { Creature } from "./creature";
import { boxAround, isNearBox, leastFeet } from "./distance";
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

/** The seed and those of the creatures, not yet taken, who are its companions. It marks them all as taken. */
function gather(stage: Stage, seed: Creature, creatures: readonly Creature[], takenIds: Set<string>): Creature[] {
  const group = [seed];
  takenIds.add(seed.id);
  for (let first = 0; first < group.length;) {
    // Those found last are searched from together, so that the far-off are ruled out once for all of them.
    const newest = group.slice(first);
    const box = boxAround(newest);
    const near = new Set(
      creatures.filter(
        (other) => other.side === seed.side && isNearBox(stage, box, other, GROUP_FEET) && !takenIds.has(other.id),
      ),
    );
    first = group.length;
    for (const member of newest) {
      for (const other of near) {
        if (!areTogether(stage, member, other)) continue;
        near.delete(other);
        takenIds.add(other.id);
        group.push(other);
      }
    }
  }
  return group;
}

/** The seed and its companions among the creatures. */
export function groupOf(stage: Stage, seed: Creature, creatures: readonly Creature[]): Creature[] {
  return gather(stage, seed, creatures, new Set());
}

/** Sorts creatures into groups, stopping at `most`. Each starts with its member who came first in the list. */
export function splitIntoGroups(stage: Stage, creatures: readonly Creature[], most = Infinity): Creature[][] {
  const takenIds = new Set<string>();
  const groups: Creature[][] = [];
  for (const seed of creatures) {
    if (groups.length === most) break;
    if (!takenIds.has(seed.id)) groups.push(gather(stage, seed, creatures, takenIds));
  }
  return groups;
}
