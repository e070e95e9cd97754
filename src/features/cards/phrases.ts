import type { Direction } from "../../engine/map/distance";
import type { HeardGroup } from "../../engine/perception/hearers";
import type { GroupResult, SkillResult } from "../../engine/results";
import type { Hearing, Muffling } from "../../engine/rules/noise";
import { facesOf, isD20, passes, percentOf, totalOf, type D20Test, type SkillRoll } from "../../engine/rules/skill";
import { fromFeet, type Units } from "../../engine/rules/units";
import { counted, formatNumber, listOf, t } from "../../foundry/language";
import { brief } from "./names";
import type { Die } from "./view";

const ROUGH_FEET = 10;

/** "22.5 ft", or "6.75 m" on a metric scene. */
export function length(feet: number, units: Units): string {
  return t(`Length.${units.shownAs}`, { amount: fromFeet(feet, units) });
}

/** "1 door" or "2 walls and 1 floor"; null where nothing muffles. */
export function barriers(muffling: Muffling): string | null {
  if (muffling.soundproof) return t("Barrier.Soundproof");
  const kinds = (["doors", "walls", "floors"] as const).filter((kind) => muffling[kind] > 0);
  return kinds.length > 0 ? listOf(kinds.map((kind) => counted(`Barrier.${kind}`, muffling[kind]))) : null;
}

/** "20 ft away, through 1 door". */
export function howFar(hearing: Hearing, units: Units): string {
  const between = barriers(hearing);
  const distance = length(hearing.distanceFeet, units);
  return between ? t("Hearing.Through", { distance, barriers: between }) : t("Hearing.Away", { distance });
}

/** "90 ft metal armour ÷ 2 unalert ÷ 2 door = 22.5 ft; 20 ft away", in a sentence. */
export function hearingSum(hearing: Hearing, noise: string, units: Units): string {
  const distance = length(hearing.distanceFeet, units);
  if (hearing.soundproof) return t("Hearing.Soundproof", { distance });
  const times = { ...hearing, unalert: Number(!hearing.alert), overwhelming: Number(hearing.overwhelming) };
  const halvings = (["unalert", "overwhelming", "doors", "walls", "floors"] as const)
    .map((cause) => t(`Hearing.Half.${cause}`).repeat(times[cause]))
    .join("");
  const words = {
    noise,
    halvings,
    distance,
    start: length(hearing.noiseFeet, units),
    range: length(hearing.rangeFeet, units),
  };
  return t(halvings ? "Hearing.Halved" : "Hearing.Whole", words);
}

/** "to the north, about 30 ft away". Ruling: to the nearest 10 ft. */
export function roughBearing(direction: Direction | null, feet: number, units: Units): string {
  if (direction === null) return t("Share.RightHere");
  const roughFeet = Math.max(1, Math.round(feet / ROUGH_FEET)) * ROUGH_FEET;
  return t("Share.Bearing", { direction: t(`Direction.${direction}`), distance: length(roughFeet, units) });
}

/** "14 + 3 = 17", with the other die and its cause where there were two. */
function d20Sum(skill: SkillRoll & D20Test): string {
  const { roll, spareRoll = 0, bonus, mode, cause } = skill;
  const words = { roll, bonus: Math.abs(bonus), total: totalOf(skill) };
  const sum = bonus === 0 ? formatNumber(roll) : t(bonus > 0 ? "Skill.Plus" : "Skill.Minus", words);
  if (mode === "normal") return sum;
  const edge = cause ? t("Skill.EdgeFrom", { edge: t(`Skill.${mode}`), cause: brief(cause) }) : t(`Skill.${mode}`);
  return t("Skill.Twice", { sum, edge, spareRoll });
}

/** "Rolled 40 against 25%: failed", "Rolled 2 against 2 in 6: passed" or "Rolled 14 + 3 = 17 against DC 12: passed". */
export function skillSum(skill: SkillRoll): string {
  const outcome = t(`Skill.${skill.overruled ? "Ruled" : ""}${passes(skill) ? "Passed" : "Failed"}`);
  if (!isD20(skill))
    return t(skill.faces ? "Skill.InSix" : "Skill.Percent", { roll: skill.roll, chance: skill.chance, outcome });
  const sum = d20Sum(skill);
  if (skill.isOpposed) return skill.overruled ? t("Skill.OpposedRuled", { sum, outcome }) : t("Skill.Opposed", { sum });
  const { target, unalertTarget = target } = skill;
  const passesOnlyUnalert = !skill.overruled && totalOf(skill) < target && totalOf(skill) >= unalertTarget;
  return passesOnlyUnalert
    ? t("Skill.Unalert", { sum, target, unalertTarget })
    : t("Skill.D20", { sum, target, outcome });
}

/** The die that counts, for a card's row. */
export function skillDie(skill: SkillRoll): Die {
  return { face: skill.roll, faces: facesOf(skill), side: null };
}

/** A skill roll as the API gives it. */
export function skillResult(skill: SkillRoll): SkillResult {
  return {
    chance: percentOf(skill),
    roll: skill.roll,
    total: totalOf(skill),
    faces: facesOf(skill),
    passed: passes(skill),
  };
}

/** A group as the API gives it. */
export function groupResult({ side, tokenIds, names, atPeace, hearing }: HeardGroup): GroupResult {
  return { side, tokenIds, names, atPeace, ...hearing };
}
