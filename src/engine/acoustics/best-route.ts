import type { Borders } from "./borders";
import { COST } from "./materials";
import type { Routes } from "./routes";

/** A way onward from some room to the listener, as a chain of the doorways on it. */
interface Trail {
  /** The halvings from the start to the room. */
  readonly halvings: number;
  readonly walls: number;
  /** The doorways' distances from the straight line, added up. */
  readonly detour: number;
  readonly doorway?: number;
  readonly rest?: Trail;
}

function isBetter(trail: Trail, old: Trail | undefined): boolean {
  return !old || (trail.walls - old.walls || trail.detour - old.detour) < 0;
}

/**
 * The shut doorways, in order, on the most natural of the routes with the fewest halvings: the one through the fewest
 * walls, and then with the least detour. Each of `ends` must be `halvings` from the nearest of `starts`.
 */
export function doorwaysOnBestRoute(
  borders: Borders,
  routes: Routes,
  starts: readonly number[],
  ends: readonly number[],
  halvings: number,
  detourOf: (doorway: number) => number,
): number[] {
  // The rock may border thousands of rooms. A search for each would cross the map, if it were not cut short.
  const isWithin = (room: number, halvings: number): boolean =>
    starts.some((start) => routes.between(start, room, halvings) <= halvings);
  const crossShut = (border: number, rest: Trail): Trail => {
    const nearer = rest.halvings - 1;
    let best: Trail = { ...rest, halvings: nearer, walls: rest.walls + 1 };
    for (const doorway of borders.doorwaysOf(border)) {
      if (!borders.isWayThrough(doorway)) continue;
      const trail = { halvings: nearer, walls: rest.walls, detour: rest.detour + detourOf(doorway), doorway, rest };
      if (isBetter(trail, best)) best = trail;
    }
    return best;
  };

  // Walking back from the end, only over borders that bring the start nearer, keeps to the shortest routes.
  const trails = new Map<number, Trail>(ends.map((room) => [room, { halvings, walls: 0, detour: 0 }]));
  const pending = new Set(ends);
  for (const room of pending) {
    pending.delete(room);
    const rest = trails.get(room)!;
    for (let at = borders.byRoom.starts[room]!; at < borders.byRoom.starts[room + 1]!; at++) {
      const border = borders.byRoom.items[at]!;
      const neighbour = borders.neighbours[at]!;
      const cost = borders.costs[border]!;
      if (cost === COST.soundproof || cost > rest.halvings) continue;
      if (cost === COST.shut && !isWithin(neighbour, rest.halvings - 1)) continue;
      const trail = cost === COST.open ? rest : crossShut(border, rest);
      if (!isBetter(trail, trails.get(neighbour))) continue;
      trails.set(neighbour, trail);
      pending.add(neighbour);
    }
  }

  let best: Trail | undefined;
  for (const trail of starts.map((room) => trails.get(room))) if (trail && isBetter(trail, best)) best = trail;
  const doorways = [];
  for (let trail = best; trail?.doorway !== undefined; trail = trail.rest) doorways.push(trail.doorway);
  return doorways;
}
