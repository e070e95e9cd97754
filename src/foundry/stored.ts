export const MODULE_ID = "earshot";

/** Written beside everything that Earshot stores. docs/storage.md describes the shapes. */
export const FORMAT_VERSION = 2;

export type Stored = Record<string, unknown>;

/** Whether a stored value is an object with named fields. */
export function isRecord(value: unknown): value is Stored {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A stored value as a record; an empty one if it is anything else. */
export function recordOf(value: unknown): Stored {
  return isRecord(value) ? value : {};
}

/** Earshot's flags on a document, unchecked. */
export function flagsOf(document: { flags?: unknown } | null | undefined): Stored {
  return recordOf(recordOf(document?.flags)[MODULE_ID]);
}

/** For writes that nothing on screen shows. A redraw would throw away what the GM has typed in an open sheet. */
export function unseen(): { render: false } {
  return { render: false };
}

/** Update data that merges these fields into Earshot's flags. */
export function flagData(fields: Stored): { flags: { earshot: Stored } } {
  return { flags: { [MODULE_ID]: { version: FORMAT_VERSION, ...fields } } };
}
