import type { Locator } from "playwright-core";
import { closeBrowser } from "../browser/harness/browser";
import { Table } from "../browser/harness/table";

// Plays the evening of docs/playing.md on the practice dungeon, and writes its pictures to docs/. Build first.

const WINDOW = { width: 1280, height: 800 };
const PARTY_NAMES = ["Brannoc", "Wren", "Ilyra", "Tamsin", "Odo"];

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
  console.log(`${path}: ${(await gm.cards()).at(-1)?.text}\n`);
}

try {
  await page.setViewportSize(WINDOW);
  await look(11, 11, 0.4);

  await table.fixDice(5, 3, 2);
  await call("rollEncounter");
  await take("encounter", gm.lastCard);

  await table.fixDice(12);
  await look(8, 12, 0.6);
  await call("setGait", "Wren", "sneak");
  const hud = await gm.openHud("Wren");
  await gm.button(/^Gait/, hud).hover();
  await take("hud");
  await gm.press("Escape");
  await gm.move("Wren", [square(7, 11), square(12, 11)]);
  await table.fixDice(34);
  await call("listen", "Wren");
  await take("listen", gm.lastCard);

  await gm.move("Wren", square(11, 11));
  await gm.move("Brannoc", square(12, 11));
  await gm.select("Brannoc");
  await look(13, 11.5, 0.42);
  await gm.lastCard.hover();
  await take("first-contact");

  await gm.setDoor("Guardroom west", "open");
  await table.fixDice(4, 2, 1, 1);
  await gm.beginCombat(...PARTY_NAMES, "Orc");
  await take("combat", gm.lastCard);
  await gm.press("Shift+KeyK");
  await take("panel");

  const errors = table.takeErrors();
  if (errors.length > 0) throw new Error(errors.join("\n"));
} finally {
  await closeBrowser();
}
