/** An object of unknown shape, such as an actor's system data. */
export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});

/** The value if it is an object, else an empty one. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : NO_FIELDS;
}

let onGetterError: ((error: unknown) => void) | undefined;

/** Does some reading, and tells of each getter that fails during it. */
export function watchingGetters<Result>(onError: typeof onGetterError, work: () => Result): Result {
  const outer = onGetterError;
  onGetterError = onError;
  try {
    return work();
  } finally {
    onGetterError = outer;
  }
}

/** Follows a path of keys. Undefined where the path ends early or a system's getter fails on half-filled data. */
export function at(value: unknown, ...path: readonly string[]): unknown {
  try {
    for (const key of path) {
      if (typeof value !== "object" || value === null) return undefined;
      value = (value as Fields)[key];
    }
    return value;
  } catch (error) {
    onGetterError?.(error);
    return undefined;
  }
}

/** Many systems wrap a field as `{ value }`; this takes either form. */
export function unwrap(field: unknown): unknown {
  return typeof field === "object" ? at(field, "value") : field;
}

/** Trimmed text, or undefined for a blank and for anything but text or a number. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === "string") return value.trim() || undefined;
  return Number.isFinite(value) ? String(value) : undefined;
}

/** The members of an array, a Set, one of Foundry's Collections or an object keyed by id. */
export function listOf(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  if (typeof value !== "object" || value === null) return [];
  if (value instanceof Map) return [...value.values()];
  return Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.values(value);
}

/** A document's system data, which before Foundry 10 was kept under `data`. */
export function systemOf(document: unknown): Fields {
  return fieldsOf(at(document, "system") ?? at(document, "data"));
}
