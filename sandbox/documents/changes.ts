import { deprecated, isV14, session } from "../client/session";
import { lacks } from "../client/strict";
import type { Data, DocumentName } from "../world/data";
import { expandObject, isPlain } from "../world/objects";
import { fieldsOf, V14_FIELDS } from "../world/schema";

const OPERATION = Symbol("operation");

/** v14's way to delete or replace a key in an update. v13 spells them `-=key` and `==key`. It has no keys of its own. */
class FieldOperator {
  readonly [OPERATION]: [prefix: string, value: unknown];

  constructor(prefix: "-=" | "==", value: unknown) {
    this[OPERATION] = [prefix, value];
  }
}

export const forcedDeletion = new FieldOperator("-=", null);

/** The new value's fields can be read through it. */
export function forcedReplacement(value: unknown): FieldOperator {
  return Object.assign(new FieldOperator("==", value), isPlain(value) ? value : {});
}

function mapEntries(data: Data, convert: (key: string, value: unknown) => [string, unknown]): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => convert(key, value)));
}

function withPrefixes(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    if (value instanceof FieldOperator) return [value[OPERATION][0] + key, value[OPERATION][1]];
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
    if (isV14() && /^[-=]=/.test(key)) deprecated(`the update key "${key}"`);
    return [key, isPlain(value) ? withPrefixes(value) : value instanceof Set ? [...value] : value];
  });
}

/** Changes as they are stored and sent: expanded, with prefixed keys for deletion and replacement. */
export function storedChanges(type: DocumentName, changes: Data): Data {
  const fields = fieldsOf(type, session.world.generation);
  const entries = Object.entries(withPrefixes(expandObject(changes))).filter(([key]) => {
    const field = key.replace(/^[-=]=/, "");
    if (field === "_id" || field in (V14_FIELDS[type] ?? {})) return field in fields;
    return field in fields || lacks(`updates to ${type}.${field}`);
  });
  return Object.fromEntries(entries);
}

/** Stored changes as this generation's hooks see them. */
export function hookChanges(changes: Data): Data {
  if (!isV14()) return changes;
  return mapEntries(changes, (key, value) => {
    if (key.startsWith("-=")) return [key.slice(2), forcedDeletion];
    if (key.startsWith("==")) return [key.slice(2), forcedReplacement(value)];
    return [key, isPlain(value) ? hookChanges(value) : value];
  });
}
