import { conditionsNamed } from "./conditions";
import { at, fieldsOf, listOf, textOf, unwrap } from "./loose-data";
import { OVERRIDE_FIELDS, parseOverride, type OverrideField } from "./overrides";
import type { Reading } from "./reader";
import { parseTypedNumber } from "../engine/text/typed-text";

const booleanOf = (value: unknown): boolean | undefined => (typeof value === "boolean" ? value : undefined);

/** What Earshot works out for itself, and another module cannot set. */
type OwnField = "checks" | "occasionalOdds" | "doubtfulSentences" | "unread" | "madeFor";

const CHECKS: { [Key in Exclude<keyof Reading, OverrideField | OwnField>]: (value: unknown) => Reading[Key] } = {
  isPc: booleanOf,
  isCreature: booleanOf,
  className: textOf,
  raceName: textOf,
  level: parseTypedNumber,
  rogueLevel: parseTypedNumber,
  dexterity: parseTypedNumber,
  strength: parseTypedNumber,
  strengthBonus: parseTypedNumber,
  dexterityBonus: parseTypedNumber,
  wisdomBonus: parseTypedNumber,
  openDoors: parseTypedNumber,
  passivePerception: parseTypedNumber,
  conditions: (value) => (typeof value === "object" ? conditionsNamed(listOf(value)) : undefined),
};

/** Keeps the usable fields of what another module's reader returned. A bare value serves as well as `{ value }`. */
export function checkedReading(returned: unknown): Reading {
  const given = fieldsOf(returned);
  const reading: Record<string, unknown> = {};
  const keep = (key: string, checked: unknown): void => {
    if (checked !== undefined || (key in given && given[key] == null)) reading[key] = checked;
  };
  for (const [key, check] of Object.entries(CHECKS)) keep(key, given[key] == null ? undefined : check(given[key]));
  for (const field of OVERRIDE_FIELDS) {
    const parsed = parseOverride(field, unwrap(given[field]));
    keep(
      field,
      parsed.kind === "value" ? { value: parsed.value, detail: textOf(at(given[field], "detail")) } : undefined,
    );
  }
  return reading;
}
