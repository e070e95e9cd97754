import { SegmentGrid } from "../acoustics/segment-grid";
import type { Creature } from "./creature";
import { boxAround, girthPixels, isNearBox, leastFeet, pixelsWithin, type Box } from "../map/distance";
import type { SceneMap } from "../map/scene-map";

/** Ruling: creatures of a side are one group when they share a room and stand within this of the next. */
const GROUP_FEET = 30;

/** Nearer than this, a pillar or a corner does not part them. */
const HUDDLE_FEET = 10;

function areTogether(map: SceneMap, a: Creature, b: Creature): boolean {
  const feet = leastFeet(map, a, b);
  const { floor, enclosure } = a.position;
  if (feet > GROUP_FEET || floor.storey !== b.position.floor.storey || enclosure !== b.position.enclosure) return false;
  const sound = floor.sound();
  return (
    sound.roomAt(a.position) === sound.roomAt(b.position) &&
    (feet <= HUDDLE_FEET || floor.movement().isClear(a.position, b.position))
  );
}

/** Gives, in their first order, all the creatures within `GROUP_FEET` of a box, and perhaps others. */
type Finder = (box: Box) => readonly Creature[];

/** An index, so that sorting a crowd into groups does not compare everyone with everyone. */
function finderOf(map: SceneMap, creatures: readonly Creature[]): Finder {
  const grid = new SegmentGrid(new Int32Array(creatures.flatMap(({ position: { x, y } }) => [x, y, x, y])), 1);
  // The grid keeps whole pixels, which takes one more.
  const reachPixels = pixelsWithin(map, GROUP_FEET) + Math.max(0, ...creatures.map(girthPixels)) + 1;
  return ({ x, y, halfWidth, halfHeight }) => {
    const count = grid.search(x - halfWidth, y, x + halfWidth, y, halfHeight + reachPixels);
    return Array.from(grid.found.subarray(0, count).sort(), (at) => creatures[at]!);
  };
}

/** The seed and those of the creatures, not yet taken, who are its companions. It marks them all as taken. */
function gather(map: SceneMap, seed: Creature, find: Finder, takenIds: Set<string>): Creature[] {
  const group = [seed];
  takenIds.add(seed.id);
  for (let first = 0; first < group.length;) {
    // Those found last are searched from together, so that the far-off are ruled out once for all of them.
    const newest = group.slice(first);
    const box = boxAround(newest);
    const near = new Set(
      find(box).filter(
        (other) => other.side === seed.side && isNearBox(map, box, other, GROUP_FEET) && !takenIds.has(other.id),
      ),
    );
    first = group.length;
    for (const member of newest) {
      for (const other of near) {
        if (!areTogether(map, member, other)) continue;
        near.delete(other);
        takenIds.add(other.id);
        group.push(other);
      }
    }
  }
  return group;
}

/** The seed and its companions among the creatures. */
export function groupOf(map: SceneMap, seed: Creature, creatures: readonly Creature[]): Creature[] {
  return gather(map, seed, () => creatures, new Set());
}

/** Sorts creatures into groups, stopping at `most`. Each starts with its member who came first in the list. */
export function splitIntoGroups(map: SceneMap, creatures: readonly Creature[], most = Infinity): Creature[][] {
  const find = finderOf(map, creatures);
  const takenIds = new Set<string>();
  const groups: Creature[][] = [];
  for (const seed of creatures) {
    if (groups.length === most) break;
    if (!takenIds.has(seed.id)) groups.push(gather(map, seed, find, takenIds));
  }
  return groups;
}
