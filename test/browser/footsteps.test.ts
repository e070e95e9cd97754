import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "./harness";
import { call, dungeonWith, expectNothingShown, lastText, pressOnCard, texts } from "./play";
import { advanceTime, attentionOf } from "./real-table-helpers";

// In the practice dungeon Brannoc, in plate, stands six squares from the guardroom's west door.
const TO_THE_DOOR = { x: 6 };

describe.for(GENERATIONS)("v%d", (generation) => {
  test("one card says who heard, where and why; further steps post nothing", async () => {
    const table = await openTable({ generation });
    const player = await table.join("player1");
    await player.moveBy("Brannoc", TO_THE_DOOR);
    await player.moveBy("Brannoc", { x: -1 }, { method: "keyboard" });
    await player.moveBy("Brannoc", { x: 1 }, { method: "keyboard" });
    expect(await texts(table.gm)).toEqual([
      expect.stringMatching(
        /^Brannoc is heard by .*30 ft into the move.*90 ft metal armour ÷ 2 unalert ÷ 2 door = 22.5 ft; 20 ft away/,
      ),
    ]);
    await expectNothingShown(player);
    expect(table.warnings).toEqual([]);
  });

  test("a path that ends out of earshot is heard along the way", async () => {
    const { gm } = await openTable({ generation });
    await gm.move("Brannoc", [{ x: 1200 }, { x: 600 }]);
    expect(await texts(gm)).toEqual([expect.stringContaining("Brannoc is heard")]);
  });

  test.for([
    ["a teleport", { action: "blink" }, {}],
    ["an undo", {}, { method: "undo" }],
    ["a paste", {}, { method: "paste" }],
    ["an edit", {}, { method: "config" }],
  ])("%s is silent", async ([, waypoint, options]) => {
    const { gm } = await openTable({ generation });
    await gm.move("Brannoc", { x: 1200, ...waypoint }, options);
    expect(await texts(gm)).toEqual([]);
  });
});

test("the party hears monsters, and the line to share names no foe", async () => {
  const table = await openTable();
  const player = await table.join("player1");
  await table.gm.move("Ghoul", { x: 500, y: 1500 });
  expect(await lastText(table.gm)).toMatch(/^Ghoul is heard/);
  await pressOnCard(table.gm, "Share");
  expect(await texts(player)).toEqual([
    expect.stringMatching(/^\w+ hears something to the south(-east)?, about \d0 ft away\.$/),
  ]);
});

test("the GM moving foes is silent while the game is paused, and only then", async () => {
  const { gm } = await openTable({ paused: true });
  await gm.move("Orc", { x: 600, y: 1400 });
  expect(await texts(gm)).toEqual([]);
  await gm.run(() => void game.togglePause(false, { broadcast: true }));
  await gm.moveBy("Orc1000000000000", { y: -1 });
  expect(await lastText(gm)).toMatch(/^Orc is spotted/);
});

test("a gridless drag is heard between its two ends", async () => {
  const { gm } = await openTable(dungeonWith((scene) => Object.assign(scene, { grid: { type: 0 }, walls: [] })));
  await gm.move("Wren", { x: 3000, y: 1200 });
  expect(await lastText(gm)).toMatch(/^Wren is spotted by .*Orc ×4.*35 ft into the move/);
});

test("being seen later changes the first card, and posts no other", async () => {
  const { gm } = await openTable(
    dungeonWith((scene) => (scene.tokens = scene.tokens.filter(({ name }) => name !== "Gnoll"))),
  );
  await gm.moveBy("Brannoc", TO_THE_DOOR);
  await gm.setDoor("Guardroom west", "open");
  await gm.moveBy("Brannoc", { x: 1 });
  expect(await texts(gm)).toEqual([expect.stringMatching(/^Brannoc is spotted.*seen from 20 ft.*put 4 on alert/)]);
});

test("Check Surprise rolls for the creatures in contact, and the combat restates it", async () => {
  const table = await openTable();
  const { gm } = table;
  await gm.moveBy("Brannoc", TO_THE_DOOR);
  await table.fixDice(6, 2);
  await pressOnCard(gm, "Check Surprise");
  expect(await lastText(gm)).toMatch(/^Foes surprised for 2 segments, 20 ft.*Orc ×4.*first noticed, 22.5 ft off/);
  await gm.beginCombat("Brannoc", "Orc");
  expect(await lastText(gm)).toMatch(/^Foes surprised for 2 segments.*Settled/);
});

describe("after a first contact", () => {
  test.for([
    ["a minute of game time passes", ({ gm }) => advanceTime(gm, 60), "they have had time"],
    ["the mover draws back", ({ gm }) => gm.moveBy("Brannoc", { x: -2 }), "the other side drew back"],
    ["the party stops to listen", ({ gm }) => call(gm, "listen", "Odo"), "the other side stopped"],
    ["ten minutes of game time pass", ({ gm }) => advanceTime(gm, 600), "No warning"],
    ["the GM overrules it", ({ gm }) => pressOnCard(gm, "Overrule: unnoticed"), "No warning"],
    ["the GM marks them unalert", ({ gm }) => pressOnCard(gm, "Mark unalert"), "No warning"],
    ["the GM marks them forewarned", ({ gm }) => pressOnCard(gm, "Mark forewarned"), "as you said"],
    ["the scene is reset", ({ gm }) => call(gm, "resetAttention"), "No warning"],
  ])("if %s", async ([, happen, expected]) => {
    const table = await openTable();
    await table.gm.moveBy("Brannoc", TO_THE_DOOR);
    await happen(table);
    await table.gm.beginCombat("Brannoc", "Orc");
    expect((await lastText(table.gm)).split("Orc ×4")[1]).toContain(expected);
  });

  test("the alert that plate armour caused can be undone", async () => {
    const { gm } = await openTable();
    await gm.moveBy("Brannoc", TO_THE_DOOR);
    expect(await attentionOf(gm, "Orc")).toBe("alert");
    await pressOnCard(gm, "Undo alert");
    expect(await attentionOf(gm, "Orc")).toBe("unalert");
  });
});
