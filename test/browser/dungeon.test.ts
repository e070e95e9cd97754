import { describe, expect, test } from "vitest";
import { expectCardsToFit } from "./card-size";
import { GENERATIONS, idFor, openTable, type Client } from "./harness";
import { advanceTime, AT_THE_DOOR, call, cardButton, casesOf, crypt, expectNothingShown } from "./real-table-helpers";
import { IN_EARSHOT, kinds, lastText, nextRound, notices, openCrypt, put, room, space } from "./real-table-helpers";
import { BEHIND, deleteTokens, giveStatus, ids, token } from "./real-table-helpers";

const groupOf = async (gm: Client, name: string) => (await call(gm, "groups")).find(({ names }) => names[0] === name);
const doorState = (gm: Client) => gm.read(() => standIn.wall("gnoll door").ds);
const rowText = (gm: Client, name: string) =>
  expect.poll(() => gm.locator("#earshot-panel").getByRole("group", { name }).innerText());

/** The labels on the overlay, and how many lines and rings it has drawn. */
function marks(client: Client): Promise<{ labels: string[]; blueShapes: number }> {
  return client.read(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const layer = canvas.interface.children.find(({ zIndex }) => zIndex === 950);
    return {
      labels: layer?.children.filter(({ visible }) => visible).map(({ name }) => name) ?? [],
      blueShapes: layer?.geometry.graphicsData.filter(({ lineStyle }) => lineStyle.color === 0x56c8ff).length ?? 0,
    };
  });
}

const BX = { settings: { "earshot.ruleset": "bx" } };

describe("charges", () => {
  test("are measured on foot, and name the door on the way", async () => {
    const table = await openCrypt({}, BEHIND);
    await table.fixDice(6, 2);
    const { charges, distanceFeet } = await call(table.gm, "checkSurprise", { tokens: ["Brannoc", idFor("Gnoll 1")] });
    expect(distanceFeet).toBe(15);
    expect(charges).toMatchObject([{ outcome: "short", distanceFeet: 80, way: { doors: 1, lockedDoors: 0 } }]);
    expect(await lastText(table.gm)).toMatch(/To get there: 80 ft on foot, from the west, through 1 door\./);
  });

  test("say so where the only way is locked, or there is none", async () => {
    const tokens = [token("Brannoc", 18, 5), token("Gnoll 1", 21, 5)];
    const table = await openCrypt({}, { tokens });
    const { gm } = table;
    const check = async () => (await table.fixDice(6, 2), call(gm, "checkSurprise", { tokens: ["Brannoc", "Gnoll"] }));
    await gm.setDoor("gnoll door", "locked");
    expect((await check()).charges).toMatchObject([{ outcome: "arrives", distanceFeet: 15 }]);
    expect(await lastText(gm)).toContain("Brannoc (through 1 locked or secret door)");
    await gm.run(async () => void (await standIn.wall("gnoll door").update({ door: 0, ds: 0 })));
    expect((await check()).charges).toMatchObject([{ outcome: "blocked", way: null }]);
    expect(await lastText(gm)).toContain("Brannoc: there is no way on foot");
  });
});

test.for([
  ["walls through the centres of squares", { walls: room("gnoll", 20.5, 3.5) }],
  ["hexes in odd rows", { grid: { type: 2 } }],
])("the ruler does not slip through %s", async ([, scene]) => {
  const { gm } = await openCrypt({}, { ...BEHIND, ...scene });
  const { groups } = await call(gm, "whoHears", { from: "Brannoc", noise: 900 });
  expect(groups.find(({ names }) => names[0] === "Gnoll").walkFeet).toBeGreaterThan(50);
});

describe.for(GENERATIONS)("on v%i", (generation) => {
  test("those who come to look are announced once, in their round, and no token moves", async () => {
    const table = await openCrypt({ generation, ...BX }, BEHIND);
    const { gm } = table;
    const player = await table.join("player1");
    await table.join("gm2");
    await gm.beginCombat("Brannoc", "Orc");
    await gm.click(gm.button("Heard by Gnoll ×2", gm.lastCard));
    await gm.click(gm.button("Investigating", gm.locator("#earshot-panel").getByRole("group", { name: "Gnoll" })));
    await rowText(gm, "Gnoll").toMatch(
      /Arrives in round 4 at the noise: 75 ft on foot, from the \S+, through 1 door\. Their pace is 30 ft/,
    );
    for (const roundsAway of [3, 2, 1]) {
      expect(await groupOf(gm, "Gnoll")).toMatchObject({ roundsAway, walkFeet: 75 });
      expect(await kinds(table)).toEqual(["combat"]);
      // As a game system that moves the clock with each round does.
      await advanceTime(gm, 10);
      await nextRound(gm);
    }
    expect(await lastText(gm)).toMatch(/^Round 4: Gnoll ×2 arrive/);
    await gm.run(async () => void (await game.combat.previousRound()));
    for (let rounds = 0; rounds < 3; rounds++) await nextRound(gm);
    expect(await kinds(table)).toEqual(["combat", "arrival"]);

    await gm.click(cardButton(gm.lastCard, "addAll"));
    const added = await gm.read(() =>
      game.combat.combatants.filter(({ hidden }) => hidden).map((each) => each.token.x),
    );
    expect(added).toEqual([2300, 2200]);
    await expectCardsToFit(gm);
    await expectNothingShown(player);
  });

  test("a failed door forewarns, and an overrule takes all of it back", async () => {
    const table = await openCrypt({ generation, canvas: true });
    const { gm } = table;
    const player = await table.join("player1");
    expect(await gm.button("Force Door", await gm.openHud("Brannoc")).count()).toBe(0);
    await put(gm, "Brannoc", AT_THE_DOOR);
    await gm.setDoor("gnoll door", "locked");
    const hud = await gm.openHud("Brannoc");
    await table.fixDice(6);
    await gm.click(gm.button("Force Door", hud));
    const card = gm.locator(".chat-message").first();
    expect(await lastText(gm)).toMatch(/^The door holds, and Brannoc is heard.*Gnoll ×2 10 ft away\. Now forewarned/);
    expect((await casesOf(gm, "Brannoc", "Gnoll")).foes).toBe("heardNoise");

    await gm.click(cardButton(card, "overrule"));
    expect(await doorState(gm)).toBe(1);
    expect(await groupOf(gm, "Gnoll")).toMatchObject({ attention: "unalert", isUsual: true });
    await gm.click(cardButton(card, "overrule"));
    expect(await doorState(gm)).toBe(2);
    expect(await groupOf(gm, "Gnoll")).toMatchObject({ attention: "forewarned" });
    await table.fixDice(1);
    await gm.click(cardButton(card, "reroll"));
    expect(await doorState(gm)).toBe(1);
    await expectCardsToFit(gm);
    await expectNothingShown(player);
    await expect(call(player, "forceDoor", "Brannoc")).rejects.toThrow("Only a GM");
  });
});

describe("an investigation", () => {
  const roundsAway = async (gm: Client) => (await groupOf(gm, "Gnoll")).roundsAway;

  test("outside combat goes by the clock, to the noise and not to the party", async () => {
    const table = await openCrypt(BX, { tokens: [token("Brannoc", 4, 5), ...BEHIND.tokens.slice(2)] });
    const { gm } = table;
    const { groups } = await call(gm, "makeNoise", { from: { x: 2650, y: 550 }, noise: "glass" });
    expect(groups).toMatchObject([{ distanceFeet: 15, walkFeet: 75 }]);
    expect(await lastText(gm)).toContain("; 75 ft on foot.");
    await gm.click(cardButton(gm.lastCard, "attend", "investigating"));
    await advanceTime(gm, 20);
    await call(gm, "setAttention", "Gnoll", "investigating");
    expect(await roundsAway(gm), "saying it again does not start them again").toBe(1);
    await gm.reload();
    await advanceTime(gm, 10);
    expect(await lastText(gm)).toMatch(/^Gnoll ×2 arrive/);
    await call(gm, "nextTurn");
    expect(await kinds(table)).toEqual(["noise", "arrival"]);
  });

  test("takes the long way once a door is locked, and ends with a change of mind", async () => {
    const walls = crypt().walls.map((wall) => (wall._id === idFor("gnoll east") ? { ...wall, door: 1 } : wall));
    const table = await openCrypt(BX, { ...BEHIND, walls });
    const { gm } = table;
    await call(gm, "setAttention", ids("Gnoll 1", "Gnoll 2"), "investigating");
    expect(await groupOf(gm, "Gnoll")).toMatchObject({ roundsAway: 1, walkFeet: 15 });
    await gm.setDoor("gnoll east", "locked");
    expect(await groupOf(gm, "Gnoll")).toMatchObject({ roundsAway: 3, walkFeet: 75 });
    await call(gm, "setAttention", ids("Gnoll 1", "Gnoll 2"), "alert");
    await advanceTime(gm, 600);
    expect([await roundsAway(gm), await kinds(table)]).toEqual([null, []]);
  });

  test("counts no step twice when the GM moves the tokens along, and is one card for tokens marked one by one", async () => {
    const table = await openCrypt(BX, {
      tokens: [token("Brannoc", 4, 5), token("Orc 1", 34, 15), token("Orc 2", 34, 16)],
    });
    const { gm } = table;
    for (const id of ids("Orc 1", "Orc 2")) await call(gm, "setAttention", id, "investigating");
    const away = async () => (await groupOf(gm, "Orc")).roundsAway;
    expect(await away()).toBe(4);
    await advanceTime(gm, 10);
    for (const [index, id] of ids("Orc 1", "Orc 2").entries()) await put(gm, id, space(26, 15 + index));
    expect(await away()).toBe(3);
    await advanceTime(gm, 30);
    expect(await kinds(table)).toEqual(["arrival"]);
    expect(await lastText(gm)).toMatch(/^Orc ×2 arrive/);
  });

  test("gives no reminder for those with no way, the dead, or those already in the fight", async () => {
    const tokens = [...BEHIND.tokens, token("Ghoul 1", 40, 5), token("Orc 2", 26, 25)];
    const table = await openCrypt(BX, { tokens, walls: room("gnoll", 20, 3, { door: 0 }) });
    const { gm } = table;
    await gm.beginCombat("Brannoc", idFor("Orc 1"));
    await call(gm, "setAttention", ids("Gnoll 1", "Ghoul 1", "Orc 2"), "investigating");
    expect(await groupOf(gm, "Gnoll")).toMatchObject({ roundsAway: null, walkFeet: null });
    await deleteTokens(gm, idFor("Orc 2"));
    await gm.addToCombat("Ghoul");
    for (let rounds = 0; rounds < 5; rounds++) await nextRound(gm);
    expect(await kinds(table)).toEqual(["combat"]);
  });

  test("leaves the held behind, and goes by the clock once a fight is won and left open", async () => {
    const table = await openCrypt({}, BEHIND);
    const { gm } = table;
    await gm.beginCombat("Brannoc", "Orc");
    await giveStatus(gm, idFor("Gnoll 2"), "paralysis");
    await call(gm, "setAttention", ids("Gnoll 1", "Gnoll 2"), "investigating");
    await deleteTokens(gm, "Orc");
    await advanceTime(gm, 60);
    expect(await lastText(gm)).toMatch(/Gnoll arrives/);

    await gm.run(async () => void (await game.combat.delete()));
    await gm.click(cardButton(gm.lastCard, "addAll"));
    await advanceTime(gm, 600);
    await gm.beginCombat("Brannoc");
    expect(await gm.read(() => game.combat.combatants.size), "that press has lapsed").toBe(1);
  });

  test("keeps a forewarning, whether the GM or a failed door gave it", async () => {
    const table = await openCrypt(
      {},
      { tokens: [token("Brannoc", 19, 5), token("Gnoll 1", 22, 5), token("Orc 1", 2, 25)] },
    );
    const { gm } = table;
    await table.fixDice(6);
    await call(gm, "forceDoor", "Brannoc");
    await call(gm, "setAttention", "Orc", "forewarned");
    await call(gm, "setAttention", ["Gnoll", "Orc"], "investigating");
    await call(gm, "nextTurn");
    expect((await casesOf(gm, "Brannoc", "Gnoll")).foes).toBe("heardNoise");
    expect(await call(gm, "checkSurprise", { tokens: ["Brannoc", "Orc"] })).toMatchObject({
      cases: { foes: "declared" },
      forewarned: { foes: true },
    });
    await call(gm, "setAttention", "Orc", "alert");
    expect((await casesOf(gm, "Brannoc", "Orc")).foes).toBe("rolls");
  });

  test("can be sent on to a second noise, and is announced as soon as a door makes it due", async () => {
    const walls = crypt().walls.map((wall) => (wall._id === idFor("gnoll east") ? { ...wall, door: 1, ds: 2 } : wall));
    const table = await openCrypt(BX, { tokens: BEHIND.tokens.slice(2), walls });
    const { gm } = table;
    const button = () =>
      cardButton(gm.lastCard.locator(".earshot-row", { hasText: "Gnoll" }).first(), "attend", "investigating");
    for (const y of [450, 550]) {
      await call(gm, "makeNoise", { from: { x: 2550, y }, noise: "glass" });
      expect(await button().getAttribute("aria-pressed")).toBe("false");
      await gm.click(button());
    }
    await advanceTime(gm, 10);
    await gm.setDoor("gnoll east", "open");
    expect(await kinds(table)).toEqual(["noise", "noise", "arrival"]);
  });

  test("has its route drawn while its row is hovered", async () => {
    const { gm } = await openCrypt({ canvas: true }, BEHIND);
    await call(gm, "setAttention", "Gnoll", "investigating");
    await gm.press("Shift+KeyK");
    expect((await marks(gm)).blueShapes).toBe(0);
    await gm.locator("#earshot-panel .earshot-journey").hover();
    expect((await marks(gm)).blueShapes).toBe(2);
  });
});

describe("Force Door", () => {
  test("opens the door on a success, with no warning given", async () => {
    const table = await openCrypt({}, { tokens: [token("Brannoc", 19, 5), token("Gnoll 1", 22, 5)] });
    await table.fixDice(1);
    expect(await call(table.gm, "forceDoor", "Brannoc")).toMatchObject({ opened: true, chance: 50, noise: null });
    expect(await doorState(table.gm)).toBe(1);
    expect((await casesOf(table.gm, "Brannoc", "Gnoll")).foes).toBe("rolls");
    await expect(call(table.gm, "forceDoor", "Brannoc")).rejects.toThrow("no shut door within reach of Brannoc");
  });

  test("forewarns sleepers once they are woken, and they then go to the noise", async () => {
    const table = await openCrypt({}, { tokens: [token("Brannoc", 19, 5), token("Gnoll 1", 22, 5)] });
    const { gm } = table;
    await giveStatus(gm, "Gnoll", "sleep");
    await table.fixDice(6);
    await call(gm, "forceDoor", "Brannoc");
    const card = gm.locator(".chat-message").first();
    expect((await casesOf(gm, "Brannoc", "Gnoll")).foes).toBe("asleep");
    await gm.click(cardButton(card, "wake"));
    expect((await casesOf(gm, "Brannoc", "Gnoll")).foes).toBe("heardNoise");
    await put(gm, "Brannoc", space(4, 5));
    await call(gm, "setAttention", "Gnoll", "investigating");
    expect(await groupOf(gm, "Gnoll")).toMatchObject({ walkFeet: 15 });
  });

  test("forewarns even after a Check Surprise, whose dice still stand", async () => {
    const table = await openCrypt({}, { tokens: [token("Brannoc", 19, 5), token("Gnoll 1", 22, 5)] });
    await table.fixDice(6, 2);
    await call(table.gm, "checkSurprise", { tokens: ["Brannoc", "Gnoll"] });
    await table.fixDice(6);
    await call(table.gm, "forceDoor", "Brannoc");
    await table.gm.beginCombat("Brannoc", "Gnoll");
    expect(await lastText(table.gm)).toMatch(/^No surprise.*2 Gnoll: not surprised Forewarned.*Settled/);
  });

  test("finds no secret door", async () => {
    const scene = { tokens: [token("Brannoc", 19, 5)], walls: room("gnoll", 20, 3, { door: 2 }) };
    await expect(call((await openCrypt({}, scene)).gm, "forceDoor", "Brannoc")).rejects.toThrow("no shut door");
  });

  test("ends a rush when it fails, and the rush is on again if that is overruled", async () => {
    const table = await openCrypt();
    const { gm } = table;
    await gm.move("Brannoc", [IN_EARSHOT, AT_THE_DOOR]);
    await table.fixDice(6);
    await call(gm, "forceDoor", "Brannoc");
    const card = gm.locator(".chat-message").nth(1);
    expect((await casesOf(gm, "Brannoc", "Gnoll")).foes).not.toBe("rushed");
    await gm.click(cardButton(card, "overrule"));
    expect((await casesOf(gm, "Brannoc", "Gnoll")).foes).toBe("rushed");
  });
});

describe("Next Turn", () => {
  const worldTime = (gm: Client) => gm.read(() => game.time.worldTime);
  const checksOver = async (gm: Client, turns: number) => {
    const results = [];
    while (results.length < turns) results.push((await call(gm, "nextTurn")).checked);
    return results;
  };

  test("checks every third turn, posts nothing for a quiet one, and lets alerts wear off", async () => {
    const table = await openCrypt({ latencyMs: 20 });
    const { gm } = table;
    const player = await table.join("player1");
    await call(gm, "makeNoise", { from: { x: 2150, y: 450 }, noise: "glass" });
    await advanceTime(gm, 1);
    await table.fixDice(2);
    await gm.run(() => Promise.all([1, 2].map(() => game.modules.get("earshot").api.nextTurn())));
    expect(await table.unusedDice()).toEqual([2]);
    await gm.press("Shift+KeyJ");
    expect(await worldTime(gm)).toBe(1801);
    expect(await notices(gm)).toEqual([
      "info: Ten minutes pass. No wandering monsters: 2 against 1 in 6. Calm again: Gnoll ×2.",
    ]);
    expect(await kinds(table)).toEqual(["noise"]);
    await advanceTime(gm, 86_400);
    expect(await kinds(table), "time that something else moves on makes no check").toEqual(["noise"]);
    await expectNothingShown(player);
  });

  test.for([
    [{ wanderingChance: "0" }, "articles", [false, false, false]],
    [{ wanderingTurns: " 1 " }, "articles", [true, true, true]],
    [{ wanderingChance: "", wanderingTurns: "often" }, "bx", [false, true, false]],
    [{}, "dnd5e", [false, false, false]],
    [{ wanderingChance: 2 }, "dnd5e", [false, false, true]],
  ])("a scene with %j under %s checks %j", async ([earshot, ruleset, expected]) => {
    const { gm } = await openCrypt({ settings: { "earshot.ruleset": ruleset } }, { flags: { earshot } });
    expect(await checksOver(gm, 3)).toEqual(expected);
  });

  test("brings new monsters whoever is selected, and Show Where marks places for the GM alone", async () => {
    const table = await openTable({ canvas: true });
    const { gm } = table;
    const player = await table.join("player1", { canvas: true });
    await gm.select("Orc");
    await checksOver(gm, 2);
    await table.fixDice(1, 4, 4);
    const { encounter } = await call(gm, "nextTurn");
    expect(encounter).toMatchObject({ measured: false });
    await gm.select();
    await gm.click(gm.button("Show Where", gm.lastCard));
    const { labels } = await marks(gm);
    expect(labels).toHaveLength(3);
    for (const label of labels) {
      expect(label).toMatch(/behind a door|round/);
      expect(Math.abs(parseInt(label) - encounter.distanceFeet)).toBeLessThanOrEqual(encounter.distanceFeet / 5);
    }
    expect(await marks(player)).toEqual({ labels: [], blueShapes: 0 });
    await expectNothingShown(player);
    await expectCardsToFit(gm);
    await gm.click(gm.button("Show Where", gm.lastCard));
    expect((await marks(gm)).labels).toEqual([]);
  });
});

test("the tour's last three stops go as their captions say", async () => {
  const table = await openTable({ canvas: true });
  const { gm } = table;
  await gm.run(() => standIn.visit("StuckDoor"));
  await gm.click(gm.button("Force Door", await gm.openHud("Brannoc")));
  expect(await lastText(gm)).toContain("Now forewarned");

  await gm.run(() => standIn.visit("Arrival"));
  await gm.beginCombat("Brannoc", "Aveline", "Orc");
  await gm.click(gm.button(/Heard by/, gm.lastCard));
  await gm.click(gm.button("Investigating", gm.locator("#earshot-panel").getByRole("group", { name: "Ghoul" })));
  for (let rounds = 0; rounds < 2; rounds++) await nextRound(gm);
  expect(await lastText(gm)).toMatch(/^Round 3: Ghoul ×2 arrive/);

  await gm.run(() => standIn.visit("Turn"));
  await gm.click(gm.button("Next Turn"));
  await gm.click(gm.button("Show Where", gm.lastCard));
  expect((await marks(gm)).blueShapes).toBeGreaterThan(0);
});
