import { thiefSkills, untrainedHearNoise, type ThiefSkills } from "../engine/rules/thief-skills";
import { SKILLS } from "./abilities";
import { taggedChance, usualChances } from "./chances";
import { callingOf, hasInfravision, raceOf } from "./class-and-race";
import { checkWith, passiveScore } from "./d20-checks";
import { HUMAN_PACE } from "./movement";
import type { Found, Reading } from "./reader";
import type { Origin, Race, Sheet, Traced } from "../engine/rules/sheet";

/** A score that neither helps nor hinders a thief. */
const PLAIN_DEXTERITY = 13;
const ASSASSIN_LEVELS_BEHIND = 2;
const USUAL_DARK_VISION_FEET = 60;

function originOf(found: Found<unknown> | undefined): Origin {
  if (!found) return { kind: "default" };
  return found.detail ? { kind: "sheet", detail: found.detail } : { kind: "sheet" };
}

function tableSkills(reading: Reading, rogue: "thief" | "assassin", race: Race | undefined): ThiefSkills {
  const level = (reading.rogueLevel ?? reading.level ?? 1) - (rogue === "assassin" ? ASSASSIN_LEVELS_BEHIND : 0);
  const dexterity = Math.max(reading.dexterity ?? PLAIN_DEXTERITY, 0);
  return thiefSkills({ level: Math.max(Math.floor(level), 1), dexterity, race });
}

function darkVisionOf({ darkVisionFeet, raceName, className, isPc }: Reading): Traced<number> {
  if (darkVisionFeet) return { value: darkVisionFeet.value, origin: originOf(darkVisionFeet) };
  const race = [raceName, className].find((name) => name && hasInfravision(name));
  if (race) return { value: USUAL_DARK_VISION_FEET, origin: { kind: "table", detail: race } };
  return { value: isPc ? 0 : USUAL_DARK_VISION_FEET, origin: { kind: "default" } };
}

/** Fills what a sheet did not say from the rules' tables and from an ordinary creature, and applies the tags. */
export function completeSheet(reading: Reading): Sheet {
  const { className, raceName } = reading;
  const { ranger, rogue } = callingOf(className ?? "");
  // In B/X the class doubles as the race.
  const race = raceOf(raceName ?? "") ?? raceOf(className ?? "");
  const untagged = usualChances(ranger, className);
  const { strengthBonus = 0, dexterityBonus = 0, wisdomBonus = 0 } = reading;
  const checks = {
    stealth: reading.checks?.stealth ?? checkWith(dexterityBonus),
    perception: reading.checks?.perception ?? checkWith(wisdomBonus),
    strength: reading.checks?.strength ?? checkWith(strengthBonus),
  };
  const darkVision = darkVisionOf(reading);
  const sheet: Sheet = {
    isPc: reading.isPc ?? false,
    isCreature: reading.isCreature ?? true,
    ranger,
    rogue: rogue !== undefined,
    className,
    level: reading.level,
    race,
    dexterity: reading.dexterity,
    strength: reading.strength,
    strengthBonus,
    dexterityBonus,
    wisdomBonus,
    openDoors: reading.openDoors,
    checks,
    passivePerception: reading.passivePerception ?? passiveScore(checks.perception),
    neverSurprised: reading.surprisedOn?.value === 0,
    occasionalOdds: reading.occasionalOdds?.map((odds) => ({ ...odds })) ?? [],
    doubtfulSentences: [...(reading.doubtfulSentences ?? [])],
    unread: reading.unread?.filter((field) => !reading[field]) ?? [],
    madeFor: reading.madeFor,
    conditions: reading.conditions ?? [],
    armour: reading.armour?.value ?? "soft",
    alert: reading.alert?.value ?? false,
    stealthy: reading.stealthy?.value ?? false,
    noisy: reading.noisy?.value ?? false,
    surprisesOn: untagged.surprisesOn.value,
    surprisedOn: untagged.surprisedOn.value,
    movement: reading.movement?.value ?? HUMAN_PACE.rate,
    hearNoise: untrainedHearNoise(race),
    restNoise: reading.restNoise?.value ?? "normal",
    darkVisionFeet: darkVision.value,
    untagged,
    origins: {
      armour: originOf(reading.armour),
      alert: originOf(reading.alert),
      stealthy: originOf(reading.stealthy),
      noisy: originOf(reading.noisy),
      surprisesOn: untagged.surprisesOn.origin,
      surprisedOn: untagged.surprisedOn.origin,
      movement: originOf(reading.movement),
      moveSilently: originOf(reading.moveSilently),
      hide: originOf(reading.hide),
      hearNoise: originOf(reading.hearNoise),
      restNoise: originOf(reading.restNoise),
      darkVisionFeet: darkVision.origin,
    },
  };
  if (!reading.hearNoise && sheet.hearNoise !== untrainedHearNoise()) {
    sheet.origins.hearNoise = { kind: "table", detail: raceName ?? className };
  }
  const table = rogue && tableSkills(reading, rogue, race);
  for (const skill of SKILLS) {
    const percent = reading[skill]?.value ?? table?.[skill];
    if (percent !== undefined) sheet[skill] = percent;
    if (table && !reading[skill]) sheet.origins[skill] = { kind: "table", detail: className };
  }
  for (const chance of ["surprisesOn", "surprisedOn"] as const) {
    const own = reading[chance];
    if (own) untagged[chance] = { value: own.value, origin: originOf(own) };
    const { value, origin } = taggedChance(chance, untagged[chance], sheet, sheet.origins);
    sheet[chance] = value;
    sheet.origins[chance] = origin;
  }
  return sheet;
}
