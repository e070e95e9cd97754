import * as v from "valibot";
import type { Point } from "../acoustics/wall-data";
import { DIRECTIONS, directionOf, distanceFeet, girthPixels, type Direction } from "../map/distance";
import type { Body, SceneMap } from "../map/scene-map";
import { REACH_FEET } from "../rules/charge";
import { restingFeet, type Creature } from "./creature";
import { byGroup } from "./groups";
import { describeGroup, heardGroupSchema, inListOrder } from "./hearers";
import { explainHearing, hears, withDoors, type Source } from "./hearing";
import type { Snapshot } from "./snapshot";

/** From the middle of a 5 ft square to its corner. */
const SAME_SPACE_FEET = 2.5 * Math.SQRT2;

/** Null where the two share a space. */
export const directionSchema = v.nullable(v.picklist(DIRECTIONS));

export const audibleGroupSchema = v.object({
  ...heardGroupSchema.entries,
  direction: directionSchema,
  /** What the GM says they are doing. */
  words: v.nullable(v.string()),
});
export type AudibleGroup = v.InferOutput<typeof audibleGroupSchema>;

/** The way from one point to another; null where they are too near for there to be one. */
export function bearingOf(map: SceneMap, from: Point, to: Point): Direction | null {
  const feet = Math.hypot(to.x - from.x, to.y - from.y) * map.feetPerPixel;
  return feet < SAME_SPACE_FEET ? null : directionOf(from, to);
}

/** How far from its centre a body can put a hand or an ear. */
export function reachOf(map: SceneMap, body: Body): number {
  return REACH_FEET / map.feetPerPixel + girthPixels(body);
}

/** The nearest shut door that a body can put an ear to. It is never a secret one. */
export function doorAtEar(map: SceneMap, body: Body): string | null {
  return body.position.floor.sound().nearestDoor(body.position, reachOf(map, body));
}

/** The other side's creatures that a successful Detect Noise would hear. An ear against a door cancels its halving. */
export function findSounds(
  { map, creatures, groupOf }: Snapshot,
  listener: Creature,
  doorId: string | null,
): AudibleGroup[] {
  const attentive: Creature = { ...listener, attention: "alert" };
  const sourceOf = (creature: Creature): Source => ({
    position: creature.position,
    spaces: creature.spaces,
    noiseFeet: restingFeet(creature, map.rules),
  });
  return withDoors(listener.position, doorId === null ? [] : [doorId], true, () => {
    const audible = creatures.filter(
      (other) => other.side !== listener.side && !other.isAbsent && hears(map, sourceOf(other), attentive),
    );
    const feetOf = new Map(audible.map((other) => [other, distanceFeet(map, other, listener)]));
    return [...byGroup(groupOf, inListOrder(feetOf)).values()].map((members) => {
      const nearest = members[0]!;
      return {
        ...describeGroup(members, members, explainHearing(map, sourceOf(nearest), attentive)),
        direction: bearingOf(map, listener.position, nearest.position),
        words: members.find(({ activity }) => activity)?.activity?.words || null,
      };
    });
  });
}
