export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

/** One value for each side. */
export type BySide<T> = Record<Side, T>;

/** Everyone's two chances in 6, until a tag or a sheet says otherwise. */
export const ORDINARY_CHANCE = 2;

/** The side that this one faces. */
export function opposite(side: Side): Side {
  return side === "party" ? "foes" : "party";
}

/** Works out a value for each side, the party first. */
export function bySide<T>(valueOf: (side: Side) => T): BySide<T> {
  return { party: valueOf("party"), foes: valueOf("foes") };
}
