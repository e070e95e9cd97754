import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable, type Client } from "./harness";
import { call, crypt, deleteTokens, expectNothingShown, ids, IN_EARSHOT, notices } from "./real-table-helpers";
import { openCrypt, OUT_OF_EARSHOT, space, token } from "./real-table-helpers";

const openPanel = (gm: Client) => gm.press("Shift+KeyK");
const rowOf = (gm: Client, names: string) => gm.locator("#earshot-panel").getByRole("group", { name: names });
const textOf = (gm: Client, selector: string) => expect.poll(() => gm.locator(selector).innerText());
const rowText = (gm: Client, names: string) => expect.poll(() => rowOf(gm, names).innerText());
const status = (gm: Client) => textOf(gm, "#earshot-panel [role=status]");
const titles = (gm: Client) => expect.poll(() => gm.locator(".earshot-group strong").allInnerTexts());
const groupOf = async (gm: Client, name: string) => (await call(gm, "groups")).find(({ names }) => names[0] === name);
const advance = (gm: Client, seconds: number) => gm.run((by) => game.time.advance(by), seconds);

describe.for(GENERATIONS)("on v%i", (generation) => {
  test("a row says what a group knows, why and until when, and folds away as that wears off", async () => {
    const table = await openCrypt({ generation });
    const { gm } = table;
    const player = await table.join("player1");
    await openPanel(gm);
    await textOf(gm, ".earshot-panel").toMatch(/Nobody has noticed anything\.\s+3 groups in their usual state/);
    await player.move("Brannoc", IN_EARSHOT);
    await rowText(gm, "Gnoll ×2").toMatch(
      /20 ft from Brannoc\s+Alert: heard Brannoc's metal armour\. Wears off in 30 minutes\./,
    );
    expect((await call(gm, "groups"))[0]).toMatchObject({
      tokenIds: ids("Gnoll 1", "Gnoll 2"),
      names: ["Gnoll", "Gnoll"],
      attention: "alert",
      atPeace: false,
    });
    await advance(gm, 20 * 60);
    await rowText(gm, "Gnoll ×2").toContain("Wears off in 10 minutes.");
    await advance(gm, 10 * 60);
    await titles(gm).toEqual([]);

    await openPanel(player);
    expect(await player.locator("#earshot-panel").count()).toBe(0);
    await expect(call(player, "groups")).rejects.toThrow("Only a GM");
    await expectNothingShown(player);
  });

  test("a fight's hearers are acted on in two clicks, and each choice can be taken back", async () => {
    const tokens = [token("Brannoc", 16, 5), token("Orc 1", 15, 5), token("Gnoll 1", 21, 5), token("Ghoul 1", 10, 25)];
    const table = await openCrypt({ generation }, { tokens });
    const { gm } = table;
    await gm.setDoor("gnoll door", "open");
    await gm.beginCombat("Brannoc", "Orc");
    await gm.click(gm.button("Heard by Gnoll", gm.lastCard));
    await titles(gm).toEqual(["Gnoll", "Orc"]);
    await rowText(gm, "Gnoll").toContain("heard the fight.");
    const press = (name: string) => gm.click(gm.button(name, rowOf(gm, "Gnoll")));
    await press("Investigating");
    await rowText(gm, "Gnoll").toContain("Investigating: you said so.");

    const hiddenNames = () =>
      gm.read(() => game.combat.combatants.filter(({ hidden }) => hidden).map(({ name }) => name));
    await press("Join combat");
    expect(await hiddenNames()).toEqual(["Gnoll"]);
    await rowText(gm, "Gnoll").toContain("hidden from the players");
    await press("Join combat");
    expect(await hiddenNames()).toEqual([]);
    for (const atPeace of [true, false]) {
      await press("At peace");
      expect(await groupOf(gm, "Gnoll")).toMatchObject({ atPeace });
      await gm
        .button("At peace", rowOf(gm, "Gnoll"))
        .and(gm.locator(`[aria-pressed=${atPeace}]`))
        .waitFor();
    }
    await gm.run(async () => void (await game.combat.delete()));
    await rowText(gm, "Orc").toContain("Forewarned: they have just fought.");
  });
});

test("the status line says why a move gave no card, on a GM's tab that is not the referee too", async () => {
  const table = await openCrypt();
  const { gm } = table;
  const other = await table.join("gm2");
  await gm.move("Brannoc", OUT_OF_EARSHOT);
  await openPanel(other);
  await status(other).toMatch(/Listening on “Crypt”.*by Brannoc: no card.*Gnoll, missed it by 2.5 ft/s);
  await gm.move("Brannoc", IN_EARSHOT);
  await status(other).toContain("See its card");
  await gm.moveBy("Brannoc", { x: 1 });
  await status(other).toContain("nothing new to Gnoll");
  await gm.move("Brannoc", { ...space(4, 5), action: "displace" });
  await status(other).toContain("a teleport");
  await gm.moveBy(["Wren", "Ilyra"], { y: -1 });
  await status(other).toContain("by Wren and Ilyra");

  await gm.run(async () => void (await game.togglePause(true, { broadcast: true })));
  await status(other).toContain("the game is paused");
  await gm.moveBy("Orc", { x: 1 });
  await status(other).toContain("by Orc ×2: no card, as the game was paused");
  await gm.run(async () => void (await game.scenes.active.update({ "flags.earshot.off": true })));
  await status(other).toContain("Not listening: Earshot is switched off");
  await gm.run(async () => void (await game.scenes.active.update({ "grid.units": "miles" })));
  await status(other).toMatch(/Not listening.*miles/);
});

test("a redraw keeps what is being typed, the focus, the scroll and what is unfolded", async () => {
  const table = await openCrypt();
  const { gm } = table;
  await openPanel(gm);
  await gm.frame.addStyleTag({ content: ".earshot-panel { max-height: 300px !important }" });
  await gm.click("#earshot-panel-usual > summary");
  const row = rowOf(gm, "Gnoll");
  await gm.click(row.locator("summary"));
  await gm.click(gm.button("Set", row));
  expect(await notices(gm)).toEqual([expect.stringContaining("Type what they are doing")]);
  await row.getByLabel("How loud it is").selectOption("Quiet");
  await row.getByLabel("What they are doing").pressSequentially("<b>gnawing");
  const scrollTop = () => gm.locator(".earshot-panel").evaluate((panel) => panel.scrollTop);
  const scrolled = await scrollTop();
  expect(scrolled).toBeGreaterThan(0);

  await gm.moveBy("Brannoc", { x: 1 });
  await rowText(gm, "Gnoll").toContain("80 ft from Brannoc");
  expect(await scrollTop()).toBe(scrolled);
  // The row loses its first member, and moves out of the fold.
  await deleteTokens(gm, ...ids("Gnoll 1"));
  await call(gm, "setAttention", "Gnoll", "alert");
  await rowText(gm, "Gnoll").toContain("Alert: you said so");
  await table.page.keyboard.type(" bones");
  await gm.press("Enter");
  expect((await groupOf(gm, "Gnoll")).activity).toEqual({ words: "<b>gnawing bones", loudness: "quiet" });
  await rowText(gm, "Gnoll").toContain("Doing: <b>gnawing bones (Quiet)");
  expect(await rowOf(gm, "Orc ×2").isVisible()).toBe(true);

  await gm.click(gm.button("Clear", row));
  await gm.click(gm.button("Unalert", row));
  await textOf(gm, "#earshot-panel-unusual").toMatch(/Gnoll.*Unalert, as usual.*Say what they are doing/s);
  expect(await row.getByLabel("What they are doing").inputValue()).toBe("");
});

test("it shows secret rolls, drops the standing roll and wakes sleepers", async () => {
  const table = await openTable();
  const { gm } = table;
  await openPanel(gm);
  await table.fixDice(12, 1, 6);
  await call(gm, "setGait", "Wren", "sneak");
  await call(gm, "rollEncounter");
  await textOf(gm, "#earshot-panel-notes").toMatch(/Move silently: Wren.*Rolled 12.*Standing roll: .*apart/s);
  await gm.click(gm.button("Drop the roll"));
  await textOf(gm, "#earshot-panel-notes").not.toContain("Standing roll");

  await gm.run(() =>
    Promise.all(standIn.tokens(["Orc", "Odo"]).map(({ actor }) => actor.toggleStatusEffect("sleep").then(() => {}))),
  );
  await gm.click(gm.button("Wake", gm.locator("#earshot-panel-notes")));
  await textOf(gm, "#earshot-panel-notes").not.toContain("Asleep");
  await gm.click("#earshot-panel-usual > summary");
  await rowText(gm, "Orc ×4").toContain("4 of 4 asleep");
  await gm.click(gm.button("Wake", rowOf(gm, "Orc ×4")));
  expect(await groupOf(gm, "Orc")).toMatchObject({ sleeperIds: [], attention: "alert" });
});

test("long lists are capped, and it is drawn once a frame and only while open", async () => {
  const loners = Array.from({ length: 30 }, (_, at) => token(`Orc ${at}x`, 8 * (at % 6), 8 * Math.floor(at / 6)));
  const { gm } = await openCrypt({}, { tokens: [crypt().tokens[0], ...loners], walls: [] });
  const drawsForAlerting = (attention: string) =>
    gm.run(async (attention) => {
      let draws = 0;
      const hookId = Hooks.on("renderApplicationV2", ({ id }) => void (draws += Number(id === "earshot-panel")));
      const { api } = game.modules.get("earshot");
      for (const { tokenIds } of api.groups()) void api.setAttention(tokenIds, attention);
      await new Promise(requestAnimationFrame);
      await parent.host.settle();
      Hooks.off("renderApplicationV2", hookId);
      return draws;
    }, attention);
  expect(await drawsForAlerting("alert")).toBe(0);
  await openPanel(gm);
  // The 30 changes come in one frame. Their two writes may be answered in later ones.
  expect(await drawsForAlerting("investigating")).toBeOneOf([1, 2, 3, 4]);
  await titles(gm).toHaveLength(8);
  await gm.click(gm.button("Show more (22 groups left)"));
  await titles(gm).toHaveLength(16);
  await openPanel(gm);
  expect(await drawsForAlerting("alert")).toBe(0);
});
