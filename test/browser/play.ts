import { createRequire } from "node:module";
import { expect } from "vitest";
import { dungeonScene, MONSTERS, PARTY, type Client, type Table } from "./harness";

/** Calls the module's API as a macro would. */
export function call<Result>(client: Client, name: string, ...args: unknown[]): Promise<Result> {
  return client.run(([name, args]) => game.modules.get("earshot").api[name](...args), [name, args]);
}

export async function texts(client: Client): Promise<string[]> {
  return (await client.cards()).map(({ text }) => text);
}

export async function lastText(client: Client): Promise<string> {
  return (await texts(client)).at(-1) ?? "";
}

/** Presses the first button of that name on the last card. */
export function pressOnCard(client: Client, name: string | RegExp, card = client.lastCard): Promise<void> {
  return client.click(client.button(name, card).first());
}

export async function notices(client: Client): Promise<string[]> {
  return (await client.tells()).filter(({ kind }) => kind === "notification").map(({ detail }) => detail);
}

/** Fails if anything has reached this player but the notice that answers their own request to listen. */
export async function expectNothingShown(player: Client): Promise<void> {
  const tells = (await player.tells()).filter(({ detail }) => !detail.includes("stops to listen"));
  expect({ cards: await player.cards(), tells }).toEqual({ cards: [], tells: [] });
}

/** The practice dungeon, with changes made to its data. */
export function dungeonWith(change: (scene, actors) => unknown) {
  const [scene, actors] = structuredClone([dungeonScene(), [...PARTY, ...MONSTERS]]);
  change(scene, actors);
  return { scenes: [scene], actors };
}

/** What axe-core finds wrong with these parts of a client's page. */
export async function accessibilityFaults(client: Client, selector: string): Promise<string[]> {
  await client.frame.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  expect(await client.locator(selector).count(), selector).toBeGreaterThan(0);
  return client.read(async (include) => {
    const { violations } = await axe.run({ include: [include] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  }, selector);
}

/** The three main actions, on a table whose `fighter` stands `steps` from a shut door with foes behind it. */
export async function playMainActions(table: Table, { fighter, door, steps, foes }): Promise<string[]> {
  const { gm } = table;
  const player = await table.join("player1");
  const back = { x: -(steps.x ?? 0), y: -(steps.y ?? 0) };

  await gm.click(gm.button("Roll Encounter", gm.locator(".combat-tracker-header")));
  expect(await texts(gm)).toEqual([expect.stringMatching(/^(No surprise|.* surprised), \d+ ft apart/)]);

  await player.moveBy(fighter, steps);
  await player.moveBy(fighter, back);
  expect(await texts(gm), "unheard with the door shut").toHaveLength(1);

  await gm.setDoor(door, "open");
  await player.moveBy(fighter, steps);
  expect((await texts(gm)).slice(1)).toEqual([expect.stringContaining("90 ft metal armour ÷ 2 unalert = 45 ft")]);

  await gm.addToCombat(fighter, ...foes);
  await table.fixDice(6, 2);
  await gm.click(gm.button("Begin Combat"));
  expect((await texts(gm)).slice(2)).toEqual([
    expect.stringMatching(/^Foes surprised for 2 segments, .*Measured from/),
  ]);

  await expectNothingShown(player);
  return texts(gm);
}

/** Counts the GM's clicks, and all moves in `window.moves`. The result plays a moment, and checks its clicks and cards. */
export async function watchEvening(gm: Client) {
  await gm.read(() => {
    Object.assign(window, { clicks: 0, moves: 0 });
    document.addEventListener("pointerdown", () => window.clicks++, true);
    Hooks.on("moveToken", () => window.moves++);
  });
  return async (name: string, clicks: number, cards: RegExp[], play: () => Promise<unknown>) => {
    const before = (await texts(gm)).length;
    await gm.read(() => void (window.clicks = 0));
    await play();
    expect(await gm.read(() => window.clicks), `clicks: ${name}`).toBe(clicks);
    expect((await texts(gm)).slice(before), name).toEqual(cards.map((card) => expect.stringMatching(card)));
  };
}
