import type { Data } from "./data";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  let id = "";
  while (id.length < length) id += ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)];
  return id;
}

/** True for an object literal from any frame; false for arrays and class instances. */
export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies arrays and plain objects. Class instances are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop()!;
  const holder = keys.reduce((inner, key) => (inner[key] ??= {}) as Data, object as Data);
  const changed = !(last in holder) || holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, so a UUID used as a key falls apart, as in Foundry. */
export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isPlain(value) ? expandObject(value) : value;
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isPlain(value) && Object.keys(value).length > 0
      ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: object, other: object = {}, options: MergeOptions = {}): Data {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const target = (inplace ? original : deepClone(original)) as Data;
  const inner = { ...options, inplace: true, insertKeys: insertValues };
  for (const [key, value] of Object.entries(expandObject(other))) {
    const existing = target[key];
    if (options.performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (options.performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (recursive && isPlain(existing) && isPlain(value)) mergeObject(existing, value, inner);
    else if (key in target ? overwrite : insertKeys)
      target[key] = isPlain(value) ? mergeObject({}, value, { performDeletions: options.performDeletions }) : value;
  }
  return target;
}

/** Applies a document update: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyChanges(source: Data, changes: Data): void {
  mergeObject(source, changes, { performDeletions: true });
}

/** The part of `changes` that would alter `source`. */
export function difference(source: Data, changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const existing = source[key.replace(/^[-=]=/, "")];
    if (key.startsWith("-=")) {
      if (existing !== undefined) result[key] = null;
    } else if (isPlain(existing) && isPlain(value) && !key.startsWith("==")) {
      const inner = difference(existing, value);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (value !== undefined && JSON.stringify(existing) !== JSON.stringify(value)) result[key] = value;
  }
  return result;
}
