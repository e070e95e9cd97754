import { REACH_FEET } from "../rules/charge";
import { isAwake, movesSilently, suffers, type Creature } from "./creature";
import { distanceFeet, girthPixels } from "./distance";
import { explainHearing, hears, withDoors, type Source } from "./hearing";
import { groupByDistance, type Listeners } from "./noise-report";
import type { Stage } from "./stage";

/** What is there to be heard by a successful Detect Noise. */
export interface Sounds {
  /** The door that the listener's ear is against. */
  doorId: string | null;
  groups: Listeners[];
}

/** Ruling: for this roll only, idle creatures make normal noise, sleepers quiet noise, and the still none. */
function idleFeet(stage: Stage, creature: Creature): number {
  if (suffers(creature, "silenced")) return 0;
  if (!isAwake(creature)) return stage.rules.noiseFeet.quiet;
  return creature.gait === "still" || movesSilently(creature) ? 0 : stage.rules.noiseFeet.normal;
}

/** The other side's creatures that a listener could detect. An ear against a door cancels its halving. */
export function surveySounds(
  stage: Stage,
  listener: Creature,
  creatures: readonly Creature[],
  atDoor: boolean,
): Sounds {
  const { place } = listener;
  const reachPixels = REACH_FEET / stage.feetPerPixel + girthPixels(listener);
  const doorId = atDoor ? place.floor.sound().nearestDoor(place, reachPixels) : null;
  const attentive: Creature = { ...listener, attention: "alert" };

  const sourceOf = (creature: Creature): Source => ({
    place: creature.place,
    spaces: creature.spaces,
    noiseFeet: idleFeet(stage, creature),
  });
  const groups = withDoors(place, doorId === null ? [] : [doorId], true, () => {
    const audible = creatures.filter(
      (creature) => creature.side !== listener.side && hears(stage, sourceOf(creature), attentive),
    );
    const feetOf = new Map(audible.map((creature) => [creature, distanceFeet(stage, creature, listener)]));
    return groupByDistance(stage, feetOf, (creature) => explainHearing(stage, sourceOf(creature), attentive));
  });
  return { doorId, groups };
}
