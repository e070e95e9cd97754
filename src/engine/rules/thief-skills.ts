import { matchChoice, requireInteger, requireNumber, requireObject } from "./arguments";

/** Chances of success, in percent. */
export interface ThiefSkills {
  moveSilently: number;
  hide: number;
  hearNoise: number;
}

// AD&D, by thief level from 1 to 17.
const MOVE_SILENTLY = [15, 21, 27, 33, 40, 47, 55, 62, 70, 78, 86, 94, 99, 99, 99, 99, 99];
const HIDE = [10, 15, 20, 25, 31, 37, 43, 49, 56, 63, 70, 77, 85, 93, 99, 99, 99];
const HEAR_NOISE = [10, 10, 15, 15, 20, 20, 25, 25, 30, 30, 35, 35, 40, 40, 50, 50, 55];

// AD&D, by Dexterity from 9 to 18.
const LOWEST_DEXTERITY = 9;
const DEXTERITY_MOVE = [-20, -15, -10, -5, 0, 0, 0, 0, 5, 10];
const DEXTERITY_HIDE = [-10, -5, 0, 0, 0, 0, 0, 0, 5, 10];

const RACE_BONUSES = {
  elf: { moveSilently: 5, hide: 10, hearNoise: 5 },
  gnome: { moveSilently: 5, hide: 5, hearNoise: 10 },
  "half-elf": { moveSilently: 0, hide: 5, hearNoise: 0 },
  halfling: { moveSilently: 10, hide: 15, hearNoise: 5 },
  "half-orc": { moveSilently: 0, hide: 0, hearNoise: 5 },
} satisfies Record<string, ThiefSkills>;
const RACES = Object.keys(RACE_BONUSES) as (keyof typeof RACE_BONUSES)[];

function row(table: number[], index: number): number {
  return table[Math.min(Math.max(index, 0), table.length - 1)]!;
}

/** A thief's AD&D skills, from 0 to 99 percent. A race that the tables do not list adds nothing. */
export function thiefSkills(thief: { level: number; dexterity: number; race?: string }): ThiefSkills {
  const { level, dexterity, race } = requireObject("thief", thief);
  const levelRow = requireInteger("level", level, 1) - 1;
  const dexterityRow = Math.floor(requireNumber("dexterity", dexterity, 0)) - LOWEST_DEXTERITY;
  if (race != null && typeof race !== "string") throw new TypeError(`race must be text, not ${String(race)}`);
  const listedRace = matchChoice(race, RACES);
  const total = (skill: keyof ThiefSkills, percent: number): number =>
    Math.min(Math.max(percent + (listedRace ? RACE_BONUSES[listedRace][skill] : 0), 0), 99);
  return {
    moveSilently: total("moveSilently", row(MOVE_SILENTLY, levelRow) + row(DEXTERITY_MOVE, dexterityRow)),
    hide: total("hide", row(HIDE, levelRow) + row(DEXTERITY_HIDE, dexterityRow)),
    hearNoise: total("hearNoise", row(HEAR_NOISE, levelRow)),
  };
}

/** The percent chance that anyone but a thief has to hear noise. */
export function untrainedHearNoise(race?: string): number {
  return race === "gnome" ? 20 : race === "elf" ? 15 : 10;
}
