/** How a scene's distances relate to feet, and how to show them. */
export interface Units {
  shownAs: "feet" | "metres" | "yards";
  /** False for miles and kilometres, where nothing is measured. */
  measurable: boolean;
  /** The scene's own text, when it was not understood and feet were assumed. */
  unknown?: string;
}

/** Ruling: 5 ft is 1.5 m. */
export const FEET_PER_UNIT = { feet: 1, metres: 5 / 1.5, yards: 3 };

const SPELLINGS: [RegExp, Units][] = [
  [/^(ft|fts|feet|foot|['’′]|pieds?|pies?|piedi|pes|fu(ss|ß))$/, { shownAs: "feet", measurable: true }],
  [/^(m|mts?|met(er|re|ro)s?|metri|м)$/, { shownAs: "metres", measurable: true }],
  [/^(yds?|yards?)$/, { shownAs: "yards", measurable: true }],
  [/^(mi|mls?|miles?|leagues?|millas?|milhas?|meilen?)$/, { shownAs: "feet", measurable: false }],
  [/^(kms?|kilomet(er|re|ro)s?|км)$/, { shownAs: "metres", measurable: false }],
];

/** Reads a scene's units as people type them. */
export function parseUnits(typed: string): Units {
  const word = typed
    .normalize("NFKD")
    .replace(/[\p{M}\s.]/gu, "")
    .toLowerCase();
  const known = SPELLINGS.find(([pattern]) => pattern.test(word));
  return known?.[1] ?? { shownAs: "feet", measurable: true, unknown: typed.trim() };
}

/** Converts a distance in the scene's units to feet. */
export function toFeet(distance: number, units: Units): number {
  return distance * FEET_PER_UNIT[units.shownAs];
}

/** Converts feet to the scene's units. */
export function fromFeet(feet: number, units: Units): number {
  return feet / FEET_PER_UNIT[units.shownAs];
}
