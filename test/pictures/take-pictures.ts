import { execFileSync } from "node:child_process";
import type { Locator } from "playwright-core";
import which from "which";
import { closeBrowser } from "../browser/harness/browser";
import { Table } from "../browser/harness/table";

// Plays the evening of docs/playing.md on the practice dungeon, and writes its pictures to docs/. Build first.

const WINDOW = { width: 1280, height: 800 };
const PING_MS = 3000;
const PARTY_NAMES = ["Brannoc", "Wren", "Ilyra", "Tamsin", "Odo"];

/** Where it is installed, it makes each picture about a third of the size. */
const pngquant = which.sync("pngquant", { nothrow: true });

const table = await Table.open({ canvas: true, seed: 1 });
const { gm, page } = table;

/** The top-left corner of a square of the dungeon. */
const square = (column: number, row: number) => ({ x: column * 100, y: row * 100 });

const call = (name: string, ...args: unknown[]) =>
  gm.run(([name, args]) => game.modules.get("earshot").api[name](...args), [name, args]);

const look = (column: number, row: number, scale: number) =>
  gm.run((view) => canvas.pan(view), { ...square(column, row), scale });

/** Of one element, a part of the window, or all of it. The words are printed, to be checked against the page. */
async function take(name: string, part?: Locator | { x: number; y: number; width: number; height: number }) {
  const path = `docs/${name}.png`;
  await table.settle();
  if (part && "screenshot" in part) await part.screenshot({ path });
  else await page.screenshot({ path, clip: part });
  if (pngquant) execFileSync(pngquant, ["--force", "--strip", "--nofs", "--output", path, path]);
  console.log(`${path}: ${(await gm.cards()).at(-1)?.text ?? ""}\n`);
}

try {
  await page.setViewportSize(WINDOW);

  await gm.select("Brannoc");
  await look(11, 12, 0.32);
  await take("overlay", { x: 128, y: 16, width: 832, height: 768 });
  await gm.select();

  await table.fixDice(2, 4, 1);
  await gm.click(gm.button("Roll Encounter", gm.locator(".combat-tracker-header")));
  await gm.click(gm.button("Show Where", gm.lastCard));
  await look(11, 12, 0.32);
  // The ping would cover a caption.
  await page.waitForTimeout(PING_MS);
  await take("encounter");
  await gm.click(gm.button("Show Where", gm.lastCard));
  await gm.press("Shift+KeyK");
  await gm.click(gm.button("Drop the roll"));
  await gm.press("Shift+KeyK");

  await table.fixDice(12);
  await look(8, 12, 0.6);
  await call("setGait", "Wren", "sneak");
  await gm.button(/^Gait/, await gm.openHud("Wren")).hover();
  await take("hud", { x: 110, y: 300, width: 440, height: 270 });
  await gm.press("Escape");
  await gm.move("Wren", [square(7, 11), square(12, 11)]);
  await table.fixDice(34);
  await call("listen", "Wren");
  await take("listen", gm.lastCard);

  await gm.move("Wren", square(10, 11));
  await gm.move("Brannoc", square(12, 11));
  await gm.select("Brannoc");
  await look(11.6, 9.5, 0.38);
  await gm.lastCard.hover();
  await take("first-contact", { x: 100, y: 275, width: 1180, height: 525 });

  await table.fixDice(2);
  await call("forceDoor", "Brannoc");
  await take("force-door", gm.lastCard);
  await table.fixDice(4, 2, 1, 1);
  await gm.beginCombat(...PARTY_NAMES, "Orc");
  await take("combat", gm.lastCard);

  await gm.click(gm.button(/Heard by/, gm.lastCard));
  const ghouls = gm.locator("#earshot-panel").getByRole("group", { name: "Ghoul ×3" });
  await gm.click(gm.button("Investigating", ghouls));
  await look(12, 13, 0.36);
  await ghouls.hover();
  await take("panel");
  await gm.run(async () => void (await game.combat.nextRound()));
  await take("arrival", gm.lastCard);

  const errors = table.takeErrors();
  if (errors.length > 0) throw new Error(errors.join("\n"));
} finally {
  await closeBrowser();
}
