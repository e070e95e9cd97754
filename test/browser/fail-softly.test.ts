import { describe, expect, test } from "vitest";
import { breakFoundry, expectDice, openBrokenTable } from "./broken-foundry";
import { openTable, type Table } from "./harness";
import { call, expectNothingShown, notices, texts } from "./play";
import { openCrypt } from "./real-table-helpers";

const POLLING = { timeout: 20_000 };

describe("a map that cannot be read", () => {
  test.for<[string, () => unknown]>([
    ["its walls", () => breakMember(game.scenes.active, "walls")],
    ["its regions", () => breakMember(game.scenes.active, "regions")],
    ["its size", () => breakMember(game.scenes.active, "dimensions")],
    ["its ruler", () => breakMember(game.scenes.active.grid, "measurePath")],
    ["its grid", () => breakMember(game.scenes.active, "grid")],
    ["its levels", () => breakMember(game.scenes.active, "levels")],
    ["where a token stands", () => breakMember(TokenDocument.prototype, "getCenterPoint")],
  ])("%s: both rolls come unmeasured, and say why", async ([, sabotage]) => {
    const table = await openTable({ generation: 14 });
    const player = await table.join("player1");
    await breakFoundry(table.gm, sabotage);
    for (const card of await expectDice(table)) expect(card).toMatch(/could not be measured.* is broken/);
    expect(table.takeErrors().join()).toContain("is broken");
    await expectNothingShown(player);
  });
});

describe("a part that fails alone", () => {
  test.for<[string, () => unknown]>([
    ["the scene's light", () => breakMember(game.scenes.active, "environment")],
    ["a token's light", () => game.scenes.active.tokens.forEach((token) => breakMember(token, "light"))],
    ["a token's sight", () => game.scenes.active.tokens.forEach((token) => breakMember(token, "sight"))],
    ["a sheet", () => breakMember(standIn.token("Gnoll").actor, "testUserPermission")],
    [
      "a system's reader",
      () =>
        game.modules.get("earshot").api.registerReader("ose", () => {
          throw new TypeError("The reader is broken");
        }),
    ],
    ["Dice So Nice", () => breakMember((game.dice3d = {}), "showForRoll")],
  ])("%s: footsteps are heard, rolls are measured, and the GM is warned once", async ([, sabotage]) => {
    const table = await openTable();
    await table.gm.setDoor("Guardroom west", "open");
    await breakFoundry(table.gm, sabotage);
    await table.gm.run(() => Hooks.callAll("updateScene", game.scenes.active, { grid: {} }));
    await table.gm.moveBy("Brannoc", { x: 5 });
    expect((await texts(table.gm)).join()).toMatch(/Brannoc is (heard|spotted)/);
    for (const card of await expectDice(table)) expect(card).toContain("Measured from");
    expect(await notices(table.gm)).toEqual([expect.stringContaining("is broken")]);
    table.takeErrors();
  });

  test("routes: the dice come", async () => {
    const table = await openTable();
    await breakFoundry(table.gm, () => game.scenes.active.walls.forEach(({ _source }) => breakMember(_source, "move")));
    await table.fixDice(6, 2);
    await expectDice(table);
    table.takeErrors();
  });

  test("the overlay: footsteps are still heard and rolls still measured", async () => {
    const table = await openBrokenTable(() => breakMember(PIXI, "Mesh"), { canvas: true });
    await table.gm.select("Brannoc");
    await table.gm.setDoor("Guardroom west", "open");
    await table.gm.moveBy("Brannoc", { x: 5 });
    expect((await texts(table.gm)).join()).toMatch(/Brannoc is (heard|spotted)/);
    for (const card of await expectDice(table)) expect(card).toContain("Measured from");
    expect(await notices(table.gm)).toEqual([expect.stringContaining("Mesh is broken")]);
    table.takeErrors();
  });
});

test.for<[string, () => unknown]>([
  ["the settings menus", () => breakMember(game.settings, "registerMenu")],
  ["the templates", () => breakMember(foundry.applications.handlebars, "loadTemplates")],
])("a fault in %s during init is logged and told, and the rest registers", async ([, sabotage]) => {
  const table = await openBrokenTable(sabotage);
  expect(table.takeErrors()).toContainEqual(expect.stringMatching(/^Earshot \|.* is broken/));
  expect(await notices(table.gm)).toEqual([expect.stringContaining("is broken")]);
  expect(await table.gm.read(() => game.keybindings.actions.has("earshot.rollEncounter"))).toBe(true);
  await expectDice(table);
});

describe("every error leaves a trace", () => {
  async function moveWhilePathsThrow(message: string): Promise<Table> {
    const table = await openTable();
    await table.gm.read((text) => {
      TokenDocument.prototype.getCompleteMovementPath = () => {
        throw new Error(text);
      };
    }, message);
    await table.gm.moveBy("Brannoc", { x: 1 });
    return table;
  }

  test.for(["The layer does not exist", "That name already exists"])("%s: logged and told", async (message) => {
    const table = await moveWhilePathsThrow(message);
    expect(table.takeErrors()).toEqual([expect.stringContaining(message)]);
    expect(await notices(table.gm)).toEqual([expect.stringContaining(message)]);
  });

  test("a race lost to another GM is logged, and not told", async () => {
    const table = await moveWhilePathsThrow('Token "abc" does not exist!');
    expect(table.warnings).toEqual([expect.stringContaining("does not exist")]);
    expect(await notices(table.gm)).toEqual([]);
  });

  test("a refusal that comes after Earshot has stopped waiting is logged", async () => {
    const table = await openTable();
    await table.gm.read(() => {
      const { set } = game.settings;
      game.settings.set = () => {
        game.settings.set = set;
        return new Promise((_, reject) => setTimeout(() => reject(new Error("Too late")), 5500));
      };
    });
    await call(table.gm, "rollEncounter");
    await expect.poll(() => table.warnings.join(), POLLING).toContain("Too late");
  });
});

describe("one write that is never answered", () => {
  test.for<[string, () => unknown]>([
    ["the knowledge", () => loseNextWrite("Setting")],
    ["a card", () => loseNextWrite("ChatMessage")],
  ])("%s: its card still comes, and later rulings are not held up", async ([, sabotage]) => {
    const table = await openTable();
    await breakFoundry(table.gm, sabotage);
    await expectDice(table);
    const started = performance.now();
    await call(table.gm, "rollEncounter");
    expect(performance.now() - started).toBeLessThan(4000);
    expect(await texts(table.gm)).toHaveLength(3);
  });

  test("the claim to do the automatic work: a later click claims it again", async () => {
    const table = await openBrokenTable(() => loseNextWrite("User"));
    const clickAndLook = () =>
      table.gm.run(() => window.dispatchEvent(new Event("pointerdown")) && Boolean(game.user.flags.earshot?.tab));
    await expect.poll(clickAndLook, POLLING).toBe(true);
    await expectDice(table);
  });
});

// The assumptions in docs/foundry.md that no probe of Check Earshot covers. installation.test.ts breaks the others.
// prettier-ignore
test.for<[string, () => unknown]>([
  ["a deleted combat lists its combatants", async () => { bendHook("deleteCombat", (combat) => combat.combatants.clear()); const combat = await standIn.addToCombat(["Wren", "Gnoll"]); await combat.startCombat(); await combat.delete(); }],
  ["the clock's hook gives the seconds passed", () => Hooks.callAll("updateWorldTime", 60, undefined)],
  ["a setting's writes come in order", async () => { await game.modules.get("earshot").api.setAttention("Gnoll", "alert"); const stale = game.settings.get("earshot", "knowledge"); await game.modules.get("earshot").api.setAttention("Ghoul", "alert"); game.settings.settings.get("earshot.knowledge").onChange(stale); }],
  ["a GM may write world settings", () => bendWrites(({ type }) => { if (type === "Setting") throw new Error("No permission"); })],
  ["a lost race is refused in known words", () => { let count = 0; bendWrites(({ type }) => { if (type === "ChatMessage" && ++count === 1) throw new Error("Conflict"); }); }],
  ["a scene's source holds the end of a dusk", () => (game.scenes.active._source.environment.darknessLevel = undefined)],
  ["eyes are half a space up", async () => { Scene.prototype.testSurfaceCollision = () => [{}]; await standIn.token("Brannoc").update({ elevation: 5 }); }],
  ["lights have levels", () => game.scenes.active.lights.forEach((light) => breakMember(light, "levels"))],
])("the dice come though it is false that %s", async ([, sabotage]) => {
  const table = await openTable({ generation: 14 });
  await table.gm.setDoor("Guardroom west", "open");
  await breakFoundry(table.gm, sabotage);
  await table.gm.moveBy("Brannoc", { x: 5 });
  await expectDice(table);
  table.takeErrors();
});

// prettier-ignore
test.for<[string, () => unknown]>([
  ["a drag preview fires refreshToken", () => bendHook("refreshToken", (token) => !token.isPreview)],
  ["Foundry's styles leave room", () => document.querySelectorAll("style").forEach((style) => style.remove())],
])("on the canvas, the dice come though it is false that %s", async ([, sabotage]) => {
  const table = await openTable({ canvas: true });
  await breakFoundry(table.gm, sabotage);
  await table.gm.drag("Brannoc", { x: 750, y: 1150 });
  await expectDice(table);
  table.takeErrors();
});

// prettier-ignore
test.for<[string, () => unknown]>([
  ["a closing tab has time to hand over", () => bendWrites(({ type }) => type !== "User")],
  ["closing one tab leaves its GM active", () => addEventListener("pagehide", () => top.host.client("gm-1").standIn.session.activeUserIds.clear())],
])("Roll Encounter works though it is false that %s", async ([, sabotage]) => {
  const table = await openTable();
  const secondTab = await table.join("gm");
  await breakFoundry(secondTab, sabotage);
  await secondTab.drop();
  await call(table.gm, "rollEncounter");
  expect(await texts(table.gm)).toHaveLength(1);
});

test("the dice come though a door takes the press that picks a noise's place", async () => {
  const table = await openTable({ canvas: true });
  const { gm } = table;
  await breakFoundry(gm, () =>
    Object.assign(PIXI.FederatedEvent.prototype, { stopPropagation() {}, stopImmediatePropagation() {} }),
  );
  await gm.click("#tool-earshot-makeNoise");
  await gm.click(gm.button(/Hammering/));
  await gm.clickMap({ x: 1300, y: 1150 });
  expect(await gm.read(() => standIn.wall("Guardroom west").ds)).toBe(1);
  await expectDice(table);
});

test("cards whose ids are not kept are posted once each", async () => {
  const table = await openTable();
  await breakFoundry(table.gm, () =>
    bendWrites(({ type, data }) => (type === "ChatMessage" ? (data[0]._id = foundry.utils.randomID()) : true)),
  );
  await expectDice(table);
  await table.gm.moveBy("Wren", { x: -1 });
  expect(await texts(table.gm)).toHaveLength(2);
});

test("a sheet's getter that throws costs one value, and is logged once", async () => {
  const table = await openCrypt();
  const { gm } = table;
  await gm.run(() => {
    const fail = () => {
      throw new Error("No hit points yet");
    };
    for (const { actor } of standIn.tokens(["Gnoll"])) Object.defineProperty(actor.system, "hp", { get: fail });
    game.modules.get("earshot").api.registerReader(game.system.id, () => ({}));
  });
  expect((await call(gm, "groups")).map(({ names }) => names)).toContainEqual(["Gnoll", "Gnoll"]);
  expect(table.warnings).toEqual([expect.stringContaining("No hit points yet")]);
  expect(await notices(gm)).toEqual([]);
});
