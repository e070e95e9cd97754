import { describe, expect, test } from "vitest";
import { GENERATIONS, idFor } from "./harness";
import {
  call,
  cardButton,
  crypt,
  EVERY_KIND,
  expectNothingShown,
  hearers,
  ids,
  IN_EARSHOT,
  kinds,
  lastText,
  nextRound,
  notices,
  openCrypt,
  OUT_OF_EARSHOT,
  playEveryKind,
  room,
  space,
  surprisedIds,
  token,
} from "./real-table-helpers";

// Each test is a way in which another Foundry package has publicly failed its users.

describe.each(GENERATIONS)("v%i", (generation) => {
  test("two GMs, either one acting, get one card", async () => {
    const table = await openCrypt({ generation, latencyMs: 5 });
    const gm2 = await table.join("gm2");
    await gm2.beginCombat("Wren", "Orc");
    await table.gm.move("Brannoc", IN_EARSHOT);
    await call(gm2, "rollEncounter");
    await call(table.gm, "rollEncounter");
    expect(await kinds(table)).toEqual(["combat", "contact", "encounter", "encounter"]);
    expect(await gm2.cards()).toEqual(await table.gm.cards());
  });

  test("players' clients write nothing unasked", async () => {
    const table = await openCrypt({ generation });
    const player = await table.join("player1");
    await playEveryKind(table.gm);
    await nextRound(table.gm);
    expect(await player.writes()).toEqual([]);
    await player.moveBy("Brannoc", { x: -1 });
    expect(await player.writes()).toEqual(["update Token"]);
  });

  test("the check runs however round 1 is reached", async () => {
    const table = await openCrypt({ generation });
    const ways = ["startCombat", "nextRound", "nextTurn", "macro"] as const;
    for (const way of ways) {
      await table.gm.addToCombat("Brannoc", "Orc");
      await table.gm.run(async (name) => {
        await (name === "macro" ? game.combat!.update({ round: 1 }) : game.combat![name]());
      }, way);
      await table.gm.run(async () => void (await game.combat!.endCombat()));
    }
    expect(await kinds(table)).toEqual(ways.map(() => "combat"));
  });

  test("the player's view names no hidden monster", async () => {
    const tokens = [token("Brannoc", 4, 5), token("Gnoll 1", 21, 5, { hidden: true })];
    const table = await openCrypt({ generation }, { tokens });
    const player = await table.join("player1");
    await player.move("Brannoc", IN_EARSHOT);
    await table.gm.beginCombat("Brannoc", "Gnoll");
    expect(await lastText(table.gm)).toContain("Gnoll");
    await expectNothingShown(player);
    await table.gm.click(cardButton(table.gm.lastCard, "share"));
    expect(await lastText(player)).toContain("20 ft apart");
    expect(await player.locator("body").innerHTML()).not.toContain("Gnoll");
  });

  test("players get no stub, sound or dice", async () => {
    const table = await openCrypt({ generation, diceSoNice: true });
    const player = await table.join("player1");
    await playEveryKind(table.gm, player);
    expect(await kinds(table)).toEqual(EVERY_KIND);
    expect(await table.gm.tells()).toContainEqual(expect.objectContaining({ kind: "dice" }));
    await expectNothingShown(player);
  });

  test("walls are never made or reshaped, and removal leaves the world intact", async () => {
    const table = await openCrypt({ generation });
    const before = await table.save();
    await playEveryKind(table.gm);
    await table.gm.move("Brannoc", space(4, 5), { autoRotate: false });
    await table.gm.run(async () => void (await standIn.token("Brannoc").update({ rotation: 0 })));
    await table.gm.run(async () => void (await game.combat!.endCombat()));
    const after = await table.save();
    const withoutOurs = (data: unknown): unknown =>
      JSON.parse(JSON.stringify(data, (key, value: unknown) => (key === "earshot" ? undefined : value)));
    expect(after.scenes[0]!.walls).toEqual(before.scenes[0]!.walls);
    expect(
      withoutOurs({
        ...after,
        messages: [],
        settings: after.settings.filter(({ key }) => key !== "earshot.knowledge"),
      }),
    ).toEqual(withoutOurs(before));
  });

  test("a group move takes one pass and gives one card", async () => {
    const table = await openCrypt({ generation, latencyMs: 5 });
    const before = (await table.gm.writes()).length;
    await table.gm.moveBy(["Brannoc", "Wren", "Ilyra", "Tamsin"], { x: 15 });
    expect((await table.gm.writes()).slice(before)).toEqual([
      "update Token",
      "create Setting",
      "create ChatMessage",
      "update Setting",
    ]);
    for (const x of [-1, 1]) await table.gm.moveBy(["Brannoc", "Wren"], { x }, { method: "keyboard" });
    expect(await kinds(table)).toEqual(["contact"]);
  });

  test("an error of ours never blocks a move or a combat", async () => {
    const table = await openCrypt({ generation });
    await table.gm.read(() => {
      const broken = (): never => {
        throw new Error("Changed by an upgrade");
      };
      Object.assign(standIn.token("Brannoc"), { getCompleteMovementPath: broken });
      Object.assign(foundry.dice.Roll.prototype, { evaluate: broken });
    });
    await table.gm.move("Brannoc", OUT_OF_EARSHOT);
    await table.gm.move("Brannoc", IN_EARSHOT);
    await table.gm.beginCombat("Brannoc", "Orc");
    await nextRound(table.gm);
    const state = await table.gm.read(() => [standIn.token("Brannoc").x, game.combat!.round]);
    expect(state).toEqual([IN_EARSHOT.x, 2]);
    expect(await notices(table.gm)).toEqual([expect.stringContaining("Changed by an upgrade")]);
    expect(table.takeErrors()).toEqual(Array(3).fill(expect.stringContaining("Earshot | Error: Changed")));
  });

  test("one of six unlinked orcs can sleep", async () => {
    const orcs = [1, 2, 3, 4, 5, 6].map((number) => token(`Orc ${number}`, 12, number));
    const table = await openCrypt({ generation }, { tokens: [token("Brannoc", 4, 5), ...orcs] });
    await call(table.gm, "setAttention", ids("Orc 1", "Orc 2", "Orc 3", "Orc 4", "Orc 5", "Orc 6"), "alert");
    const whoHearsTalk = async (): Promise<string[]> =>
      (await hearers(table.gm, "Brannoc", "talk")).flatMap(({ tokenIds }) => tokenIds).sort();
    expect(await whoHearsTalk()).toHaveLength(6);
    await table.gm.run(
      async (id) => void (await standIn.token(id).actor!.toggleStatusEffect("sleep", { active: true })),
      idFor("Orc 3"),
    );
    // At 40 ft, talk reaches the alert (60 ft) but not a sleeper (30 ft).
    expect(await whoHearsTalk()).toEqual(ids("Orc 1", "Orc 2", "Orc 4", "Orc 5", "Orc 6"));
  });

  test("a 1.5 m grid gives the same rulings, shown in metres", async () => {
    const table = await openCrypt({ generation }, { grid: { distance: 1.5, units: "m" } });
    await table.gm.move("Brannoc", OUT_OF_EARSHOT);
    expect(await kinds(table)).toEqual([]);
    await table.gm.move("Brannoc", IN_EARSHOT);
    expect(await lastText(table.gm)).toContain("27 m metal armour ÷ 2 unalert ÷ 2 door = 6.75 m; 6 m away");
    await table.gm.beginCombat("Brannoc", "Gnoll");
    expect(await lastText(table.gm)).toContain("6 m apart");
    for (const { text } of await table.gm.cards()) expect(text).not.toMatch(/\bft\b/);
  });

  test("square, hex and gridless distances match the ruler", async () => {
    const tokens = [token("Brannoc", 4, 5), token("Orc 1", 12, 11)];
    const table = await openCrypt({ generation }, { tokens, walls: [] });
    const measured = [];
    const squareRules = [0, 1, 2, 3, 4].map((diagonals) => ({ type: 1, diagonals }));
    for (const grid of [...squareRules, ...[0, 2, 3, 4, 5].map((type) => ({ type, diagonals: 0 }))]) {
      const ruler = await table.gm.run(async ({ type, diagonals }) => {
        await game.scenes.active!.update({ grid: { type } });
        await game.settings.set("core", "gridDiagonals", diagonals);
        const ends = standIn.tokens(["Brannoc", "Orc"]).map((each) => each.getCenterPoint());
        return game.scenes.active!.grid.measurePath(ends).distance;
      }, grid);
      const [orc] = await hearers(table.gm, "Brannoc", "battle");
      expect(orc!.distanceFeet, JSON.stringify(grid)).toBeCloseTo(ruler);
      measured.push(Math.round(ruler));
    }
    // Eight spaces by six, under each rule for diagonals and then with no grid.
    expect(measured.slice(0, 6)).toEqual([40, 52, 55, 70, 55, 50]);
  });

  test("a 3x3 listener hears from its nearest space", async () => {
    const giant = token("Orc 1", 10, 4, { width: 3, height: 3 });
    const tokens = [giant, token("Brannoc", 17, 5), token("Wren", 4, 5)];
    const table = await openCrypt({ generation }, { tokens, walls: [] });
    // An unalert listener hears talk nearer than 30 ft. Its corner is 35 ft from Brannoc, and its centre 30 ft.
    expect(await hearers(table.gm, "Brannoc", "talk")).toMatchObject([{ distanceFeet: 25 }]);
    expect(await hearers(table.gm, "Wren", "talk")).toEqual([]);
  });

  test("all four dispositions take a side", async () => {
    const orcs = [-2, -1, 0, 1].map((disposition, index) => token(`Orc ${index}`, 30, index * 8, { disposition }));
    const table = await openCrypt({ generation }, { tokens: [token("Brannoc", 4, 5, { disposition: -2 }), ...orcs] });
    await table.fixDice(1, 1);
    await table.gm.beginCombat("Brannoc", "Orc");
    await table.gm.click(cardButton(table.gm.lastCard, "markSurprised", "party"));
    expect(await surprisedIds(table.gm)).toEqual(ids("Brannoc", "Orc 3"));
    await table.gm.click(cardButton(table.gm.lastCard, "markSurprised", "foes"));
    // The neutral one is at peace.
    expect(await surprisedIds(table.gm)).toEqual(ids("Brannoc", "Orc 0", "Orc 1", "Orc 3"));
  });

  test("the clumsiest member counts, and the card names them", async () => {
    const table = await openCrypt({ generation });
    const foesRollThree = async (...tokens: string[]): Promise<unknown> => {
      await table.fixDice(6, 3);
      return (await call(table.gm, "rollEncounter", { tokens })).foesSurprised;
    };
    // A thief in soft shoes is Stealthy, which takes the foes' 3 down to a 2.
    expect(await foesRollThree("Wren")).toBe(true);
    expect(await foesRollThree("Wren", "Brannoc")).toBe(false);
    expect(await lastText(table.gm)).toContain("only as stealthy as Brannoc");
  });

  test("secret and locked doors halve", async () => {
    const table = await openCrypt({ generation });
    await table.gm.move("Wren", space(15, 5));
    const through = async (door: number, ds: number): Promise<unknown> => {
      await table.gm.run(async (data) => void (await standIn.wall("gnoll door").update(data)), { door, ds });
      const { doors, rangeFeet } = (await hearers(table.gm, "Wren", "battle")).find(({ tokenIds }) =>
        tokenIds.includes(idFor("Gnoll 1")),
      )!;
      return [doors, rangeFeet];
    };
    expect(await through(2, 0)).toEqual([1, 45]);
    expect(await through(2, 1)).toEqual([0, 90]);
    expect(await through(2, 2)).toEqual([1, 45]);
    expect(await through(1, 2)).toEqual([1, 45]);
  });

  test("it works unconfigured", async () => {
    const actors = [{ _id: idFor("Hero"), name: "Hero", type: "character" }];
    const tokens = [
      { name: "Hero", actorId: idFor("Hero"), disposition: 1, ...space(4, 5) },
      { name: "Thing", actorId: idFor("Thing"), ...space(20, 5) },
    ];
    const table = await openCrypt({
      generation,
      system: "a-system-nobody-knows",
      world: {},
      actors: [...actors, { _id: idFor("Thing"), name: "Thing", type: "npc" }],
      scenes: [crypt({ tokens, walls: room("gnoll", 20, 3) })],
    });
    await table.gm.click(table.gm.button("Roll Encounter", table.gm.locator("#combat")));
    await table.gm.move("Hero", space(19, 5));
    await table.gm.beginCombat("Hero", "Thing");
    expect(await kinds(table)).toEqual(["encounter", "contact", "combat"]);
    expect((await table.save()).settings.map(({ key }) => key)).toEqual(["earshot.knowledge"]);
    expect([...(await notices(table.gm)), ...table.warnings]).toEqual([
      expect.stringContaining("cannot read movement"),
    ]);
  });

  test("one click marks a whole side surprised", async () => {
    const table = await openCrypt({ generation });
    await table.fixDice(6, 2);
    await table.gm.beginCombat("Brannoc", "Orc", "Gnoll");
    await table.gm.click(cardButton(table.gm.lastCard, "markSurprised", "foes"));
    expect(await surprisedIds(table.gm)).toEqual(ids("Gnoll 1", "Gnoll 2", "Orc 1", "Orc 2"));
    await nextRound(table.gm);
    expect(await surprisedIds(table.gm)).toEqual([]);
  });
});
