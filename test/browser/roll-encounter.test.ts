import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "./harness";
import { call, dungeonWith, expectNothingShown, lastText, notices, pressOnCard, texts } from "./play";

const tracker = (gm, name) => gm.button(name, gm.locator(".combat-tracker-header"));
const form = (gm) => gm.locator("#earshot-encounter-options");

async function openOptions(gm) {
  await gm.click(tracker(gm, "Encounter Options"));
  return form(gm);
}

describe.for(GENERATIONS)("v%d", (generation) => {
  test("one click rolls in a world with no scene, token or combat", async () => {
    const table = await openTable({ generation, scenes: [] });
    await table.fixDice(2, 5, 2);
    await table.gm.click(tracker(table.gm, "Roll Encounter"));
    const text = await lastText(table.gm);
    expect(text).toMatch(/^Party surprised, 20 ft apart/);
    expect(text).toContain("The foes notice the party at 100 ft, and can ambush from 20 ft.");
    expect(text).toContain("Between them: two corners");
    expect(table.warnings).toEqual([]);
  });

  test("the tool and the key roll too, with the selected foes at their measured distance", async () => {
    const table = await openTable({ generation, canvas: true });
    const { gm } = table;
    await gm.select("Orc");
    await gm.click(gm.button("Roll Encounter", gm.locator("#scene-controls")));
    await gm.press("Shift+KeyN");
    expect(await texts(gm)).toEqual(
      Array(2).fill(expect.stringMatching(/45 ft apart.*Orc ×4.*from Wren to Orc, with 1 door/)),
    );
  });

  test("Mark puts Surprised on a whole side, and it clears after round 1", async () => {
    const table = await openTable({ generation });
    const { gm } = table;
    const markedCount = () =>
      gm.read(() => game.scenes.active.tokens.filter((token) => token.hasStatusEffect("earshot-surprised")).length);
    await table.fixDice(6, 2);
    await gm.beginCombat("Wren", "Orc");
    await pressOnCard(gm, "Mark the side Surprised");
    expect(await markedCount()).toBe(4);
    await gm.run(async () => void (await game.combat.nextTurn()));
    expect(await markedCount()).toBe(4);
    await gm.run(async () => void (await game.combat.nextRound()));
    expect(await markedCount()).toBe(0);
  });
});

test("Mark uses the system's own status, and outside a combat it wears off", async () => {
  const { gm } = await openTable();
  await gm.run(() => void CONFIG.statusEffects.push({ id: "surprised", name: "Surprised", img: "" }));
  const statuses = () => gm.read(() => [...standIn.token("Wren").actor.statuses]);
  await call(gm, "markSurprised", "Wren");
  expect(await statuses()).toEqual(["surprised"]);
  await gm.run(async () => void (await game.time.advance(60)));
  expect(await statuses()).toEqual([]);
});

test("the combatants outrank the selection, and a scout selected with foes goes alone", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.select("Wren", "Ghoul");
  await call(gm, "rollEncounter");
  expect(await lastText(gm)).toMatch(/Party Wren Rolled.*Ghoul ×3.*against rogue in soft shoes/);
  await gm.addToCombat("Odo", "Gnoll");
  await call(gm, "rollEncounter");
  expect(await lastText(gm)).toMatch(/Party Odo Rolled.*Gnoll ×6/);
});

test("a terrain is two clicks, and one the next time", async () => {
  const table = await openTable();
  const { gm } = table;
  await table.fixDice(5, 6, 1, 5, 6);
  await gm.click(gm.button("Forest ×5", await openOptions(gm)));
  await gm.click(tracker(gm, "Roll Encounter"));
  expect(await texts(gm)).toEqual(Array(2).fill(expect.stringContaining("600 ft (120 ft × 5 Forest)")));
  expect(await form(gm).count()).toBe(0);
});

test("the options set the procedure, the tags and the modifiers, as people type them", async () => {
  const table = await openTable({ scenes: [] });
  const { gm } = table;
  const options = await openOptions(gm);
  await options.getByLabel("Procedure").selectOption("Roll-under");
  await options.locator('[name="party.alert"]').check();
  await options.locator('[name="party.noisy"]').check();
  await options.locator('[name="foes.stealthy"]').check();
  await options.locator('[name="foes.skill"]').fill(" 10 ");
  await options.locator('[name="party.modifier"]').fill("a bit");
  await gm.click(gm.button("Roll: Dungeon", options));
  expect(await notices(gm)).toEqual([expect.stringMatching(/Modifier \(Party\) must be a whole number.*a bit/)]);
  expect(await texts(gm)).toEqual([]);

  await options.locator('[name="party.modifier"]').fill("+2");
  await table.fixDice(15, 14);
  await gm.press("Enter");
  const text = await lastText(gm);
  expect(text).toContain(
    "Rolled 15. It takes 15 or less to be ready (13 + 3 Alert − 3 against Stealthy + 2 situation).",
  );
  expect(text).toContain("Rolled 14. It takes 13 or less to be ready (10 + 3 against Noisy).");
});

test("night watch: only the watcher counts, and the card says who wakes", async () => {
  const table = await openTable();
  const { gm } = table;
  await table.fixDice(1, 6);
  await gm.click(gm.button("Roll with Odo alone on watch", await openOptions(gm)));
  expect(await lastText(gm)).toMatch(/^Party surprised, 10 ft.*Woken by the sound: Brannoc, Wren, Ilyra, and Tamsin/);
  expect(await lastText(gm)).not.toContain("ranger");
});

test("overrule keeps the dice, reroll changes them, and both change the card in place", async () => {
  const table = await openTable({ scenes: [] });
  const { gm } = table;
  await table.fixDice(2, 5);
  await call(gm, "rollEncounter", { procedure: "Segments" });
  await table.fixDice(6, 1);
  await pressOnCard(gm, "Overrule: not surprised");
  expect(await texts(gm)).toEqual([
    expect.stringMatching(/^No surprise.*Overruled by you.*Rolled 2\..*it does not count.*Rolled 5\./),
  ]);
  expect(await table.unusedDice()).toEqual([6, 1]);
  await gm.reload();
  await pressOnCard(gm, "Reroll");
  expect(await texts(gm)).toEqual([expect.stringMatching(/^Foes surprised for 1 segment,/)]);
});

test("Share posts one line that names no creature", async () => {
  const table = await openTable();
  const { gm } = table;
  const player = await table.join("player1");
  await table.fixDice(6, 1);
  await call(gm, "rollEncounter", { tokens: ["Wren", "Ghoul"] });
  await expectNothingShown(player);
  const card = gm.locator(".chat-message").first();
  await pressOnCard(gm, "Share", card);
  await pressOnCard(gm, "Share", card);
  expect(await texts(player)).toEqual(["Foes surprised, 35 ft apart"]);
});

test("with Dice So Nice, the GM alone sees two dice of different colours", async () => {
  const table = await openTable({ diceSoNice: true, canvas: true });
  const player = await table.join("player1", { canvas: true });
  await table.gm.read(() => {
    const show = game.dice3d.showForRoll;
    window.colours = new Set();
    game.dice3d.showForRoll = (roll, ...rest) => {
      window.colours.add(roll.dice[0].options.appearance.background);
      return show(roll, ...rest);
    };
  });
  await table.fixDice(3, 4);
  await call(table.gm, "rollEncounter");
  expect(await table.gm.tells()).toEqual(["3", "4"].map((detail) => ({ kind: "dice", detail })));
  expect(await table.gm.read(() => window.colours.size)).toBe(2);
  await expectNothingShown(player);
});

describe("a settled encounter", () => {
  const placeOrc = (gm) =>
    gm.run(async () => {
      const data = { ...standIn.token("Orc").toObject(), _id: undefined, name: "Wanderer", x: 600, y: 1400 };
      await game.scenes.active.createEmbeddedDocuments("Token", [data]);
    });

  test("is restated for foes placed since, once, with its total as the segments lost", async () => {
    const table = await openTable();
    const { gm } = table;
    await table.fixDice(6, 2, 1, 1, 6);
    await call(gm, "rollEncounter");
    await placeOrc(gm);
    await gm.beginCombat("Brannoc", "Wanderer");
    expect(await lastText(gm)).toMatch(/^Foes surprised for 2 segments, 15 ft apart.*Settled/);
    expect(await table.unusedDice()).toEqual([1, 6]);

    await gm.run(async () => void (await game.combat.delete()));
    await gm.beginCombat("Brannoc", "Wanderer");
    expect(await lastText(gm)).toMatch(/^No surprise.* 1 Brannoc.*just fought/);
  });

  test("does not stand for foes who were there already", async () => {
    const { gm } = await openTable();
    await call(gm, "rollEncounter");
    await placeOrc(gm);
    await gm.beginCombat("Brannoc", "Orc");
    expect(await lastText(gm)).toMatch(/Measured from/);
    expect(await lastText(gm)).not.toContain("Settled");
  });
});

test.for([
  ["the setting", { settings: { "earshot.autoSurprise": false, "earshot.reportFights": false } }],
  ["the scene's switch", dungeonWith((scene) => (scene.flags = { earshot: { off: true } }))],
  ["ACKS, which has its own step", { system: "acks", settings: { "earshot.reportFights": false } }],
])("%s turns the automatic check off", async ([, options]) => {
  const { gm } = await openTable(options);
  await gm.beginCombat("Brannoc", "Orc");
  expect(await texts(gm)).toEqual([]);
});

test.for([
  ["miles", /^No surprise, 120 ft apart/],
  ["km", /^No surprise, 36 m apart/],
  ["yd", /^No surprise, 50 yd apart/],
  ["cubits", /^No surprise, 50 ft apart.*“cubits”, are not known/],
])("on a scene in %s", async ([units, expected]) => {
  const table = await openTable(dungeonWith((scene) => (scene.grid = { units })));
  await table.fixDice(6, 6);
  await call(table.gm, "rollEncounter", { tokens: ["Brannoc", "Orc"] });
  expect(await lastText(table.gm)).toMatch(expected);
});
