import { REACH_FEET } from "../rules/charge";
import { isAwake, movesSilently, suffers, type Creature } from "./creature";
import { distanceFeet, girthPixels } from "../map/distance";
import { explainHearing, hears, withDoors, type Source } from "./hearing";
import { groupByDistance, type Listeners } from "./noise-report";
import type { SceneMap } from "../map/scene-map";

/** What is there to be heard by a successful Detect Noise. */
export interface Sounds {
  /** The door that the listener's ear is against. */
  doorId: string | null;
  groups: Listeners[];
}

/** Ruling: for this roll only, idle creatures make normal noise, sleepers quiet noise, and the still none. */
function idleFeet(map: SceneMap, creature: Creature): number {
  if (suffers(creature, "silenced")) return 0;
  if (!isAwake(creature)) return map.rules.noiseFeet.quiet;
  return creature.gait === "still" || movesSilently(creature) ? 0 : map.rules.noiseFeet.normal;
}

/** The other side's creatures that a listener could detect. An ear against a door cancels its halving. */
export function findSounds(map: SceneMap, listener: Creature, creatures: readonly Creature[], atDoor: boolean): Sounds {
  const { position } = listener;
  const reachPixels = REACH_FEET / map.feetPerPixel + girthPixels(listener);
  const doorId = atDoor ? position.floor.sound().nearestDoor(position, reachPixels) : null;
  const attentive: Creature = { ...listener, attention: "alert" };

  const sourceOf = (creature: Creature): Source => ({
    position: creature.position,
    spaces: creature.spaces,
    noiseFeet: idleFeet(map, creature),
  });
  const groups = withDoors(position, doorId === null ? [] : [doorId], true, () => {
    const audible = creatures.filter(
      (creature) => creature.side !== listener.side && hears(map, sourceOf(creature), attentive),
    );
    const feetOf = new Map(audible.map((creature) => [creature, distanceFeet(map, creature, listener)]));
    return groupByDistance(map, feetOf, (creature) => explainHearing(map, sourceOf(creature), attentive));
  });
  return { doorId, groups };
}
