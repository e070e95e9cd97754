/** How play can forewarn a side. The first that applies is the one named. */
export const WARNINGS = [
  "fought",
  "listened",
  "heardNoise",
  "drewBack",
  "walkedOn",
  "stopped",
  "lingered",
  "reacted",
] as const;
export type Warning = (typeof WARNINGS)[number];

// `placed` and `random` are never ruled, but cards of format 1 hold them.
const FOREWARNED_CASES = ["declared", ...WARNINGS, "placed"] as const;
export const CASES = [...FOREWARNED_CASES, "asleep", "rushed", "rolls", "random"] as const;

/** Which case of "Contact and surprise" applies to a side. */
export type Case = (typeof CASES)[number];

/** A forewarned side cannot be surprised. */
export function isForewarned(name: Case): boolean {
  return FOREWARNED_CASES.some((forewarned) => forewarned === name);
}
