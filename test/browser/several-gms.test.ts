import { describe, expect, test } from "vitest";
import { type Client, idFor, type Table } from "./harness";
import {
  AT_THE_DOOR,
  attentionOf,
  call,
  cardButton,
  EVERY_KIND,
  hearers,
  IN_EARSHOT,
  kinds,
  lastText,
  nextRound,
  notices,
  openCrypt,
  playEveryKind,
  storedCards,
  storedKnowledge,
  surprisedIds,
} from "./real-table-helpers";

/** Whether the ghouls, who hear any fight with the orcs, have been put on alert by it. */
async function areGhoulsAlert(gm: Client): Promise<boolean> {
  return (await hearers(gm, "Orc", "battle")).some(
    ({ tokenIds, rangeFeet }) => tokenIds.includes(idFor("Ghoul 1")) && rangeFeet === 90,
  );
}

function authors(table: Table): Promise<unknown[]> {
  return table.page.evaluate(() => host.hub.world.messages.map(({ author }) => author));
}

describe("with everyone connected", () => {
  test.each(["gm2", "assistant", "gm"] as const)("the GM and %s get each card once", async (seat) => {
    const table = await openCrypt({ latencyMs: 8 });
    const other = await table.join(seat);
    await playEveryKind(other, table.gm);
    await nextRound(table.gm);
    expect(await kinds(table)).toEqual(EVERY_KIND);
    expect(await other.cards()).toEqual(await table.gm.cards());
  });

  test("an assistant alone does the work, and hands it to a full GM who joins", async () => {
    const table = await openCrypt({ gm: false });
    const assistant = await table.join("assistant");
    await assistant.beginCombat("Wren", "Orc");
    await table.join("gm");
    await assistant.move("Brannoc", IN_EARSHOT);
    expect(await kinds(table)).toEqual(["combat", "contact"]);
    expect(await authors(table)).toEqual([idFor("assistant"), idFor("gm")]);
  });

  test("of one GM's two tabs, the one last used does the work", async () => {
    const table = await openCrypt();
    const second = await table.join("gm");
    const player = await table.join("player1");
    await call(player, "listen", "Brannoc");
    await table.gm.click("#chat-message");
    await player.move("Brannoc", IN_EARSHOT);
    for (const tab of [table.gm, second]) {
      expect((await tab.writes()).filter((write) => write === "create ChatMessage")).toHaveLength(1);
    }
  });

  test("two GMs who begin one combat together get one card", async () => {
    const table = await openCrypt({ latencyMs: 8 });
    const gms = [table.gm, await table.join("gm2")];
    await table.gm.addToCombat("Brannoc", "Orc");
    for (const gm of gms) await gm.hold();
    for (const gm of gms) await gm.run(() => void game.combat!.startCombat());
    await Promise.all(gms.map((gm) => gm.release()));
    expect(await kinds(table)).toEqual(["combat"]);
  });

  test("two GMs who mark one side together leave it marked", async () => {
    const table = await openCrypt();
    const gms = [table.gm, await table.join("gm2")];
    await table.fixDice(6, 1);
    await table.gm.beginCombat("Brannoc", "Orc");
    for (const gm of gms) await gm.hold();
    for (const gm of gms) await cardButton(gm.lastCard, "markSurprised", "foes").dispatchEvent("click");
    await table.settle();
    for (const gm of gms) await gm.release();
    expect(await surprisedIds(table.gm)).toHaveLength(2);
    await nextRound(table.gm);
    expect(await surprisedIds(table.gm)).toEqual([]);
  });

  test("two GMs' notes, written at once, are both kept", async () => {
    const table = await openCrypt();
    const gm2 = await table.join("gm2");
    await gm2.hold();
    await gm2.run(() => void game.modules.get("earshot").api.setAttention("Gnoll", "alert"));
    await call(table.gm, "setAttention", "Orc", "alert");
    await gm2.release();
    expect(await hearers(table.gm, "Brannoc", 190)).toMatchObject([{ rangeFeet: 95 }, { rangeFeet: 190 }]);
  });
});

describe("with no GM online", () => {
  test("players write nothing, and the first GM back makes the rolls that are owed", async () => {
    const table = await openCrypt();
    const player = await table.join("player2");
    await table.gm.addToCombat("Brannoc", "Orc");
    const world = await table.save();
    await table.gm.drop();
    await call(player, "setGait", "Wren", "sneak");
    await player.move("Wren", AT_THE_DOOR);
    await expect(call(player, "listen", "Wren")).rejects.toThrow("No GM is connected");
    expect(await player.writes()).toEqual(["update Token", "update Token"]);
    expect(await kinds(table)).toEqual([]);
    await table.join("gm2");
    expect(await kinds(table)).toEqual(["sneak"]);

    world.combats[0]!.round = 1;
    const reopened = await openCrypt({ world, scenes: world.scenes });
    await reopened.gm.reload();
    expect(await kinds(reopened)).toEqual(["combat"]);
  });
});

describe("when a GM reloads or drops", () => {
  test("a reload mid-combat posts nothing again, and buttons, marks and contacts carry on", async () => {
    const table = await openCrypt({ latencyMs: 8 });
    const { gm } = table;
    await gm.move("Brannoc", AT_THE_DOOR);
    await table.fixDice(6, 1);
    await gm.beginCombat("Wren", "Orc");
    const cards = await gm.cards();
    await gm.reload();
    await gm.move("Brannoc", IN_EARSHOT);
    expect(await gm.cards()).toEqual(cards);
    await gm.click(cardButton(gm.lastCard, "markSurprised", "foes"));
    await gm.reload();
    expect(await surprisedIds(gm)).toHaveLength(2);
    await nextRound(gm);
    expect(await surprisedIds(gm)).toEqual([]);
    expect(await kinds(table)).toEqual(["contact", "combat"]);
  });

  test.each(["drop", "reload"] as const)("a card lost on its way by a %s is posted once", async (leave) => {
    const table = await openCrypt({ latencyMs: 8 });
    const gm2 = await table.join("gm2");
    await table.gm.hold();
    await gm2.beginCombat("Brannoc", "Orc");
    expect(await kinds(table)).toEqual([]);
    await table.gm.read(() => void standIn.session.hub.disconnect(standIn.session.connection));
    await table.gm[leave]();
    expect(await kinds(table)).toEqual(["combat"]);
    expect(await areGhoulsAlert(gm2)).toBe(true);
  });

  test("a drop just after the card leaves its neighbours alerted, and not reported again", async () => {
    const table = await openCrypt();
    const gm2 = await table.join("gm2");
    await table.gm.read(() => void Hooks.once("createChatMessage", () => top!.host.hold(window.name)));
    await gm2.beginCombat("Brannoc", "Orc");
    expect(await lastText(gm2)).toContain("Ghoul ×2, 35 ft away, through 1 door");
    await table.gm.read(() => void standIn.session.hub.disconnect(standIn.session.connection));
    await table.gm.drop();
    expect(await kinds(table)).toEqual(["combat"]);
    expect(await areGhoulsAlert(gm2)).toBe(true);
  });

  test.each(["a click", "a macro"])("after the working tab crashes, the other takes over at %s", async (use) => {
    const table = await openCrypt();
    const player = await table.join("player2");
    await table.gm.addToCombat("Brannoc", "Orc");
    await (await table.join("gm")).drop();
    await call(player, "setGait", "Wren", "sneak");
    if (use === "a click") await table.gm.click(table.gm.button("Begin Combat"));
    else await table.gm.run(async () => void (await game.combat!.startCombat()));
    expect(await kinds(table)).toEqual(["sneak", "combat"]);
  });
});

describe.each(["gm2", "gm"] as const)("when the GM takes over from %s, whose writes are slow", (seat) => {
  async function openWithSlowReferee(): Promise<{ table: Table; slow: Client; player: Client }> {
    const table = await openCrypt({ gm: false });
    return { table, slow: await table.join(seat), player: await table.join("player1") };
  }

  test("a combat keeps one card", async () => {
    const { table, slow } = await openWithSlowReferee();
    const assistant = await table.join("assistant");
    await slow.hold();
    await assistant.beginCombat("Brannoc", "Orc");
    await table.join("gm");
    await slow.release();
    expect(await kinds(table)).toEqual(["combat"]);
  });

  test("a fight's new hearers keep one card", async () => {
    const { table, slow, player } = await openWithSlowReferee();
    await slow.beginCombat("Brannoc", "Orc");
    await slow.hold();
    await player.setDoor("gnoll door", "open");
    await table.join("gm");
    await slow.release();
    expect(await kinds(table)).toEqual(["combat", "noise"]);
  });

  test("a first contact keeps one card", async () => {
    const { table, slow, player } = await openWithSlowReferee();
    await slow.hold();
    await player.move("Brannoc", IN_EARSHOT);
    await table.join("gm");
    await player.move("Brannoc", AT_THE_DOOR);
    await slow.release();
    expect(await kinds(table)).toEqual(["contact"]);
  });

  test("a sneak keeps one card, and it shows the roll that counts", async () => {
    const { table, slow, player } = await openWithSlowReferee();
    await table.fixDice(11, 22);
    await slow.hold();
    await call(player, "setGait", "Brannoc", "sneak");
    const gm = await table.join("gm");
    await slow.release();
    const [{ rolls }] = (await storedKnowledge(table)).sneaks;
    expect(await storedCards(table)).toMatchObject([{ sneaks: [rolls] }]);
    expect(await notices(gm)).toEqual([]);
  });

  test("two sneaks are each told once", async () => {
    const { table, slow, player } = await openWithSlowReferee();
    const thief = await table.join("player2");
    await slow.hold();
    await call(player, "setGait", "Brannoc", "sneak");
    await call(thief, "setGait", "Wren", "sneak");
    await table.join("gm");
    await slow.release();
    expect((await storedCards(table)).flatMap(({ sneaks }) => sneaks)).toMatchObject([
      { name: "Brannoc" },
      { name: "Wren" },
    ]);
  });

  test("a write that lost its race, from a tab that then closed, costs nothing", async () => {
    const { table, slow, player } = await openWithSlowReferee();
    await slow.hold();
    await player.move("Brannoc", IN_EARSHOT);
    const gm = await table.join("gm");
    await call(gm, "setAttention", "Ghoul", "alert");
    await slow.read(() => void (game.settings.set = () => new Promise(() => {})));
    await slow.release();
    await slow.drop();
    await gm.reload();
    expect(await attentionOf(gm, "Ghoul")).toBe("alert");
  });
});

test("a contact that the GM has reset is reported again, whichever tab hears it", async () => {
  const table = await openCrypt();
  await table.gm.move("Brannoc", IN_EARSHOT);
  const second = await table.join("gm");
  await call(second, "resetAttention");
  await second.move("Brannoc", AT_THE_DOOR);
  expect(await kinds(table)).toEqual(["contact", "contact"]);
});
