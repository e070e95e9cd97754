import type { Point } from "../acoustics/wall-data";
import type { Barrier } from "./barriers";
import { pixelsBetween, sideOf, type Line } from "./geometry";
import { comesAgainst } from "./legs";
import type { Network } from "./network";
import type { Place } from "./place";

/** The leaves of a double door meet, give or take a slip of the mapmaker's hand. */
const MEETING_SQUARES = 0.1;
/** How far into an open leaf a route steps to clear the shut one. */
const SIDESTEP_SHARE = 0.1;

/** The shut doors on a leg, in order. */
function shutDoorsOn(network: Network, from: Place, to: Place): Barrier[] {
  const shareAt = ({ a, b }: Line): number => sideOf(a, b, from) / (sideOf(a, b, from) - sideOf(a, b, to));
  return network
    .passablesAlong(from, to)
    .filter((barrier) => barrier.door && barrier.door.state !== "open" && comesAgainst(from, to, barrier))
    .sort((one, other) => shareAt(one) - shareAt(other));
}

/** A point in each open door that meets this one. */
function openingsBeside({ tree }: Network, shut: Barrier): Point[] {
  const reachPixels = MEETING_SQUARES * tree.gridSize;
  const openings: Point[] = [];
  for (const end of [shut.a, shut.b]) {
    const cell = tree.cellAt(end);
    for (const { a, b, door } of cell ? tree.contentsOf(cell).passables : []) {
      if (door?.state !== "open") continue;
      const [near, far] = pixelsBetween(a, end) < pixelsBetween(b, end) ? [a, b] : [b, a];
      if (pixelsBetween(near, end) > reachPixels) continue;
      openings.push({ x: near.x + SIDESTEP_SHARE * (far.x - near.x), y: near.y + SIDESTEP_SHARE * (far.y - near.y) });
    }
  }
  return openings;
}

/** A path with the shut doors on it, in order. */
export interface Passage {
  path: Place[];
  shutDoors: Barrier[];
}

/** The turns after `from`, and the shut doors, of a leg that goes by an open leaf wherever that spares a shut one. */
function passLeg(network: Network, from: Place, to: Place): Passage {
  const shutDoors = shutDoorsOn(network, from, to);
  for (const opening of shutDoors.flatMap((shut) => openingsBeside(network, shut))) {
    const turn = network.placeAt(opening, "waypoint");
    if (!turn || network.locksAlong([from, turn, to]) > network.locksAlong([from, to])) continue;
    const stillShut = shutDoorsOn(network, from, turn).length + shutDoorsOn(network, turn, to).length;
    if (stillShut < shutDoors.length) return passLegs(network, [from, turn, to]);
  }
  return { path: [to], shutDoors };
}

function passLegs(network: Network, path: readonly Place[]): Passage {
  const passage: Passage = { path: [], shutDoors: [] };
  for (let at = 1; at < path.length; at++) {
    const leg = passLeg(network, path[at - 1]!, path[at]!);
    passage.path.push(...leg.path);
    passage.shutDoors.push(...leg.shutDoors);
  }
  return passage;
}

/** Finds the shut doors on a path, and turns it aside through the open leaf of a double door. */
export function passDoors(network: Network, path: readonly Place[]): Passage {
  const passage = passLegs(network, path);
  return { ...passage, path: [path[0]!, ...passage.path] };
}
