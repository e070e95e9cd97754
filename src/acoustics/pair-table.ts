/** Numbers each distinct pair of 32-bit integers from 0, in the order first seen. A `Map` would need string keys. */
export class PairTable {
  size = 0;
  #pairs: Int32Array;
  /** An open-addressed table of each pair's number plus one, never more than half full. */
  #slots: Int32Array;

  constructor(expectedSize: number) {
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

  /** Drops the pairs whose numbers are marked, and numbers the rest afresh in the same order. */
  remove(isMarked: ArrayLike<number>): void {
    const { size } = this;
    this.size = 0;
    this.#slots.fill(0);
    for (let id = 0; id < size; id++) if (!isMarked[id]) this.add(this.first(id), this.second(id));
  }

  first(id: number): number {
    return this.#pairs[2 * id]!;
  }

  second(id: number): number {
    return this.#pairs[2 * id + 1]!;
  }

  #slotFor(first: number, second: number): number {
    const mask = this.#slots.length - 1;
    // Grid coordinates share their low bits, so the high bits are mixed down.
    let hash = Math.imul(first ^ (first >>> 15), 0x9e3779b1) ^ second;
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash ^= hash >>> 15;
    // Small numbers are those of vertices or rooms, met in order, so their sum leads to memory used a moment ago.
    const start = (first | second) & ~mask ? hash >>> 8 : first + second;
    for (let slot = start & mask; ; slot = (slot + (hash | 1)) & mask) {
      const id = this.#slots[slot]! - 1;
      if (id < 0 || (this.first(id) === first && this.second(id) === second)) return slot;
    }
  }

  #grow(): void {
    const pairs = new Int32Array(2 * this.#pairs.length);
    pairs.set(this.#pairs);
    this.#pairs = pairs;
    this.#slots = new Int32Array(pairs.length);
    // Removing nothing puts every pair in its new slot.
    this.remove([]);
  }
}
