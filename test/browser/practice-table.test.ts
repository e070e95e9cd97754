import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { closeBrowser, openPage } from "./harness/browser";
import { createProbeModule } from "./harness/probe";

const moduleFolder = createProbeModule();
const POLLING = { timeout: 15_000 };

afterAll(closeBrowser);

async function openPracticeTable(): Promise<Page> {
  const { page, errors } = await openPage("", moduleFolder);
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
