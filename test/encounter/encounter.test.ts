import { describe, expect, test } from "vitest";
import { ruleEncounter } from "../../src/engine/encounter/ruling";
import { DEFAULT_RULES } from "../../src/engine/rules/house-rules";
import { gatherFacts } from "../../src/engine/encounter/gather-facts";
import { creature, FAIL, member, PASS, room, sneaking, mapOf } from "../perception/fixtures";

function meet(party, foes = [], { options = {}, foesCase = "rolls", ...more } = {}) {
  return gatherFacts({
    procedure: "segments",
    members: { party, foes },
    options: { party: {}, foes: {}, ...options },
    terrain: { name: "Dungeon", multiplier: 1, isDungeon: true },
    rules: DEFAULT_RULES,
    map: null,
    openedDoorIds: { party: [], foes: [] },
    readiness: { party: { case: "rolls", edgeFeetById: {} }, foes: { case: foesCase, edgeFeetById: {} } },
    ...more,
  });
}

const pc = (name, sheet = {}, more = {}) => member(name, "party", { sheet, ...more });
const rule = (encounter, party, foes, overrules = {}) =>
  ruleEncounter({
    encounter,
    dice: { party, foes, coin: 2, d3: 2, d6: 3 },
    overrules: { party: null, foes: null, ...overrules },
  });
const elf = pc("Elf", { race: "elf" });
const ranger = pc("Ranger", { ranger: true, surprisesOn: 3, surprisedOn: 1 });
const asleep = { conditions: ["asleep"] };
const orc = member("orc", "foes");

describe("a side's stealth", () => {
  test.for([
    ["a lone ranger", [ranger], {}, [3, "ranger"]],
    ["a ranger with a clumsy friend", [ranger, pc("Oaf")], {}, [2, "ordinary"]],
    ["elves and halflings alone", [elf, pc("Hob", { race: "halfling" })], {}, [4, "elf"]],
    ["an elf with a human along", [elf, pc("Oaf")], {}, [2, "ordinary"]],
    ["an elf in metal", [pc("Elf", { race: "elf", armour: "metal" })], {}, [2, "ordinary"]],
    ["an elf who failed to move silently", [pc("Elf", { race: "elf" }, sneaking(FAIL))], {}, [2, "ordinary"]],
    ["an elf who has been heard", [elf], { foesCase: "rushed" }, [2, "ordinary"]],
    [
      "the silent and the invisible",
      [pc("A", {}, sneaking(PASS)), pc("B", { conditions: ["invisible"] })],
      {},
      [4, "undetected"],
    ],
    ["a rogue, under alertness", [pc("Thief", { rogue: true })], { procedure: "alertness" }, [3, "rogue"]],
    ["a rogue in metal", [pc("Thief", { rogue: true, armour: "metal" })], { procedure: "alertness" }, [2, "ordinary"]],
    ["a rogue, under segments", [pc("Thief", { rogue: true })], {}, [2, "ordinary"]],
    ["the GM's Noisy", [ranger], { options: { party: { noisy: true } } }, [1, "noisy"]],
    ["the GM's Stealthy", [], { options: { party: { stealthy: true } } }, [3, "stealthy"]],
  ])("%s", ([, party, more, [value, reason]]) => {
    expect(meet(party, [orc], more).sides.party.surprisesOn).toMatchObject({ value, reason });
  });

  test("the clumsiest member is named", () => {
    expect(meet([ranger, pc("Oaf")]).sides.party.surprisesOn.name).toBe("Oaf");
  });

  test("but not while he sleeps", () => {
    expect(meet([ranger, pc("Oaf", asleep)]).sides.party.surprisesOn).toMatchObject({ value: 2, name: null });
  });

  test("an elf gains nothing through a door, shut or just opened", () => {
    const map = mapOf(room(-20, -20, 20, 20));
    const sides = [
      [creature("Elf", "party", map.at(25, 0), { sheet: { race: "elf" } })],
      [creature("orc", "foes", map.at(0, 0))],
    ];
    const chance = (party) => meet(...sides, { map, openedDoorIds: { party, foes: [] } }).sides.party.surprisesOn.value;
    expect(chance([])).toBe(2);
    map.setDoorOpen("door", true);
    expect([chance(["door"]), chance([])]).toEqual([2, 4]);
  });
});

describe("a side's watchfulness", () => {
  const wise = pc("Sage", { wisdomBonus: 1 }, { gait: "watch" });
  test.for([
    ["the best member counts", [pc("Oaf"), ranger], {}, 1],
    ["sleepers do not", [pc("Oaf"), pc("Ranger", { surprisedOn: 1, ...asleep })], {}, 2],
    ["a watcher with a Wisdom bonus is Alert", [wise], {}, 1],
    ["Alert does not stack", [wise, ranger], { options: { party: { alert: true } } }, 1],
    ["an untrained watcher gains nothing under roll-under", [wise], { procedure: "roll-under" }, 2],
    ["nobody awake", [pc("Oaf", asleep)], {}, 6],
    ["the alert state changes no die", [pc("Oaf", {}, { attention: "alert" })], {}, 2],
  ])("%s", ([, party, more, value]) => {
    expect(meet(party, [], more).sides.party.surprisedOn.value).toBe(value);
  });
});

describe("the ruling", () => {
  const warned = meet([], [orc], { foesCase: "declared" });

  test("a forewarned side keeps its die, and the GM can let it stand", () => {
    expect(rule(warned, 6, 2).sides.foes.segments).toBe(0);
    expect(rule(warned, 6, 2, { foes: true }).sides.foes.segments).toBe(2);
  });

  test("a side surprised against its die loses one segment", () => {
    expect(rule(warned, 6, 5, { party: true }).sides).toMatchObject({ party: { segments: 1 }, foes: { segments: 0 } });
  });

  test("a random encounter starts at 1d3 x 10 ft with surprise, else (1d6 + 4) x 10, by the terrain", () => {
    const forest = meet([], [], { terrain: { multiplier: 5 } });
    expect([rule(forest, 1, 6).distance.feet, rule(forest, 6, 6).distance.feet]).toEqual([100, 350]);
  });

  test("the nearer die's natural face says what lies between, in a dungeon alone", () => {
    const options = { foes: { alert: true } };
    expect(rule(meet([], [], { procedure: "alertness", options }), 6, 4).distance.between.feature).toBe("stairwell");
    expect(
      rule(meet([], [], { procedure: "alertness", terrain: { multiplier: 5 } }), 6, 4).distance.between,
    ).toBeNull();
  });

  test("a modifier helps its side under every procedure", () => {
    const options = { party: { modifier: 1 } };
    const scores = ["alertness", "segments", "roll-under"].map(
      (procedure) => rule(meet([], [], { procedure, options }), 2, 6).sides.party.die.score,
    );
    expect(scores).toEqual([3, 1, 14]);
  });

  test("Dexterity changes a surprised character's segments, and never causes surprise", () => {
    const encounter = meet([pc("Slow", { dexterity: 4 }), pc("Quick", { dexterity: 18 })]);
    expect(rule(encounter, 2, 6).reactions.map(({ segments }) => segments)).toEqual([4, 0]);
    expect(rule(encounter, 3, 6).reactions).toEqual([]);
  });

  test("sleepers wake when the foes' footsteps reach them", () => {
    const encounter = meet([pc("Guard"), pc("Oaf", asleep)], [], { procedure: "alertness" });
    expect([1, 2].map((die) => rule(encounter, die, 6).sleepers[0].wakes)).toEqual([true, false]);
  });
});
