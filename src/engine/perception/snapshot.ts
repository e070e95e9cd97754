import type { SceneMap } from "../map/scene-map";
import type { Creature } from "./creature";
import { findGroups, type GroupFinder } from "./groups";

/** A scene at one moment, ready for the rules. */
export interface Snapshot {
  map: SceneMap;
  creatures: readonly Creature[];
  groupOf: GroupFinder;
  /** The creatures with these ids, in the order of `creatures`. */
  withIds(ids: readonly string[]): Creature[];
}

export function createSnapshot(map: SceneMap, creatures: readonly Creature[]): Snapshot {
  let indexById: Map<string, number> | undefined;
  function withIds(ids: readonly string[]): Creature[] {
    indexById ??= new Map(creatures.map(({ id }, at) => [id, at]));
    const indexes = ids.flatMap((id) => indexById!.get(id) ?? []);
    return indexes.sort((a, b) => a - b).map((at) => creatures[at]!);
  }
  return { map, creatures, groupOf: findGroups(map, creatures), withIds };
}

/** The token ids of these creatures. */
export function idsOf(members: readonly { id: string | null }[]): string[] {
  return members.flatMap(({ id }) => id ?? []);
}
