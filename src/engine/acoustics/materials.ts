import type { Budget } from "./limits";

/** The cost of crossing something, in halvings. */
export const COST = { open: 0, shut: 1, soundproof: 2 } as const;

/**
 * Everything that is drawn along one edge: the cost of its walls alone, whether it only closes a gap, and its doors.
 * It is packed in a number because an object for each door kept the collector busy for a third of a large build.
 * A wall's material is its cost.
 */
export type Material = number;

const COST_MASK = 3;
const JOIN_BIT = 4;
/** The bits from here up are 0 for no door, a door's number plus one, or below 0 for a stack of doors. */
const DOORS_SHIFT = 3;

/** The material of a join that closes a gap. */
export const joinOf = (cost: number): Material => cost | JOIN_BIT;

/** The material of one door, by its number. */
export const doorOf = (door: number): Material => (door + 1) << DOORS_SHIFT;

/** The cost of the walls alone, whatever the doors do. */
export const wallCostOf = (material: Material): number => material & COST_MASK;

/** True if nothing is drawn here and the edge only closes a gap. */
export const isJoin = (material: Material): boolean => (material & JOIN_BIT) !== 0;

/** Whether any door is drawn here. */
export const hasDoor = (material: Material): boolean => material >> DOORS_SHIFT !== 0;

/** Combines what is drawn on top of each other. */
export class Stacks {
  /** For each stack, its two materials and then its number of doors. */
  readonly #records: number[] = [];
  readonly #soleDoor = [0];
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** The numbers of a material's doors. The list may be reused by the next call. */
  doorsOf(material: Material): readonly number[] {
    const doors = material >> DOORS_SHIFT;
    this.#soleDoor[0] = doors - 1;
    if (doors >= 0) return doors > 0 ? this.#soleDoor : [];
    const found = [];
    const pending = [material];
    for (const each of pending) {
      const part = each >> DOORS_SHIFT;
      if (part > 0) found.push(part - 1);
      else pending.push(this.#records[-part - 3]!, this.#records[-part - 2]!);
    }
    return found;
  }

  stack(one: Material, other: Material): Material {
    // A join that falls along something drawn must not wall up a door.
    if (isJoin(one) !== isJoin(other)) return isJoin(one) ? other : one;
    const cost = Math.max(wallCostOf(one), wallCostOf(other));
    if (one === other || !hasDoor(one) || !hasDoor(other)) return ((one | other) & ~COST_MASK) | cost;
    const doorCount = this.#doorCountOf(one) + this.#doorCountOf(other);
    this.#budget.spendComparisons(doorCount);
    return (-this.#records.push(one, other, doorCount) << DOORS_SHIFT) | cost;
  }

  #doorCountOf(material: Material): number {
    return material > 0 ? 1 : this.#records[-(material >> DOORS_SHIFT) - 1]!;
  }
}
