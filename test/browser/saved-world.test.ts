import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "./harness";
import { call, lastText, notices, pressOnCard, texts } from "./play";
import { attentionOf, ids, nextRound, surprisedIds } from "./real-table-helpers";
import world from "./saved-world-1.json";
import world2 from "./saved-world-2.json";

// Each fixture holds every kind of stored data in its format. They must never be saved again.

test.for(GENERATIONS)("v%d opens a world saved in format 1, whole", async (generation) => {
  const table = await openTable({ world, generation });
  const { gm } = table;
  const cardOf = (kind) => gm.locator(`.chat-message:has([data-kind="${kind}"])`).first();
  const saved = await texts(gm);
  expect(saved).toHaveLength(world.messages.length);
  expect((await table.save()).messages, "no card is rewritten unasked").toEqual(world.messages);
  const numbersIn = (text) => new Set(text.match(/[\d.]+ (ft|segment)|Rolled \d+/g));
  for (const [index, { content }] of world.messages.entries())
    expect([...numbersIn(saved[index])]).toEqual(expect.arrayContaining([...numbersIn(content)]));
  expect([(await table.save()).scenes[0].flags, await gm.read(() => game.combat.flags)]).toEqual([
    { earshot: { version: 2, terrain: "fenfenfenfenfen0" } },
    { earshot: { version: 2 } },
  ]);
  await gm.reload();

  // Turning a ruling round and back draws its card afresh from what was stored.
  for (const kind of ["encounter", "listen", "sneak"]) {
    for (let press = 0; press < 2; press++) await pressOnCard(gm, /Overrule/, cardOf(kind));
  }
  expect(await attentionOf(gm, "Gnoll")).toBe("alert");
  await pressOnCard(gm, "Mark alert", cardOf("contact"));
  expect((await texts(gm)).map((text) => text.match(/[\d.]+ (ft|segment)|Rolled \d+/g))).toEqual(
    saved.map((text) => text.match(/[\d.]+ (ft|segment)|Rolled \d+/g)),
  );

  expect(await call(gm, "checkSurprise", { tokens: ["Wren", "Orc"] })).toMatchObject({
    cases: { party: "listened", foes: "rushed" },
  });
  expect((await call(gm, "checkSurprise", { tokens: ["Wren", "Ghoul"] })).cases.foes).toBe("declared");
  await call(gm, "checkSurprise", { tokens: ["Wren", "Rat"] });
  expect(await lastText(gm)).toMatch(/undetected approach/);
  await call(gm, "rollEncounter", { combat: null });
  expect(await lastText(gm)).toContain("× 3 Fen");
  expect([(await call(gm, "listen", "Odo")).chance, (await call(gm, "listen", "Ilyra")).chance]).toEqual([45, 60]);

  const fromFalls = await call(gm, "whoHears", { from: { x: 2650, y: 2050 }, noise: "battle" });
  expect(fromFalls).toMatchObject({ noiseFeet: 200 });
  expect(fromFalls.groups.find(({ names }) => names.includes("Gnoll")) ?? fromFalls.nearMiss).toMatchObject({
    overwhelming: true,
  });
  const { groups } = await call(gm, "whoHears", { from: { x: 2350, y: 1250 }, noise: 900 });
  expect(groups.find(({ names }) => names.includes("Orc")).doors, "one of two doors is broken").toBe(1);

  await pressOnCard(gm, "Overrule: fail", cardOf("listen"));
  expect((await call(gm, "checkSurprise", { tokens: ["Wren", "Orc"] })).cases.party, "its own Listen").toBe("rolls");
  await pressOnCard(gm, "Undo alert", cardOf("noise"));
  expect(await attentionOf(gm, "Gnoll")).toBe("unalert");

  const cardCount = (await texts(gm)).length;
  await gm.run(async () => void (await game.combat.nextRound()));
  expect(await texts(gm), "the fight's hearers are known").toHaveLength(cardCount);
  expect(await gm.read(() => standIn.token("Gnoll").actor.statuses.size), "the mark has cleared").toBe(0);
});

test.for(GENERATIONS)("v%d opens a world saved in format 2, whole", async (generation) => {
  const table = await openTable({ world: world2, generation });
  const { gm } = table;
  const cardOf = (kind) => gm.locator(`.chat-message:has([data-kind="${kind}"])`).first();
  const groupOf = async (id) => (await call(gm, "groups")).find(({ tokenIds }) => tokenIds.includes(ids(id)[0]));
  const numbers = async () => (await texts(gm)).map((text) => text.match(/[\d.]+ (ft|segment|in 6)|Rolled \d+/g));
  expect((await table.save()).messages, "no card is rewritten unasked").toEqual(world2.messages);

  expect(await groupOf("Orc1")).toMatchObject({ attention: "forewarned", activity: { words: "dicing" } });
  expect(await groupOf("Gnoll1")).toMatchObject({ roundsAway: 0 });
  expect(await groupOf("Ghoul1")).toMatchObject({ attention: "investigating", roundsAway: 2 });
  expect(await groupOf("Ghoul2")).toMatchObject({ atPeace: true });
  expect(await surprisedIds(gm)).toEqual(ids("Odo"));

  const saved = await numbers();
  for (const kind of ["encounter", "listen", "sneak"]) {
    for (let press = 0; press < 2; press++) await pressOnCard(gm, /Overrule/, cardOf(kind));
  }
  expect(await numbers()).toEqual(saved);
  for (const kind of ["contact", "noise", "arrival", "door"]) await pressOnCard(gm, "Mark alert", cardOf(kind));
  expect(await notices(gm)).toEqual([]);

  await nextRound(gm);
  expect(await surprisedIds(gm), "the mark has cleared").toEqual([]);
  await nextRound(gm);
  expect(await lastText(gm)).toMatch(/^Round 5: Ghoul arrives/);
  expect((await call(gm, "listen", "Odo")).chance).toBe(45);
  await table.fixDice(3);
  expect(await call(gm, "nextTurn")).toMatchObject({ check: { roll: 3, chanceInSix: 2 } });
});
