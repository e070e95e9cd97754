/** A longer copy of an array. */
export function resized<T extends Int32Array | Uint8Array>(array: T, length: number): T {
  const copy = new (array.constructor as new (length: number) => T)(length);
  copy.set(array);
  return copy;
}

function hashOf(first: number, second: number): number {
  // Grid coordinates share their low bits, so the high bits are mixed down.
  const hash = Math.imul(first ^ (first >>> 15), 0x9e3779b1) ^ second;
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/** Numbers each distinct pair of 32-bit integers from 0, in the order first seen. A `Map` would need string keys. */
export class PairTable {
  size = 0;
  #pairs: Int32Array;
  /** An open-addressed table of each pair's number plus one, never more than half full. */
  #slots: Int32Array;

  readonly #blockBits: number;

  /** Pairs that differ only in their lowest `blockBits` are kept near each other. */
  constructor(expectedSize: number, blockBits: number) {
    this.#blockBits = blockBits;
    const length = 2 ** Math.ceil(Math.log2(2 * expectedSize + 16));
    this.#pairs = new Int32Array(length);
    this.#slots = new Int32Array(length);
  }

  /** The pair's number, which is the old `size` if the pair is new. */
  add(first: number, second: number): number {
    if (2 * this.size === this.#slots.length) this.#grow();
    const slot = this.#slotFor(first, second);
    if (this.#slots[slot] === 0) {
      this.#pairs[2 * this.size] = first;
      this.#pairs[2 * this.size + 1] = second;
      this.#slots[slot] = ++this.size;
    }
    return this.#slots[slot]! - 1;
  }

  first(id: number): number {
    return this.#pairs[2 * id]!;
  }

  second(id: number): number {
    return this.#pairs[2 * id + 1]!;
  }

  #slotFor(first: number, second: number): number {
    const mask = this.#slots.length - 1;
    const hash = hashOf(first, second);
    // Pairs tend to come near the last, so each block of them tries one short run of memory first.
    const start = hashOf(first >> this.#blockBits, second >> this.#blockBits) ^ (hash >>> 26);
    for (let slot = start & mask; ; slot = (slot + (hash | 1)) & mask) {
      const id = this.#slots[slot]! - 1;
      if (id < 0 || (this.first(id) === first && this.second(id) === second)) return slot;
    }
  }

  #grow(): void {
    this.#pairs = resized(this.#pairs, 2 * this.#pairs.length);
    this.#slots = new Int32Array(this.#pairs.length);
    for (let id = 0; id < this.size; id++) this.#slots[this.#slotFor(this.first(id), this.second(id))] = id + 1;
  }
}
