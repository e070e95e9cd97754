import { describe, expect, test } from "vitest";
import { openTable } from "./harness";
import { accessibilityFaults, call, texts } from "./play";

describe.for(["light", "dark"])("axe-core in the %s theme", (theme) => {
  test("every card", async () => {
    const table = await openTable();
    const { gm } = table;
    await gm.setTheme(theme);
    await call(gm, "setGait", "Wren", "hide");
    await gm.moveBy("Brannoc", { x: 6 });
    await call(gm, "listen", "Brannoc");
    await call(gm, "makeNoise", { from: "Orc", noise: "battle" });
    await table.fixDice(6, 2);
    await gm.beginCombat("Brannoc", "Orc");
    expect(await texts(gm)).toHaveLength(5);
    expect(await accessibilityFaults(gm, ".earshot")).toEqual([]);
  });

  test("the panel, with everything unfolded", async () => {
    const { gm } = await openTable();
    await gm.setTheme(theme);
    await call(gm, "setGait", "Wren", "hide");
    await call(gm, "rollEncounter");
    await gm.moveBy("Brannoc", { x: 6 });
    await call(gm, "setActivity", "Orc", "dicing");
    await gm.press("Shift+KeyK");
    await gm.click("#earshot-panel-usual > summary");
    await gm.click(gm.locator(".earshot-group summary").first());
    await gm.button("Clear").waitFor();
    expect(await accessibilityFaults(gm, "#earshot-panel")).toEqual([]);
  });

  test("the HUD, the windows and the sheets' fields", async () => {
    const { gm } = await openTable({ canvas: true });
    await gm.setTheme(theme);
    const openers = {
      ".earshot-token-hud": async () => gm.button(/^Gait/, await gm.openHud("Wren")).hover(),
      "#earshot-make-noise": () => gm.click(gm.button("Make Noise", gm.locator("#scene-controls"))),
      "#earshot-encounter-options": () => gm.click(gm.button("Encounter Options", gm.locator("#scene-controls"))),
      "#earshot-house-rules .window-content": async () =>
        gm.click(gm.button("Edit House Rules", await gm.openSheet("settings"))),
      ".earshot-overrides": () => gm.openSheet("token", "Wren"),
      ".earshot-config-fields:not(.earshot-overrides)": () => gm.openSheet("scene"),
    };
    for (const [selector, open] of Object.entries(openers)) {
      await open();
      expect(await accessibilityFaults(gm, selector), selector).toEqual([]);
      await gm.press("Escape");
    }
  });
});

test("the keyboard alone rolls, rerolls twice and sets gaits, without losing its place", async () => {
  const table = await openTable({ canvas: true });
  const { gm } = table;
  const focused = () =>
    gm.read(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent.trim());

  await gm.button("Roll Encounter", gm.locator(".combat-tracker-header")).focus();
  await gm.press("Tab");
  await gm.press("Enter");
  expect(await gm.read(() => document.activeElement.name)).toBe("procedure");
  await gm.press("Tab");
  await gm.press("Space");
  await gm.press("Enter");
  expect(await texts(gm)).toHaveLength(1);

  await gm.button("Reroll", gm.lastCard).focus();
  await table.fixDice(6, 6, 1, 6, 1, 1);
  await gm.press("Enter");
  await gm.press("Enter");
  expect([await table.unusedDice(), await focused()]).toEqual([[], "Reroll"]);

  await gm.select("Wren");
  await gm.read(() => document.activeElement.blur());
  await gm.press("Backslash");
  expect(await focused()).toBe("Gait: Normal pace");
  await gm.press("Enter");
  await gm.press("ArrowDown");
  expect(await focused()).toMatch(/^Cautious/);
  await gm.press("Enter");
  const wren = () => gm.read(() => ({ gait: standIn.token("Wren").flags.earshot.gait, x: standIn.token("Wren").x }));
  const { x } = await wren();
  await gm.press("ArrowLeft");
  expect(await wren()).toEqual({ gait: "cautious", x: x - 100 });
});
