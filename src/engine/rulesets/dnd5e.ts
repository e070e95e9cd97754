import { tensOfFeet } from "../encounter/distance-dice";
import { ORDINARY_MOVEMENT } from "../rules/charge";
import type { Ruleset } from "./ruleset";
import { unlessOverridden } from "./sheet-tests";

/** Ruling: where the game leaves the DC to the GM, the task is of medium difficulty. */
const MEDIUM_DC = 15;
const ORDINARY_PASSIVE_PERCEPTION = 10;
const ORDINARY_SPEED_FEET = 30;

/** The 2024 rules' two dice, by terrain. */
const DISTANCE_FACES = new Map([
  ["forest", 8],
  ["hills", 10],
]);

/** Fifth edition, by the rules of 2024 or of 2014. */
export const dnd5e: Ruleset = {
  systemIds: ["dnd5e"],
  procedure: "passive",
  effect: "initiative",
  legacyEffect: "round",
  distances({ id = "", multiplier }) {
    const faces = DISTANCE_FACES.get(id);
    // Ruling: a terrain that the GM added multiplies the dice for underground.
    return { usual: faces ? tensOfFeet(2, faces) : { ...tensOfFeet(2, 6), multiplier }, surprised: null };
  },
  sneak: (sheet) => ({
    moveSilently: unlessOverridden(sheet, "moveSilently", {
      ...sheet.checks.stealth,
      target: ORDINARY_PASSIVE_PERCEPTION + 1,
      isOpposed: true,
    }),
    hide: null,
  }),
  listen: (sheet) => unlessOverridden(sheet, "hearNoise", { ...sheet.checks.perception, target: MEDIUM_DC }),
  forceDoor: ({ checks }) => ({ ...checks.strength, target: MEDIUM_DC }),
  roundSeconds: 6,
  roundFeet: (movement) => (movement * ORDINARY_SPEED_FEET) / ORDINARY_MOVEMENT,
  wandering: null,
};
