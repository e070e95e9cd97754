import type { SceneMap } from "../map/scene-map";
import type { Creature } from "./creature";
import { findGroups, type GroupFinder } from "./groups";

/** A scene at one moment, ready for the rules. */
export interface Snapshot {
  map: SceneMap;
  creatures: readonly Creature[];
  groupOf: GroupFinder;
}

export function createSnapshot(map: SceneMap, creatures: readonly Creature[]): Snapshot {
  return { map, creatures, groupOf: findGroups(map, creatures) };
}

/** The token ids of these creatures. */
export function idsOf(members: readonly { id: string | null }[]): string[] {
  return members.flatMap(({ id }) => id ?? []);
}
