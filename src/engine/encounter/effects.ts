/** What surprise costs: segments, the first round, a free turn for the other side, or disadvantage on initiative. */
export const EFFECTS = ["segments", "round", "turn", "initiative"] as const;
export type Effect = (typeof EFFECTS)[number];
