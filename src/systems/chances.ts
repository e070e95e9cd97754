import type { Chance, Origin, Sheet, Traced } from "../engine/rules/sheet";

/** The chances in 6 of a creature with no odds of its own. */
export function usualChances(ranger: boolean, className?: string): Record<Chance, Traced<number>> {
  const origin = (): Origin => (ranger ? { kind: "table", detail: className } : { kind: "default" });
  return {
    surprisesOn: { value: ranger ? 3 : 2, origin: origin() },
    surprisedOn: { value: ranger ? 1 : 2, origin: origin() },
  };
}

/** Which tags are on. */
export type Tags = Pick<Sheet, "alert" | "stealthy" | "noisy">;

/** A chance once the tags are counted. Ruling: Noisy beats Stealthy, and no tag undoes better odds of a creature's own. */
export function taggedChance(
  chance: Chance,
  own: Traced<number>,
  tags: Tags,
  origins: Sheet["origins"],
): Traced<number> {
  if (chance === "surprisedOn") return tags.alert && own.value > 1 ? { value: 1, origin: origins.alert } : own;
  if (tags.noisy) return own.value > 1 ? { value: 1, origin: origins.noisy } : own;
  return tags.stealthy && own.value < 3 ? { value: 3, origin: origins.stealthy } : own;
}
