import { expect, test } from "vitest";
import { expectCardsToFit, measureCards } from "./card-size";
import { idFor } from "./harness";
import { pressOnCard, texts } from "./play";
import {
  call,
  cardButton,
  crypt,
  giveStatus,
  ids,
  lastText,
  notices,
  openCrypt,
  playEveryKind,
  room,
  space,
  token,
} from "./real-table-helpers";

const NAMES = {
  plain: (label) => label,
  long: (label) => `${label} the Unspeakable, Scourge of Seven Hells & <Warden> of the "Last Gate"`,
  unbroken: (label) => label.replace(" ", "") + "W".repeat(300),
};

/** Twenty adventurers and twenty orcs face each other, among thirty rooms of gnolls. Nobody shares a name. */
function crowd(nameOf, units) {
  const named = (label, column, row) =>
    token(`${label}x`, column, row, { name: nameOf(`${label}x`), actorLink: false });
  const rooms = Array.from({ length: 30 }, (_, at) => [
    `r${at}x`,
    6 * (at % 6),
    at < 12 ? 6 * Math.floor(at / 6) : 6 + 6 * Math.floor(at / 6),
  ]);
  const party = Array.from({ length: 20 }, (_, at) =>
    named(`${["Brannoc", "Wren", "Ilyra"][at % 3]} ${at}`, 6 + (at % 10), 13 + Math.floor(at / 10)),
  );
  const orcs = Array.from({ length: 20 }, (_, at) => named(`Orc ${at}`, 20 + (at % 10), 13 + Math.floor(at / 10)));
  const gnolls = rooms.flatMap(([, column, row], at) =>
    [1, 2, 3].map((each) => named(`Gnoll ${at}-${each}`, column + each, row + 2)),
  );
  const scene = {
    walls: rooms.flatMap(([name, column, row]) => room(name, column, row, { ds: 1 })),
    tokens: [...party, ...orcs, ...gnolls],
    grid: { units },
  };
  return { scene, partyIds: party.map(({ _id }) => _id), orcIds: orcs.map(({ _id }) => _id) };
}

test.for([
  ["plain", "ft"],
  ["long", "cubits of the king"],
  ["unbroken", "m"],
])("on a crowded scene with %s names, every card fits", async ([names, units]) => {
  const { scene, partyIds, orcIds } = crowd(NAMES[names], units);
  const table = await openCrypt({}, scene);
  const { gm } = table;
  await giveStatus(gm, idFor("Gnoll 7-1x"), "sleep");
  await table.fixDice(1, 5, 1);
  await call(gm, "rollEncounter", { terrain: "forest", night: true, watch: partyIds.slice(0, 3) });
  await gm.moveBy(partyIds, { x: 3 });
  await gm.moveBy(orcIds, { y: 1 });
  await call(gm, "setGait", partyIds[1], "hide");
  await call(gm, "setGait", partyIds, "sneak");
  await call(gm, "setActivity", orcIds, "arguing at very great length over the shares of a small and dirty bone");
  await table.fixDice(1);
  await call(gm, "listen", partyIds[1]);
  await call(gm, "makeNoise", { from: orcIds[0], noise: "glass" });
  await call(gm, "resetAttention");
  await table.fixDice(1, 2);
  await gm.beginCombat(...partyIds, ...orcIds);
  await pressOnCard(gm, "Overrule: not surprised");
  await pressOnCard(gm, "Overrule: surprised");
  expect(await lastText(gm)).toMatch(/^Both sides surprised.*Heard by/);
  await expectCardsToFit(gm);
});

test("300 sneaks make one card that fits", async () => {
  const tokens = Array.from({ length: 300 }, (_, at) =>
    token(`Orc ${at}x`, at % 50, Math.floor(at / 50), { name: `Orc${at}x` }),
  );
  const { gm } = await openCrypt({}, { tokens });
  await call(
    gm,
    "setGait",
    tokens.map(({ _id }) => _id),
    "hide",
  );
  expect(await texts(gm)).toEqual([expect.stringMatching(/^Moving silently: 0 of 300.*And \d+ more/)]);
  await expectCardsToFit(gm);
});

test("dice, Reroll and Share are in view, and sums are folded away", async () => {
  const table = await openCrypt();
  await table.fixDice(5, 2);
  await table.gm.beginCombat("Brannoc", "Orc");
  const [{ text }] = await measureCards(table.gm);
  expect(text).toMatch(
    /^Foes surprised for 2 segments, 100 ft apart 5 Brannoc.* 2 Orc ×2: surprised.*Reroll Share Details$/,
  );
  expect(text).not.toContain("Rolled");
});

test("details stay open when a press redraws the card", async () => {
  const { gm } = await openCrypt();
  await call(gm, "rollEncounter");
  await gm.click(gm.lastCard.locator("summary"));
  await gm.click(cardButton(gm.lastCard, "reroll"));
  expect(await gm.lastCard.locator("details[open]").count()).toBe(1);
});

test("no button has the attribute that game systems bind", async () => {
  const { gm } = await openCrypt({ system: "shadowdark" });
  await playEveryKind(gm);
  expect(await gm.locator(".earshot button").count()).toBeGreaterThan(20);
  expect(await gm.locator(".earshot [data-action]").count()).toBe(0);
});

test("a shared line that was deleted can be shared again", async () => {
  const table = await openCrypt();
  const { gm } = table;
  const player = await table.join("player1");
  await call(gm, "rollEncounter");
  await pressOnCard(gm, "Share");
  await gm.run(async () => void (await game.messages.contents.at(-1).delete()));
  await pressOnCard(gm, "Share");
  expect([(await player.cards()).length, await notices(gm)]).toEqual([1, []]);
});

test("an overruled card quotes no result that nobody rolled", async () => {
  const table = await openCrypt({ scenes: [] });
  await table.fixDice(1, 5, 1);
  await call(table.gm, "rollEncounter");
  await pressOnCard(table.gm, "Overrule: not surprised");
  expect(await lastText(table.gm)).toContain(
    "A side that is ready against its die notices at the least distance, 60 ft.",
  );
});

test("a watch card names the watcher, and blames no sleeper", async () => {
  const { gm } = await openCrypt();
  await call(gm, "rollEncounter", { night: true, watch: ids("Wren") });
  expect((await measureCards(gm))[0].text).toContain("On watch: Wren.");
  expect(await lastText(gm)).not.toContain("as stealthy as");
});

test("a card says that a torch gave someone away, and from how far", async () => {
  const tokens = [token("Odo", 4, 5, { light: { dim: 30 } }), token("Orc 1", 35, 5)];
  const { gm } = await openCrypt({}, { ...crypt(), walls: [], tokens });
  await gm.move("Odo", space(5, 5));
  expect(await lastText(gm)).toMatch(/^Odo is spotted by Orc Carrying a torch or other light: seen from 155 ft/);
});
