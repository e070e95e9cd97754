import type { Budget } from "./limits";
import { Stacks, type Material } from "./materials";
import { PairTable, resized } from "./pair-table";
import type { Segments } from "./segments";

const NONE = -1;

/** 1,024 pixels, in steps: about a room. */
const VERTEX_BLOCK_BITS = 18;

// The fields of an edge's record, after the vertices that its two sides start from.
const MATERIAL = 2;
const NEXT_FROM_ORIGIN = 3;

/**
 * Walls as edges between shared vertices, with no edge repeated. Edge `e` has two sides, `2e` and `2e + 1`, each
 * walked in its own direction. Side `2e` starts from the end with the lower y, or else the lower x.
 */
export class WallGraph {
  readonly vertices: PairTable;
  readonly stacks: Stacks;
  /** Counts removed edges too, until `compact`. */
  edgeCount = 0;
  /** The edges' coordinates, in the direction of their even sides, and spare room. Adding an edge may replace it. */
  segments: Segments;
  #records: Int32Array;
  #isRemoved: Uint8Array;
  /** The edges whose even sides start from a vertex form a chain from here, as the first one's number plus one. */
  #chainOfVertex: Int32Array;
  readonly #budget: Budget;

  constructor(wallCount: number, budget: Budget) {
    // Room for the pieces that cutting usually makes.
    const edgeCount = Math.ceil(1.4 * wallCount);
    this.vertices = new PairTable(wallCount, VERTEX_BLOCK_BITS);
    this.stacks = new Stacks(budget);
    this.segments = new Int32Array(4 * edgeCount);
    this.#records = new Int32Array(4 * edgeCount);
    this.#isRemoved = new Uint8Array(edgeCount);
    this.#chainOfVertex = new Int32Array(edgeCount);
    this.#budget = budget;
  }

  x(vertex: number): number {
    return this.vertices.first(vertex);
  }

  y(vertex: number): number {
    return this.vertices.second(vertex);
  }

  /** The vertex that a side starts from. It ends where `side ^ 1` starts. */
  origin(side: number): number {
    return this.#records[2 * side - (side & 1)]!;
  }

  materialOf(edge: number): Material {
    return this.#records[4 * edge + MATERIAL]!;
  }

  isRemoved(edge: number): boolean {
    return this.#isRemoved[edge] === 1;
  }

  /** Adds an edge, or more material to the one already there. An edge of no length is dropped. */
  addEdge(one: number, other: number, material: Material): void {
    if (one === other) return;
    const from = (this.y(other) - this.y(one) || this.x(other) - this.x(one)) > 0 ? one : other;
    const to = one + other - from;
    if (from >= this.#chainOfVertex.length) this.#chainOfVertex = resized(this.#chainOfVertex, 2 * from);
    const records = this.#records;
    for (let edge = this.#chainOfVertex[from]! - 1; edge !== NONE; edge = records[4 * edge + NEXT_FROM_ORIGIN]!) {
      this.#budget.spendComparisons(1);
      if (this.origin(2 * edge + 1) !== to || this.isRemoved(edge)) continue;
      records[4 * edge + MATERIAL] = this.stacks.stack(this.materialOf(edge), material);
      return;
    }
    if (4 * this.edgeCount === records.length) {
      this.#records = resized(records, 2 * records.length);
      this.#isRemoved = resized(this.#isRemoved, 2 * this.edgeCount);
      this.segments = resized(this.segments, 2 * records.length);
    }
    this.#append(from, to, material);
  }

  /** The edge keeps its number and all its fields until `compact`, so that an index of the edges stays good. */
  removeEdge(edge: number): void {
    this.#isRemoved[edge] = 1;
  }

  /** Numbers the edges afresh, in the same order, without the removed ones. */
  compact(): void {
    const { edgeCount } = this;
    this.edgeCount = 0;
    this.#chainOfVertex.fill(0);
    for (let edge = 0; edge < edgeCount; edge++) {
      if (!this.isRemoved(edge)) this.#append(this.origin(2 * edge), this.origin(2 * edge + 1), this.materialOf(edge));
    }
    this.#isRemoved.fill(0);
  }

  #append(from: number, to: number, material: Material): void {
    const { segments } = this;
    const records = this.#records;
    const at = 4 * this.edgeCount;
    records[at] = from;
    records[at + 1] = to;
    records[at + MATERIAL] = material;
    records[at + NEXT_FROM_ORIGIN] = this.#chainOfVertex[from]! - 1;
    this.#chainOfVertex[from] = ++this.edgeCount;
    segments[at] = this.x(from);
    segments[at + 1] = this.y(from);
    segments[at + 2] = this.x(to);
    segments[at + 3] = this.y(to);
  }
}
