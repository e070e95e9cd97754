import { counted, listOf, t } from "../foundry/language";
import type { Hearing, Muffling } from "../engine/rules/noise";
import { passes, type SkillRoll } from "../engine/rules/stealth";
import { fromFeet, type Units } from "../engine/rules/units";
import type { Direction } from "../engine/map/distance";
import { englishPlural } from "./english-plural";

const MAX_NAMES = 6;
const ROUGH_FEET = 10;

/** "22.5 ft", or "6.75 m" on a metric scene. */
export function length(feet: number, units: Units): string {
  return t(`Length.${units.shownAs}`, { amount: fromFeet(feet, units) });
}

/** "Aldric and 6 Gnolls". The numbers that Foundry appends to tokens' names do not keep them apart. */
export function roster(names: readonly string[]): string {
  const kinds = new Map<string, { stem: string; names: string[] }>();
  for (const name of names) {
    const stem = name.replace(/ (\(\d+\)|#?\d+)$/, "").trim();
    const key = stem.toLowerCase();
    if (!kinds.has(key)) kinds.set(key, { stem, names: [] });
    kinds.get(key)!.names.push(name);
  }
  const all = [...kinds.values()];
  // "1 other" is no shorter than the name.
  const shownCount = all.length > MAX_NAMES ? MAX_NAMES - 1 : MAX_NAMES;
  const shown = all
    .slice(0, shownCount)
    .map(({ stem, names }) =>
      names.length === 1
        ? names[0]!
        : t("Names.Many", { count: names.length, name: stem, plural: englishPlural(stem) }),
    );
  const restCount = all.slice(shownCount).reduce((count, { names }) => count + names.length, 0);
  return listOf(restCount > 0 ? [...shown, counted("Names.Others", restCount)] : shown);
}

/** "1 door", "2 walls and 1 floor", or "no doors or walls". */
export function barriers(muffling: Muffling): string {
  if (muffling.soundproof) return t("Barrier.Soundproof");
  const kinds = (["doors", "walls", "floors"] as const).filter((kind) => muffling[kind] > 0);
  return kinds.length > 0 ? listOf(kinds.map((kind) => counted(`Barrier.${kind}`, muffling[kind]))) : t("Barrier.None");
}

/** "90 ft metal armour ÷ 2 unalert ÷ 2 door = 22.5 ft; 20 ft away". */
export function hearingSum(hearing: Hearing, noise: string, units: Units): string {
  const distance = length(hearing.distanceFeet, units);
  if (hearing.soundproof) return t("Hearing.Soundproof", { distance });
  const times = { ...hearing, unalert: Number(!hearing.alert), overwhelming: Number(hearing.overwhelming) };
  const halvings = (["unalert", "overwhelming", "doors", "walls", "floors"] as const)
    .map((cause) => t(`Hearing.Half.${cause}`).repeat(times[cause]))
    .join("");
  const start = length(hearing.noiseFeet, units);
  return t(halvings ? "Hearing.Halved" : "Hearing.Whole", {
    start,
    noise,
    halvings,
    range: length(hearing.rangeFeet, units),
    distance,
  });
}

/** "to the north, about 30 ft away". Ruling: to the nearest 10 ft. */
export function roughBearing(direction: Direction, feet: number, units: Units): string {
  const roughFeet = Math.max(1, Math.round(feet / ROUGH_FEET)) * ROUGH_FEET;
  return t("Share.Bearing", { direction: t(`Direction.${direction}`), distance: length(roughFeet, units) });
}

/** A name that players may read. */
export function publicName({ name, hidden }: { name: string; hidden: boolean }): string {
  return hidden ? t("Share.Someone") : name;
}

/** "Rolled 40 against 25%: failed". */
export function skillSum(skill: SkillRoll): string {
  const outcome = passes(skill) ? "Passed" : "Failed";
  return t(skill.overruled ? `Skill.Ruled${outcome}` : `Skill.${outcome}`, { roll: skill.roll, chance: skill.chance });
}
