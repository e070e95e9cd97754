import { describe, expect, test } from "vitest";
import type { Movement } from "../../sandbox/documents/movement";
import type { TokenDocument } from "../../sandbox/documents/token";
import { GENERATIONS, idFor, openTable, type Table, type TableOptions } from "./harness";
import { createProbeModule } from "./harness/probe";

const moduleFolder = createProbeModule();
const open = (options: TableOptions = {}): Promise<Table> => openTable({ moduleFolder, ...options });
const GM = idFor("gm");

test("a surface stops the senses that it names, on its own levels, and only downward rays that start on it", async () => {
  const floor = {
    shapes: [{ type: "rectangle", x: 0, y: 0, width: 500, height: 500 }],
    elevation: { bottom: 10, top: 20 },
    levels: ["upper"],
    behaviors: [{ type: "defineSurface", system: { placement: "both", sound: false } }],
  };
  const { gm } = await open({
    generation: 14,
    scenes: [{ levels: [{ _id: "lower" }, { _id: "upper" }], regions: [floor] }],
  });
  const hits = await gm.read(() => {
    const crossed = (x, from, to, type = "sight", level = "upper") =>
      game.scenes.contents[0]
        .testSurfaceCollision(
          { x, y: 100, elevation: from },
          { x, y: 100, elevation: to },
          { type, mode: "all", level },
        )
        .map(({ elevation }) => elevation);
    return {
      down: crossed(100, 30, 0),
      fromOnIt: [crossed(100, 10, 0), crossed(100, 10, 15)],
      missed: [crossed(600, 30, 0), crossed(100, 30, 0, "sound"), crossed(100, 30, 0, "sight", "lower")],
    };
  });
  expect(hits).toEqual({ down: [20, 10], fromOnIt: [[10], []], missed: [[], [], []] });
});

describe.each(GENERATIONS)("the traps, on v%i", (generation) => {
  test("rolls, sound and inline rolls on a whisper alert players, and a plain whisper does not", async () => {
    const table = await open({ generation, diceSoNice: true });
    const player = await table.join("player1");
    await table.gm.run(async (gm) => void (await ChatMessage.create({ content: "quiet", whisper: [gm] })), GM);
    expect([await player.cards(), await player.tells()]).toEqual([[], []]);

    await table.fixDice(4, 6);
    await table.gm.run(async (gm) => {
      await ChatMessage.create({ whisper: [gm], rolls: [await new Roll("1d6 + 1").evaluate()] });
      await ChatMessage.create({ whisper: [gm], content: "bell", sound: "bell.ogg" });
      await ChatMessage.create({ whisper: [gm], content: "[[1d6]] for @UUID[Actor.Orc0000000000000]" });
    }, GM);
    expect((await table.gm.cards()).map(({ text }) => text)).toEqual(["quiet", "5", "bell", "6 for Orc"]);
    expect((await player.cards()).map(({ text }) => text)).toEqual(["Gamemaster privately rolled some dice: ???"]);
    expect((await player.tells()).map(({ kind }) => kind)).toEqual(["stub", "ghost-dice", "sound", "ghost-dice"]);
  });

  test("authors see their own whispers, and an empty whisper is public", async () => {
    const table = await open({ generation });
    const [author, other] = [await table.join("player1"), await table.join("player2")];
    await author.run(async (gm) => {
      await ChatMessage.create({ content: "mine", whisper: [gm] });
      await ChatMessage.create({ content: "all", whisper: [] });
    }, GM);
    expect((await author.cards()).map(({ text }) => text)).toEqual(["mine", "all"]);
    expect((await other.cards()).map(({ text }) => text)).toEqual(["all"]);
  });

  test("combatStart runs early in one tab, and later hooks in every tab", async () => {
    const table = await open({ generation, latencyMs: 5 });
    const tab = await table.join("gm");
    await table.gm.run(() => {
      Hooks.on(
        "combatStart",
        (combat, update) => void Object.assign(update, { "flags.earshot.started": combat.started }),
      );
    });
    await table.gm.beginCombat("Brannoc", "Orc");
    const seen = (): unknown[] => [
      heard.filter((hook) => /combat/i.test(hook)),
      game.user!.isActiveGM,
      game.combat!.flags,
    ];
    const flags = { earshot: { started: false } };
    expect(await table.gm.read(seen)).toEqual([["combatStart", "preUpdateCombat", "updateCombat"], true, flags]);
    expect(await tab.read(seen)).toEqual([["updateCombat"], true, flags]);
  });

  test("a combat's scene, a combatant's token and a token's actor can be null", async () => {
    const { gm } = await open({ generation, scenes: [{ tokens: [{ name: "Statue" }] }] });
    await gm.addToCombat("Statue");
    const found = await gm.run(async () => {
      const [stray] = await game.combat!.createEmbeddedDocuments("Combatant", [{ name: "Stray" }]);
      await game.combat!.nextRound();
      return [
        game.combat!.scene,
        stray!.token,
        standIn.token("Statue").actor,
        game.combat!.round,
        heard.includes("combatStart"),
      ];
    });
    expect(found).toEqual([null, null, null, 1, false]);
  });

  test("one move is several, each with its own actions, while coordinates lag", async () => {
    const table = await open({ generation });
    const player = await table.join("player1");
    await table.gm.run(() => {
      (Hooks.on as (hook: string, handler: unknown) => void)(
        "moveToken",
        (token: TokenDocument, movement: Movement) => {
          const { chain, passed, destination } = movement;
          heard.push(
            JSON.stringify([
              token.x < destination.x,
              chain.length,
              passed.waypoints.filter(({ intermediate }) => !intermediate).map(({ action }) => action),
              "level" in destination,
            ]),
          );
        },
      );
      heard.length = 0;
    });
    await player.move("Brannoc", [
      { x: 700 },
      { x: 900, action: "blink", checkpoint: true },
      { x: 1000, y: 1000, action: "crawl" },
    ]);
    expect((await table.gm.read(() => heard)).map((json) => JSON.parse(json))).toEqual([
      [true, 0, ["walk", "blink"], generation === 14],
      [true, 1, ["crawl"], generation === 14],
    ]);
    const arrived = await table.gm.read(() => {
      const token = standIn.token("Brannoc");
      return [token.x, token.getCenterPoint().x, token.rotation];
    });
    expect(arrived).toEqual([1000, 1050, 225]);
  });

  test("a move lists every space passed, and its update holds only what differs", async () => {
    const { gm } = await open({ generation });
    const found = await gm.run(async () => {
      const token = standIn.token("Brannoc");
      const shapes = [{ type: "rectangle", x: 900, y: 1100, width: 100, height: 100 }];
      await token.parent.regions.getName("Falls")!.update({ shapes });
      const seen: unknown[] = [];
      Hooks.on("updateToken", (_token, changed) => void seen.push(Object.keys(changed).sort()));
      (Hooks.on as (hook: string, handler: unknown) => void)("moveToken", (_token: unknown, { passed }: Movement) =>
        seen.push(passed.waypoints.map(({ x, intermediate }) => `${x} ${intermediate}`)),
      );
      await token.move({ x: 900 });
      return seen;
    });
    expect(found).toEqual([
      ["_id", "_regions", "x"],
      ["700 true", "800 true", "900 false"],
    ]);
  });

  test("only v14 gives a token's spaces layer by layer, and a level its base", async () => {
    const scene = { tokens: [{ name: "Ogre", depth: 2, elevation: 10 }], levels: [{ elevation: { bottom: 10 } }] };
    const { gm } = await open({ generation, scenes: [scene] });
    const found = await gm.read(() => {
      const token = standIn.token("Ogre");
      return [token.getOccupiedGridSpaceOffsets(), token.parent.levels?.contents[0]!.elevation.base];
    });
    expect(found).toEqual(
      generation === 14 ? [[2, 3].map((k) => ({ i: 0, j: 0, k })), 10] : [[{ i: 0, j: 0 }], undefined],
    );
  });

  test("a write with render: false redraws neither a sheet nor the HUD", async () => {
    const { gm } = await open({ generation, canvas: true });
    await gm.openHud("Orc");
    await gm.openSheet("token", "Orc");
    await gm.run(async () => {
      heard.length = 0;
      for (const hook of ["renderTokenHUD", "renderTokenConfig"] as const) Hooks.on(hook, () => void heard.push(hook));
      await standIn.token("Orc").update({ "flags.earshot.count": 1 }, { render: false });
    });
    expect(await gm.read(() => heard)).toEqual([]);
    await gm.run(async () => void (await standIn.token("Orc").update({ "flags.earshot.count": 2 })));
    expect(await gm.read(() => heard.toSorted())).toEqual(["renderTokenConfig", "renderTokenHUD"]);
  });

  test("the canvas describes the viewed scene, if any", async () => {
    const table = await open({ generation, canvas: true });
    const player = await table.join("player1");
    const view = (): unknown[] => [canvas!.ready, canvas!.scene?.name ?? null, standIn.token("Orc").object !== null];
    expect(await player.read(view)).toEqual([false, null, false]);
    expect(await table.gm.read(view)).toEqual([true, "Under Hollow Keep", true]);
    const destroyed = await table.gm.run(async () => {
      const drawing = canvas!.interface!.addChild(new PIXI.Graphics());
      await (await Scene.create({ name: "Elsewhere" }))!.view();
      return drawing.destroyed;
    });
    expect([destroyed, await table.gm.read(view)]).toEqual([true, [true, "Elsewhere", false]]);
    expect((await table.gm.read(() => heard)).join(" ")).toBe(
      "init i18nInit setup canvasReady ready userConnected canvasTearDown canvasReady",
    );
  });

  test("an open door keeps its sound, and only v14 has levels", async () => {
    const { gm } = await open({ generation });
    await gm.setDoor("Shrine", "open");
    const found = await gm.read(() => {
      const wall = standIn.wall("Shrine");
      const { includedInLevel } = wall as { includedInLevel?: (id: string) => boolean };
      const token = standIn.token("Orc");
      return [
        wall.ds,
        wall.sound,
        wall.levels?.size,
        includedInLevel?.call(wall, "any"),
        token.level,
        token.parent.levels?.size,
      ];
    });
    expect(found).toEqual([
      1,
      20,
      ...(generation === 14 ? [0, true, "defaultLevel0000", 1] : Array(4).fill(undefined)),
    ]);
  });

  test("a careless tracker button doubles on partial renders, and has no header in some systems", async () => {
    const { gm } = await open({ generation });
    await gm.run(async () => {
      Hooks.on("renderCombatTracker", (_app, element) => element.querySelector(".combat-tracker-header")!.append("§"));
      await ui.combat!.render();
      await ui.combat!.render({ parts: ["tracker"] });
    });
    expect(await gm.locator("#combat").textContent()).toContain("§§");
    await gm.click(gm.button("Pop out the tracker"));
    expect(await gm.locator("#combat-popout .combat-tracker-header").count()).toBe(1);
    const replaced = await open({ generation, replacedTracker: true });
    expect(await replaced.gm.locator(".combat-tracker-header").count()).toBe(0);
  });

  test("statuses, roll modes and deletion keys differ by generation and system", async () => {
    const table = await open({ generation, system: "dnd5e" });
    const found = await table.gm.run(async () => {
      const token = standIn.token("Orc");
      await token.setFlag("earshot", "state", { a: 1, b: 2, c: 3 });
      await token.unsetFlag("earshot", "state.a");
      await token.update({ "flags.earshot.state.-=b": null });
      const ids = Object.values(CONFIG.statusEffects).map(({ id }) => id);
      return [
        token.flags.earshot,
        "dead" in CONFIG.statusEffects,
        ids.includes("early"),
        ids.includes("sleeping"),
        game.settings!.get("core", "rollMode"),
      ];
    });
    expect(found).toEqual([
      { state: { c: 3 } },
      generation === 14,
      false,
      true,
      generation === 14 ? null : "publicroll",
    ]);
    expect(table.warnings).toHaveLength(generation === 14 ? 1 : 0);
  });

  test("manual dice and 3D dice stall whoever waits, and overlapping writes race", async () => {
    const { gm } = await open({ generation, manualDice: true, diceSoNice: "stalled" });
    await gm.run(async () => {
      heard.length = 0;
      void new Roll("1d6").evaluate().then(() => heard.push("manual"));
      const roll = await new Roll("1d6").evaluate({ allowInteractive: false });
      const { dice3d } = game as unknown as { dice3d: { showForRoll(roll: unknown): Promise<boolean> } };
      void dice3d.showForRoll(roll).then(() => heard.push("animated"));
      const token = standIn.token("Orc");
      const count = (): number => Number(token.getFlag("earshot", "count") ?? 0);
      await Promise.all([1, 2].map(() => token.setFlag("earshot", "count", count() + 1)));
      heard.push(`count ${count()}`);
    });
    expect(await gm.read(() => heard)).toEqual(["count 1"]);
  });
});

describe("the shared world", () => {
  test("the active GM passes by role, then id, as users come and go", async () => {
    const table = await open();
    const [player, assistant, second] = [
      await table.join("player1"),
      await table.join("assistant"),
      await table.join("gm2"),
    ];
    const active = (): Promise<unknown> => player.read(() => game.users!.activeGM?.name ?? null);
    const order = [await active()];
    for (const leaving of [table.gm, second, assistant]) order.push(await leaving.drop().then(active));
    expect(order).toEqual(["Gamemaster", "Second GM", "Assistant GM", null]);
  });

  test("players write only to what is theirs", async () => {
    const table = await open();
    const player = await table.join("player1");
    const outcomes = await player.run(async () => {
      const attempts = [
        standIn.token("Brannoc").setFlag("earshot", "gait", "cautious"),
        standIn.wall("Shrine").update({ ds: 1 }),
        standIn.token("Orc").update({ hidden: true }),
        standIn.token("Orc").actor!.toggleStatusEffect("sleep"),
        standIn.wall("Shrine").update({ sound: 0 }),
        standIn.wall("Barracks west").update({ ds: 1 }),
        standIn.token("Orc").parent.setFlag("earshot", "off", true),
        game.settings!.set("earshot" as "core", "volume" as "time", 3),
      ];
      return (await Promise.allSettled(attempts)).map(({ status }) => status);
    });
    expect(outcomes).toEqual(["fulfilled", "fulfilled", ...Array(6).fill("rejected")]);
  });

  test("updates merge objects, replace arrays, carry options and drop what does not differ", async () => {
    const table = await open();
    const second = await table.join("gm2");
    await second.run(() => {
      heard.length = 0;
      Hooks.on(
        "updateToken",
        (_token, changes, options) => void heard.push(JSON.stringify([changes.flags, Reflect.get(options, "note")])),
      );
    });
    await table.gm.run(async () => {
      const token = standIn.token("Orc");
      await token.update({ "flags.earshot": { kept: 1, list: [1, 2] } });
      await token.update({ "flags.earshot": { kept: 1, list: [3] } }, { note: "hello" });
      await token.update({ "flags.earshot.kept": 1 });
    });
    expect(await second.read(() => heard.at(-1))).toBe('[{"earshot":{"list":[3]}},"hello"]');
    expect(await second.read(() => standIn.token("Orc").flags.earshot)).toEqual({ kept: 1, list: [3] });
    expect(await table.gm.writes()).toEqual(["update Token", "update Token"]);
  });

  test("a deletion key needs null, and v14's operators show hooks only the new value's fields", async () => {
    const { gm } = await open({ generation: 13 });
    await expect(gm.read(() => standIn.token("Orc").update({ "flags.-=earshot": true }))).rejects.toThrow("null");
    const { gm: later } = await open({ generation: 14 });
    const found = await later.run(async () => {
      const { _del, _replace } = window as unknown as { _del: unknown; _replace(value: object): unknown };
      const token = standIn.token("Orc");
      await token.setFlag("earshot", "old", 1);
      const seen: unknown[] = [];
      Hooks.on("updateToken", (_token, { flags }) => {
        seen.push([Object.keys(Reflect.get(flags!, "earshot")), token.flags.earshot]);
      });
      for (const operator of [_replace({ fresh: 2 }), _del]) await token.update({ "flags.earshot": operator });
      return seen;
    });
    expect(found).toEqual([
      [["fresh"], { fresh: 2 }],
      [[], undefined],
    ]);
  });

  test("an unlinked token's actor fires an actor's hooks, and not its token's", async () => {
    const { gm } = await open();
    const found = await gm.run(async () => {
      const seen: string[] = [];
      for (const hook of ["updateToken", "updateActor", "createItem", "createActiveEffect"] as const)
        Hooks.on(hook, () => void seen.push(hook));
      const actor = standIn.token("Orc").actor!;
      await actor.update({ name: "Chief" });
      await actor.createEmbeddedDocuments("Item", [{ name: "Mail" }]);
      await actor.toggleStatusEffect("sleep");
      return seen;
    });
    expect(found).toEqual(["updateActor", "createItem", "createActiveEffect"]);
  });

  test("one unlinked orc sleeps, through a reload and in a saved world", async () => {
    const table = await open();
    const asleep = (): boolean[] => standIn.tokens(["Orc"]).map((token) => token.hasStatusEffect("sleep"));
    await table.gm.run(async () => void (await standIn.token("Orc").actor!.toggleStatusEffect("sleep")));
    await table.gm.reload();
    expect(await table.gm.read(asleep)).toEqual([true, false, false, false]);
    const { gm } = await open({ world: await table.save(), generation: 14 });
    expect(await gm.read(asleep)).toEqual([true, false, false, false]);
    await gm.run(async () => void (await standIn.token("Orc").actor!.toggleStatusEffect("sleep")));
    expect(await gm.read(asleep)).not.toContain(true);
  });

  test("a held write lands after another client's, and the clock moves everywhere", async () => {
    const table = await open();
    const second = await table.join("gm2");
    await table.gm.hold();
    await table.gm.run(() => void standIn.token("Orc").update({ name: "Late" }));
    await second.run(async () => void (await standIn.token("Orc").update({ name: "Early" })));
    await table.gm.release();
    expect(await second.read((id) => standIn.token(id).name, idFor("Orc1"))).toBe("Late");
    await table.advanceClock(3_600_000);
    expect((await second.read(() => Date.now())) - Date.now()).toBeGreaterThan(3_500_000);
  });

  test("six clients agree after 2,000 delayed events", async () => {
    const table = await open({ latencyMs: 1, seed: 7 });
    const clients = [table.gm];
    for (const seat of ["gm2", "player1", "player2", "player3", "player4"] as const)
      clients.push(await table.join(seat));
    const names = ["Orc", "Gnoll", "Brannoc", "Wren", "Ilyra", "Tamsin"];
    const play = async (name: string): Promise<void> => {
      for (let step = 0; step < 167; step++) {
        await standIn.moveBy([name], { x: step % 2 ? -1 : 1 });
        await standIn.setDoor("Shrine", step % 3 ? "open" : "closed");
      }
    };
    await Promise.all(clients.map((client, index) => client.read(play, names[index]!)));
    await table.settle();
    const truth = JSON.stringify((await table.save()).scenes);
    for (const client of clients) expect(await client.read(() => JSON.stringify(game.scenes!.contents))).toBe(truth);
  });

  test("an unknown member throws by name, and an error in a hook fails the test", async () => {
    const table = await open();
    await expect(table.gm.read(() => game.packs)).rejects.toThrow("lacks game.packs");
    await expect(table.gm.read(() => Reflect.get(standIn.token("Orc"), "ring"))).rejects.toThrow(
      "lacks TokenDocument.ring",
    );
    await table.gm.run(() => void Hooks.on("updateWall", () => JSON.parse("{")));
    await table.gm.setDoor("Shrine", "open");
    expect(table.takeErrors()).toEqual([expect.stringContaining("updateWall")]);
  });
});

describe("the interface", () => {
  test("a module's form renders, types its data, stays open on an error and closes on Escape", async () => {
    const { gm } = await open();
    await gm.run(async () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const handler = async (_event: unknown, _form: unknown, { object }: { object: object }): Promise<void> => {
        throw new Error(JSON.stringify(object));
      };
      class Form extends HandlebarsApplicationMixin(ApplicationV2) {
        static override DEFAULT_OPTIONS = { id: "probe", tag: "form", form: { handler, closeOnSubmit: true } };
        static override PARTS = { form: { template: "modules/earshot/templates/form.hbs" } };
        override async _prepareContext(): Promise<object> {
          return { name: "Odo", sides: { a: "A", b: "B" } };
        }
      }
      await new Form().render({ force: true });
    });
    await gm.frame.getByLabel("Hello Odo").fill("30");
    await gm.click(gm.button("Go"));
    expect(await gm.tells()).toEqual([{ kind: "notification", detail: 'error: {"feet":30,"side":"b","loud":true}' }]);
    expect(await gm.locator("#probe .probe").evaluate((element) => getComputedStyle(element).color)).toBe(
      "rgb(1, 2, 3)",
    );
    await gm.press("Escape");
    expect(await gm.locator("#probe").count()).toBe(0);
  });

  test.each([
    ["token", "Wren", "renderTokenConfig"],
    ["prototype", "Wren", "renderPrototypeTokenConfig"],
    ["wall", "Shrine", "renderWallConfig"],
    ["region", "Falls", "renderRegionConfig"],
    ["scene", "", "renderSceneConfig"],
  ] as const)("an input added to the %s sheet is saved as a flag", async (kind, name, hook) => {
    const table = await open();
    await table.gm.run((rendered) => {
      Hooks.on(rendered, (_app: unknown, element: HTMLElement) =>
        element
          .querySelector("footer")!
          .insertAdjacentHTML("afterbegin", '<input type="number" name="flags.earshot.added" value="7">'),
      );
    }, hook);
    await table.gm.click(table.gm.button("Save Changes", await table.gm.openSheet(kind, name)));
    expect(JSON.stringify(await table.save())).toContain('"earshot":{"added":7}');
  });

  test.each([
    ["wall", "Shrine", "renderWallConfig"],
    ["region", "Falls", "renderRegionConfig"],
  ] as const)("v14's %s palette fires the sheet's hook, and Earshot leaves it alone", async (kind, name, hook) => {
    const { gm } = await openTable({ generation: 14 });
    await gm.run((rendered) => void Hooks.on(rendered, (_app: unknown, root: HTMLElement) => root.append("§")), hook);
    const palette = await gm.openSheet(`${kind}Palette`, name);
    expect(await palette.textContent()).toContain("§");
    expect(await palette.locator('[name^="flags."]').count()).toBe(0);
  });

  test("settings, tools and restricted keys reach the module", async () => {
    const table = await open();
    const player = await table.join("player1");
    await (await table.gm.openSheet("settings")).getByLabel("Volume").fill("3");
    await table.gm.click(table.gm.button("Save Changes"));
    await table.gm.click("[data-tool=probe]");
    for (const client of [table.gm, player]) await client.press("Shift+KeyE");
    expect((await table.gm.read(() => heard)).slice(-3)).toEqual(["volume 3", "tool true", "shout"]);
    expect(await player.read(() => heard.at(-1))).toBe("volume 3");
  });

  test("the mouse and keys select, drag with a preview, step, turn, open doors and ping", async () => {
    const table = await open({ canvas: true });
    const { gm } = table;
    const player = await table.join("player1");
    await gm.run(() => {
      heard.length = 0;
      Hooks.on("refreshToken", (token) => void (token.isPreview && heard.push(`preview ${token.document.x}`)));
      Hooks.on("destroyToken", () => void heard.push("destroyed"));
    });
    await gm.drag("Brannoc", { x: 1150, y: 1150 });
    expect(await gm.read(() => heard.slice(-2))).toEqual(["preview 1100", "destroyed"]);
    for (const key of ["ArrowRight", "ArrowRight", "Shift+ArrowUp"]) await gm.press(key);
    expect(await player.read(() => [standIn.token("Brannoc").x, standIn.token("Brannoc").rotation])).toEqual([
      1200, 180,
    ]);
    await gm.clickMap({ x: 1310, y: 1150 });
    expect(await player.read(() => standIn.wall("Guardroom west").ds)).toBe(1);
    await gm.drag({ x: 1450, y: 950 }, { x: 1950, y: 1450 });
    expect(await gm.read(() => canvas!.tokens!.controlled.map(({ document }) => document.name))).toEqual(
      Array(4).fill("Orc"),
    );
    await gm.clickMap("Orc", "right");
    await gm.click(gm.button("Hidden from players"));
    expect(await gm.button("Hidden from players").getAttribute("aria-pressed")).toBe("true");
    await gm.run(() => {
      void canvas!.controls!.drawPing({ x: 1, y: 1 });
      void canvas!.ping({ x: 2, y: 2 });
    });
    expect(await player.tells()).toEqual([{ kind: "ping", detail: "2, 2" }]);
  });
});
