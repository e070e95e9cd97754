import { requireBoolean, requireInteger, requireNumber, requireObject } from "./arguments";

/** How a creature carries itself. `sneak` is Move Silently; `hide` is that and Hide in Shadows. */
export const GAITS = ["normal", "cautious", "sneak", "hide", "still", "watch"] as const;
export type Gait = (typeof GAITS)[number];

/** A d100 against a percentage. */
export interface SkillRoll {
  chance: number;
  roll: number;
  /** The GM turned the result round. */
  overruled?: boolean;
}

/** A skill succeeds at or under its chance. */
export function passes(skill: SkillRoll, name = "skill"): boolean {
  const { roll, chance, overruled = false } = requireObject(name, skill);
  const isUnder = requireInteger(`${name}.roll`, roll, 1, 100) <= requireNumber(`${name}.chance`, chance, 0);
  return isUnder !== overruled;
}

/** Whether a sneaking creature is heard, and whether the listener then sees it. */
export function resolveSneak(sneak: {
  moveSilently: SkillRoll;
  hide?: SkillRoll;
  inEarshot: boolean;
  inSight: boolean;
}): { heard: boolean; seen: boolean } {
  const { moveSilently, hide, inEarshot, inSight } = requireObject("sneak", sneak);
  const isSilent = passes(moveSilently, "moveSilently");
  const isHidden = hide !== undefined && passes(hide, "hide");
  const heard = requireBoolean("inEarshot", inEarshot) && !isSilent;
  return { heard, seen: requireBoolean("inSight", inSight) && heard && !isHidden };
}
