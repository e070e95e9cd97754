import { tensOfFeet, tensOfYards } from "../encounter/distance-dice";
import type { Sheet } from "../rules/sheet";
import { percentOf, type SkillTest } from "../rules/skill";
import type { Ruleset } from "./ruleset";
import { doorTest } from "./sheet-tests";

/** 1 in 6 up to Strength 8, and one more from each of these. */
const DOOR_STEPS = [9, 13, 16, 18];

/** By level. Hearing is in 6, and the others are percentages. */
const THIEF_SKILLS = {
  moveSilently: [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99],
  hide: [10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99],
  hearNoise: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5],
};
type Skill = keyof typeof THIEF_SKILLS;

/** Whether the sheet or the GM gave the number. Otherwise it is from the AD&D tables. */
function isStated({ origins }: Sheet, skill: Skill): boolean {
  return origins[skill].kind !== "table" && origins[skill].kind !== "default";
}

function thiefSkill({ level = 1 }: Sheet, skill: Skill): number {
  const byLevel = THIEF_SKILLS[skill];
  return byLevel[Math.min(Math.max(Math.floor(level), 1), byLevel.length) - 1]!;
}

function sneakTest(sheet: Sheet, skill: "moveSilently" | "hide"): SkillTest {
  return { chance: sheet.rogue && !isStated(sheet, skill) ? thiefSkill(sheet, skill) : (sheet[skill] ?? 0) };
}

function listen(sheet: Sheet): SkillTest {
  if (isStated(sheet, "hearNoise")) {
    // A sheet's chance in 6 is read as a percentage, and goes back to its own die.
    const inSix: SkillTest = { chance: Math.round((6 * sheet.hearNoise) / 100), faces: 6 };
    return percentOf(inSix) === sheet.hearNoise ? inSix : { chance: sheet.hearNoise };
  }
  const isDemihuman = sheet.race !== undefined || /\bdwarf\b/i.test(sheet.className ?? "");
  return { chance: sheet.rogue ? thiefSkill(sheet, "hearNoise") : isDemihuman ? 2 : 1, faces: 6 };
}

/** B/X, as Old-School Essentials states it, and its near relations. */
export const bx: Ruleset = {
  systemIds: ["ose", "ose-dev", "basicfantasyrpg", "swords-wizardry", "dolmenwood", "acks"],
  procedure: "round",
  effect: "round",
  // Ruling: a terrain that lengthens distances is outdoors.
  distances: ({ isDungeon, multiplier }) =>
    isDungeon || multiplier <= 1
      ? { usual: tensOfFeet(2, 6), surprised: null }
      : { usual: tensOfYards(4, 6), surprised: tensOfYards(1, 4) },
  sneak: (sheet) => ({ moveSilently: sneakTest(sheet, "moveSilently"), hide: sneakTest(sheet, "hide") }),
  listen,
  forceDoor: (sheet) => doorTest(sheet, DOOR_STEPS),
  roundSeconds: 10,
  roundFeet: (movement) => (movement * 10) / 3,
  wandering: { chanceInSix: 1, everyTurns: 2 },
};
