import { packBuckets, type Buckets } from "./buckets";
import type { Budget } from "./limits";
import { PairTable } from "./pair-table";
import type { Segments } from "./segments";

/** The cost of crossing something, in halvings. */
export const COST = { open: 0, shut: 1, soundproof: 2 } as const;

/** One of the values of `COST`. */
export type Cost = (typeof COST)[keyof typeof COST];

/** Everything that is drawn along one edge. */
export interface Material {
  /** The cost of the walls alone, whatever the doors do. */
  readonly wallCost: Cost;
  /** The doors, as places in the list of walls. */
  readonly doors: readonly number[];
  /** True if nothing is drawn here and the edge only closes a gap. */
  readonly isJoin: boolean;
}

/**
 * Walls as edges between shared vertices, with no edge repeated. Edge `e` has two sides, `2e` and `2e + 1`, each
 * walked in its own direction. Side `2e` starts from the end with the lower y, or else the lower x.
 */
export class WallGraph {
  readonly vertices: PairTable;
  readonly materials: Material[] = [];
  readonly #ends: PairTable;
  readonly #budget: Budget;

  constructor(expectedEdges: number, budget: Budget) {
    this.vertices = new PairTable(expectedEdges);
    this.#ends = new PairTable(expectedEdges);
    this.#budget = budget;
  }

  get edgeCount(): number {
    return this.#ends.size;
  }

  x(vertex: number): number {
    return this.vertices.first(vertex);
  }

  y(vertex: number): number {
    return this.vertices.second(vertex);
  }

  /** The vertex that a side starts from. It ends where `side ^ 1` starts. */
  origin(side: number): number {
    return side & 1 ? this.#ends.second(side >> 1) : this.#ends.first(side >> 1);
  }

  /** Adds an edge, or more material to the one already there. An edge of no length is dropped. */
  addEdge(from: number, to: number, material: Material): void {
    if (from === to) return;
    const isInOrder = (this.y(to) - this.y(from) || this.x(to) - this.x(from)) > 0;
    const edge = isInOrder ? this.#ends.add(from, to) : this.#ends.add(to, from);
    const old = this.materials[edge];
    this.materials[edge] = old && old !== material ? this.#stack(old, material) : material;
  }

  /** Drops the marked edges. The others keep their order. */
  removeEdges(isMarked: Uint8Array): void {
    const { materials } = this;
    let kept = 0;
    for (let edge = 0; edge < materials.length; edge++) if (!isMarked[edge]) materials[kept++] = materials[edge]!;
    materials.length = kept;
    this.#ends.remove(isMarked);
  }

  /** The edges' coordinates, in the direction of their even sides. */
  toSegments(): Segments {
    const segments = new Int32Array(4 * this.edgeCount);
    for (let side = 0; side < 2 * this.edgeCount; side++) {
      const vertex = this.origin(side);
      segments[2 * side] = this.x(vertex);
      segments[2 * side + 1] = this.y(vertex);
    }
    return segments;
  }

  /** The sides that start from each vertex. */
  sidesByOrigin(): Buckets {
    return packBuckets(this.vertices.size, (put) => {
      for (let side = 0; side < 2 * this.edgeCount; side++) put(this.origin(side), side);
    });
  }

  #stack(one: Material, other: Material): Material {
    // A join that falls along something drawn must not wall up a door.
    if (one.isJoin !== other.isJoin) return one.isJoin ? other : one;
    this.#budget.spendComparisons(one.doors.length + other.doors.length);
    return {
      wallCost: one.wallCost > other.wallCost ? one.wallCost : other.wallCost,
      doors: one.doors.concat(other.doors),
      isJoin: one.isJoin,
    };
  }
}
