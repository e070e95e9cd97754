import { describe, expect, test } from "vitest";
import { GENERATIONS, idFor } from "./harness";
import {
  AT_THE_DOOR,
  call,
  cardButton,
  expectNothingShown,
  ids,
  kinds,
  lastText,
  notices,
  openCrypt,
  playEveryKind,
  surprisedIds,
  updateToken,
} from "./real-table-helpers";

describe("the API", () => {
  test("refuses a player everything that is the GM's, and writes nothing", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    const calls: [string, ...unknown[]][] = [
      ["rollEncounter"],
      ["checkSurprise"],
      ["makeNoise", { from: "Brannoc" }],
      ["whoHears", { from: "Brannoc", noise: "battle" }],
      ["setAttention", "Brannoc", "forewarned"],
      ["resetAttention"],
      ["setOverwhelming", true],
      ["markSurprised", "Brannoc", false],
    ];
    for (const args of calls) await expect(call(player, ...args), args[0]).rejects.toThrow("Only a GM");
    for (const other of ["Wren", "Gnoll"]) {
      await expect(call(player, "listen", other)).rejects.toThrow("your own tokens");
      await expect(call(player, "setGait", ["Brannoc", other], "sneak")).rejects.toThrow("your own tokens");
    }
    expect(await player.writes()).toEqual([]);
    expect(await kinds(table)).toEqual([]);
  });

  test("gives a player the same answers, hooks and screen whether their rolls pass or fail", async () => {
    const experience = async (face: number): Promise<{ player: unknown; gm: string }> => {
      const table = await openCrypt({ diceSoNice: true });
      const player = await table.join("player2", { canvas: true });
      const hooks = await player.frame.evaluateHandle(() => {
        const fired: string[] = [];
        for (const kind of ["encounter", "contact", "noise", "listen", "sneak"]) {
          Hooks.on(`earshot.${kind}`, () => fired.push(kind));
        }
        return fired;
      });
      await table.fixDice(face, face, face);
      const answers = [await call(player, "setGait", "Wren", "hide")];
      await player.move("Wren", AT_THE_DOOR);
      answers.push(await call(player, "listen", "Wren"));
      const hud = await (await player.openHud("Wren")).locator(".earshot").innerHTML();
      await expectNothingShown(player);
      expect(await hooks.jsonValue()).toEqual([]);
      expect(hud).not.toMatch(/data-earshot-action="(attention|noise)"/);
      return { player: [answers, hud, await player.tells(), await player.writes()], gm: await lastText(table.gm) };
    };
    const [passed, failed] = [await experience(1), await experience(100)];
    expect([passed.gm, failed.gm]).toEqual([expect.stringContaining("passed"), expect.stringContaining("failed")]);
    expect(passed.player).toEqual(failed.player);
  });
});

describe("the interface", () => {
  test("shows a player none of the GM's buttons, fields or keys", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    await table.gm.beginCombat("Brannoc", "Orc");
    await player.openSheet("token", "Brannoc");
    await player.openSheet("prototype", "Brannoc");
    await player.press("Shift+KeyN");
    expect(await player.locator('.earshot, [data-tool^="earshot"]').count()).toBe(0);
    expect(await kinds(table)).toEqual(["combat"]);
  });

  test("a card that the GM has revealed has no button that works for a player", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    await playEveryKind(table.gm);
    await table.gm.run(async () => void (await Promise.all(game.messages.map((each) => each.update({ whisper: [] })))));
    const before = await table.save();
    const pressed = await player.run(() => {
      const buttons = [...document.querySelectorAll<HTMLElement>(".earshot-card button")];
      for (const button of buttons) button.click();
      return buttons.length;
    });
    expect(pressed).toBeGreaterThan(30);
    expect(new Set(await notices(player))).toEqual(new Set(["warning: Only a GM can do that."]));
    expect(await table.save()).toEqual(before);
  });

  test("a player's copy of a card has buttons that do nothing for the GM", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    await table.fixDice(6, 1);
    await call(table.gm, "checkSurprise", { tokens: ids("Brannoc", "Orc 1", "Orc 2") });
    const [{ content, flags }] = (await table.save()).messages as [Record<string, unknown>];
    await table.gm.run(async () => void (await game.messages.contents[0]!.delete()));
    await player.run(async (data) => void (await ChatMessage.create(data)), { content, flags });
    await table.gm.click(cardButton(table.gm.lastCard, "markSurprised", "foes"));
    expect(await notices(table.gm)).toEqual([expect.stringContaining("not written by a GM")]);
    expect(await surprisedIds(table.gm)).toEqual([]);
  });
});

describe.each(GENERATIONS)("flags on a player's own token, in v%i,", (generation) => {
  test("cannot add, change or remove the GM's overrides", async () => {
    const table = await openCrypt({ generation });
    const player = await table.join("player2");
    await updateToken(table.gm, "Wren", { "flags.earshot.overrides": { moveSilently: 5 } });
    const overrides = { moveSilently: 100, side: "none" };
    await updateToken(player, "Wren", { flags: { earshot: { overrides }, world: { note: "kept" } } });
    await updateToken(player, "Wren", { "flags.earshot": null });
    await player.run(async (values) => {
      const wren = standIn.token("Wren");
      await wren.unsetFlag("earshot", "overrides");
      await wren.update(game.release.generation < 14 ? { "flags.-=earshot": null } : { "flags.earshot": _del });
      await wren.actor!.update({ "prototypeToken.flags.earshot.actorOverrides": values });
    }, overrides);
    const flags = await table.gm.read(() => [
      standIn.token("Wren").flags,
      standIn.token("Wren").actor!.prototypeToken.flags.earshot,
    ]);
    expect(flags).toEqual([
      { world: expect.objectContaining({ note: "kept" }), earshot: { overrides: { moveSilently: 5 } } },
      undefined,
    ]);
  });

  test("cannot supply a roll, and junk in them gives no fault", async () => {
    const table = await openCrypt({ generation });
    const player = await table.join("player2");
    await table.fixDice(100);
    const sneak = { stint: "sneak mine", moveSilently: { chance: 100, roll: 1 } };
    const ledger = { notes: { [idFor("Wren")]: { sneak } } };
    await updateToken(player, "Wren", { "flags.earshot": { gait: "sneak", gaitId: "mine", sneak, ledger } });
    expect(await lastText(table.gm)).toContain("Rolled 100 against 30%: failed");
    for (const junk of [7, "<b>", [], { toString: 1 }]) {
      await updateToken(player, "Wren", { "flags.earshot": { gait: junk, gaitId: junk, listen: junk, version: junk } });
      await player.moveBy("Wren", { y: 1 });
    }
    await updateToken(player, "Wren", { "flags.earshot.gait": "sneak" });
    await table.gm.beginCombat("Brannoc", "Orc");
    expect(await kinds(table)).toEqual(["sneak", "sneak", "combat"]);
    expect(await notices(table.gm)).toEqual([]);
    await expectNothingShown(player);
  });
});
