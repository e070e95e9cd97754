import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { REPOSITORY } from "../../sandbox/server";
import { closeBrowser, openPage } from "./harness/browser";
import { createProbeModule } from "./harness/probe";

const moduleFolder = createProbeModule();
const POLLING = { timeout: 15_000 };

afterAll(closeBrowser);

async function openPracticeTable(folder = moduleFolder): Promise<Page> {
  const { page, errors } = await openPage("", folder);
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.getByText("This is not Foundry VTT").waitFor();
  return page;
}

function upload(page: Page, label: string, name: string, content: unknown): Promise<void> {
  const buffer = Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return page.getByLabel(label).setInputFiles({ name, mimeType: "application/json", buffer });
}

async function restartBy(page: Page, act: () => Promise<unknown>): Promise<void> {
  await Promise.all([page.waitForEvent("load"), act()]);
  await page.locator("#practice-bar").waitFor();
}

test("the player's view is a second client, without whispers or unseen monsters", async () => {
  const page = await openPracticeTable();
  await page.evaluate(async () => {
    await ChatMessage.create({ content: "secret", whisper: [game.userId!] });
    await ChatMessage.create({ content: "public" });
  });
  await page.getByLabel("View as").selectOption({ label: "Player 1" });
  const view = page.frameLocator("#player-view");
  await view.locator("#board canvas").last().waitFor();
  expect(await view.locator(".chat-message .message-content").allTextContents()).toEqual(["public"]);
  const visible = (): string[] =>
    canvas!.tokens!.placeables.filter((token) => token.visible).map(({ document }) => document.name);
  expect(await page.frame("player")!.evaluate(visible)).toEqual(["Brannoc", "Wren", "Ilyra", "Tamsin", "Odo"]);

  await page.getByLabel("View as").selectOption({ label: "Gamemaster" });
  await expect.poll(() => page.evaluate(() => game.users!.filter(({ active }) => active).length), POLLING).toBe(1);
  expect(await page.locator(".chat-message").count()).toBe(2);
});

test("the tracker adds the selection, begins, advances and ends", async () => {
  const page = await openPracticeTable();
  await page.keyboard.press("]");
  for (const name of ["Add selected tokens", "Begin Combat", "Next Round"])
    await page.getByRole("button", { name }).click();
  await page.getByText("Round 2").waitFor();
  expect(await page.locator(".combatant").allTextContents()).toEqual(["Brannoc"]);
  await page.getByRole("button", { name: "End Combat" }).click();
  await expect.poll(() => page.locator(".encounter-title").textContent(), POLLING).toBe("No encounter");
});

test("an exported scene opens, takes the party and an imported actor, and survives a change of version and system", async () => {
  const page = await openPracticeTable();
  const walls = [{ c: [0, 0, 500, 0] }, { c: [null, 1] }];
  await upload(page, "Open scene", "cave.json", {
    name: "Cavé",
    width: 2000,
    height: 1000,
    grid: 50,
    walls,
    tokens: [{ x: 600, y: 300 }],
  });
  await page.getByText("Opened Cavé").waitFor();
  await page.getByRole("button", { name: "Add party" }).click();
  await upload(page, "Import actor", "rat.json", { name: "Rat", type: "monster", data: { hp: 1 }, token: {} });
  await page.getByText("Imported Rat").waitFor();

  await restartBy(page, () => page.getByLabel("Foundry version").selectOption("14"));
  await restartBy(page, () => page.getByLabel("Game system").selectOption("dnd5e"));
  const state = (): unknown[] => {
    const places = new Set(canvas!.scene!.tokens.map(({ x, y }) => `${x} ${y}`));
    return [game.release!.generation, game.system!.id, canvas!.scene!.name, places.size];
  };
  expect(await page.evaluate(state)).toEqual([14, "dnd5e", "Cavé", 7]);
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.getByRole("button", { name: "Reset the table" }).click();
  expect(await page.evaluate(state)).toEqual([14, "dnd5e", "Cavé", 7]);
  page.once("dialog", (dialog) => dialog.accept());
  await restartBy(page, () => page.getByRole("button", { name: "Reset the table" }).click());
  expect(await page.evaluate(state)).toEqual([14, "dnd5e", "Under Hollow Keep", 18]);
});

test("a file that is not a scene is refused by name and cause, as text", async () => {
  const page = await openPracticeTable();
  await upload(page, "Open scene", "<b>rat.json", { name: "Rat", type: "monster", system: {}, items: [] });
  expect(await page.locator(".notification.error").textContent()).toBe(
    "<b>rat.json could not be opened. It holds an actor, not a scene.",
  );
  expect(await page.evaluate(() => game.scenes!.size)).toBe(1);
});

test("a file reads the same whatever its line ends, byte-order mark or accents", async () => {
  const page = await openPracticeTable();
  const json = JSON.stringify(
    { name: "Crypte dorée", width: 1000, height: 800, walls: [{ c: [0, 0, 50, 0] }] },
    null,
    2,
  );
  const files = [
    json.replaceAll("\n", "\r\n"),
    json.normalize("NFD"),
    `\uFEFF${json}`,
    Buffer.from(`\uFEFF${json}`, "utf16le"),
    Buffer.from(`\uFEFF${json}`, "utf16le").swap16(),
  ];
  const openedCount = () =>
    page.evaluate(() => game.scenes!.filter(({ name, walls }) => name === "Crypte dorée" && walls.size === 1).length);
  for (const [index, file] of files.entries()) {
    await upload(page, "Open scene", `${index}.json`, file);
    await expect.poll(openedCount, POLLING).toBe(index + 1);
  }
});

test("a tour stop opens its scene with a caption and fixed dice", async () => {
  const page = await openPracticeTable();
  await page.getByLabel("Tour").selectOption({ label: "Bursting in" });
  await page.getByText("Four orcs sit behind").waitFor();
  expect(await page.evaluate(async () => (await new Roll("2d6").evaluate()).dice[0]!.values)).toEqual([5, 2]);
});

/** Where a point of the scene is on the screen. */
async function onScreen(page: Page, x: number, y: number): Promise<[number, number]> {
  const point = await page.evaluate((at) => standIn.toWindow(at), { x, y });
  return [point.x, point.y];
}

async function visit(page: Page, stopId: string): Promise<void> {
  await page.getByLabel("Tour").selectOption(stopId);
  await page.waitForFunction((id) => canvas.scene.flags.world?.tour === id && game.scenes.size === 2, stopId);
  await page.waitForFunction(() => !standIn.isBusy() && standIn.session.connection.up.pending === 0);
}

test("a door opens from anywhere on its icon, with a token on each side", async () => {
  const page = await openPracticeTable();
  await page.evaluate(async () => {
    await standIn.token("Brannoc").update({ x: 1200, y: 1100 }, { animate: false });
    await standIn.token("Orc").update({ x: 1300, y: 1100 }, { animate: false });
  });
  for (const [index, x] of [1300, 1285, 1315].entries()) {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await page.mouse.click(...(await onScreen(page, x, 1150)));
    await expect.poll(() => page.evaluate(() => standIn.wall("Guardroom west").ds), POLLING).toBe((index + 1) % 2);
  }
});

test("a fight in the dungeon waits there while the tour has its own", async () => {
  const page = await openPracticeTable(REPOSITORY);
  const begin = (names: string[]) =>
    page.evaluate(async (each) => void (await (await standIn.addToCombat(each)).startCombat()), names);
  const fighters = () => page.evaluate(() => game.combat?.combatants.map(({ name }) => name) ?? []);
  await begin(["Wren", "Odo"]);
  await visit(page, "H1");
  expect(await fighters()).toEqual([]);
  await begin(["Corin", "Ghoul"]);
  expect(await fighters()).toEqual(["Corin", "Ghoul"]);
  await visit(page, "H2");
  await page.getByLabel("Scene", { exact: true }).selectOption({ label: "Under Hollow Keep" });
  await expect.poll(fighters, POLLING).toEqual(["Wren", "Odo"]);
  expect(await page.evaluate(() => game.combats.size)).toBe(1);
});

test("a reload keeps the fixed dice, the theme and each browser's switches", async () => {
  const page = await openPracticeTable();
  await visit(page, "Guardroom");
  await page.getByRole("button", { name: "Light or dark theme" }).click();
  await page.evaluate(() => game.settings.set("core", "rollMode", "gmroll"));
  await restartBy(page, () => page.reload());
  expect(await page.evaluate(() => [document.body.className, game.settings.get("core", "rollMode")])).toEqual([
    "game theme-light",
    "gmroll",
  ]);
  expect(await page.evaluate(async () => (await new Roll("2d6").evaluate()).dice[0]!.values)).toEqual([5, 2]);
});

test("a world too large to keep says so when it grows, and again when it is lost", async () => {
  const page = await openPracticeTable();
  await upload(page, "Import actor", "tome.json", {
    name: "Tome",
    type: "monster",
    items: [],
    system: { text: "ж".repeat(6e6) },
  });
  await page.getByText("a reload will lose it").waitFor();
  await restartBy(page, () => page.reload());
  await page.getByText("The last world was too large").waitFor();
});

test("Add party passes over the rock in the middle of the view, and fills one room", async () => {
  const page = await openPracticeTable();
  const corners = [[100, 100], [400, 100], [400, 300], [100, 300]]; // prettier-ignore
  const room = corners.map((from, index) => ({ c: [...from, ...corners[(index + 1) % 4]] }));
  const walls = [...room, { c: [200, 100, 200, 200], door: 1 }];
  await upload(page, "Open scene", "rock.json", { name: "Rock", width: 2000, height: 2000, padding: 0, walls });
  await page.getByText("Opened Rock").waitFor();
  await page.getByRole("button", { name: "Add party" }).click();
  const places = () => page.evaluate(() => canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`));
  await expect.poll(async () => new Set(await places()).size, POLLING).toBe(5);
  for (const place of await places()) expect(place).toMatch(/^[123]00 [12]00$/);
});

test("the GM deletes tokens, and draws and deletes walls", async () => {
  const page = await openPracticeTable();
  await page.mouse.click(...(await onScreen(page, 650, 1150)));
  await page.keyboard.press("Delete");
  await expect.poll(() => page.evaluate(() => canvas.scene.tokens.getName("Brannoc")?.id), POLLING).toBeUndefined();

  await page.getByRole("button", { name: "Wall Controls" }).click();
  await page.mouse.move(...(await onScreen(page, 818, 1085)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, 785, 1218)), { steps: 3 });
  await page.mouse.up();
  const isClosed = () => page.evaluate(() => canvas.scene.walls.some(({ c }) => c.join() === "800,1100,800,1200"));
  await expect.poll(isClosed, POLLING).toBe(true);
  await page.mouse.move(...(await onScreen(page, 800, 1150)));
  await page.keyboard.press("Delete");
  await expect.poll(isClosed, POLLING).toBe(false);
});

test("at 1024 px every control is on screen, and the caption covers none of the map", async () => {
  const page = await openPracticeTable(REPOSITORY);
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, "B");
  for (const control of await page.locator("#practice-bar :is(button, select, label)").all()) {
    const { x, width } = (await control.boundingBox())!;
    expect(x + width).toBeLessThanOrEqual(1024);
  }
  const caption = (await page.locator("#practice-caption").boundingBox())!;
  const [, mapTop] = await onScreen(page, 0, 0);
  expect(caption.y + caption.height).toBeLessThanOrEqual(mapTop);
});

test("the table passes axe in both themes", async () => {
  const page = await openPracticeTable();
  await page.evaluate(async () => {
    await ChatMessage.create({ content: "Hello", whisper: [game.userId!] });
    await standIn.addToCombat(["Ghoul"]);
    await standIn.openHud("Wren");
    await standIn.openSheet("token", "Orc");
  });
  await page.evaluate(axe.source);
  for (const theme of ["dark", "light"]) {
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ runOnly: ["wcag2a", "wcag2aa"] })');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id} ${html}`))).toEqual([]);
    await page.getByRole("button", { name: "Light or dark theme" }).click();
    await page.mouse.move(0, 400);
  }
});
