import { describe, expect, test } from "vitest";
import { idFor } from "./harness";
import { pressOnCard, texts } from "./play";
import {
  advanceTime,
  AT_THE_DOOR,
  attentionOf,
  call,
  cardButton,
  casesOf,
  crypt,
  deleteTokens,
  giveStatus,
  ids,
  IN_EARSHOT,
  kinds,
  lastText,
  MINUTE_MS,
  nextRound,
  notices,
  openCrypt,
  OUT_OF_EARSHOT,
  put,
  space,
  surprisedIds,
  token,
} from "./real-table-helpers";

// Rulings follow what has happened at the table, whatever the real time, the chat log or the server's speed.

const clearLog = (gm) => gm.run(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
const cardAt = (gm, index) => gm.locator(".chat-message").nth(index);
const withCave = (...tokens) => ({ scenes: [crypt(), crypt({ _id: idFor("Cave"), name: "Cave", walls: [], tokens })] });

/** Stairs, as modules and teleport regions make them: a copy on another scene, and the original deleted. */
const takeStairs = (gm, name, to) =>
  gm.run(
    async ([name, to]) => {
      const original = standIn.token(name);
      await game.scenes.getName("Cave").createEmbeddedDocuments("Token", [{ ...original.toObject(), ...to }]);
      await original.delete();
    },
    [name, to],
  );
const goToCave = (gm) => gm.run(async () => void (await game.scenes.getName("Cave").activate()));

describe("forewarning", () => {
  test.for([
    ["by a token", "Brannoc"],
    ["at a point", { x: 2000, y: 550 }],
  ])("chopping at the door, %s, forewarns", async ([, from]) => {
    const table = await openCrypt();
    await put(table.gm, "Brannoc", AT_THE_DOOR);
    await call(table.gm, "makeNoise", { from, noise: "chopping" });
    expect(await lastText(table.gm)).toContain("Now forewarned");
    await table.fixDice(6, 1);
    await table.gm.beginCombat("Brannoc", "Gnoll");
    expect(await lastText(table.gm)).toMatch(/^No surprise.*Forewarned by a noise close by/);
  });

  test("a party that was only put down by the door has made no contact", async () => {
    const table = await openCrypt({}, { tokens: [token("Brannoc", 19, 5), token("Gnoll 1", 21, 5)] });
    await table.fixDice(6, 1);
    await table.gm.beginCombat("Brannoc", "Gnoll");
    expect(await lastText(table.gm)).toMatch(/^Foes surprised.*Gnoll: surprised No warning/);
  });

  test.for([90_000, 150_000, 35 * MINUTE_MS, -MINUTE_MS])("a rush outlasts %i ms of table talk", async (talkMs) => {
    const table = await openCrypt();
    await table.gm.move("Brannoc", IN_EARSHOT);
    await table.advanceClock(talkMs);
    expect((await casesOf(table.gm, "Brannoc", "Gnoll")).foes).toBe("rushed");
  });

  test("a GM whose clock is a day out rules as the first would, and lapses come after the game's is set back", async () => {
    const table = await openCrypt();
    const gm2 = await table.join("gm2");
    await gm2.read(
      () =>
        void (Date.now = (
          (real) => () =>
            real() + 86_400_000
        )(Date.now)),
    );
    await advanceTime(table.gm, 100_000);
    await table.gm.move("Brannoc", IN_EARSHOT);
    await table.gm.drop();
    expect((await casesOf(gm2, "Brannoc", "Gnoll")).foes).toBe("rushed");
    await advanceTime(gm2, -100_000);
    await advanceTime(gm2, 1799);
    expect(await attentionOf(gm2, "Gnoll")).toBe("alert");
    await advanceTime(gm2, 1);
    expect(await attentionOf(gm2, "Gnoll")).toBe("unalert");
  });

  test("an alert wears off in a game year, even one that passed with no GM there", async () => {
    const table = await openCrypt();
    await call(table.gm, "makeNoise", { from: { x: 2150, y: 450 }, noise: "glass" });
    expect(await attentionOf(table.gm, "Gnoll")).toBe("alert");
    const world = await table.save();
    const later = await openCrypt({ world, scenes: world.scenes, settings: { "core.time": 365 * 86_400 } });
    expect(await attentionOf(later.gm, "Gnoll")).toBe("unalert");
  });

  test("those who have the party in sight stay forewarned as the turns pass", async () => {
    const { gm } = await openCrypt();
    await gm.move("Brannoc", space(2, 22));
    await advanceTime(gm, 3600);
    expect((await casesOf(gm, "Brannoc", "Orc")).foes).toBe("lingered");
    await put(gm, "Brannoc", space(50, 5));
    await advanceTime(gm, 600);
    expect((await casesOf(gm, "Brannoc", "Orc")).foes).toBe("rolls");
  });

  test("survivors of a fight are forewarned, and the next step beside them is no first contact", async () => {
    const table = await openCrypt({ settings: { "earshot.reportFights": false } });
    const { gm } = table;
    await put(gm, "Brannoc", space(2, 23));
    await gm.beginCombat("Brannoc", "Orc");
    await gm.run(async () => void (await game.combat.delete()));
    await gm.moveBy("Brannoc", { x: -1 });
    expect(await kinds(table)).toEqual(["combat"]);
    expect(await casesOf(gm, "Brannoc", "Orc")).toEqual({ party: "fought", foes: "fought" });
  });

  test("of two who pass a Listen, overruling one leaves the other's", async () => {
    const table = await openCrypt();
    const { gm } = table;
    for (const name of ["Brannoc", "Wren"]) await put(gm, name, AT_THE_DOOR);
    await table.fixDice(1, 1);
    for (const name of ["Brannoc", "Wren"]) await call(gm, "listen", name);
    await pressOnCard(gm, "Overrule: fail", cardAt(gm, 1));
    expect((await casesOf(gm, "Brannoc", "Gnoll")).party).toBe("listened");
    await pressOnCard(gm, "Overrule: fail", cardAt(gm, 0));
    expect((await casesOf(gm, "Brannoc", "Gnoll")).party).toBe("rolls");
  });

  test.for([
    ["Alert", { foes: { alert: true, modifier: 5 } }],
    ["Noisy foes", { party: { noisy: true } }],
  ])("a side that is all asleep is surprised on any die, with %s", async ([, options]) => {
    const table = await openCrypt();
    await giveStatus(table.gm, "Orc", "sleep");
    for (const [procedure, face] of [
      ["alertness", 6],
      ["segments", 6],
      ["roll-under", 1],
    ]) {
      await table.fixDice(1, face);
      const result = await call(table.gm, "rollEncounter", {
        tokens: ids("Brannoc", "Orc 1", "Orc 2"),
        procedure,
        ...options,
      });
      expect(result, procedure).toMatchObject({
        foesSurprised: true,
        partySurprised: false,
        cases: { foes: "asleep" },
      });
    }
  });
});

describe("a standing roll", () => {
  async function rollForOrcs(options = {}) {
    const table = await openCrypt(options);
    await table.fixDice(6, 2);
    await call(table.gm, "rollEncounter", { tokens: ids("Brannoc", "Orc 1", "Orc 2") });
    return table;
  }

  test.for([
    ["the chat log is cleared", ({ gm }) => clearLog(gm), true],
    [
      "a week goes by between games",
      async (table) => (await table.advanceClock(7 * 86_400_000), table.gm.reload()),
      true,
    ],
    ["599 seconds pass", ({ gm }) => advanceTime(gm, 599), true],
    ["a turn passes", ({ gm }) => advanceTime(gm, 600), false],
    ["each of the party walks 115 ft", ({ gm }) => gm.moveBy(["Wren", "Ilyra"], { x: 23, y: 0 }), true],
    ["one of them walks 120 ft", ({ gm }) => gm.move("Wren", [space(4, 16), space(4, 4)]), false],
    ["another replaces it", ({ gm }) => call(gm, "rollEncounter", { tokens: ["Brannoc", "Gnoll"] }), false],
    ["the scene is reset", ({ gm }) => call(gm, "resetAttention"), false],
  ])("after %s", async ([, happen, stands]) => {
    const table = await rollForOrcs();
    await happen(table);
    await table.gm.beginCombat("Brannoc", "Orc");
    expect((await lastText(table.gm)).includes("Settled")).toBe(stands);
  });

  test("lets the GM walk its foes into place unheard, but no others", async () => {
    const table = await rollForOrcs();
    await table.gm.move("Orc", space(4, 7));
    expect(await kinds(table)).toEqual(["encounter"]);
    await table.gm.move("Ghoul", space(3, 7));
    expect(await kinds(table)).toEqual(["encounter", "contact"]);
  });

  test("is no longer said to be settled once its restating is rerolled", async () => {
    const { gm } = await rollForOrcs();
    await gm.beginCombat("Brannoc", "Orc");
    await pressOnCard(gm, "Reroll");
    expect(await lastText(gm)).not.toContain("Settled");
  });

  test("is restated as the GM last ruled it", async () => {
    const { gm } = await rollForOrcs();
    await pressOnCard(gm, "Overrule: not surprised");
    await gm.beginCombat("Brannoc", "Orc");
    expect(await lastText(gm)).toMatch(/^No surprise.*Settled/);
  });

  test("follows the party to another scene, sleepers and all", async () => {
    const table = await openCrypt(
      withCave(token("Brannoc", 4, 5, { _id: idFor("b2") }), token("Wren", 5, 5, { _id: idFor("w2") })),
    );
    const { gm } = table;
    await table.fixDice(6, 2);
    await call(gm, "rollEncounter", { night: true, watch: ["Wren"] });
    await goToCave(gm);
    await gm.run(
      async (orc) => void (await game.scenes.active.createEmbeddedDocuments("Token", [orc])),
      token("Orc", 9, 5),
    );
    await gm.beginCombat("Brannoc", "Wren", "Orc");
    expect(await lastText(gm)).toMatch(/Settled.*Charges Wren: .*Asleep.*Brannoc/);
    expect(await lastText(gm)).not.toContain("Brannoc:");
  });
});

describe("a combat", () => {
  test.for([
    [
      "at no hit points",
      (gm) =>
        gm.run(() =>
          Promise.all(
            standIn
              .tokens(["Orc"])
              .map(async ({ actor }) => void (await actor.update({ "system.hp": { value: 0, max: 5 } }))),
          ),
        ),
    ],
    ["deleted", (gm) => deleteTokens(gm, "Orc")],
  ])("left open with its foes %s is no fight", async ([, happen]) => {
    const table = await openCrypt();
    await table.gm.beginCombat("Brannoc", "Orc");
    await happen(table.gm);
    await table.gm.move("Brannoc", IN_EARSHOT);
    await table.gm.setDoor("gnoll door", "open");
    expect(await kinds(table)).toEqual(["combat", "contact"]);
  });

  test("begun with no foes is ruled again, with the same dice, as they join one by one in round 1", async () => {
    const table = await openCrypt();
    const { gm } = table;
    await put(gm, "Brannoc", space(2, 22));
    await table.fixDice(6, 2, 1, 1, 5);
    await gm.beginCombat("Brannoc");
    for (const id of ids("Orc 1", "Orc 2")) await gm.addToCombat(id);
    expect(await texts(gm)).toEqual([
      expect.stringMatching(/^Foes surprised for 2 segments, 15 ft apart.*Orc ×2: surprised No warning/),
    ]);
    expect(await table.unusedDice()).toEqual([5]);
    await nextRound(gm);
    await gm.addToCombat("Gnoll");
    expect((await texts(gm))[0]).toContain("Orc ×2: surprised");
  });

  test("begun with no foes gets a real check when it is begun again", async () => {
    const table = await openCrypt();
    await table.gm.beginCombat("Brannoc");
    await table.gm.run(async () => void (await game.combat.previousRound()));
    await table.gm.beginCombat("Orc");
    expect(await kinds(table)).toEqual(["combat", "combat"]);
    expect(await lastText(table.gm)).toContain("Measured from Brannoc to Orc");
  });

  test("gives no charge to a combatant on another scene", async () => {
    const table = await openCrypt(withCave(token("Odo", 3, 24)));
    await table.fixDice(6, 2);
    await table.gm.addToCombat("Odo");
    await table.gm.beginCombat("Brannoc", "Orc");
    expect(await lastText(table.gm)).toMatch(/Odo and Brannoc.*Charges Brannoc: /);
    expect(await lastText(table.gm)).not.toContain("Odo:");
  });

  test("hearers added when there is none show players nothing, and join the next", async () => {
    const table = await openCrypt();
    await table.gm.move("Brannoc", IN_EARSHOT);
    await pressOnCard(table.gm, "Add to the combat, hidden");
    expect((await table.save()).combats).toEqual([]);
    await table.gm.beginCombat("Wren", "Orc");
    const hidden = await table.gm.read(() =>
      game.combat.combatants.filter((each) => each.hidden).map(({ name }) => name),
    );
    expect(hidden).toEqual(["Gnoll", "Gnoll"]);
  });
});

describe("a first contact", () => {
  test("names the fighter in plate who comes after the thief, and puts the alert down to him", async () => {
    const { gm } = await openCrypt({}, { tokens: [...crypt().tokens, token("Gnoll 3", 20, 5)] });
    await gm.move("Wren", [space(19, 4), AT_THE_DOOR]);
    await gm.move("Brannoc", IN_EARSHOT);
    expect(await texts(gm)).toEqual([
      expect.stringMatching(/^Brannoc is heard.*Also heard: Wren\. The noise of Brannoc put 3 on alert/),
    ]);
  });

  test("names each who arrives in view, on one card", async () => {
    const { gm } = await openCrypt();
    for (const name of ["Wren", "Ilyra"]) await gm.move(name, space(2, 23));
    expect(await texts(gm)).toEqual([expect.stringMatching(/^Wren is spotted.*Also spotted: Ilyra/)]);
  });

  test("gives the first to be seen a card of its own, if other cards have come between", async () => {
    const table = await openCrypt();
    await table.gm.move("Brannoc", IN_EARSHOT);
    await call(table.gm, "listen", "Wren");
    await table.gm.move("Wren", space(21, 4));
    expect(await kinds(table)).toEqual(["contact", "listen", "contact"]);
    expect(await lastText(table.gm)).toMatch(/^Wren is spotted/);
  });

  test("made again after a reload and a reset gets a second card, as on a fresh scene", async () => {
    const { gm } = await openCrypt();
    await gm.move("Brannoc", IN_EARSHOT);
    await gm.move("Brannoc", OUT_OF_EARSHOT);
    await gm.reload();
    await call(gm, "resetAttention");
    await put(gm, "Brannoc", space(4, 5));
    await gm.move("Brannoc", IN_EARSHOT);
    const [first, ...rest] = await texts(gm);
    expect(rest).toEqual([first]);
  });

  test("still gets its card if the GM reloads just after it is stored", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    await table.gm.read(() => void Hooks.once("createSetting", () => top.host.hold(window.name)));
    await player.move("Brannoc", IN_EARSHOT);
    expect(await kinds(table)).toEqual([]);
    await table.gm.read(() => void standIn.session.hub.disconnect(standIn.session.connection));
    await table.gm.reload();
    expect(await kinds(table)).toEqual(["contact"]);
  });

  test.for([1, 2])("still gets its card if that is refused %i times", async (times) => {
    const table = await openCrypt();
    await table.gm.read((left) => void Hooks.on("preCreateChatMessage", () => left-- <= 0), times);
    await table.gm.move("Brannoc", IN_EARSHOT);
    await table.gm.moveBy("Tamsin", { x: -1 });
    expect(await kinds(table)).toEqual(["contact"]);
  });

  test("is judged with the door as it was, though it waits behind a slow write", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    await table.gm.hold();
    await table.gm.run(() => void game.modules.get("earshot").api.rollEncounter());
    await player.move("Brannoc", AT_THE_DOOR);
    await player.setDoor("gnoll door", "open");
    await table.gm.release();
    expect(await lastText(table.gm)).toMatch(/^Brannoc is heard by .*÷ 2 door/);
  });

  test("overruled twice is as it first was, alert and all", async () => {
    const { gm } = await openCrypt();
    await gm.move("Brannoc", IN_EARSHOT);
    const first = await lastText(gm);
    await pressOnCard(gm, "Overrule: unnoticed");
    expect(await attentionOf(gm, "Gnoll")).toBe("unalert");
    await pressOnCard(gm, "Overrule: unnoticed");
    expect([await lastText(gm), await attentionOf(gm, "Gnoll")]).toEqual([first, "alert"]);
    expect((await casesOf(gm, "Brannoc", "Gnoll")).foes).toBe("rushed");
  });

  test("Undo alert leaves the GM's own word, and the next step does not undo the undoing", async () => {
    const { gm } = await openCrypt();
    await gm.move("Brannoc", IN_EARSHOT);
    await call(gm, "setAttention", idFor("Gnoll 1"), "alert");
    await pressOnCard(gm, "Undo alert");
    await gm.moveBy("Brannoc", { x: 1 });
    expect([await attentionOf(gm, idFor("Gnoll 1")), await attentionOf(gm, idFor("Gnoll 2"))]).toEqual([
      "alert",
      "unalert",
    ]);
  });

  test("a passed Move Silently holds on the stairs, and can still be overruled", async () => {
    const table = await openCrypt(withCave(token("Orc", 9, 5, { _id: idFor("cave orc") })));
    const { gm } = table;
    await table.fixDice(1, 99);
    await call(gm, "setGait", "Wren", "sneak");
    await takeStairs(gm, "Wren", space(4, 5));
    await gm.move("Wren", space(7, 5));
    expect([await kinds(table), await table.unusedDice()]).toEqual([["sneak"], [99]]);
    await pressOnCard(gm, "Overrule: fail");
    await gm.move("Wren", space(8, 5));
    expect(await kinds(table)).toEqual(["sneak", "contact"]);
  });
});

describe("a Surprised mark", () => {
  const markedNames = (gm) =>
    gm.read(() =>
      game.scenes.contents.flatMap(({ tokens }) =>
        tokens.filter((each) => each.hasStatusEffect("earshot-surprised")).map(({ name }) => name),
      ),
    );

  test.for([
    ["that is not in the tracker", (gm) => call(gm, "markSurprised", "Gnoll")],
    [
      "taken out of the tracker",
      (gm) => gm.run(async () => void (await game.combat.combatants.getName("Orc").delete())),
    ],
    [
      "copied",
      (gm) =>
        gm.run(
          async () =>
            void (await game.scenes.active.createEmbeddedDocuments("Token", [standIn.token("Orc").toObject()])),
        ),
    ],
    ["teleported", (gm) => takeStairs(gm, "Orc", space(1, 1))],
    ["of the party, teleported", (gm) => takeStairs(gm, "Wren", space(1, 1))],
  ])("on a token %s holds through round 1 and then clears", async ([, happen]) => {
    const { gm } = await openCrypt(withCave());
    await gm.beginCombat("Brannoc", "Wren", "Orc");
    await call(gm, "markSurprised", ids("Wren", "Orc 1"));
    await happen(gm);
    await advanceTime(gm, 60);
    expect(await markedNames(gm)).toEqual(expect.arrayContaining(["Wren", "Orc"]));
    await nextRound(gm);
    expect([await markedNames(gm), await notices(gm)]).toEqual([[], []]);
  });

  test("clears outside a combat once the party walks 30 ft", async () => {
    const { gm } = await openCrypt();
    await call(gm, "markSurprised", "Orc");
    await gm.moveBy("Wren", { x: 5 });
    expect(await surprisedIds(gm)).toHaveLength(1);
    await gm.moveBy("Wren", { x: 1 });
    expect(await surprisedIds(gm)).toEqual([]);
  });

  test("has a button that follows the tokens", async () => {
    const table = await openCrypt();
    const { gm } = table;
    await table.fixDice(6, 1);
    await gm.beginCombat("Brannoc", "Orc");
    const button = cardButton(cardAt(gm, 0), "markSurprised", "foes");
    const after = async (happening) => (await happening, button.getAttribute("aria-pressed"));
    expect(await after(gm.click(button))).toBe("true");
    expect(await after(call(gm, "markSurprised", idFor("Orc 2"), false))).toBe("false");
    expect([await after(gm.click(button)), await surprisedIds(gm)]).toEqual(["true", ids("Orc 1", "Orc 2")]);
    expect(await after(nextRound(gm))).toBe("false");
  });
});
