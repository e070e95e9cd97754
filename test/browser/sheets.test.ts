import { describe, expect, test } from "vitest";
import { GENERATIONS, idFor, openTable } from "./harness";
import { call, dungeonWith, lastText, notices, texts } from "./play";

const save = (gm, sheet) => gm.click(sheet.locator('button[type="submit"]').first());
const hintOf = (sheet, label) =>
  sheet.locator(".earshot-overrides .form-group", { hasText: label }).locator(".hint span").innerText();

/** The range at which the orcs would hear a 400 ft noise made just outside their west door. */
async function orcRange(gm) {
  const { groups } = await call(gm, "whoHears", { from: { x: 1250, y: 1150 }, noise: 400 });
  return groups.find(({ names }) => names.includes("Orc"))?.rangeFeet ?? 0;
}

describe.for(GENERATIONS)("v%d", (generation) => {
  test("a token's override beats its actor's, which beats the sheet, and the form says which applies", async () => {
    const { gm } = await openTable({ generation });
    let sheet = await gm.openSheet("token", "Brannoc");
    expect(await hintOf(sheet, "Armour noise")).toBe("Metal armour, from the sheet: Plate Mail");
    expect(await hintOf(sheet, "Surprises on")).toBe("2 in 6, as an ordinary creature");
    await save(gm, sheet);

    sheet = await gm.openSheet("prototype", "Brannoc");
    await sheet.getByLabel("Armour noise").selectOption("Hard boots");
    await sheet.getByLabel("Hear Noise").fill(" 45 % ");
    await sheet.getByLabel("Movement").fill("brisk");
    await save(gm, sheet);
    expect(await notices(gm)).toEqual([expect.stringMatching(/“brisk” for Movement.*feet a turn/)]);
    expect((await call(gm, "listen", "Brannoc")).chance).toBe(45);

    sheet = await gm.openSheet("token", "Brannoc");
    expect(await hintOf(sheet, "Armour noise")).toBe("Hard boots, set on the prototype token");
    await sheet.getByLabel("Hear Noise").fill("3 in 6");
    await save(gm, sheet);
    expect((await call(gm, "listen", "Brannoc")).chance).toBe(50);
    expect(await hintOf(await gm.openSheet("prototype", "Brannoc"), "Movement")).toMatch(
      /^“brisk” is not understood.*6 \(60 ft a turn\), from the sheet/,
    );
  });

  test("walls can be broken or soundproof, and mended again", async () => {
    const { gm } = await openTable({ generation });
    const tick = async (label, checked) => {
      const sheet = await gm.openSheet("wall", "Guardroom west");
      await sheet.getByLabel(label).setChecked(checked);
      await save(gm, sheet);
      return orcRange(gm);
    };
    expect([await orcRange(gm), await tick("Broken", true), await tick("Broken", false)]).toEqual([100, 200, 100]);
    await gm.run(async () => {
      const { walls } = game.scenes.active;
      await game.scenes.active.updateEmbeddedDocuments(
        "Wall",
        walls.map(({ id, door }) => ({
          _id: id,
          "flags.earshot.soundproof": door === 0 || id.startsWith("Barrackswest"),
        })),
      );
    });
    await gm.setDoor("Crypt west", "locked");
    expect(await tick("Soundproof", true)).toBeLessThan(100);
  });

  test("a clash cannot be entered, and a stored one opens as the choice that counts", async () => {
    const { gm } = await openTable({
      generation,
      ...dungeonWith((scene) => {
        const wall = scene.walls.find(({ _id }) => _id === idFor("Guardroom west"));
        wall.flags = { earshot: { broken: true, soundproof: true } };
        const odo = scene.tokens.find(({ name }) => name === "Odo");
        odo.flags = { earshot: { overrides: { stealthy: true, noisy: true } } };
      }),
    });
    const wall = await gm.openSheet("wall", "Guardroom west");
    const ticks = () => Promise.all(["Broken", "Soundproof"].map((label) => wall.getByLabel(label).isChecked()));
    expect([await ticks(), await orcRange(gm)]).toEqual([[true, false], 200]);
    await wall.getByLabel("Soundproof").check();
    expect(await ticks()).toEqual([false, true]);
    await save(gm, wall);

    const token = await gm.openSheet("token", "Odo");
    const tags = () => Promise.all(["Stealthy", "Noisy"].map((label) => token.getByLabel(label).inputValue()));
    expect(await tags()).toEqual(["", "true"]);
    await token.getByLabel("Stealthy").selectOption("Yes");
    expect(await tags()).toEqual(["true", ""]);
    await save(gm, token);
    expect(await hintOf(await gm.openSheet("token", "Odo"), "Surprises on")).toBe("3 in 6, set on this token");
  });

  test("movement, dark vision and noise at rest are taken as people type them", async () => {
    const { gm } = await openTable({ generation });
    let sheet = await gm.openSheet("token", "Brannoc");
    await sheet.getByLabel("Movement").fill("90");
    await sheet.getByLabel("Dark vision").fill(" 9 M ");
    await sheet.getByLabel("Noise at rest").selectOption("Silent");
    await save(gm, sheet);
    expect(await notices(gm)).toEqual([]);
    sheet = await gm.openSheet("token", "Brannoc");
    expect(await Promise.all(["Movement", "Dark vision", "Noise at rest"].map((it) => hintOf(sheet, it)))).toEqual([
      "9 (90 ft a turn), set on this token",
      "30 ft, set on this token",
      "Silent, set on this token",
    ]);
  });

  test("a scene's light can be set, and put back to automatic", async () => {
    const { gm } = await openTable({ generation });
    const choose = async (label) => {
      const sheet = await gm.openSheet("scene");
      const select = sheet.locator(".earshot-config-fields").getByLabel("Light");
      const before = await select.inputValue();
      await select.selectOption(label);
      await save(gm, sheet);
      return [before, await gm.read(() => game.scenes.active.flags.earshot.light)];
    };
    expect([await choose("Dark"), await choose("Automatic")]).toEqual([
      ["", "dark"],
      ["dark", ""],
    ]);
  });

  test("a region can drown noise or seal it out", async () => {
    const shapes = [{ type: "rectangle", x: 1300, y: 900, width: 700, height: 600 }];
    const { gm } = await openTable({
      generation,
      ...dungeonWith((scene) => scene.regions.push({ name: "Din", shapes })),
    });
    const tick = async (label) => {
      const sheet = await gm.openSheet("region", "Din");
      await sheet.getByLabel(label).check();
      await save(gm, sheet);
      return orcRange(gm);
    };
    expect([await tick("Overwhelming noise"), await tick("Soundproof")]).toEqual([50, 0]);
  });

  test("a scene has a terrain, overwhelming noise and an off switch", async () => {
    const { gm } = await openTable({ generation });
    const sheet = await gm.openSheet("scene");
    await sheet.getByLabel("Terrain").selectOption("Grassy hills ×10");
    await sheet.getByLabel("Overwhelming noise").check();
    await sheet.getByLabel("Switch Earshot off").check();
    await save(gm, sheet);
    expect(await orcRange(gm)).toBe(50);
    await gm.move("Brannoc", { x: 1500 });
    expect(await texts(gm)).toEqual([]);
    await call(gm, "rollEncounter");
    expect(await lastText(gm)).toContain("× 10 Grassy hills");
  });
});

test("a change on the sheet counts at once", async () => {
  const { gm } = await openTable();
  await gm.moveBy("Brannoc", { x: 1 });
  await gm.run(
    async () =>
      void (await standIn.token("Brannoc").actor.items.getName("Plate Mail").update({ "system.equipped": false })),
  );
  await gm.moveBy("Brannoc", { x: 5 });
  expect(await texts(gm)).toEqual([]);
});

test("a token's sheet shows, as text, what was read and not applied", async () => {
  const { gm } = await openTable();
  const biography = "It surprises on 1-5 when swooping. It kills &#60;b&#62;ten on total surprise (1 in 6).";
  await gm.run(
    async (text) =>
      void (await standIn.token("Orc").actor.update({ "system.details.biography": text, "system.darkAdapted": true })),
    biography,
  );
  const sheet = await gm.openSheet("token", "Orc");
  expect(await sheet.locator(".earshot-sheet-note").allInnerTexts()).toEqual([
    expect.stringContaining("another game system (shadowdark)"),
    expect.stringContaining("surprises on 5 in 6 “when swooping”"),
    expect.stringContaining("“It kills <b>ten on total surprise (1 in 6)”"),
  ]);
  expect(await hintOf(sheet, "Dark vision")).toBe("60 ft, as an ordinary creature");
  expect(await sheet.getByLabel("Surprises on").locator("../..").innerText()).toContain("2 in 6, as an ordinary");
});

test("a 5e chance names the disadvantage behind it", async () => {
  const { gm } = await openTable({ system: "dnd5e" });
  await gm.run(async () => {
    const { actor } = standIn.token("Brannoc");
    const system = { equipped: true, type: { value: "heavy" }, properties: ["stealthDisadvantage"] };
    await actor.update({ "system.abilities.dex.value": 18 });
    await actor.createEmbeddedDocuments("Item", [{ type: "equipment", name: "Ring Mail", system }]);
  });
  expect(await hintOf(await gm.openSheet("token", "Brannoc"), "Move Silently")).toBe(
    "25%, from the sheet: d20+4 with disadvantage (Ring Mail)",
  );
});

test("one token can stand for the whole party", async () => {
  const { gm } = await openTable(
    dungeonWith((scene) => {
      const marker = {
        name: "The Company",
        x: 600,
        y: 1100,
        flags: { earshot: { overrides: { side: "wholeParty" } } },
      };
      scene.tokens = [...scene.tokens.filter(({ actorLink }) => !actorLink), marker];
    }),
  );
  expect(await hintOf(await gm.openSheet("token", "The Company"), "Armour noise")).toBe(
    "Metal armour, from the sheet: Brannoc",
  );
  await gm.moveBy("The Company", { x: 6 });
  expect(await lastText(gm)).toMatch(/^The Company is heard.*90 ft metal armour/);
  await call(gm, "rollEncounter");
  expect(await lastText(gm)).toContain("+ 1 ");
});

test("v14 levels: walls count on their own level, and a floor between is one more halving", async () => {
  const levels = ["Cellar", "Hall"].map((name, index) => ({
    _id: idFor(name),
    name,
    elevation: { bottom: index * 10, top: index * 10 + 10 },
  }));
  const world = dungeonWith((scene) => {
    scene.levels = levels;
    for (const wall of scene.walls) wall.levels = [levels[0]._id];
    Object.assign(
      scene.tokens.find(({ name }) => name === "Odo"),
      { level: levels[1]._id, elevation: 10 },
    );
  });
  const { gm } = await openTable({ generation: 14, ...world });
  const toOrcs = async (from) =>
    (await call(gm, "whoHears", { from, noise: 900 })).groups.find(({ names }) => names.includes("Orc"));
  expect(await toOrcs("Brannoc")).toMatchObject({ doors: 1, floors: 0 });
  expect(await toOrcs("Odo")).toMatchObject({ doors: 0, floors: 1 });
});

describe("house rules", () => {
  async function openRules(gm) {
    await gm.click(gm.button("Edit House Rules", await gm.openSheet("settings")));
    return gm.locator("#earshot-house-rules");
  }
  const talkFeet = async (gm) => (await call(gm, "whoHears", { from: "Odo", noise: "talk" })).noiseFeet;

  test("change the ranges, the table and the terrains, and reset", async () => {
    const table = await openTable();
    const { gm } = table;
    let form = await openRules(gm);
    await form.getByLabel("Normal").fill("21 m");
    await form.getByLabel("Result 6").fill("1,000'");
    await form.getByLabel("Terrain", { exact: true }).nth(3).fill(" Fen ");
    await form.getByLabel("Multiplier").nth(3).fill("1,5");
    await gm.click(gm.button("Save", form));
    await table.fixDice(6, 6);
    expect((await call(gm, "rollEncounter", { terrain: "fen" })).distanceFeet).toBe(1500);
    expect(await talkFeet(gm)).toBeCloseTo(70);

    form = await openRules(gm);
    await gm.click(gm.button("Reset to Defaults", form));
    await gm.click(gm.button("Yes"));
    await table.fixDice(6, 6);
    expect([await talkFeet(gm), (await call(gm, "rollEncounter")).distanceFeet]).toEqual([60, 120]);
  });

  test("the gap tolerance decides whether a slip in a wall leaks", async () => {
    const { gm } = await openTable(
      dungeonWith((scene) => (scene.walls.find(({ _id }) => _id === idFor("Guardroom west")).c[1] += 40)),
    );
    expect(await orcRange(gm)).toBe(200);
    const form = await openRules(gm);
    await form.getByLabel("Gap tolerance").fill("0,5");
    await gm.click(gm.button("Save", form));
    expect(await orcRange(gm)).toBe(100);
  });

  test.for([
    ["Loud", "", "Loud must be a number"],
    ["Loud", "20", "Loud must carry at least as far"],
    ["Result 2", "-5", "Result 2 must be a number"],
    ["Gap tolerance", "3", "Gap tolerance must be a number from 0 to 1"],
    ["Multiplier", "lots", "Dungeon must be a number"],
    ["Terrain", "forest", "two terrains named"],
  ])("%s of %j is refused by name, and the old rules stand", async ([label, typed, message]) => {
    const { gm } = await openTable();
    const form = await openRules(gm);
    await form.getByLabel("Normal").fill("65");
    await form.getByLabel(label, { exact: true }).first().fill(typed);
    await gm.click(gm.button("Save", form));
    expect(await notices(gm)).toEqual([expect.stringContaining(message)]);
    expect([await form.count(), await talkFeet(gm)]).toEqual([1, 60]);
  });
});
