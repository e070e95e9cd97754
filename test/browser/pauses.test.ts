import { expect, test } from "vitest";
import { idFor, type Client } from "./harness";
import { texts } from "./play";
import { BEHIND, call, expectNothingShown, kinds, lastText, openCrypt, token } from "./real-table-helpers";

/** Makes every step seem to take this long, so that a ruling pauses at each, or at none. */
function setStepTime(gm: Client, stepMs: number): Promise<void> {
  return gm.read((stepMs) => {
    let nowMs = performance.now();
    performance.now = () => (nowMs += stepMs);
  }, stepMs);
}

/** Brannoc and the orc are in the tracker, and the dice will surprise the orc. */
async function readyToFight(stepMs: number) {
  const table = await openCrypt({}, BEHIND);
  await setStepTime(table.gm, stepMs);
  await table.gm.addToCombat("Brannoc", "Orc");
  await table.fixDice(6, 2);
  return table;
}

const stored = (gm: Client) => gm.read(() => game.settings.get("earshot", "knowledge").knowledge);

test("a ruling that pauses at every step gives the card that it gives with no pause", async () => {
  const played = [];
  for (const stepMs of [0, 5]) {
    const table = await readyToFight(stepMs);
    const { gm } = table;
    const timerCount = await gm.run(async () => {
      let count = 0;
      const ticking = setInterval(() => count++);
      const card = new Promise((resolve) => Hooks.once("preCreateChatMessage", () => resolve(count)));
      await game.combat.startCombat();
      return card.finally(() => clearInterval(ticking));
    });
    await call(gm, "setAttention", "Gnoll", "investigating");
    await call(gm, "makeNoise", { from: "Brannoc", noise: "glass" });
    played.push({ timerCount, texts: await texts(gm) });
  }
  expect(played[1].texts).toEqual(played[0].texts);
  expect(played[1].texts).toHaveLength(2);
  expect(played[1].timerCount, "other tasks ran during the ruling").toBeGreaterThan(10);
});

test("no ruling pauses while another GM could take over", async () => {
  const table = await readyToFight(5);
  await table.join("gm2");
  const isRuledInOneTask = await table.gm.run(async () => {
    const { api } = game.modules.get("earshot");
    void api.makeNoise({ from: "Brannoc", noise: "battle" });
    await new Promise((resolve) => setTimeout(resolve));
    return api.groups().some(({ names, attention }) => names[0] === "Gnoll" && attention === "alert");
  });
  expect(isRuledInOneTask).toBe(true);
});

test("a move made during a pause is ruled on at once, before its door is opened", async () => {
  // 15 ft from the gnolls at the nearest: heard in plate, and seen only through an open door.
  const tokens = [token("Brannoc", 17, 5), token("Gnoll 1", 21, 5), token("Orc 1", 40, 20)];
  const table = await openCrypt({}, { tokens });
  const { gm } = table;
  await setStepTime(gm, 5);
  await gm.run(async () => {
    const rolling = game.modules.get("earshot").api.rollEncounter({ tokens: ["Brannoc", "Orc"] });
    await standIn.moveBy(["Brannoc"], { x: 1 });
    await standIn.setDoor("gnoll door", "open");
    await rolling;
  });
  expect(await kinds(table)).toEqual(["encounter", "contact"]);
  expect(await lastText(gm)).toContain("÷ 2 door");
});

test("a combat deleted, or calmed by a macro, while its check is paused ends as the GM left it", async () => {
  const { gm } = await openCrypt({}, BEHIND);
  await setStepTime(gm, 5);
  await gm.addToCombat("Brannoc", "Orc");
  await gm.run(async () => {
    await game.combat.startCombat();
    const calming = game.modules.get("earshot").api.setAttention(standIn.tokens(["Gnoll"]), "unalert");
    await game.combat.delete();
    await calming;
  });
  const { combats, scenes } = await stored(gm);
  expect(combats).toEqual([]);
  expect(scenes[0].noises[0].hearerIds, "the orc fought, and is no bystander").toEqual([
    idFor("Gnoll 1"),
    idFor("Gnoll 2"),
  ]);
  expect((await call(gm, "groups")).find(({ names }) => names[0] === "Gnoll").attention).toBe("unalert");
});

test.for([
  ["a token moves", () => standIn.moveBy(["Brannoc"], { x: -1 })],
  ["a door swings", () => standIn.setDoor("gnoll door", "open").then(() => standIn.setDoor("gnoll door", "closed"))],
  ["an hour passes", () => game.time.advance(3600)],
])("a macro that begins a combat gets the same rulings, paused or not, when %s next", async ([, next]) => {
  const played = [];
  for (const stepMs of [0, 5]) {
    const table = await readyToFight(stepMs);
    const { gm } = table;
    await gm.frame.evaluate(`game.combat.startCombat().then(${next}).then(() => undefined)`);
    await table.settle();
    played.push({ texts: await texts(gm), groups: await call(gm, "groups") });
  }
  expect(played[1]).toEqual(played[0]);
  expect(played[1].texts[0]).toContain("5 ft apart");
});

test("a door that a player shuts at any moment of a noise leaves a card whose sums hold", async () => {
  const table = await openCrypt({}, { tokens: [token("Brannoc", 14, 5), token("Gnoll 1", 21, 5)] });
  const { gm } = table;
  await table.join("player1");
  await setStepTime(gm, 5);
  const heard = new Set();
  for (let pauses = 0; pauses < 6; pauses++) {
    await gm.setDoor("gnoll door", "open");
    const { groups } = await gm.run(async (pauses) => {
      const noise = game.modules.get("earshot").api.makeNoise({ from: "Brannoc", noise: 90 });
      for (let count = 0; count < pauses; count++) await new Promise((resolve) => setTimeout(resolve));
      await parent.host.client("player1-2").standIn.setDoor("gnoll door", "closed");
      return noise;
    }, pauses);
    await call(gm, "resetAttention");
    for (const { distanceFeet, rangeFeet } of groups) heard.add(distanceFeet < rangeFeet);
  }
  expect([...heard]).toEqual([true]);
});

test("the panel shows a change that comes while it is first working out its rows", async () => {
  const { gm } = await openCrypt({ canvas: true }, BEHIND);
  await setStepTime(gm, 5);
  await gm.run(async () => {
    const opening = ui.controls.controls.tokens.tools["earshot-panel"].onChange(new Event("change"), true);
    await new Promise((resolve) => setTimeout(resolve));
    await game.modules.get("earshot").api.setAttention(standIn.tokens(["Gnoll"]), "alert");
    await opening;
  });
  await expect
    .poll(() => gm.locator("#earshot-panel").getByRole("group", { name: "Gnoll" }).innerText())
    .toContain("Alert");
});

test("walls and tokens deleted during a pause cost no card", async () => {
  const table = await openCrypt({}, BEHIND);
  const { gm } = table;
  await setStepTime(gm, 5);
  await gm.run(async () => {
    const { api } = game.modules.get("earshot");
    const rulings = [api.rollEncounter({ tokens: ["Brannoc", "Gnoll"] }), api.makeNoise({ from: "Brannoc" })];
    await standIn.wall("gnoll door").delete();
    await standIn.token("Orc").delete();
    await Promise.all(rulings);
  });
  expect(await kinds(table)).toEqual(["encounter", "noise"]);
});

test("the rehearsal in idle time draws cards, but rolls, writes and shows nothing", async () => {
  const table = await openCrypt({ canvas: true }, BEHIND);
  const { gm } = table;
  const player = await table.join("player1");
  await table.fixDice(3);
  const writes = await gm.writes();
  await gm.reload();
  await gm.read(() => {
    window.kindsDrawn = new Set();
    const { encode } = TextEncoder.prototype;
    // A card's size is checked as it is drawn.
    TextEncoder.prototype.encode = function (text) {
      window.kindsDrawn.add(/data-kind="(\w+)"/.exec(text)?.[1]);
      return encode.call(this, text);
    };
  });
  await expect
    .poll(() => gm.read(() => [...window.kindsDrawn]), { timeout: 10_000 })
    .toEqual(["noise", "contact", "encounter"]);
  await table.settle();
  expect(await table.unusedDice()).toEqual([3]);
  expect(await gm.cards()).toEqual([]);
  expect((await gm.writes()).length).toBeLessThanOrEqual(writes.length);
  expect(table.warnings).toEqual([]);
  await expectNothingShown(player);
});

test("a change of gait reads no sheet again, and still counts", async () => {
  const { gm } = await openCrypt({}, BEHIND);
  await gm.run(() => {
    window.reads = 0;
    game.modules.get("earshot").api.registerReader(game.system.id, () => (window.reads++, {}));
  });
  await call(gm, "groups");
  const reads = await gm.read(() => window.reads);
  expect(reads).toBeGreaterThan(0);
  await call(gm, "setGait", "Gnoll", "watch");
  expect((await call(gm, "groups")).find(({ names }) => names[0] === "Gnoll").attention).toBe("alert");
  expect(await gm.read(() => window.reads)).toBe(reads);
});
