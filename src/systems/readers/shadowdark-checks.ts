import { wordsOf } from "../../engine/text/typed-text";
import { callingOf } from "../class-and-race";
import { abilityBonus, checkWith, d20Bonus } from "../d20-checks";
import type { ActorView, Reading } from "../reader";

const GREATEST_BONUS = 4;

function cappedBonus(score: number): number | undefined {
  return score ? Math.min(Math.max(d20Bonus(score), -GREATEST_BONUS), GREATEST_BONUS) : undefined;
}

/** Shadowdark's plain ability checks. `hindrance` names the armour that gives disadvantage on stealth. */
export function readShadowdarkChecks({ system, items }: ActorView, className?: string, hindrance?: string): Reading {
  const [strengthBonus, dexterityBonus, wisdomBonus] = ["str", "dex", "wis"].map((key) =>
    abilityBonus(system, key, cappedBonus),
  );
  const named = (pattern: RegExp): string | undefined => items.find(({ name }) => pattern.test(wordsOf(name)))?.name;
  const thievery = callingOf(className ?? "").rogue === "thief" ? className : named(/^thievery$/);
  return {
    strengthBonus,
    dexterityBonus,
    wisdomBonus,
    checks: {
      stealth: checkWith(dexterityBonus ?? 0, { advantage: thievery, disadvantage: hindrance }),
      strength: checkWith(strengthBonus ?? 0, { advantage: named(/^grit strength$/) }),
    },
  };
}
