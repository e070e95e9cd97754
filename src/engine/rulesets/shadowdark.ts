import { tensOfFeet } from "../encounter/distance-dice";
import { ORDINARY_MOVEMENT } from "../rules/charge";
import type { Ruleset } from "./ruleset";
import { unlessOverridden } from "./sheet-tests";

const EASY_DC = 9;
const NORMAL_DC = 12;

const CLOSE_FEET = 5;
const NEAR_FEET = 30;
/** Ruling: far is as far as one sees in a dungeon, times the terrain. */
const FAR_FEET = 120;

export const shadowdark: Ruleset = {
  systemIds: ["shadowdark"],
  procedure: "undetected",
  effect: "turn",
  distances({ multiplier }) {
    const farFeet = FAR_FEET * multiplier;
    const feetByFace = [CLOSE_FEET, NEAR_FEET, NEAR_FEET, NEAR_FEET, farFeet, farFeet];
    return { usual: { ...tensOfFeet(1, 6), feetByFace }, surprised: null };
  },
  sneak: (sheet) => ({
    moveSilently: unlessOverridden(sheet, "moveSilently", {
      ...sheet.checks.stealth,
      target: NORMAL_DC,
      unalertTarget: EASY_DC,
    }),
    hide: null,
  }),
  listen: (sheet) => unlessOverridden(sheet, "hearNoise", { ...sheet.checks.perception, target: NORMAL_DC }),
  forceDoor: ({ checks }) => ({ ...checks.strength, target: NORMAL_DC }),
  // Ruling: a walk is timed by rounds of combat. By the game's ten crawling rounds to the hour, 75 ft would take 18 minutes.
  roundSeconds: 6,
  roundFeet: (movement) => (movement * NEAR_FEET) / ORDINARY_MOVEMENT,
  // Ruling: a risky place, checked every second round, which is about once a turn.
  wandering: { chanceInSix: 1, everyTurns: 1 },
};
