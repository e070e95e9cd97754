import { expect, it } from "vitest";
import { readCreature } from "../../src/systems/read-creature";
import { actor, item } from "./actors";

const abilities = { dex: { value: 16 }, wis: { value: 9 } };
const armour = (name: string, value: string, baseItem: string, properties: Iterable<string> = []) =>
  item("equipment", name, { equipped: true, type: { value, baseItem }, properties });

it("derives what source data lacks", () => {
  const items = [
    item("class", "Trickster", { identifier: "rogue", levels: 3 }),
    item("class", "Fighter", { identifier: "fighter", levels: 2 }),
    item("race", "Stout", { type: { subtype: "Halfling" }, movement: { walk: "25" } }),
  ];
  const system = {
    abilities,
    skills: { ste: { value: 2, bonuses: { check: "+1" } }, prc: { value: 0.5 } },
    attributes: { movement: { walk: null } },
  };
  const sheet = readCreature("dnd5e", actor("character", system, items));
  expect(sheet).toMatchObject({
    rogue: true,
    level: 5,
    race: "halfling",
    movement: 10,
    moveSilently: 80,
    hide: 80,
    hearNoise: 30,
    wisdomBonus: -1,
  });
  expect(sheet.origins.hide).toEqual({ kind: "sheet", detail: "d20+10", check: { bonus: 10, mode: "normal" } });
});

it.each([
  ["5.x", { walk: 40, units: "ft" }, 16],
  ["6.0", { speeds: { walk: 20 }, units: "ft" }, 8],
  ["a metric sheet", { walk: 7.5, units: "m" }, 10],
  ["a flier", { walk: 0, fly: 50 }, 20],
  ["someone held fast", { walk: 0, fly: 0 }, 0],
])("reads the speed of %s", (_name, movement, rate) => {
  expect(readCreature("dnd5e", actor("npc", { attributes: { movement } })).movement).toBe(rate);
});

it.each([
  [armour("Padded", "light", "padded", ["stealthDisadvantage"]), "soft"],
  [armour("Gift of the Smith", "medium", "breastplate"), "metal"],
  [armour("Bear Hide", "medium", ""), "soft"],
  [armour("Heirloom", "heavy", ""), "metal"],
  [armour("Steel Bulwark", "shield", "shield"), "soft"],
  [armour("Chain of Office", "trinket", ""), "soft"],
])("tells metal from the rest: %#", (worn, noise) => {
  expect(readCreature("dnd5e", actor("character", {}, [worn])).armour).toBe(noise);
});

it.each([
  ["source data", { value: 0, roll: { mode: 0 } }, 20],
  ["a prepared total", { total: 4, roll: { mode: -1 } }, 25],
  ["a prepared total whose advantage cancels it", { total: 4, roll: { mode: 0 } }, 50],
])("counts armour's disadvantage once in %s", (_name, ste, percent) => {
  const plate = armour("Plate", "heavy", "plate", new Set(["stealthDisadvantage"]));
  expect(readCreature("dnd5e", actor("character", { abilities, skills: { ste } }, [plate])).moveSilently).toBe(percent);
});

it("gives keen hearing advantage, not the Alert tag", () => {
  const sheet = (name: string) =>
    readCreature("dnd5e", actor("npc", { skills: { prc: { total: 4 } } }, [item("feat", name)]));
  expect(sheet("Keen Hearing and Smell")).toMatchObject({ hearNoise: 75, alert: false });
  expect(sheet("Keen Smell").hearNoise).toBe(50);
});

it("reads the system's statuses", () => {
  const statuses = new Set(["sleeping", "deafened", "blinded", "silenced", "hiding", "surprised"]);
  expect(readCreature("dnd5e", { ...actor("npc"), statuses }).conditions).toEqual([
    "asleep",
    "deaf",
    "blind",
    "silenced",
  ]);
});
