import { expect, test } from "vitest";
import { idFor, openTable, PARTY, readActor, tokenFor } from "../browser/harness";
import { call, lastText, pressOnCard, texts } from "../browser/play";
import { crypt, ids, space, surprisedIds } from "../browser/real-table-helpers";
import { readShared } from "./shared";

/** A real actor, under a short name that is also its token's id. */
function real(path: string, name: string) {
  return { ...readActor(JSON.stringify(readShared(`actors/${path}.json`))), _id: idFor(name), name };
}

/** The party down one column, and the foes 100 ft east of them, in the dark. */
function openWith(system: string, party, foes, settings = {}) {
  const place = (column: number, disposition: number) => (actor, row: number) =>
    tokenFor(actor, {
      _id: actor._id,
      name: actor.name,
      disposition,
      hidden: false,
      light: {},
      ...space(column, 5 + row),
    });
  const tokens = [...party.map(place(4, 1)), ...foes.map(place(24, -1))];
  const scenes = [crypt({ walls: [], tokens, environment: { darknessLevel: 1 } })];
  return openTable({
    system,
    actors: [...party, ...foes],
    scenes,
    settings: { "earshot.ruleset": "auto", ...settings },
  });
}

test.for([
  ["legacy", "No move, action or reaction"],
  ["modern", "Initiative with disadvantage"],
])("dnd5e (%s): a bugbear's Stealth is set against each passive Perception", async ([version, effect]) => {
  const party = [
    real("dnd5e/pc-randal-human-fighter-2014", "Randal"),
    real("dnd5e/pc-perrin-halfling-monk-2014", "Perrin"),
    real("dnd5e/pc-quillathe-elf-ranger-2014", "Quillathe"),
  ];
  const table = await openWith("dnd5e", party, [real("dnd5e/monster-bugbear-2014", "Bugbear")], {
    "dnd5e.rulesVersion": version,
  });
  const { gm } = table;
  await table.fixDice(7);
  await call(gm, "setGait", idFor("Bugbear"), "hide");
  expect(await lastText(gm)).toContain("Rolled 7 + 6 = 13");
  await gm.move("Bugbear", space(7, 6));
  expect((await texts(gm)).slice(1)).toEqual([expect.stringMatching(/^Bugbear is \w+ by Quillathe /)]);
  await gm.beginCombat("Randal", "Perrin", "Quillathe", "Bugbear");
  expect(await lastText(gm)).toContain(
    "Randal and Perrin are surprised: passive Perception 11 and 12 against Stealth 13",
  );
  expect(await lastText(gm)).toContain(effect);
  await pressOnCard(gm, /^Mark those/);
  expect(await surprisedIds(gm)).toEqual(ids("Randal", "Perrin"));
});

test("dnd5e: chain mail gives disadvantage, and the wolf hears what the ghoul does not", async () => {
  const foes = [real("dnd5e/monster-wolf-2014", "Wolf"), real("dnd5e/monster-ghoul-2024", "Ghoul")];
  const table = await openWith("dnd5e", [real("dnd5e/pc-krusk-2024", "Krusk")], foes);
  const { gm } = table;
  await table.fixDice(19, 13);
  await call(gm, "setGait", idFor("Krusk"), "sneak");
  expect(await lastText(gm)).toContain("13 − 1 = 12 (disadvantage from Chain Mail; other die 19)");
  await gm.move("Krusk", space(20, 5));
  await gm.beginCombat("Krusk", "Wolf", "Ghoul");
  await pressOnCard(gm, /^Mark those/);
  expect(await surprisedIds(gm)).toEqual(ids("Ghoul"));
});

test.for([
  ["ose", "ose/monster-elf", "bx", 2],
  ["ose", "ose/monster-bugbear", "bx", 3],
  ["ose", "ose/monster-troglodyte", "bx", 4],
  ["basicfantasyrpg", "basicfantasyrpg/monster-orc", "bx", 2],
  ["ose", "ose/monster-bugbear", "articles", 3],
])("%s: %s, sneaking under %s, surprises on %i in 6", async ([system, path, ruleset, chance]) => {
  const table = await openWith(system, [PARTY[0]], [real(path, "Foe")], { "earshot.ruleset": ruleset });
  const { gm } = table;
  await table.fixDice(100, chance + 1, 6);
  await call(gm, "setGait", idFor("Foe"), "sneak");
  await gm.move("Foe", space(12, 5));
  await gm.beginCombat("Brannoc", "Foe");
  expect(await lastText(gm)).toMatch(/^No surprise/);
  await table.fixDice(chance, 6);
  await pressOnCard(gm, "Reroll");
  expect(await lastText(gm)).toMatch(ruleset === "bx" ? /^The party loses a round/ : /^Party surprised for 3 segments/);
  await pressOnCard(gm, /^Mark the side/);
  expect(await surprisedIds(gm)).toEqual(ids("Brannoc"));
});

test("a 5e knight under Old-School Essentials is said to be made for another system", async () => {
  const { gm } = await openWith("ose", [PARTY[0]], [real("dnd5e/monster-knight-2024", "Knight")]);
  await gm.beginCombat("Brannoc", "Knight");
  expect(await lastText(gm)).toContain("Made for another game system, so perhaps misread: Knight.");
});
