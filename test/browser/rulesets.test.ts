import { expect, test } from "vitest";
import { recast } from "../../sandbox/table/cast-world";
import { idFor, MONSTERS, PARTY, type Client } from "./harness";
import { call, expectNothingShown, lastText, pressOnCard, texts } from "./play";
import { AT_THE_DOOR, ids, IN_EARSHOT, nextRound, openCrypt, space, surprisedIds, token } from "./real-table-helpers";

const [BRANNOC, WREN, ILYRA, TAMSIN] = ids("Brannoc", "Wren", "Ilyra", "Tamsin");
const GNOLLS = ids("Gnoll 1", "Gnoll 2");

/** The crypt under a game system, by the ruleset that follows from it. */
function openUnder(system: string, settings = {}, scene = {}) {
  const actors = [...PARTY, ...MONSTERS].map((actor) => recast(actor, system));
  return openCrypt({ system, actors, settings: { "earshot.ruleset": "auto", ...settings } }, scene);
}

/** The last card's words in view, once it is known to be small enough. */
async function inView(gm: Client): Promise<string> {
  const card = gm.lastCard.locator(".earshot-card");
  const text = (await card.innerText()).replace(/\s+/g, " ");
  expect(text.split(" ").length, text).toBeLessThanOrEqual(60);
  expect(await card.locator("button:visible, summary").count(), text).toBeLessThanOrEqual(6);
  expect((await card.boundingBox())!.height, text).toBeLessThanOrEqual(300);
  return text;
}

test("the articles: a silent thief surprises for segments", async () => {
  const table = await openUnder("ars");
  const { gm } = table;
  await table.fixDice(5, 6, 4);
  await call(gm, "setGait", WREN, "sneak");
  await gm.move(WREN, AT_THE_DOOR);
  await gm.beginCombat(WREN, ...GNOLLS);
  expect(await inView(gm)).toContain("Foes surprised for 4 segments");
  await pressOnCard(gm, /^Mark the side/);
  expect(await surprisedIds(gm)).toEqual(GNOLLS);
});

test("B/X: a thief listens on a d6, and the foes lose a round", async () => {
  const table = await openUnder("ose");
  const { gm } = table;
  await table.fixDice(30, 3, 5, 2);
  await call(gm, "setGait", WREN, "sneak");
  await gm.move(WREN, AT_THE_DOOR);
  expect(await call(gm, "listen", WREN)).toMatchObject({ chance: 50, roll: 3, faces: 6, passed: true });
  expect(await inView(gm)).toContain("Rolled 3 against 3 in 6: passed.");
  await gm.setDoor("gnoll door", "open");
  await gm.beginCombat(WREN, ...GNOLLS);
  expect(await inView(gm)).toMatch(/^The foes lose a round, 10 ft apart.*Can close and strike: Wren/);
  expect(await lastText(gm)).not.toMatch(/segment|rate/i);
  await pressOnCard(gm, /^Mark the side/);
  expect(await surprisedIds(gm)).toEqual(GNOLLS);
  await nextRound(gm);
  expect(await surprisedIds(gm)).toEqual([]);
});

test("B/X: Roll Encounter stays the alertness roll, can use yards, and costs a round once combat begins", async () => {
  const table = await openUnder("ose", { "earshot.encounterDistances": "ruleset" });
  const { gm } = table;
  await table.fixDice(6, 1, 1, 2, 3, 4, 3);
  const result = await call(gm, "rollEncounter", { terrain: "forest" });
  expect(result).toMatchObject({ procedure: "alertness", ruleset: "bx", effect: "round", distanceFeet: 90 });
  expect(await lastText(gm)).toMatch(/^Foes surprised, 30 yd apart.*3 on a d4 × 10 yd = 30 yd/);
  await gm.run(
    async (data) => void (await game.scenes.active!.createEmbeddedDocuments("Token", [data])),
    token("Orc 3", 8, 5),
  );
  await gm.beginCombat(BRANNOC, await gm.read(() => game.scenes.active!.tokens.contents.at(-1)!.id));
  expect(await inView(gm)).toMatch(/^The foes lose a round, 20 ft apart.*Settled/);
});

test("the setting shows what it chose, and a saved procedure keeps its segments", async () => {
  const table = await openUnder("ose", { "earshot.combatProcedure": "segments" });
  const sheet = await table.gm.openSheet("settings");
  expect(await sheet.locator('[name="earshot.ruleset"] option:checked').innerText()).toBe("Automatic: B/X");
  await table.fixDice(6, 2);
  await table.gm.beginCombat(BRANNOC, ...GNOLLS);
  expect(await lastText(table.gm)).toContain("Foes surprised for 2 segments");
});

test("Shadowdark: a fighter in plate slips past the unalert, and gets a turn first", async () => {
  const table = await openUnder("shadowdark");
  const { gm } = table;
  const player = await table.join("player1");
  await table.fixDice(17, 10);
  await call(player, "setGait", BRANNOC, "sneak");
  expect(await inView(gm)).toMatch(/slips past the unalert.*10 \(disadvantage from Plate Mail; other die 17\)/);
  await player.move(BRANNOC, AT_THE_DOOR);
  expect(await texts(gm), "unheard").toHaveLength(1);
  await gm.beginCombat(BRANNOC, ...GNOLLS);
  expect(await inView(gm)).toMatch(/^The party gets a turn first.*Brannoc sneaks with 10 against DC 9/);
  await pressOnCard(gm, /^Mark the side/);
  expect(await surprisedIds(gm)).toEqual(GNOLLS);
  await expectNothingShown(player);
});

test("Shadowdark: a rerolled sneak is heard, and gets no turn", async () => {
  const table = await openUnder("shadowdark");
  const { gm } = table;
  await table.fixDice(17, 15, 8, 20);
  await call(gm, "setGait", BRANNOC, "sneak");
  await pressOnCard(gm, "Reroll");
  await gm.move(BRANNOC, IN_EARSHOT);
  expect(await lastText(gm)).toMatch(/^Brannoc is heard.*failed Dexterity check/);
  await gm.beginCombat(BRANNOC, ...GNOLLS);
  expect(await inView(gm)).toMatch(/^No surprise.*they noticed the other side/);
});

test("5e 2024: the tracker checks before initiative, and Mark marks only the surprised", async () => {
  const table = await openUnder("dnd5e");
  const { gm } = table;
  const orcs = ids("Orc 1", "Orc 2");
  await table.fixDice(11, 18);
  await call(gm, "setGait", orcs, "hide");
  expect(await inView(gm)).toContain("Lowest Stealth: 12 (Orc)");
  await gm.move(orcs[0], space(4, 8));
  await gm.move(orcs[1], space(3, 8));
  expect((await texts(gm)).slice(1)).toEqual([expect.stringMatching(/^Orc is spotted by Ilyra and Tamsin/)]);

  await gm.addToCombat(BRANNOC, WREN, ILYRA, TAMSIN, ...orcs);
  const check = gm.button("Check Surprise", gm.locator(".combat-tracker-header"));
  await gm.click(check);
  expect(await inView(gm)).toMatch(
    /Brannoc and Wren are surprised: passive Perception 10 against Stealth 12.*mark them before it is rolled/,
  );
  await pressOnCard(gm, /^Mark those/);
  expect(await surprisedIds(gm)).toEqual([BRANNOC, WREN]);
  expect(await gm.read((id) => standIn.token(id).hasStatusEffect("surprised"), WREN)).toBe(true);

  await gm.run(
    async () => void (await Promise.all(game.combat!.combatants.map((each) => each.update({ initiative: 9 })))),
  );
  await gm.click(gm.button("Begin Combat"));
  expect(await inView(gm)).toMatch(/^Some of the party surprised.*Brannoc and Wren are surprised/);
  expect(await lastText(gm)).not.toMatch(/came first|segment/);
  expect(await check.count()).toBe(0);
  await pressOnCard(gm, "Overrule: not surprised");
  expect(await surprisedIds(gm)).toEqual([]);
});

test("5e 2024: hidden tokens roll Stealth as combat begins, and the card says that initiative came first", async () => {
  const tokens = [token("Brannoc", 4, 5), token("Ghoul 1", 8, 5, { hidden: true })];
  const table = await openUnder("dnd5e", {}, { tokens });
  const { gm } = table;
  await gm.addToCombat(BRANNOC, idFor("Ghoul 1"));
  await gm.run(async () => void (await game.combat!.combatants.contents[0].update({ initiative: 9 })));
  await table.fixDice(9, 8);
  await gm.click(gm.button("Begin Combat"));
  expect(await inView(gm)).toMatch(/^Party surprised.*against Stealth 11.*Initiative came first/);
  await pressOnCard(gm, /^Mark the side/);
  await pressOnCard(gm, "Reroll");
  expect(await inView(gm)).toMatch(/^No surprise.*passive Perception 10 against Stealth 10/);
  expect(await surprisedIds(gm)).toEqual([]);
});

test("5e: a creature that has spotted the sneak is not surprised, however high her Stealth", async () => {
  const tokens = [token("Wren", 2, 5), token("Orc 1", 12, 5)];
  const table = await openUnder("dnd5e", {}, { tokens, tokenVision: false });
  const { gm } = table;
  await table.fixDice(19);
  await call(gm, "setGait", WREN, "sneak");
  const check = () => call(gm, "checkSurprise", { tokens: ["Wren", "Orc"] });
  expect(await check()).toMatchObject({ surprisedIds: ids("Orc 1") });

  await call(gm, "setAttention", "Orc", "alert");
  await gm.move(WREN, space(4, 5));
  expect(await lastText(gm)).toMatch(/^Wren is spotted by Orc/);
  expect(await check()).toMatchObject({ surprisedIds: [] });
  expect(await inView(gm)).toContain("Orc: not surprised (spotted the other side)");
});

test("5e: one who only heard the sneak, before she began to creep, is no spotter", async () => {
  const tokens = [token("Brannoc", 2, 5), token("Orc 1", 9, 5), token("Orc 2", 9, 6)];
  const table = await openUnder("dnd5e", {}, { tokens, tokenVision: false });
  const { gm } = table;
  const orcs = ids("Orc 1", "Orc 2");
  await gm.run(async (id) => {
    await standIn.token(id).actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Blind", statuses: ["blinded"] }]);
  }, orcs[1]);
  await gm.move(BRANNOC, space(4, 5));
  await table.fixDice(20, 20);
  await call(gm, "setGait", BRANNOC, "sneak");
  expect(await call(gm, "checkSurprise", { tokens: [BRANNOC, ...orcs] })).toMatchObject({ surprisedIds: [orcs[1]] });
});

test("5e: the system's Hiding status counts as hiding", async () => {
  const table = await openUnder("dnd5e", {}, { tokens: [token("Brannoc", 4, 5), token("Ghoul 1", 8, 5)] });
  const { gm } = table;
  const check = () => call(gm, "checkSurprise", { tokens: ["Brannoc", "Ghoul"] });
  expect(await check()).toMatchObject({ surprisedIds: [] });
  await gm.run(async () => {
    await standIn
      .token("Ghoul")
      .actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Hiding", statuses: ["hiding"] }]);
  });
  await table.fixDice(15);
  expect(await check()).toMatchObject({ surprisedIds: [BRANNOC] });
});

test("5e 2014: the surprised lose their first turn, and the tracker needs no early check", async () => {
  const table = await openUnder("dnd5e", { "dnd5e.rulesVersion": "legacy" });
  const { gm } = table;
  await table.fixDice(10);
  await call(gm, "setGait", WREN, "sneak");
  expect(await inView(gm)).toMatch(/^Wren sneaks with Stealth 16.*Rolled 10 \+ 6 = 16/);
  await gm.move(WREN, AT_THE_DOOR);
  await gm.addToCombat(WREN, ...GNOLLS);
  expect(await gm.button("Check Surprise").count()).toBe(0);
  expect(await call(gm, "checkSurprise")).toMatchObject({ ruleset: "dnd5e", effect: "round", surprisedIds: GNOLLS });
  expect(await inView(gm)).toContain("No move, action or reaction until their first turn ends.");
});

test("5e 2024: the tracker's check restates a standing Roll Encounter, for the foes put down since", async () => {
  const table = await openUnder("dnd5e");
  const { gm } = table;
  await table.fixDice(6, 1, 1);
  await call(gm, "rollEncounter");
  const orcId = await gm.run(
    async (data) => (await game.scenes.active!.createEmbeddedDocuments("Token", [data]))[0].id,
    token("Orc 3", 8, 5),
  );
  await gm.addToCombat(BRANNOC, orcId);
  await gm.click(gm.button("Check Surprise", gm.locator(".combat-tracker-header")));
  expect(await inView(gm)).toMatch(/^Foes surprised, 20 ft apart.*mark them before it is rolled.*Settled/);
  await pressOnCard(gm, /^Mark the side/);
  expect(await surprisedIds(gm)).toEqual([orcId]);
});
