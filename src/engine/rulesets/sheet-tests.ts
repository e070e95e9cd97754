import type { Sheet } from "../rules/sheet";
import type { D20Test, SkillTest } from "../rules/skill";

const ORDINARY_DOOR_CHANCE = 2;

/** The sheet's own chance in 6 to force a door, else 1 and one more for each of `steps` that its Strength reaches. */
export function doorTest({ openDoors, strength }: Sheet, steps: readonly number[]): SkillTest {
  const byStrength = strength ? 1 + steps.filter((step) => strength >= step).length : ORDINARY_DOOR_CHANCE;
  return { chance: openDoors ?? byStrength, faces: 6 };
}

/** A d20 test, unless the GM has typed a percentage for this skill on the token or the actor. */
export function unlessOverridden(sheet: Sheet, skill: "moveSilently" | "hearNoise", test: D20Test): SkillTest {
  const { kind } = sheet.origins[skill];
  return kind === "token" || kind === "actor" ? { chance: sheet[skill] ?? 0 } : test;
}
