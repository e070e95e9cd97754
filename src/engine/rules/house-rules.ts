/** The named steps of loudness, quietest first. */
export const LOUDNESSES = ["quiet", "normal", "loud", "veryLoud"] as const;
export type Loudness = (typeof LOUDNESSES)[number];

/** The numbers that a GM can change. */
export interface HouseRules {
  /** How far an alert listener hears each loudness. */
  noiseFeet: Record<Loudness, number>;
  /** The encounter distance for alertness totals 1 to 6. */
  distanceFeet: readonly number[];
  /** A loose wall end this near another wall is joined to it. */
  gapSquares: number;
}

/** The numbers as the rules give them. */
export const DEFAULT_RULES: HouseRules = {
  noiseFeet: { quiet: 30, normal: 60, loud: 90, veryLoud: 180 },
  distanceFeet: [10, 20, 60, 80, 100, 120],
  gapSquares: 0.2,
};
