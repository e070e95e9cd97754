import { expect, test } from "vitest";
import { dungeonScene, idFor, MONSTERS, openTable, PARTY, type Client } from "./harness";
import { call, lastText, notices, texts } from "./play";
import { crypt } from "./real-table-helpers";

async function openTool(gm: Client, name: string, id: string) {
  await gm.click(gm.button(name, gm.locator("#scene-controls")));
  return gm.locator(`#earshot-${id}`);
}

test("a HUD list opens under the pointer, stays inside the window, and shows changes made elsewhere", async () => {
  const table = await openTable({ canvas: true });
  const { gm } = table;
  const hud = await gm.openHud("Orc");
  expect(await hud.locator(".col .earshot .control-icon").count()).toBe(4);
  await gm.button("Attention: Unalert", hud).hover();
  await gm.click(gm.button("Investigating", hud));
  expect(await gm.button("Attention: Investigating", hud).count()).toBe(1);
  await call(gm, "resetAttention");
  expect(await gm.button("Attention: Unalert", hud).count()).toBe(1);

  const { width, height } = table.page.viewportSize()!;
  await hud.evaluate((element, top) => Object.assign(element.style, { left: "50px", top }), `${height - 90}px`);
  await gm.button(/^Gait/, hud).hover();
  const box = (await hud.getByRole("group", { name: "Gait" }).boundingBox())!;
  expect([box.x >= 0, box.y >= 0, box.x + box.width <= width, box.y + box.height <= height]).not.toContain(false);
  await table.page.mouse.move(700, 10);
  await hud.getByRole("group", { name: "Gait" }).waitFor({ state: "hidden" });
});

test("Encounter Options follows the selection and the scene, keeps what was typed, and rolls what it shows", async () => {
  const scenes = [{ ...dungeonScene(), active: true }, crypt()];
  const { gm } = await openTable({ canvas: true, scenes, actors: [...PARTY, ...MONSTERS] });
  await gm.select("Orc");
  const form = await openTool(gm, "Encounter Options", "encounter-options");
  await form.locator('[name="foes.modifier"]').fill("2");
  await gm.select("Ghoul");
  await form.getByText("Ghoul ×3").waitFor();
  await gm.run(async (id) => void (await game.scenes.get(id).view()), idFor("Crypt"));
  await gm.select("Gnoll");
  await form.getByText("Gnoll ×2").waitFor();
  await gm.click(gm.button("Roll with Wren alone on watch", form));
  expect(await lastText(gm)).toMatch(/(?=.*Gnoll ×2)(?=.*On watch: Wren)(?=.*2 situation)/);
  expect(await notices(gm)).toEqual([]);
});

test("Encounter Options ignores hidden fields, takes Stealthy or Noisy, and keeps each moon by its name", async () => {
  const { gm } = await openTable({ canvas: true });
  const form = await openTool(gm, "Encounter Options", "encounter-options");
  const [stealthy, noisy] = ["stealthy", "noisy"].map((tag) => form.locator(`[name="foes.${tag}"]`));
  await stealthy.check();
  await noisy.check();
  expect([await stealthy.isChecked(), await noisy.isChecked()]).toEqual([false, true]);

  const name = (await form.locator("label", { hasText: "Brannoc" }).boundingBox())!;
  const moon = (await gm.button("Roll with Brannoc alone on watch").boundingBox())!;
  expect(moon.x - name.x - name.width).toBeLessThan(10);

  await form.getByLabel("Procedure").selectOption("roll-under");
  await form.locator('[name="foes.skill"]').fill("lots");
  await form.getByLabel("Procedure").selectOption("alertness");
  await gm.click(gm.button("Roll: Dungeon", form));
  expect([await notices(gm), (await texts(gm)).length]).toEqual([[], 1]);
});

test("Overwhelming is saved with a noise that is made, and not with one that is called off", async () => {
  const { gm } = await openTable({ canvas: true });
  async function isSavedAfter(finish: () => Promise<void>): Promise<boolean> {
    const form = await openTool(gm, "Make Noise", "make-noise");
    await form.getByLabel("Overwhelming noise").check();
    await gm.click(gm.button(/^Talk/, form));
    await finish();
    return gm.read(() => canvas.scene.flags.earshot?.overwhelming === true);
  }
  expect(await isSavedAfter(() => gm.press("Escape"))).toBe(false);
  expect(await isSavedAfter(() => gm.clickMap({ x: 1450, y: 1150 }))).toBe(true);
});

test("the house rules come back as they were typed, and a reset asks first", async () => {
  const { gm } = await openTable();
  const form = gm.locator("#earshot-house-rules");
  const open = async () => gm.click(gm.button("Edit House Rules", await gm.openSheet("settings")));
  const quietFeet = () => gm.read(() => game.settings.get("earshot", "houseRules").noiseFeet?.quiet);
  await open();
  await form.getByLabel("Quiet").fill("10 m");
  await gm.click(gm.button("Save", form));
  await open();
  expect(await form.getByLabel("Quiet").inputValue()).toBe("10 m");

  await gm.click(gm.button("Reset to Defaults", form));
  await gm.click(gm.button("No"));
  expect([await form.count(), await quietFeet()]).toEqual([1, expect.closeTo(33.33)]);
  await gm.click(gm.button("Reset to Defaults", form));
  await gm.click(gm.button("Yes"));
  await expect.poll(quietFeet).toBeUndefined();
});
