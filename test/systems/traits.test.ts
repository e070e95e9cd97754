import { describe, expect, it } from "vitest";
import { bx } from "../../src/engine/rulesets/bx";
import type { Sheet } from "../../src/engine/rules/sheet";
import { applyOverrides } from "../../src/systems/overrides";
import { readCreature, registerReader } from "../../src/systems/read-creature";
import { combineSheets } from "../../src/systems/whole-party";
import { actor, item } from "./actors";

const named = (name: string, system = {}): Sheet => readCreature("ose", actor("monster", system, [], name));

it("finds the silent by name, but not their namesakes nor a living type", () => {
  const names = ["ZOMBIES", "Golem, Bone", "Shadow (2)", "Vampire Bat", "Shadow Mastiff", "Ghoul Hunter"];
  expect(names.filter((name) => named(name).restNoise === "silent")).toEqual(names.slice(0, 3));
  expect(named("Ghost", { details: { type: { value: "humanoid" } } }).restNoise).toBe("normal");
});

it.each([
  ["Pack Donkey", "hard-boots", true],
  ["Horse, War", "hard-boots", false],
  ["Sea Horse", "soft", false],
  ["Mule Driver", "soft", false],
])("gives %s its hooves and its din", (name, armour, noisy) => {
  expect(named(name)).toMatchObject({ armour, noisy });
});

it.each([
  ["ose", actor("monster", { biography: "It has Darkvision with a 30' range." }), 30, "sheet"],
  ["ose", actor("character", {}, [item("ability", "Infravision (27 m)")]), 90, "sheet"],
  ["ose", actor("character", { details: { class: "Elf" } }), 60, "table"],
  ["ose", actor("character", { details: { class: "Halfling" } }), 0, "default"],
  ["ose", actor("monster"), 60, "default"],
  ["dnd5e", actor("npc", { attributes: { senses: { darkvision: 18, units: "m" } } }), 60, "sheet"],
  ["dnd5e", actor("npc", { attributes: { senses: { darkvision: null } } }), 0, "sheet"],
  ["shadowdark", actor("Player", { ancestry: "Elf" }), 0, "sheet"],
  ["shadowdark", actor("NPC", { darkAdapted: true }), 120, "sheet"],
])("reads dark vision: %#", (system, source, feet, kind) => {
  expect(readCreature(system, source)).toMatchObject({ darkVisionFeet: feet, origins: { darkVisionFeet: { kind } } });
});

it.each([
  [8, 2, 1],
  [12, 2, 2],
  [16, 2, 4],
  [18, "", 5],
  [16, 3, 3],
  [0, 2, 2],
])("gives Strength %i, with %j on an OSE sheet, %i in 6 at a door", (value, od, openDoors) => {
  const sheet = readCreature("ose", actor("character", { scores: { str: { value } }, exploration: { od } }));
  expect(bx.forceDoor(sheet)).toEqual({ chance: openDoors, faces: 6 });
});

describe("Shadowdark", () => {
  const chain = item("Armor", "Chainmail", { equipped: true, ac: { base: 13 }, properties: ["Item.WhfSBiji8VG1mMzV"] });
  const abilities = { dex: { value: 16 }, str: { value: 8 } };
  const player = (system: object, ...items: (typeof chain)[]): Sheet =>
    readCreature("shadowdark", actor("Player", { abilities, ...system }, items));

  it("gives thieves advantage and chainmail disadvantage, which cancel", () => {
    const sheets = [player({ class: "Thief" }), player({}, chain), player({ class: "Thief" }, chain)];
    expect(sheets.map(({ checks }) => checks.stealth)).toEqual([
      { bonus: 3, mode: "advantage", cause: "Thief" },
      { bonus: 3, mode: "disadvantage", cause: "Chainmail" },
      { bonus: 3, mode: "normal" },
    ]);
  });

  it("reads Grit, and a goblin's immunity", () => {
    expect(player({ ancestry: "Item.QG1lAZeLfBtXR6zh" }, item("Talent", "Grit (Strength)"))).toMatchObject({
      neverSurprised: true,
      checks: { strength: { bonus: -1, mode: "advantage" } },
    });
  });

  it("gives a whole party its worst stealth and its best strength", () => {
    const sheets = [player({}, chain), player({ abilities: { dex: { value: 18 }, str: { value: 18 } } })];
    const members = sheets.map((sheet) => ({ name: "Someone", sheet }));
    const { checks } = combineSheets(readCreature("shadowdark", null), members);
    expect([checks.stealth.mode, checks.strength.bonus]).toEqual(["disadvantage", 4]);
  });
});

describe("what cannot be read", () => {
  const stranger = actor("npc", { pace: 5 }, [item("gear", "Chain Mail")]);

  it("is listed for an unknown system, until it is overridden or a reader supplies it", () => {
    const sheet = readCreature("strange", stranger);
    expect(sheet.unread).toEqual(["movement", "armour"]);
    expect(applyOverrides(sheet, [{ kind: "token", values: { armour: "soft" } }]).unread).toEqual(["movement"]);
    const remove = registerReader("strange", () => ({ movement: { value: 30 } }));
    expect(readCreature("strange", stranger)).toMatchObject({ movement: 30, unread: ["armour"] });
    remove();
  });

  it("leaves out a blank field, a Shadowdark character and a missing actor", () => {
    const sheets = [named("Orc", { movement: { base: "" } }), readCreature("shadowdark", actor("Player"))];
    expect([...sheets, readCreature("strange", null)].flatMap(({ unread }) => unread)).toEqual([]);
  });
});
