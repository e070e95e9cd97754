import { describe, expect, test } from "vitest";
import { recast } from "../../sandbox/table/cast-world";
import { MONSTERS, PARTY, TOUR_CAST } from "../../sandbox/table/actors";
import { feetRolled } from "../../src/engine/encounter/distance-dice";
import { eludes, overruled, passes, percentOf, withDice } from "../../src/engine/rules/skill";
import { rulesetForSystem, RULESETS } from "../../src/engine/rulesets/rulesets";
import { applyOverrides } from "../../src/systems/overrides";
import { readCreature } from "../../src/systems/read-creature";
import { DUNGEON, FOREST, rollsOf, shareOf, throwsOf, upTo } from "./meet";

const { articles, bx, shadowdark, dnd5e } = RULESETS;
const sheetWith = (more = {}) => ({ ...readCreature("none", null), ...more });
const oddsOf = (skill) => shareOf(rollsOf(skill), (roll) => passes(roll));
const ose = (className: string, level = 1, system = {}) =>
  readCreature("ose", { type: "character", system: { details: { class: className, level }, ...system } });
const checks = (bonus: number, mode = "normal") =>
  sheetWith({ checks: { stealth: { bonus, mode }, perception: { bonus, mode }, strength: { bonus, mode } } });

test("each game system has its ruleset", () => {
  const systems = ["ars", "adnd2e", "pf2e", "ose", "basicfantasyrpg", "swords-wizardry", "dolmenwood", "acks"];
  expect([...systems, "shadowdark", "dnd5e"].map(rulesetForSystem)).toEqual([
    ...Array(3).fill("articles"),
    ...Array(5).fill("bx"),
    "shadowdark",
    "dnd5e",
  ]);
});

test.for(["normal", "advantage", "disadvantage"])("the stated chance of a %s d20 is that of its dice", (mode) => {
  for (let bonus = -12; bonus <= 14; bonus++) {
    const skill = { bonus, mode, target: 12 };
    expect(Math.abs(percentOf(skill) - 100 * oddsOf(skill))).toBeLessThanOrEqual(0.5 + 1e-9);
  }
});

test("an overrule holds against every observer, and new dice undo it", () => {
  const failed = withDice(dnd5e.sneak(checks(0)).moveSilently, [2]);
  expect(eludes(overruled(failed), { isAlert: true, passivePerception: 30 })).toBe(true);
  expect(passes(withDice(overruled(failed), [2]))).toBe(false);
});

describe("forcing doors", () => {
  const inSix = (ruleset) =>
    upTo(19)
      .slice(2)
      .map((strength) => 6 * oddsOf(ruleset.forceDoor(sheetWith({ strength }))));

  test("by Strength 3 to 19", () => {
    expect(inSix(articles)).toEqual([1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 5]);
    expect(inSix(bx)).toEqual([1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5]);
  });

  test("the sheet's own chance outranks Strength, and no Strength is 2 in 6", () => {
    expect(bx.forceDoor(sheetWith({ strength: 18, openDoors: 1 }))).toEqual({ chance: 1, faces: 6 });
    expect(percentOf(articles.forceDoor(sheetWith()))).toBe(33);
  });

  test("Shadowdark is DC 12, and fifth edition DC 15", () => {
    expect([shadowdark, dnd5e].map((ruleset) => oddsOf(ruleset.forceDoor(checks(3))))).toEqual([0.6, 0.45]);
    expect(oddsOf(shadowdark.forceDoor(checks(3, "advantage")))).toBe(0.84);
  });
});

describe("listening and sneaking", () => {
  test("B/X listens on 1 in 6, and demihumans on 2", () => {
    const sheets = ["Fighter", "Elf", "Dwarf", "Halfling"].map((className) => ose(className));
    expect(sheets.map((sheet) => 6 * oddsOf(bx.listen(sheet)))).toEqual([1, 2, 2, 2]);
    expect(sheets.map((sheet) => oddsOf(articles.listen(sheet)))).toEqual([0.1, 0.15, 0.1, 0.1]);
  });

  test("a B/X thief uses that game's table, unless the sheet has a number", () => {
    const thieves = [1, 3, 7, 14, 20].map((level) => ose("Thief", level));
    expect(thieves.map((sheet) => percentOf(bx.sneak(sheet).moveSilently))).toEqual([20, 30, 55, 99, 99]);
    expect(thieves.map((sheet) => 6 * oddsOf(bx.listen(sheet)))).toEqual([2, 3, 4, 5, 5]);
    expect(bx.listen(ose("Thief", 1, { exploration: { ld: 4 } }))).toEqual({ chance: 4, faces: 6 });
  });

  test("a Shadowdark fighter with Dexterity 16 passes the alert 60% of the time, and the unalert 75%", () => {
    const fighter = readCreature("shadowdark", { type: "Player", system: { abilities: { dex: { value: 16 } } } });
    const rolls = rollsOf(shadowdark.sneak(fighter).moveSilently);
    const past = (isAlert) => shareOf(rolls, (roll) => eludes(roll, { isAlert, passivePerception: 10 }));
    expect([past(true), past(false)]).toEqual([0.6, 0.75]);
  });

  test.for([bx, shadowdark, dnd5e])("a percentage that the GM typed is rolled as one", (ruleset) => {
    const sheet = applyOverrides(checks(5), [{ kind: "token", values: { moveSilently: "42", hearNoise: "41" } }]);
    expect([oddsOf(ruleset.sneak(sheet).moveSilently), oddsOf(ruleset.listen(sheet))]).toEqual([0.42, 0.41]);
  });
});

test.for([
  ["articles", DUNGEON, [50, 75, 100], [10, 20, 30]],
  ["bx", DUNGEON, [20, 70, 120], null],
  ["bx", FOREST, [120, 420, 720], [30, 75, 120]],
  ["shadowdark", DUNGEON, [5, 335 / 6, 120], null],
  ["dnd5e", DUNGEON, [20, 70, 120], null],
  ["dnd5e", FOREST, [20, 90, 160], null],
])("%s distances have the published least, mean and most feet", ([id, terrain, ...expected]) => {
  const spread = (dice) => {
    const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each);
    const feet = throwsOf(dice.count, dice.faces).map((faces) => feetRolled(dice, sum(faces)));
    return [Math.min(...feet), sum(feet) / feet.length, Math.max(...feet)];
  };
  const { usual, surprised } = RULESETS[id].distances(terrain);
  expect([spread(usual), surprised && spread(surprised)]).toEqual(expected);
});

test("a human's round", () => {
  expect(Object.values(RULESETS).map((ruleset) => ruleset.roundFeet(12))).toEqual([120, 40, 30, 30]);
});

test.for(["ose", "ars", "dnd5e", "shadowdark", "acks", "basicfantasyrpg", "swords-wizardry", "dcc", "hyp3e"])(
  "the practice table's cast fits %s",
  (system) => {
    const sheets = [...PARTY, ...MONSTERS, ...TOUR_CAST].map((actor) => readCreature(system, recast(actor, system)));
    expect(sheets.flatMap(({ madeFor, unread }) => [madeFor ?? [], unread].flat())).toEqual([]);
    expect(sheets.slice(0, 6)).toMatchObject([
      { isPc: true, armour: "metal", strength: 16 },
      { rogue: true, armour: "soft", level: 3 },
      { race: "elf" },
      { ranger: true },
      { armour: "soft", movement: 12 },
      { isPc: false },
    ]);
  },
);
