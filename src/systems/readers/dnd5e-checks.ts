import type { Check } from "../../engine/rules/sheet";
import { parseTypedNumber, wordsOf } from "../../engine/text/typed-text";
import { abilityBonus, checkWith, edgeOf, passiveScore, type Edges } from "../d20-checks";
import { at, listOf, textOf, type Fields } from "../loose-data";
import type { ActorView, Found, ItemView, Reading } from "../reader";
import { d20Percent } from "../skill-odds";

/** A skill's prepared total, or for source data its ability, proficiency and flat bonuses. */
function skillBonus(system: Fields, key: string, usualAbility: string, level: number | undefined): number | undefined {
  const skill = at(system, "skills", key);
  const total = parseTypedNumber(at(skill, "total"));
  const modifier = abilityBonus(system, textOf(at(skill, "ability")) ?? usualAbility);
  if (total !== undefined || modifier === undefined) return total;
  const rank = Math.max(level ?? 1, parseTypedNumber(at(system, "details", "cr")) ?? 1, 1);
  const proficiency = Math.floor((parseTypedNumber(at(skill, "value")) ?? 0) * Math.floor((rank + 7) / 4));
  const bonuses = [
    at(skill, "bonuses", "check"),
    at(system, "bonuses", "abilities", "check"),
    at(system, "bonuses", "abilities", "skill"),
  ];
  return bonuses.reduce<number>((sum, bonus) => sum + (parseTypedNumber(bonus) ?? 0), modifier + proficiency);
}

/** A roll's own mode, whose cause the system does not record. */
function edgesOf(rollable: unknown): Edges {
  const mode = parseTypedNumber(at(rollable, "roll", "mode")) ?? 0;
  return mode > 0 ? { advantage: "" } : mode < 0 ? { disadvantage: "" } : {};
}

function stealthEdges(skill: unknown, suits: readonly ItemView[]): Edges {
  const edges = edgesOf(skill);
  const hindrance = suits.find((suit) => listOf(at(suit.system, "properties")).includes("stealthDisadvantage"));
  // A prepared roll mode has counted the armour already, and may have cancelled it against an advantage.
  const isCounted = at(skill, "total") !== undefined && at(skill, "roll", "mode") !== undefined;
  const isHindered = hindrance && (!isCounted || edges.disadvantage !== undefined);
  return isHindered ? { ...edges, disadvantage: hindrance.name } : edges;
}

function percentOf(check: Check | undefined): Found<number> | undefined {
  if (!check) return undefined;
  return {
    value: d20Percent(check.bonus, edgeOf(check)),
    detail: `d20${check.bonus < 0 ? "" : "+"}${check.bonus}`,
    check,
  };
}

/** Stealth serves for both moving silently and hiding, and Perception for hearing. `suits` is the armour worn. */
export function readDnd5eChecks({ system, items }: ActorView, suits: readonly ItemView[], level?: number): Reading {
  const [stealthSkill, perceptionSkill] = [at(system, "skills", "ste"), at(system, "skills", "prc")];
  const stealthBonus = skillBonus(system, "ste", "dex", level);
  const perceptionBonus = skillBonus(system, "prc", "wis", level);
  const strengthBonus = abilityBonus(system, "str");
  const keenHearing = items.find(
    ({ type, name }) => type === "feat" && /^keen (?:\w+ and )?hearing\b/.test(wordsOf(name)),
  );
  const hearingEdges = { ...edgesOf(perceptionSkill), ...(keenHearing && { advantage: keenHearing.name }) };
  const stealth = stealthBonus === undefined ? undefined : checkWith(stealthBonus, stealthEdges(stealthSkill, suits));
  const perception = perceptionBonus === undefined ? undefined : checkWith(perceptionBonus, hearingEdges);
  const strength = checkWith(strengthBonus ?? 0, edgesOf(at(system, "abilities", "str", "check")));
  return {
    strengthBonus,
    dexterityBonus: abilityBonus(system, "dex"),
    wisdomBonus: abilityBonus(system, "wis"),
    checks: { stealth, perception, strength },
    // The number that the GM sees on the sheet, which leaves out Keen Hearing.
    passivePerception:
      parseTypedNumber(at(perceptionSkill, "passive")) ??
      passiveScore(checkWith(perceptionBonus ?? 0, edgesOf(perceptionSkill))),
    moveSilently: percentOf(stealth),
    hide: percentOf(stealth),
    hearNoise: percentOf(perception),
  };
}
