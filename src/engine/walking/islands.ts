import type { Place } from "./place";

/**
 * An `island` is all the places that are linked to one another if doors and one-way walls are ignored. A `ward` is the
 * same without the links through locked doors. Each is a union-find forest, whole only once every cell is prepared.
 * A door that is locked later leaves a ward too large, which costs time but never a route.
 */
export type Grouping = "island" | "ward";

/** The one place that stands for the island or ward of this one. */
export function groupOf(place: Place, grouping: Grouping): Place {
  let at = place;
  for (let parent = at[grouping]; parent; parent = at[grouping]) {
    at[grouping] = parent[grouping] ?? parent;
    at = parent;
  }
  return at;
}

/** Makes one group of the groups of two places. */
export function joinGroups(place: Place, other: Place, grouping: Grouping): void {
  const group = groupOf(place, grouping);
  const otherGroup = groupOf(other, grouping);
  if (group !== otherGroup) group[grouping] = otherGroup;
}

/** The groups that some steps lead into. A step through a locked door leads into no ward. */
export function groupsAmong(steps: Iterable<readonly [to: Place, locks: number]>, grouping: Grouping): Set<Place> {
  const groups = new Set<Place>();
  for (const [to, locks] of steps) if (locks === 0 || grouping === "island") groups.add(groupOf(to, grouping));
  return groups;
}

/** Whether two sets of groups have none in common. */
export function areApart(groups: ReadonlySet<Place>, others: ReadonlySet<Place>): boolean {
  return ![...groups].some((group) => others.has(group));
}
