import { parseUnits, toFeet, type Units } from "../rules/units";
import { parseTypedNumber, shortText } from "./typed-text";

/** A length as people type it, in feet: "30", "30'", "9 m", "1,5m". A bare number is in the given units. */
export function parseTypedFeet(typed: unknown, usualUnits: Units): number | undefined {
  const [, amountText, unitText] = /^([\d., ]*)(\D*)$/.exec(shortText(String(typed)) ?? "") ?? [];
  const amount = parseTypedNumber(amountText);
  const units = unitText ? parseUnits(unitText) : usualUnits;
  if (amount === undefined || (unitText && (units.unknown !== undefined || !units.measurable))) return undefined;
  return toFeet(amount, units);
}
