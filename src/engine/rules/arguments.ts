function refuse(name: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new TypeError(`${name} must be ${expected}, not ${shown}`);
}

/** Returns the value if it is a finite number in the range, else throws an error that names the argument. */
export function requireNumber(name: string, value: unknown, min = -Infinity, max = Infinity): number {
  if (typeof value === "number" && Number.isFinite(value) && value >= min && value <= max) return value;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of ${min} or more` : "";
  return refuse(name, `a number${range}`, value);
}

/** As `requireNumber`, for whole numbers such as a die's face. */
export function requireInteger(name: string, value: unknown, min = -Infinity, max = Infinity): number {
  const number = requireNumber(name, value, min, max);
  return Number.isInteger(number) ? number : refuse(name, "a whole number", value);
}

/** Returns the value if it is true or false, else throws an error that names the argument. */
export function requireBoolean(name: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

/** Returns the value if it is an object, else throws an error that names the argument. */
export function requireObject<T>(name: string, value: T): NonNullable<T> {
  return typeof value === "object" && value !== null ? value : refuse(name, "an object", value);
}

/** Finds a choice however its case, spaces and hyphens were typed. */
export function matchChoice<T extends string>(value: unknown, choices: readonly T[]): T | undefined {
  if (typeof value !== "string") return undefined;
  const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  return choices.includes(value as T) ? (value as T) : choices.find((choice) => squeeze(choice) === squeeze(value));
}

/** As `matchChoice`, but throws an error that names the argument and its choices. */
export function requireChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  return matchChoice(value, choices) ?? refuse(name, `one of ${choices.join(", ")}`, value);
}
