import { describe, expect, test } from "vitest";
import english from "../../lang/en-check.json";
import type { CheckResult } from "../../src/engine/results";
import { breakFoundry, expectDice } from "./broken-foundry";
import { dungeonScene, GENERATIONS, openTable, type Client, type Table } from "./harness";
import { accessibilityFaults, call, expectNothingShown, texts } from "./play";

const check = (gm: Client) => call<CheckResult>(gm, "checkInstallation");
const failuresOf = ({ checks }: CheckResult) => checks.filter(({ passed }) => !passed);
const idsOf = (list: { id: string }[]) => list.map(({ id }) => id);

/** The world, but for the users, whose flags name the tab in use. */
const worldOf = async (table: Table) => ({ ...(await table.save()), users: null });

test.for(GENERATIONS)(
  "v%d passes in the middle of play, unseen, and leaves the world as it was",
  async (generation) => {
    const table = await openTable({ generation, canvas: true, latencyMs: 5, diceSoNice: true });
    const [player] = [await table.join("player1"), await table.join("gm2")];
    await expectDice(table);
    const [before, cards] = [await worldOf(table), await texts(table.gm)];
    const result = await check(table.gm);
    expect(failuresOf(result)).toEqual([]);
    expect(result.passed).toBe(true);
    expect(idsOf(result.skipped)).toEqual(generation === 13 ? ["levels"] : []);
    expect(await worldOf(table)).toEqual(before);
    expect(await texts(table.gm)).toEqual(cards);
    expect(await table.gm.locator(".application, #token-hud").count()).toBe(0);
    await expectNothingShown(player);
  },
);

test("what cannot run says so, and does not count as passed", async () => {
  const empty = await check((await openTable({ scenes: [], actors: [] })).gm);
  expect(idsOf(empty.skipped)).toEqual(["hud", "levels", "actors", "sheets", "map", "sight", "light"]);
  expect(idsOf(empty.checks)).not.toContain("hud");
  expect(empty.report).toContain("17 passed, 0 failed, 7 not run.");

  const { gm } = await openTable({ canvas: true, scenes: [{ ...dungeonScene(), tokens: [], lights: [] }] });
  const { skipped } = await check(gm);
  expect(idsOf(skipped)).toEqual(["hud", "levels", "actors", "sheets", "sight", "light"]);
  expect(skipped).toContainEqual({
    id: "hud",
    detail: expect.stringContaining("no creature's token"),
  });
});

test("a player is refused", async () => {
  const player = await (await openTable()).join("player1");
  await expect(check(player)).rejects.toThrow("Only a GM");
  expect(await player.writes()).toEqual([]);
});

test("two calls at once share one run", async () => {
  const { gm } = await openTable();
  const results = await gm.run(() =>
    Promise.all([1, 2].map(() => game.modules.get("earshot").api.checkInstallation())),
  );
  expect(results.map(({ passed }) => passed)).toEqual([true, true]);
  expect((await gm.writes()).filter((write) => write === "create Setting")).toHaveLength(1);
});

test("the report has versions and no names, though errors have them", async () => {
  const table = await openTable({ canvas: true });
  await breakFoundry(table.gm, () =>
    bendWrites(({ action }) => {
      if (action === "create") throw new Error("Gamemaster may not change Brannoc in Under Hollow Keep");
    }),
  );
  const result = await check(table.gm);
  expect(result.report).toMatch(/^Earshot \d+\.\d+\.\d+, Foundry 13\.stand-in, ose .*Failed \[whisper\]/s);
  const { users, actors, scenes } = await table.save();
  for (const { name } of [...users, ...actors, ...scenes]) expect(JSON.stringify(result)).not.toContain(name);
  expect(table.takeErrors().join()).toContain("Brannoc");
});

test("what a reload cuts short is swept up when the GM is back", async () => {
  const table = await openTable();
  const before = await worldOf(table);
  await breakFoundry(table.gm, () =>
    bendWrites(({ action }) => {
      if (action === "delete") throw new Error("The connection is gone");
    }),
  );
  expect(idsOf(failuresOf(await check(table.gm)))).toContain("cleanUp");
  expect(await worldOf(table)).not.toEqual(before);
  await table.gm.reload();
  expect(await worldOf(table)).toEqual(before);
  table.takeErrors();
});

test("a write that is never answered fails its probe, and the rest still run", async () => {
  const table = await openTable();
  const before = await worldOf(table);
  await breakFoundry(table.gm, () => loseNextWrite("Token"));
  expect(failuresOf(await check(table.gm))).toEqual([
    { id: "flags", passed: false, detail: "Foundry did not answer in time." },
  ]);
  expect(await worldOf(table)).toEqual(before);
});

test("the settings' button runs it, and shows a report to copy", async () => {
  const table = await openTable();
  const { gm } = table;
  await gm.read(() => void (game.clipboard.copyPlainText = async (text) => (window.copied = text)));
  await gm.click(gm.button("Check Earshot", await gm.openSheet("settings")));
  expect(await gm.locator(".earshot-check-summary").textContent()).toBe("20 passed, 0 failed, 4 not run.");
  for (const theme of ["light", "dark"] as const) {
    await gm.setTheme(theme);
    expect(await accessibilityFaults(gm, ".earshot-check")).toEqual([]);
  }
  await gm.click(gm.button("Copy Report"));
  expect(await gm.read(() => window.copied)).toMatch(/^Earshot .*\nNot run \[hud\] .* No scene is in view\.\n/s);
});

const NEEDS_CANVAS = ["hud", "sight", "light"];

/** The probe that must notice, the assumption, and how it is broken. */
// prettier-ignore
const BREAKAGES: [string, string, () => unknown][] = [
  ["faults", "no handler has thrown", () => Hooks.callAll("updateScene", null, { get flags() { throw new Error("Broken"); } })],
  ["keys", "Shift+N is free", () => game.keybindings.actions.set("other.note", { editable: [{ key: "KeyN", modifiers: ["Shift"] }] })],
  ["tracker", "the tracker fires its hook", () => bendHook("renderCombatTracker", () => false)],
  ["tracker", "the tracker has a header", () => (standIn.session.hub.conditions.replacedTracker = true)],
  ["controls", "the controls fire their hook", () => { bendHook("getSceneControlButtons", () => false); return ui.controls.render({ reset: true }); }],
  ["hud", "the HUD fires its hook", () => bendHook("renderTokenHUD", () => false)],
  ["hud", "the HUD has two columns", () => bendHook("renderTokenHUD", (_hud, root) => root.querySelector(".col.left").remove())],
  ["configSheets", "a region's sheet has the tab", () => bendHook("renderRegionConfig", (_sheet, root) => root.querySelectorAll(".tab").forEach((tab) => (tab.dataset.tab = "other")))],
  ["whisper", "a message keeps its recipients", () => Hooks.on("preCreateChatMessage", (draft) => draft.flags.earshot.scratchOf && void draft.updateSource({ whisper: [] }))],
  ["whisper", "a message keeps its id", () => bendWrites(({ type, action, data }) => type === "ChatMessage" && action === "create" ? (data[0]._id = foundry.utils.randomID()) : true)],
  ["markup", "chat keeps details", () => bendWrites(({ type, action, data }) => type === "ChatMessage" && action === "create" ? (data[0].content = data[0].content.replace(/<\/?details>/g, "")) : true)],
  ["markup", "chat fires its hook", () => bendHook("renderChatMessageHTML", () => false)],
  ["setting", "onChange fires", () => game.settings.settings.forEach((config) => (config.onChange = undefined))],
  ["setting", "onChange fires before set resolves", () => game.settings.settings.forEach((config) => { const { onChange } = config; config.onChange = (value) => setTimeout(() => onChange?.(value), 20); })],
  ["flags", "a key can be deleted", () => (window._del = null)],
  ["flags", "null is stored in a flag", () => Hooks.on("preUpdateToken", (_token, { flags }) => void (flags?.earshot?.cleared === null && delete flags.earshot.cleared))],
  ["hooks", "changes come nested", () => bendHook("preUpdateToken", (_token, changed) => { if (changed.flags?.earshot?.nested) { delete changed.flags; changed["flags.earshot.nested"] = true; } })],
  ["hooks", "options outlive an update", () => bendWrites(({ options }) => delete options.earshot)],
  ["grid", "the ruler counts elevation", () => { const grid = Object.getPrototypeOf(game.scenes.active.grid); const { measurePath } = grid; grid.measurePath = function (points) { return measurePath.call(this, points.map(({ x, y }) => ({ x, y }))); }; }],
  ["grid", "a scene that is not viewed has a size", () => Hooks.on("createScene", (scene) => breakMember(scene, "dimensions"))],
  ["movement", "moveToken fires", () => bendHook("moveToken", () => false)],
  ["movement", "a move has a chain", () => bendHook("moveToken", (_token, movement) => (movement.chain = undefined))],
  ["movement", "a move's update holds only its place", () => bendHook("updateToken", (_token, changed) => (changed.width = 1))],
  ["regions", "a region has bounds", () => breakMember(RegionDocument.prototype, "bounds")],
  ["levels", "surfaces work with no canvas", () => (Scene.prototype.testSurfaceCollision = () => [])],
  ["levels", "a level has an elevation", () => breakMember(foundry.documents.Level.prototype, "elevation")],
  ["status", "a status added at setup stays", () => (CONFIG.statusEffects = [])],
  ["actors", "a token's actor is found by its UUID", () => (foundry.utils.fromUuidSync = () => null)],
  ["actors", "an actor says who owns it", () => breakMember(Actor.prototype, "testUserPermission")],
  ["sheets", "sheets keep their speed where expected", () => game.actors.forEach((actor) => (actor.system = { hp: { value: 1, max: 1 } }))],
  ["map", "the walls can be listed", () => breakMember(game.scenes.active, "walls")],
  ["sight", "sight crosses an empty room", () => { const { sight } = CONFIG.Canvas.polygonBackends; sight.testCollision = () => true; }],
  ["sight", "limited walls block at the second crossing", async () => { await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [600, 900, 600, 1500], sight: 10 }]); canvas.scene.walls.contents.at(-1).sight = 20; }],
  ["sight", "a window with no threshold blocks", async () => { await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [600, 900, 600, 1500], sight: 30 }]); canvas.scene.walls.contents.at(-1).sight = 0; }],
  ["light", "a token's light starts at its edge", async () => { const odo = standIn.token("Odo"); await odo.update({ light: { dim: 5, bright: 0 } }); odo.width = 0.01; }],
  ["light", "a hidden token gives no light", async () => { const odo = standIn.token("Odo"); const lit = odo.getCenterPoint(); await odo.update({ hidden: true }); const { effects } = canvas; const real = effects.testInsideLight; effects.testInsideLight = (point) => real(point) || Math.hypot(point.x - lit.x, point.y - lit.y) < 300; }],
  ["light", "darkness wins a tie", async () => { await canvas.scene.createEmbeddedDocuments("AmbientLight", [{ x: 550, y: 1150, config: { dim: 15, negative: true } }]); canvas.effects.testInsideDarkness = () => false; }],
];

describe("a broken assumption fails its probe, leaves nothing behind, and the dice still come", () => {
  test.for(BREAKAGES)("%s: %s", async ([id, , sabotage]) => {
    const table = await openTable({ generation: 14, canvas: NEEDS_CANVAS.includes(id) });
    const player = await table.join("player1");
    await breakFoundry(table.gm, sabotage);
    const before = await worldOf(table);
    const result = await check(table.gm);
    expect(idsOf(failuresOf(result))).toContain(id);
    expect(result.passed).toBe(false);
    expect(await worldOf(table)).toEqual(before);
    await expectDice(table);
    await expectNothingShown(player);
    table.takeErrors();
  });

  test("a scene that Foundry would activate is never created", async () => {
    const { gm } = await openTable();
    await gm.run(() => void Hooks.on("preCreateScene", (draft) => void draft.updateSource({ active: true })));
    expect(failuresOf(await check(gm))).toContainEqual({
      id: "grid",
      passed: false,
      detail: expect.stringContaining("not sent"),
    });
    expect(await gm.writes()).not.toContain("create Scene");
  });
});

// Without these there can be no dice, or no automatic ones.
const FATAL_BREAKAGES: typeof BREAKAGES = [
  ["dice", "a roll has a total", () => Object.defineProperty(Roll.prototype, "total", { value: undefined })],
  ["referee", "a GM's flags name a tab", () => delete game.user.flags.earshot],
];

test.for(FATAL_BREAKAGES)("%s fails unless %s", async ([id, , sabotage]) => {
  const { gm } = await openTable();
  await breakFoundry(gm, sabotage);
  expect(idsOf(failuresOf(await check(gm)))).toEqual([id]);
});

test("every probe is shown to fail", () => {
  const shown = new Set([...[...BREAKAGES, ...FATAL_BREAKAGES].map(([id]) => id), "cleanUp"]);
  expect(shown).toEqual(new Set(Object.keys(english.EARSHOT.Check.Probe)));
});
