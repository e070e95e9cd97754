import type { Ruleset } from "../../engine/rulesets/ruleset";
import { currentRuleset } from "../../foundry/settings";
import { flagsOf } from "../../foundry/stored";

/** What a scene's sheet offers. A chance of 0 switches the check off. */
export const WANDERING_CHOICES = {
  wanderingChance: [0, 1, 2, 3, 4, 5, 6],
  wanderingTurns: [1, 2, 3, 4, 5, 6, 12, 24],
};

/** For a scene that asks for checks under a game that has none. */
const FALLBACK = { chanceInSix: 1, everyTurns: 3 };

/** One of a scene's two choices, whether it was saved as a number or as text. */
export function wanderingChoice(scene: Scene, flag: keyof typeof WANDERING_CHOICES): number | undefined {
  return WANDERING_CHOICES[flag].find((choice) => String(choice) === String(flagsOf(scene)[flag]).trim());
}

/** A scene's wandering-monster check; null if it has none. */
export function wanderingOn(scene: Scene): Ruleset["wandering"] {
  const chanceInSix = wanderingChoice(scene, "wanderingChance");
  const everyTurns = wanderingChoice(scene, "wanderingTurns");
  const isAskedFor = chanceInSix !== undefined || everyTurns !== undefined;
  const usual = currentRuleset().wandering ?? (isAskedFor ? FALLBACK : null);
  if (!usual || chanceInSix === 0) return null;
  return { chanceInSix: chanceInSix ?? usual.chanceInSix, everyTurns: everyTurns ?? usual.everyTurns };
}
