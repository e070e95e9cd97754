import { movementNoise } from "../engine/rules/noise";
import { REST_NOISES, type Sheet, type SheetValues } from "../engine/rules/sheet";
import { passiveScore } from "./d20-checks";
import { lowest } from "../engine/map/distance";

/** The sheet of one token that stands for all of these: as loud and slow as the worst, as watchful as the best. */
export function combineSheets(own: Sheet, members: readonly { name: string; sheet: Sheet }[]): Sheet {
  const combined: Sheet = { ...own, isCreature: true, origins: { ...own.origins }, unread: [] };
  if (members.length === 0) return combined;

  function take(field: keyof SheetValues, score: (sheet: Sheet) => number): Sheet {
    const { name, sheet } = lowest(members, (member) => score(member.sheet))!;
    Object.assign(combined, { [field]: sheet[field] });
    combined.origins[field] = { kind: "sheet", detail: name };
    return sheet;
  }
  combined.ranger = take("armour", ({ armour, ranger }) => -movementNoise({ armour, ranger })).ranger;
  take("surprisesOn", ({ surprisesOn }) => surprisesOn);
  take("surprisedOn", ({ surprisedOn }) => surprisedOn);
  take("movement", ({ movement }) => movement);
  take("moveSilently", ({ moveSilently = -1 }) => moveSilently);
  take("hide", ({ hide = -1 }) => hide);
  take("hearNoise", ({ hearNoise }) => -hearNoise);
  take("darkVisionFeet", ({ darkVisionFeet }) => -darkVisionFeet);
  take("restNoise", ({ restNoise }) => -REST_NOISES.indexOf(restNoise));
  combined.untagged = {
    surprisesOn: { value: combined.surprisesOn, origin: combined.origins.surprisesOn },
    surprisedOn: { value: combined.surprisedOn, origin: combined.origins.surprisedOn },
  };
  combined.neverSurprised = combined.surprisedOn === 0;

  const sheets = members.map(({ sheet }) => sheet);
  const strongest = lowest(sheets, ({ checks }) => -passiveScore(checks.strength))!;
  combined.checks = {
    stealth: lowest(sheets, ({ checks }) => passiveScore(checks.stealth))!.checks.stealth,
    perception: lowest(sheets, ({ checks }) => -passiveScore(checks.perception))!.checks.perception,
    strength: strongest.checks.strength,
  };
  combined.strength = strongest.strength;
  combined.strengthBonus = strongest.strengthBonus;
  combined.openDoors = strongest.openDoors;
  combined.dexterityBonus = Math.min(...sheets.map(({ dexterityBonus }) => dexterityBonus));
  combined.passivePerception = Math.max(...sheets.map(({ passivePerception }) => passivePerception));
  combined.wisdomBonus = Math.max(...members.map(({ sheet }) => sheet.wisdomBonus));
  combined.rogue = members.every(({ sheet }) => sheet.rogue);
  combined.race = members.every(({ sheet }) => sheet.race === members[0]!.sheet.race)
    ? members[0]!.sheet.race
    : undefined;
  combined.dexterity = undefined;
  return combined;
}
