import { describe, expect, test } from "vitest";
import { type Client, idFor } from "./harness";
import {
  AT_THE_DOOR,
  call,
  cardButton,
  deleteTokens,
  ids,
  IN_EARSHOT,
  kinds,
  lastText,
  nextRound,
  notices,
  openCrypt,
  playEveryKind,
  storedCards,
  surprisedIds,
} from "./real-table-helpers";

const DELETIONS = {
  token: (gm: Client) => deleteTokens(gm, "Orc", "Gnoll", "Ghoul"),
  wall: (gm: Client) => gm.run(async () => void (await standIn.wall("gnoll door").delete())),
  scene: (gm: Client) => gm.run(async () => void (await game.scenes.active!.delete())),
  combat: (gm: Client) => gm.run(async () => void (await game.combat!.delete())),
};

async function faultNotices(gm: Client): Promise<string[]> {
  return (await notices(gm)).filter((text) => text.includes("could not finish"));
}

describe("reaching round 1", () => {
  test("rewinding to it, or to before it, rolls nothing again", async () => {
    const table = await openCrypt();
    await table.gm.beginCombat("Brannoc", "Orc");
    await table.gm.run(async () => void (await game.messages.contents[0]!.delete()));
    for (const step of ["nextRound", "previousRound", "previousRound", "startCombat"] as const) {
      await table.gm.run(async (name) => void (await game.combat![name]()), step);
    }
    expect(await table.gm.read(() => game.combat!.round)).toBe(1);
    expect(await kinds(table)).toEqual([]);
  });

  test("a combat that skipped it is checked when it is rewound to", async () => {
    const table = await openCrypt({ settings: { "earshot.reportFights": false } });
    await table.gm.addToCombat("Brannoc", "Orc");
    await table.gm.run(async () => void (await game.combat!.update({ round: 2 })));
    expect(await kinds(table)).toEqual([]);
    await table.gm.run(async () => void (await game.combat!.previousRound()));
    expect(await kinds(table)).toEqual(["combat"]);
  });

  test("passing straight through it still gives the check", async () => {
    const table = await openCrypt({ latencyMs: 8 });
    await table.gm.addToCombat("Brannoc", "Orc");
    await table.gm.run(() => [1, 2, 1, 2].forEach((round) => void game.combat!.update({ round })));
    expect(await kinds(table)).toEqual(["combat"]);
  });

  test("a macro may create a combat that is in it already", async () => {
    const table = await openCrypt();
    const combatants = ids("Brannoc", "Orc 1").map((tokenId) => ({ tokenId, sceneId: idFor("Crypt") }));
    await table.gm.run(async (data) => void (await Combat.create(data)), { round: 1, combatants });
    expect(await kinds(table)).toEqual(["combat"]);
    expect(await lastText(table.gm)).toContain("100 ft apart");
  });
});

describe("odd combats", () => {
  test("two at once each get their own card, and clear their own marks", async () => {
    const table = await openCrypt({ latencyMs: 8 });
    const sides = [ids("Brannoc", "Orc 1"), ids("Wren", "Gnoll 1")];
    const combatIds = await table.gm.run(async (pairs) => {
      const sceneId = game.scenes.active!.id;
      const data = pairs.map((pair) => ({ combatants: pair.map((tokenId) => ({ tokenId, sceneId })) }));
      const combats = await Combat.createDocuments(data);
      await Promise.all(combats.map((combat) => combat.startCombat()));
      return combats.map(({ id }) => id);
    }, sides);
    expect((await storedCards(table)).map(({ combatId }) => combatId)).toEqual(combatIds);
    expect((await table.gm.cards()).map(({ text }) => /Measured from \w+ to \w+/.exec(text)?.[0])).toEqual([
      "Measured from Brannoc to Orc",
      "Measured from Wren to Gnoll",
    ]);
    await call(table.gm, "markSurprised", ids("Orc 1", "Gnoll 1"));
    await table.gm.run(async (id) => void (await game.combats.get(id)!.nextRound()), combatIds[0]!);
    expect(await surprisedIds(table.gm)).toEqual(ids("Gnoll 1"));
  });

  test.each([
    ["an empty combat", []],
    ["the party alone", ["Brannoc"]],
    ["foes alone", ["Orc"]],
  ])("%s gets one card, and runs to its end", async (_name, tokens) => {
    const table = await openCrypt();
    await table.gm.beginCombat(...tokens);
    await nextRound(table.gm);
    expect(await kinds(table)).toEqual(["combat"]);
    expect(await lastText(table.gm)).toMatch(/\d+ ft apart/);
    expect(await lastText(table.gm)).not.toMatch(/undefined|NaN|null|Infinity/);
    await DELETIONS.combat(table.gm);
    expect(await notices(table.gm)).toEqual([]);
  });

  test("combatants with no token, no actor or neither are rolled for, even with no scene", async () => {
    const table = await openCrypt({ scenes: [] });
    const combatants = [
      { actorId: idFor("Tamsin") },
      { name: "Wandering thing" },
      { actorId: idFor("gone"), tokenId: idFor("gone"), sceneId: idFor("gone") },
    ];
    await table.fixDice(2, 3, 1, 1);
    await table.gm.run(async (data) => void (await (await Combat.create(data))!.startCombat()), { combatants });
    // A ranger is surprised only on a 1, and surprises on 1-3.
    expect(await lastText(table.gm)).toContain("Foes surprised for 3 segments, 10 ft apart");
    expect(await notices(table.gm)).toEqual([]);
  });
});

describe("deletions", () => {
  test.each(["token", "wall", "scene", "combat"] as const)("a %s deleted while checks run", async (kind) => {
    const table = await openCrypt();
    const gm2 = await table.join("gm2");
    await table.gm.hold();
    // The rulings' writes are on their way when the deletion lands.
    await gm2.move("Brannoc", IN_EARSHOT);
    await gm2.beginCombat("Wren", "Orc");
    await DELETIONS[kind](gm2);
    await table.gm.release();
    expect(await kinds(table)).toEqual(["contact", "combat"]);
    expect(await faultNotices(table.gm)).toEqual([]);
  });

  test.each(["token", "scene", "combat"] as const)("a %s deleted while a combat's writes travel", async (kind) => {
    const table = await openCrypt();
    const gm2 = await table.join("gm2");
    await call(gm2, "markSurprised", "Orc");
    await table.gm.read(() => void Hooks.once("createChatMessage", () => top!.host.hold(window.name)));
    await gm2.beginCombat("Brannoc", "Orc");
    await nextRound(gm2);
    await DELETIONS[kind](gm2);
    await table.gm.release();
    await call(table.gm, "rollEncounter");
    expect(await kinds(table)).toEqual(["combat", "encounter"]);
    expect(await faultNotices(table.gm)).toEqual([]);
  });

  test.each([
    ["token", "Those tokens are no longer on the scene."],
    ["wall", "View “Crypt” first."],
    ["scene", "That card's scene has been deleted."],
    ["combat", "View “Crypt” first."],
  ] as const)("after a %s is deleted, every button works or says why not", async (kind, reason) => {
    const table = await openCrypt();
    await playEveryKind(table.gm);
    await DELETIONS[kind](table.gm);
    const pressed = await table.gm.read(async () => {
      const selectors = [...document.querySelectorAll<HTMLElement>(".chat-message button[data-earshot-action]")].map(
        (button) => {
          const own = [...button.attributes].filter(({ name }) => /^data-(earshot-action|index|value)$/.test(name));
          const { messageId } = button.closest<HTMLElement>(".chat-message")!.dataset;
          return `[data-message-id="${messageId}"] ${own.map(({ name, value }) => `[${name}="${value}"]`).join("")}`;
        },
      );
      for (const selector of selectors) {
        document.querySelector<HTMLElement>(selector)?.click();
        await top!.host.settle();
      }
      return selectors.length;
    });
    expect(pressed).toBeGreaterThan(30);
    expect(await notices(table.gm)).toContain(`warning: ${reason}`);
    expect(await faultNotices(table.gm)).toEqual([]);
  });

  test.each(["token", "scene"])("a character does not stay marked once its %s is deleted", async (kind) => {
    const table = await openCrypt();
    const statuses = (): Promise<number> => table.gm.read(() => game.actors.getName("Brannoc")!.statuses.size);
    await call(table.gm, "markSurprised", "Brannoc");
    expect(await statuses()).toBe(1);
    await (kind === "token" ? deleteTokens(table.gm, "Brannoc") : DELETIONS.scene(table.gm));
    expect(await statuses()).toBe(0);
  });
});

describe.each([0, 40])("a double click, with %i ms of latency,", (latencyMs) => {
  test("counts once on the tracker and on cards", async () => {
    const table = await openCrypt({ latencyMs });
    const { gm } = table;
    const doubleClick = async (button: ReturnType<Client["button"]>): Promise<void> => {
      await button.dblclick({ delay: 20 });
      await table.settle();
    };
    await doubleClick(gm.button("Roll Encounter", gm.locator("#combat")));
    await gm.move("Brannoc", AT_THE_DOOR);
    await doubleClick(cardButton(gm.lastCard, "checkSurprise"));
    await gm.addToCombat("Wren", "Orc");
    await table.fixDice(6, 1);
    await doubleClick(gm.button("Begin Combat"));
    expect(await kinds(table)).toEqual(["encounter", "contact", "check", "combat"]);

    await doubleClick(cardButton(gm.lastCard, "markSurprised", "foes"));
    expect(await surprisedIds(gm)).toEqual(ids("Orc 1", "Orc 2"));
    await table.fixDice(6, 2, 1, 1, 5);
    await doubleClick(cardButton(gm.lastCard, "reroll"));
    expect(await table.unusedDice()).toEqual([5]);
    await gm.click(gm.lastCard.locator("summary"));
    await doubleClick(cardButton(gm.lastCard, "joinCombat"));
    expect(await gm.read(() => game.combat!.combatants.size)).toBe(5);
    await doubleClick(cardButton(gm.lastCard, "share"));
    expect(await gm.cards()).toHaveLength(5);
  });
});
