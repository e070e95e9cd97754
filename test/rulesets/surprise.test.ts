import { describe, expect, test } from "vitest";
import { explainSight } from "../../src/engine/perception/sight";
import { testPair, walkOf } from "../../src/engine/perception/walk";
import { PROCEDURE_IDS } from "../../src/engine/procedures/procedures";
import { withDice } from "../../src/engine/rules/skill";
import { RULESETS } from "../../src/engine/rulesets/rulesets";
import { readCreature } from "../../src/systems/read-creature";
import { creature, glow, mapOf, member, PASS, sneaking } from "../perception/fixtures";
import { FOREST, meet, rollsOf, shareOf, throwsOf, upTo } from "./meet";

const pc = (name, sheet = {}, more = {}) => member(name, "party", { sheet, ...more });
const foe = (name, sheet = {}, more = {}) => member(name, "foes", { sheet, ...more });
const classed = (className) => readCreature("ose", { type: "character", system: { details: { class: className } } });
const SNEAKS = { gait: "sneak" };
const orc = foe("orc");

/** Of the 36 throws, how many cost the party something, and how many the foes. */
function losses({ rule }): number[] {
  const rulings = throwsOf(2, 6).map(([party, foes]) => rule({ party, foes }));
  return ["party", "foes"].map((side) => rulings.filter(({ sides }) => sides[side].segments > 0).length);
}

describe("B/X", () => {
  test.for([
    ["a fighter", pc("A")],
    ["an elf", pc("A", classed("Elf"))],
    ["a ranger", pc("A", classed("Ranger"))],
    ["a silent thief", pc("A", classed("Thief"), sneaking(PASS))],
    ["a wise watcher", pc("A", { wisdomBonus: 2 }, { gait: "watch" })],
  ])("%s and an orc each lose a round on 8 throws in 36", ([, character]) => {
    expect(losses(meet("bx", [character], [orc]))).toEqual([8, 8]);
  });

  test("the articles give that elf 4 in 6", () => {
    const { rule } = meet("articles", [pc("A", classed("Elf"))], [orc]);
    expect(upTo(6).map((foes) => rule({ foes }).sides.foes.segments)).toEqual([1, 2, 3, 4, 0, 0]);
  });

  test("a bugbear surprises on 3 in 6", () => {
    expect(losses(meet("bx", [pc("A")], [foe("bugbear", { surprisesOn: 3 })]))).toEqual([12, 6]);
  });

  test("both surprised cancels, and Dexterity changes nothing", () => {
    const { rule } = meet("bx", [pc("A", { dexterity: 3 })], [orc]);
    const nothing = { isSurprised: true, segments: 0, surprisedIds: [] };
    expect(rule({ party: 2, foes: 1 })).toMatchObject({ isCancelled: true, sides: { party: nothing, foes: nothing } });
    expect(rule({ party: 2 })).toMatchObject({ reactions: [], sides: { party: { segments: 1, surprisedIds: ["A"] } } });
  });

  test.for([
    [false, [12, 0]],
    [true, [8, 8]],
  ])("a torch gives its side away, unless the place is lit (%s)", ([isLit, expected]) => {
    const torch = glow(30);
    const map = mapOf([], [], { ambience: { isLit }, torches: { A: { x: 0, y: 0, glow: torch } } });
    const bearer = creature("A", "party", map.at(0, 0), { light: torch });
    expect(losses(meet("bx", [bearer], [creature("orc", "foes", map.at(50, 0))], { map }))).toEqual(expected);
  });

  test("a free round covers a third of the rate, in yards outdoors", () => {
    const charge = (more, distance) => meet("bx", [pc("A")], [orc], more).rule({ foes: 1, distance }).charges[0];
    expect([4, 5].map((usual) => charge({}, { usual }).outcome)).toEqual(["arrives", "short"]);
    expect(charge({ terrain: FOREST }, { surprised: 4 })).toMatchObject({ outcome: "arrives", coveredFeet: 120 });
  });
});

describe("Shadowdark", () => {
  const turnShare = (party, foes, more = {}) => {
    const { encounter, rule } = meet("shadowdark", party, foes, more);
    const rolls = rollsOf(encounter.sides.party.lurkers[0].test);
    return shareOf(rolls, (A) => rule({ stealth: { A } }).sides.foes.isSurprised);
  };

  test("a sneak gets the first turn at DC 9 against the unalert, and DC 12 if any is alert", () => {
    expect(turnShare([pc("A", {}, SNEAKS)], [orc])).toBe(0.6);
    expect(turnShare([pc("A", {}, SNEAKS)], [orc, foe("guard", { alert: true })])).toBe(0.45);
  });

  test("but not if it has been noticed, or a friend walks openly", () => {
    expect(turnShare([pc("A", {}, SNEAKS)], [orc], { cases: { foes: "rushed" } })).toBe(0);
    expect(turnShare([pc("A", {}, SNEAKS), pc("B")], [orc])).toBe(0);
  });

  test("a goblin alone is spared", () => {
    const { rule } = meet("shadowdark", [pc("A"), pc("Gob", { neverSurprised: true })], [foe("orc", {}, SNEAKS)]);
    const stealth = { orc: withDice(RULESETS.shadowdark.sneak(orc.sheet).moveSilently, [20]) };
    expect(rule({ stealth }).sides.party).toMatchObject({ isPartial: true, surprisedIds: ["A"] });
  });
});

describe("fifth edition", () => {
  const stealthOf = (total, bonus = 0) => withDice({ ...RULESETS.dnd5e.sneak(orc.sheet).moveSilently, bonus }, [total]);
  const party = [8, 11, 12, 19].map((passivePerception) => pc(`p${passivePerception}`, { passivePerception }));
  const lurkers = [foe("a", {}, SNEAKS), foe("b", { conditions: ["invisible"] })];

  test("on every pair of dice, those under the lowest Stealth are surprised", () => {
    const { rule } = meet("dnd5e", party, lurkers);
    for (const [a, b] of throwsOf(2, 20)) {
      const under = [8, 11, 12, 19].filter((score) => score < Math.min(a + 6, b)).map((score) => `p${score}`);
      expect(rule({ stealth: { a: stealthOf(a, 6), b: stealthOf(b) } }).sides.party.surprisedIds).toEqual(under);
    }
  });

  test("with nobody sneaking, only a sleeper is surprised", () => {
    const { sides } = meet("dnd5e", [...party, pc("Z", { conditions: ["asleep"] })], [orc]).rule();
    expect([sides.party.surprisedIds, sides.foes.surprisedIds]).toEqual([["Z"], []]);
  });

  test("the forewarned are not surprised by any Stealth", () => {
    const { rule } = meet("dnd5e", party, [lurkers[0]], { cases: { party: "listened" } });
    expect(rule({ stealth: { a: stealthOf(20) } }).sides.party.surprisedIds).toEqual([]);
  });

  test("footsteps are heard, and a hider is seen, by the same comparison", () => {
    const map = mapOf([], [], { ambience: { isLit: true } });
    const sneak = { gait: "hide", sneak: { moveSilently: stealthOf(13), hide: null } };
    const mover = creature("A", "party", map.at(10, 0), sneak);
    const notices = (passivePerception) => {
      const guard = creature("guard", "foes", map.at(0, 0), { sheet: { passivePerception, alert: true } });
      const pair = testPair(map, walkOf(map, { mover, path: [mover.position] }), guard, true, false);
      return [pair?.heardStep === 0, explainSight(map, guard, mover, false) !== null];
    };
    expect([notices(12), notices(13)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });
});

test.for(PROCEDURE_IDS)("a creature that is never surprised is not, by %s", (procedure) => {
  const stalker = foe("stalker", { surprisesOn: 6 }, SNEAKS);
  const stealth = { stalker: { chance: 100, roll: 1 } };
  const isSurprised = (neverSurprised) =>
    meet("articles", [pc("A", { surprisedOn: 0, neverSurprised })], [stalker], { procedure }).rule({
      party: procedure === "roll-under" ? 20 : 1,
      stealth,
    }).sides.party.isSurprised;
  expect([isSurprised(false), isSurprised(true)]).toEqual([true, false]);
});

test.for([
  ["articles", "alertness", {}, "segments"],
  ["bx", "alertness", {}, "round"],
  ["bx", "segments", {}, "segments"],
  ["bx", "alertness", { combatProcedure: "segments" }, "segments"],
  ["shadowdark", "roll-under", { combatProcedure: "roll-under" }, "turn"],
  ["dnd5e", "alertness", {}, "initiative"],
  ["dnd5e", "passive", { isLegacy: true }, "round"],
])("under %s, surprise by %s with %j costs %s", ([ruleset, procedure, game, effect]) => {
  expect(meet(ruleset, [], [], { procedure, game }).encounter.effect).toBe(effect);
});
