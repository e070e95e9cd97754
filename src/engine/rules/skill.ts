import { requireInteger, requireNumber, requireObject } from "./arguments";
import type { Check } from "./sheet";

/** One die at or under a chance: a percentage, unless `faces` makes it so many in 6. */
export interface UnderTest {
  chance: number;
  faces?: 6;
}

/** A d20 and a bonus, which must reach `target`. */
export interface D20Test extends Check {
  target: number;
  /** The easier target for getting past an unalert creature. */
  unalertTarget?: number;
  /** It must beat each observer's passive Perception. `target` is then what beats an ordinary one. */
  isOpposed?: boolean;
}

/** What a creature must roll to do something. */
export type SkillTest = UnderTest | D20Test;

/** A test with its dice. */
export type SkillRoll = SkillTest & {
  /** The die that counts. */
  roll: number;
  /** The die that advantage or disadvantage set aside. */
  spareRoll?: number;
  /** The GM turned the result round. */
  overruled?: boolean;
};

/** Someone that a sneak must get past. A positive `modifier` helps it against a d20. */
export interface Observer {
  isAlert: boolean;
  passivePerception: number;
  modifier?: number;
}

export function isD20<Test extends SkillTest>(test: Test): test is Test & D20Test {
  return "target" in test;
}

/** The faces of a test's die. */
export function facesOf(test: SkillTest): number {
  return isD20(test) ? 20 : (test.faces ?? 100);
}

/** Two with advantage or disadvantage, else one. */
export function diceCountOf(test: SkillTest): number {
  return isD20(test) && test.mode !== "normal" ? 2 : 1;
}

/** A test with these dice thrown for it, in place of any earlier dice and overrule. */
export function withDice(test: SkillTest, dice: readonly number[]): SkillRoll {
  const keepsHigher = isD20(test) && test.mode === "advantage";
  const [roll, spareRoll] = dice.toSorted((a, b) => (keepsHigher ? b - a : a - b));
  return { ...test, roll: roll!, ...(spareRoll !== undefined && { spareRoll }), overruled: false };
}

/** The same roll with its result turned round, or turned back. */
export function overruled(skill: SkillRoll): SkillRoll {
  return { ...skill, overruled: !skill.overruled };
}

/** The die that counts, with any bonus. */
export function totalOf(skill: SkillRoll): number {
  return skill.roll + (isD20(skill) ? skill.bonus : 0);
}

/** Whether a roll succeeds, the GM's overrule included. `name` is for the error that a bad argument raises. */
export function passes(skill: SkillRoll, name = "skill"): boolean {
  requireInteger(`${name}.roll`, requireObject(name, skill).roll, 1, facesOf(skill));
  const succeeds = isD20(skill)
    ? totalOf(skill) >= skill.target
    : skill.roll <= requireNumber(`${name}.chance`, skill.chance, 0);
  return succeeds !== (skill.overruled ?? false);
}

/** The total that gets past this observer. Ruling: a tie with passive Perception goes to the observer. */
export function targetAgainst(test: D20Test, { isAlert, passivePerception, modifier = 0 }: Observer): number {
  if (test.isOpposed) return passivePerception + 1 + modifier;
  return (isAlert ? test.target : (test.unalertTarget ?? test.target)) + modifier;
}

/** Whether a roll for stealth gets past this observer. An overrule holds against everyone. */
export function eludes(skill: SkillRoll, observer: Observer): boolean {
  return isD20(skill) && !skill.overruled ? totalOf(skill) >= targetAgainst(skill, observer) : passes(skill);
}

/** Whether it gets past any observer at all. */
export function eludesAll(skill: SkillRoll): boolean {
  return eludes(skill, { isAlert: true, passivePerception: Infinity });
}

/** The chance that a test passes, as a percentage. That of a d6 or a d20 is rounded to a whole one. */
export function percentOf(test: SkillTest): number {
  if (!isD20(test)) return test.faces ? Math.round((100 * test.chance) / test.faces) : test.chance;
  const once = Math.min(Math.max((21 - test.target + test.bonus) / 20, 0), 1);
  return Math.round(100 * { normal: once, advantage: 1 - (1 - once) ** 2, disadvantage: once ** 2 }[test.mode]);
}
