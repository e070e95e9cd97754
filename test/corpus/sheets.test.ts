import { expect, it } from "vitest";
import { readCreature } from "../../src/systems/read-creature";
import { listShared, readShared } from "./shared";

const SYSTEMS = ["basicfantasyrpg", "dnd5e", "ose"];
const ACTORS = SYSTEMS.flatMap((system) =>
  listShared(`actors/${system}`)
    .filter((path) => !path.includes("/item-"))
    .map((path) => ({ system, path })),
);

it.each(readShared<{ name: string; system: string; actor: object; expect: object }[]>("cases/sheets.json"))(
  "reads $name",
  ({ system, actor, expect: expected }) => expect(readCreature(system, actor)).toMatchObject(expected),
);

it.each(ACTORS)("$path is read in full by its own system, and looks foreign to the others", ({ system, path }) => {
  const actor = readShared(path);
  expect(readCreature(system, actor).unread).toEqual([]);
  expect(SYSTEMS.map((id) => readCreature(id, actor).madeFor)).toEqual(
    SYSTEMS.map((id) => (id === system ? undefined : system)),
  );
});

it("finds the undead and the plant silent, and no one else", () => {
  const silent = ACTORS.filter(({ system, path }) => readCreature(system, readShared(path)).restNoise === "silent");
  expect(silent.map(({ path }) => path.replace(/.*monster-|\.json/g, ""))).toEqual([
    "assassin-vine",
    "ghoul",
    "ghoul-2024",
    "ghoul",
  ]);
});

it("says that a 5e knight's armour is not read under OSE", () => {
  expect(readCreature("ose", readShared("actors/dnd5e/monster-knight-2024.json")).unread).toContain("armour");
});

// The numbers are those of the printed stat blocks.
it.each([
  [
    "monster-bugbear-2014",
    { darkVisionFeet: 60, passivePerception: 10, strength: 15, checks: { stealth: { bonus: 6 } } },
  ],
  ["monster-wolf-2014", { darkVisionFeet: 0, passivePerception: 13, checks: { perception: { mode: "advantage" } } }],
  ["monster-knight-2024", { strengthBonus: 3, checks: { stealth: { mode: "disadvantage", cause: "Plate Armor" } } }],
  ["pc-riswynn-2024", { darkVisionFeet: 120 }],
])("reads the checks and senses of %s", (name, expected) => {
  expect(readCreature("dnd5e", readShared(`actors/dnd5e/${name}.json`))).toMatchObject(expected);
});
