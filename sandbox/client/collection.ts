import { strict } from "./strict";

/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> extends (Map as new <V>() => Omit<Map<string, V>, typeof Symbol.iterator | "forEach">)<T> {
  [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this.values()) visit(value);
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
}

// Copied forward so that look-ups do not pass through the strict trap, which would distort benchmarks.
for (const key of ["get", "has", "set", "size", "values"]) {
  Object.defineProperty(Collection.prototype, key, Object.getOwnPropertyDescriptor(Map.prototype, key)!);
}
strict(Collection.prototype);
