import { describe, expect, test } from "vitest";
import { GENERATIONS, idFor } from "./harness";
import {
  type Api,
  AT_THE_DOOR,
  call,
  crypt,
  EVERY_KIND,
  expectNothingShown,
  hearers,
  ids,
  IN_EARSHOT,
  kinds,
  lastText,
  openCrypt,
  OUT_OF_EARSHOT,
  playEveryKind,
  room,
  space,
  storedCards,
  surprisedIds,
  token,
} from "./real-table-helpers";

// Twelve ways in which the real Foundry bites code that passes against a simple fake.

describe.each(GENERATIONS)("v%i", (generation) => {
  test("1. no whisper has rolls, a sound or an inline roll", async () => {
    const table = await openCrypt({ generation, diceSoNice: true });
    await playEveryKind(table.gm);
    const { messages } = await table.save();
    const silent = { rolls: [], sound: null, content: expect.not.stringMatching(/inline-roll|\[\[/) };
    expect(messages).toMatchObject(EVERY_KIND.map(() => silent));
  });

  test("2. a GM writes what a player asks for, and whispers it to every GM", async () => {
    const table = await openCrypt({ generation });
    const player = await table.join("player1");
    await playEveryKind(table.gm, player);
    const secret = { author: idFor("gm"), whisper: ids("gm", "gm2", "assistant") };
    expect((await table.save()).messages).toMatchObject(EVERY_KIND.map(() => secret));
    await expectNothingShown(player);
  });

  test("3. the check waits for the update, not for combatStart on the client that began it", async () => {
    const table = await openCrypt({ generation });
    const gm2 = await table.join("gm2");
    await gm2.addToCombat("Brannoc", "Orc");
    await gm2.hold();
    await gm2.run(() => void game.combat!.startCombat());
    expect(await kinds(table)).toEqual([]);
    await gm2.release();
    expect(await kinds(table)).toEqual(["combat"]);
  });

  test("4. hooks run everywhere, yet two GMs and two tabs give one card, and no GM gives none", async () => {
    const table = await openCrypt({ generation, gm: false, latencyMs: 5 });
    const player = await table.join("player1");
    await player.move("Brannoc", IN_EARSHOT);
    expect(await kinds(table)).toEqual([]);
    for (const seat of ["gm2", "gm", "gm"] as const) await table.join(seat);
    await player.move("Brannoc", AT_THE_DOOR);
    expect(await kinds(table)).toEqual(["contact"]);
  });

  test("5. a combat's scene, a combatant's token and a token's actor can be null", async () => {
    const tokens = [
      token("Brannoc", 4, 5),
      token("Orc 1", 4, 25, { actorId: idFor("deleted") }),
      token("Gnoll", 4, 30),
    ];
    const table = await openCrypt({ generation }, { tokens, walls: [] });
    await table.gm.addToCombat("Brannoc", "Orc", "Gnoll");
    const nulls = await table.gm.run(async () => {
      const combat = game.combat!;
      await combat.createEmbeddedDocuments("Combatant", [{ name: "Falling rocks" }]);
      await combat.startCombat();
      return [combat.scene, combat.combatants.getName("Falling rocks")!.token, standIn.token("Orc").actor];
    });
    expect(nulls).toEqual([null, null, null]);
    expect(await storedCards(table)).toMatchObject([{ occasion: "combat", sceneId: idFor("Crypt") }]);
    expect(await lastText(table.gm)).toContain("Measured from Brannoc");
  });

  test("6. a token is heard from the centre of where it is going, while its picture lags", async () => {
    const table = await openCrypt({ generation });
    const { shownX, heard } = await table.gm.run(async (to) => {
      await standIn.move("Wren", [to]);
      const { api } = game.modules.get("earshot") as unknown as { api: Api };
      return { heard: api.whoHears!({ from: "Wren", noise: "talk" }), shownX: standIn.token("Wren").x };
    }, AT_THE_DOOR);
    expect(shownX).toBeLessThan(AT_THE_DOOR.x);
    expect(heard).toMatchObject({ groups: [{ distanceFeet: 10, doors: 1 }] });
    // This space's top-left corner lies on the room's east wall, and its centre is outside.
    await table.gm.move("Wren", space(25, 5), { method: "config" });
    expect(await hearers(table.gm, "Wren", "battle")).toMatchObject([{ distanceFeet: 15, rangeFeet: 45 }]);
  });

  test("7. a drag in several parts gives one card, and teleports, undo and paste give none", async () => {
    const shapes = [{ type: "rectangle", ...space(18, 0), width: 100, height: 1000 }];
    const table = await openCrypt({ generation }, { regions: [{ shapes, behaviors: [{ type: "executeScript" }] }] });
    const home = space(4, 5);
    for (const method of ["undo", "paste", "config"] as const) {
      await table.gm.move("Brannoc", [AT_THE_DOOR, home], { method });
    }
    await table.gm.move("Brannoc", [
      { ...OUT_OF_EARSHOT, action: "walk" },
      { ...space(30, 5), action: "blink" },
      { ...space(31, 5), action: "walk" },
      { ...home, action: "displace" },
    ]);
    expect(await kinds(table)).toEqual([]);
    // Only the middle of this path is in earshot, and the region cuts it into five moves.
    await table.gm.move("Brannoc", [{ ...AT_THE_DOOR, action: "walk" }, home]);
    expect(await kinds(table)).toEqual(["contact"]);
  });

  test("8. a scene is judged by its own walls while the GM views another", async () => {
    const elsewhere = { name: "Elsewhere", active: true, grid: { size: 50, distance: 10 } };
    const table = await openCrypt({ generation, canvas: true, scenes: [elsewhere, crypt()] });
    expect(await table.gm.read(() => game.scenes.viewed!.name)).toBe("Elsewhere");
    await table.gm.move("Brannoc", IN_EARSHOT);
    expect(await lastText(table.gm)).toContain("90 ft metal armour ÷ 2 unalert ÷ 2 door = 22.5 ft; 20 ft away");
    await table.gm.beginCombat("Brannoc", "Gnoll");
    expect(await lastText(table.gm)).toContain("20 ft apart");
  });

  test("9. open doors keep their sound value, locked doors are shut, and no levels means all", async () => {
    const upstairs = { levels: [idFor("upper")], flags: generation < 14 ? { "wall-height": { bottom: 20 } } : {} };
    const levels = [{ _id: idFor("ground") }, { _id: idFor("upper"), elevation: { bottom: 20, top: 40 } }];
    const walls = [...room("gnoll", 20, 3), ...room("loft", 13, 3).map((wall) => ({ ...wall, ...upstairs }))];
    const tokens = [token("Wren", 15, 5), token("Gnoll 1", 21, 5)];
    const table = await openCrypt({ generation }, { tokens, walls, levels });
    const range = async (): Promise<number> => (await hearers(table.gm, "Wren", "battle"))[0]!.rangeFeet;
    expect(await range()).toBe(45);
    await table.gm.setDoor("loft door", "open");
    expect(await range()).toBe(45);
    await table.gm.setDoor("gnoll door", "open");
    expect(await table.gm.read(() => standIn.wall("gnoll door").sound)).toBe(20);
    expect(await range()).toBe(90);
    await table.gm.setDoor("gnoll door", "locked");
    expect(await range()).toBe(45);
  });

  test.each([false, true])("10. each tracker has the button once (replaced: %s)", async (replacedTracker) => {
    const table = await openCrypt({ generation, replacedTracker });
    const { gm } = table;
    await gm.click(gm.locator("#combat .fa-up-right-from-square"));
    await gm.addToCombat("Brannoc", "Orc");
    await gm.run(() => {
      for (const part of ["tracker", "footer", "header", "tracker"]) void ui.combat.render({ parts: [part] });
    });
    for (const tracker of ["#combat", "#combat-popout"]) {
      const button = gm.button("Roll Encounter", gm.locator(tracker));
      expect(await button.count()).toBe(1);
      await gm.click(button);
    }
    expect(await kinds(table)).toEqual(["encounter", "encounter"]);
  });

  test.each(["ose", "dnd5e", "pf2e"])("11. statuses, roll modes and deletions work in %s", async (system) => {
    const table = await openCrypt({ generation, system });
    await call(table.gm, "markSurprised", ["Brannoc", "Orc"]);
    expect(await surprisedIds(table.gm)).toEqual(ids("Brannoc", "Orc 1"));
    await call(table.gm, "markSurprised", ["Brannoc", "Orc"], false);
    expect(await surprisedIds(table.gm)).toEqual([]);

    await call(table.gm, "setOverwhelming", true);
    expect(await hearers(table.gm, "Brannoc", 200)).toEqual([]);
    await table.gm.run(async () => void (await game.scenes.active!.unsetFlag("earshot", "overwhelming")));
    expect(await hearers(table.gm, "Brannoc", 210)).toMatchObject([{ rangeFeet: 105 }]);

    await call(table.gm, "rollEncounter");
    expect((await table.save()).messages).toMatchObject([{ whisper: ids("gm", "gm2", "assistant") }]);
    expect(table.warnings).toEqual([]);
  });

  test("12. manual dice and stalled animation hold nothing up, and overlapping hooks lose no flag", async () => {
    const table = await openCrypt({ generation, manualDice: true, diceSoNice: "stalled", latencyMs: 5 });
    await table.gm.addToCombat("Ilyra", "Orc");
    await table.gm.run(async (to) => {
      const { api } = game.modules.get("earshot") as unknown as { api: Api };
      await Promise.all([
        game.combat!.startCombat(),
        api.setGait!("Wren", "sneak"),
        api.setGait!("Tamsin", "hide"),
        standIn.move("Brannoc", [to]),
        api.setAttention!("Orc", "alert"),
      ]);
    }, IN_EARSHOT);
    const cards = await storedCards(table);
    expect(cards.filter(({ kind }) => kind === "sneak").flatMap(({ sneaks }) => sneaks)).toHaveLength(2);
    expect((await kinds(table)).filter((kind) => kind !== "sneak").sort()).toEqual(["combat", "contact"]);
    // Had a note been lost, the next steps would roll or report again.
    await table.gm.reload();
    await table.gm.moveBy(["Brannoc", "Wren", "Tamsin"], { x: 1 });
    expect(await storedCards(table)).toHaveLength(cards.length);
  });
});
