import { adndDistances } from "../encounter/distance-dice";
import { MINUTE_SECONDS } from "../rules/time";
import type { Ruleset } from "./ruleset";
import { doorTest } from "./sheet-tests";

/** OSRIC: 1 in 6 up to Strength 7, and one more from each of these. Exceptional Strength is left to the sheet. */
const DOOR_STEPS = [8, 16, 19, 19];

/** The two articles, with first-edition AD&D where they lean on it. */
export const articles: Ruleset = {
  systemIds: ["ars", "adnd2e"],
  procedure: "segments",
  effect: "segments",
  distances: adndDistances,
  sneak: ({ moveSilently = 0, hide = 0 }) => ({ moveSilently: { chance: moveSilently }, hide: { chance: hide } }),
  listen: ({ hearNoise }) => ({ chance: hearNoise }),
  forceDoor: (sheet) => doorTest(sheet, DOOR_STEPS),
  roundSeconds: MINUTE_SECONDS,
  roundFeet: (movement) => movement * 10,
  wandering: { chanceInSix: 1, everyTurns: 3 },
};
