import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "./harness";
import { call, dungeonWith, expectNothingShown, lastText, notices, pressOnCard, texts } from "./play";

const noiseForm = (gm) => gm.locator("#earshot-make-noise");
const rangeFor = async (gm, name, options) =>
  (await call(gm, "whoHears", options)).groups.find(({ names }) => names.includes(name))?.rangeFeet;

describe.for(GENERATIONS)("v%d", (generation) => {
  test("Make Noise from the HUD lists the groups, and its buttons act for the GM alone", async () => {
    const table = await openTable({ generation, canvas: true });
    const { gm } = table;
    const player = await table.join("player1", { canvas: true });
    await gm.click(gm.button("Make Noise", await gm.openHud("Wren")));
    await gm.click(gm.button(/^Chopping a door/, noiseForm(gm)));
    expect(await lastText(gm)).toMatch(
      /Ghoul ×3, 35 ft away, through 1 door.*Gnoll ×6, 40 ft away, through 1 door.*missed it Orc ×4, 45 ft/,
    );

    await pressOnCard(gm, "Ping, for the GM alone");
    expect(await gm.tells()).toMatchObject([{ kind: "ping" }]);
    await pressOnCard(gm, "Mark investigating");
    expect(await gm.button("Mark investigating", gm.lastCard).first().getAttribute("aria-pressed")).toBe("true");
    await gm.addToCombat("Wren");
    await pressOnCard(gm, "Add to the combat, hidden");
    await pressOnCard(gm, "Add to the combat, hidden");
    const added = await gm.read(() => game.combat.combatants.map(({ name, hidden }) => [name, hidden]).slice(1));
    expect(added).toEqual(Array(3).fill(["Ghoul", true]));
    await expectNothingShown(player);
  });

  test("a player sets a gait and listens from the HUD, and learns nothing of either roll", async () => {
    const table = await openTable({ generation });
    const player = await table.join("player2", { canvas: true });
    const hud = await player.openHud("Wren");
    expect(await player.button(/^Attention/, hud).count()).toBe(0);
    await table.fixDice(30, 21, 1);
    await player.click(player.button(/^Gait/, hud));
    await player.click(player.button("Move silently and hide (very slow)", hud));
    await player.moveBy("Wren", { x: 5, y: -1 });
    await player.click(player.button("Listen", await player.openHud("Wren")));
    expect(await texts(table.gm)).toEqual([
      expect.stringMatching(/^Wren moves silently but is not hidden/),
      expect.stringMatching(/^Wren hears Orc ×4.*With an ear to the door/),
    ]);
    expect(await player.cards()).toEqual([]);
    expect(await notices(player)).toEqual([expect.stringContaining("Wren stops to listen")]);
  });
});

test("a noise of any range at a point, without opening the door that is clicked", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.click(gm.button("Make Noise", gm.locator("#scene-controls")));
  await noiseForm(gm).getByLabel("Other range").fill(" 75' ");
  await gm.press("Enter");
  await gm.clickMap({ x: 1300, y: 1150 });
  expect(await texts(gm)).toEqual([expect.stringContaining("75 ft a noise")]);
  expect(await gm.read(() => standIn.wall("Guardroom west").ds)).toBe(0);
  await gm.clickMap({ x: 500, y: 1400 });
  expect(await texts(gm)).toHaveLength(1);
});

test("a loud noise alerts its hearers until that is undone; talk does not", async () => {
  const { gm } = await openTable();
  const hum = { from: { x: 1650, y: 800 }, noise: 80 };
  await call(gm, "makeNoise", { ...hum, noise: "talk" });
  expect(await rangeFor(gm, "Orc", hum)).toBe(40);
  await call(gm, "makeNoise", { ...hum, noise: "Glass" });
  expect(await rangeFor(gm, "Orc", hum)).toBe(80);
  await pressOnCard(gm, "Undo alert");
  expect(await rangeFor(gm, "Orc", hum)).toBe(40);
  await call(gm, "setOverwhelming", true);
  expect(await rangeFor(gm, "Orc", hum)).toBe(20);
});

test("a fight reports only new listeners, and its combatants' footsteps nothing", async () => {
  const { gm } = await openTable(
    dungeonWith((scene) => (scene.tokens = scene.tokens.filter(({ name }) => name !== "Ghoul"))),
  );
  await gm.setDoor("Barracks south", "closed");
  await gm.move("Brannoc", { x: 1700, y: 1400 }, { method: "config" });
  await call(gm, "setOverwhelming", true);
  await gm.beginCombat("Brannoc", "Orc");
  await gm.moveBy("Brannoc", { x: -1 });
  await gm.run(async () => void (await game.combat.nextRound()));
  expect(await texts(gm)).toEqual([expect.not.stringContaining("Gnoll")]);
  await gm.setDoor("Barracks south", "open");
  await gm.run(async () => void (await game.combat.nextRound()));
  expect((await texts(gm)).slice(1)).toEqual([expect.stringMatching(/^1 group hears battle.*Gnoll ×6, 25 ft away/)]);
});

test("those of the party who stand beside a fight are not reported as hearing it", async () => {
  const { gm } = await openTable();
  await gm.beginCombat("Brannoc", "Orc");
  expect(await lastText(gm)).toMatch(/The fight is heard.*Gnoll ×6/);
  expect(await lastText(gm)).not.toContain("Odo");
});

describe("sneaking", () => {
  test("the HUD sets the whole selection, with one card for all their rolls", async () => {
    const table = await openTable({ canvas: true });
    const { gm } = table;
    await gm.select("Wren", "Ilyra");
    await table.fixDice(5, 5);
    await gm.click(gm.button(/^Gait/, await gm.openHud("Wren")));
    await gm.click(gm.button("Move silently", gm.locator("#token-hud")));
    expect(await texts(gm)).toEqual([expect.stringMatching(/^Moving silently: 1 of 2.*No such skill/)]);
  });

  test("the roll holds until the gait changes, and the GM can turn it round", async () => {
    const table = await openTable();
    const { gm } = table;
    await gm.setDoor("Guardroom west", "open");
    await table.fixDice(99, 1);
    await call(gm, "setGait", "Wren", "sneak");
    await call(gm, "setGait", "Wren", " Sneak ");
    await pressOnCard(gm, "Overrule: pass");
    await gm.move("Wren", [{ y: 1100 }, { x: 1500 }]);
    expect(await texts(gm)).toEqual([expect.stringMatching(/^Wren moves silently.*Rolled 99.*you rule it passed/)]);
    expect(await table.unusedDice()).toEqual([1]);

    await call(gm, "setGait", "Wren", "normal");
    await pressOnCard(gm, "Reroll");
    expect(await notices(gm)).toEqual([expect.stringContaining("has changed gait")]);
  });
});

describe("listening", () => {
  async function listenAt(place, roll) {
    const table = await openTable();
    await table.gm.move("Wren", place, { method: "config" });
    await table.fixDice(roll);
    return { table, result: await call(table.gm, "listen", "Wren") };
  }

  test("a failure and an empty room read the same to the player", async () => {
    const failure = await listenAt({ x: 1200, y: 1100 }, 99);
    const emptyRoom = await listenAt({ x: 2800, y: 300 }, 1);
    expect(failure.result).toMatchObject({
      passed: false,
      groups: [{ names: ["Orc", "Orc", "Orc", "Orc"] }, {}],
      line: "Wren hears nothing.",
    });
    expect(emptyRoom.result).toMatchObject({ passed: true, groups: [], line: "Wren hears nothing." });
  });

  test("a success gives direction and rough distance, and forewarns until it is overruled", async () => {
    const { table, result } = await listenAt({ x: 1200, y: 1100 }, 1);
    const { gm } = table;
    const partyCase = async () => (await call(gm, "checkSurprise", { tokens: ["Wren", "Orc"] })).cases.party;
    expect(result.line).toMatch(/^Wren hears something to the east, about 20 ft away/);
    expect(await partyCase()).toBe("listened");
    await pressOnCard(gm, "Overrule: fail", gm.locator(".chat-message").first());
    expect(await partyCase()).toBe("rolls");
  });
});

describe("spells", () => {
  const withSpell = dungeonWith((scene, actors) => {
    actors.find(({ name }) => name === "Odo").items.push({ name: "Sleep", type: "spell", system: { cast: 5 } });
    Object.assign(
      scene.tokens.find(({ name }) => name === "Odo"),
      { x: 1400, y: 1400 },
    );
  });
  const act = (player, { spend, post }) =>
    player.run(
      async ([spend, post]) => {
        const spell = standIn.token("Odo").actor.items.getName("Sleep");
        if (spend) await spell.update({ "system.cast": spell.system.cast - 1 });
        if (post) await foundry.documents.ChatMessage.create({ content: "Sleep" });
      },
      [spend, post],
    );

  test("a cast is heard once; showing the spell or editing its counter is not a cast", async () => {
    const table = await openTable(withSpell);
    const player = await table.join("player4");
    const heard = async () => (await texts(table.gm)).filter((text) => text.includes("a spell from Odo"));
    await act(player, { post: true });
    await act(player, { spend: true });
    await table.advanceClock(5000);
    await act(player, { post: true });
    expect(await heard()).toEqual([]);
    await act(player, { spend: true, post: true });
    await act(player, { spend: true, post: true });
    expect(await heard()).toEqual([expect.stringContaining("60 ft a spell ÷ 2 unalert = 30 ft")]);
  });
});
