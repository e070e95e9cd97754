import { describe, expect, test } from "vitest";
import { type Client, idFor, type Table } from "./harness";
import {
  call,
  cardButton,
  crypt,
  EVERY_KIND,
  hearers,
  ids,
  kinds,
  notices,
  openCrypt,
  playEveryKind,
  updateToken,
} from "./real-table-helpers";

const MARKUP = {
  "tags and quotes": `"'></p><u data-planted>x</u>&amp;`,
  "rolls, links and placeholders": `[[1d6]] [[/r 1d6]] @UUID[Actor.${idFor("Wren")}]{y} {{name}} {distance} $& $1`,
};

/** What the user reads, less the invisible joiners that keep Foundry from making rolls and links. */
function visible(text: string): string {
  return text.replaceAll("\u2060", "");
}

async function expectNoMarkup(client: Client): Promise<void> {
  expect(await client.locator("[data-planted], .inline-roll, .content-link").count()).toBe(0);
}

describe.each(Object.entries(MARKUP))("%s stay text", (_kind, markup) => {
  const named = (what: string): string => `${what} ${markup}`;

  function openMarkedUp(canvas = false): Promise<Table> {
    const tokens = crypt().tokens.map((each) => ({ ...each, name: named(each.name as string) }));
    const terrains = [{ id: named("id"), name: named("Terrain"), multiplier: 2 }];
    return openCrypt(
      { canvas, diceSoNice: true, settings: { "earshot.houseRules": { version: 1, terrains } } },
      { name: named("Scene"), tokens, grid: { units: named("Units") } },
    );
  }

  test("in every card, redrawn or shared", async () => {
    const table = await openMarkedUp();
    const { gm } = table;
    const player = await table.join("player1");
    await playEveryKind(gm, player);
    expect(await kinds(table)).toEqual(EVERY_KIND);
    await gm.click(cardButton(gm.lastCard, "reroll"));
    await gm.click(cardButton(gm.locator('[data-kind="listen"]'), "share"));
    const [encounter, ...others] = (await gm.cards()).map(({ text }) => visible(text));
    expect(encounter).toContain(named("Terrain"));
    expect(encounter).toContain(named("Units"));
    for (const text of others) expect(text).toContain(named("Brannoc"));
    expect((await player.cards()).map(({ text }) => visible(text))).toEqual([others.at(-1)]);
    expect(await notices(player)).toEqual([expect.stringContaining(named("Brannoc"))]);
    expect(await player.tells()).toHaveLength(1);
    for (const client of [gm, player]) await expectNoMarkup(client);
  });

  test("in dialogs and sheets", async () => {
    const { gm } = await openMarkedUp(true);
    const brannoc = idFor("Brannoc");
    const expectShown = async (selector: string, ...texts: string[]): Promise<void> => {
      const shown = await gm.locator(selector).evaluate((root) => {
        const values = [...root.querySelectorAll("input")].map(({ value }) => value);
        return [root.textContent, ...values].join(" ");
      });
      for (const text of texts) expect(shown).toContain(text);
      await expectNoMarkup(gm);
      await gm.locator(selector).evaluate((root) => root.closest(".application")!.remove());
    };

    await gm.click(gm.button("Encounter Options", gm.locator("#combat")));
    expect(await gm.button(`Roll with ${named("Wren")} alone on watch`).count()).toBe(1);
    await expectShown("#earshot-encounter-options", named("Brannoc"), named("Terrain"));

    await gm.click(gm.button("Make Noise", await gm.openHud(brannoc)));
    await expectShown("#earshot-make-noise", named("Brannoc"));

    await gm.run(
      async () => void (await new (game.settings.menus.values().next().value!.type)().render({ force: true })),
    );
    await expectShown("#earshot-house-rules", named("Terrain"), named("id"));

    await gm.openSheet("scene");
    await expectShown(".earshot-config-fields", named("Terrain"));

    await updateToken(gm, brannoc, { "flags.earshot.overrides": { movement: named("Typed") } });
    await gm.run(async () => void (await game.actors.getName("Brannoc")!.update({ "system.details.class": "<u>" })));
    await gm.openSheet("token", brannoc);
    await expectShown(".earshot-config-fields", `“${named("Typed")}” is not understood`);
  });

  test("in notifications", async () => {
    const table = await openMarkedUp();
    const { gm } = table;
    const expectLastNotice = async (text: string): Promise<void> => {
      expect((await notices(gm)).at(-1)).toContain(text);
      await expectNoMarkup(gm);
    };
    await call(gm, "setGait", ids("Wren"), "sneak");
    await call(gm, "setGait", ids("Wren"), "normal");
    await gm.click(cardButton(gm.lastCard, "reroll"));
    await expectLastNotice(`${named("Wren")} has changed gait`);

    await call(gm, "makeNoise", { from: idFor("Brannoc"), noise: 300 });
    await gm.click(cardButton(gm.lastCard, "ping"));
    await expectLastNotice(`View “${named("Scene")}”`);

    await gm.run(async () => void (await standIn.wall("gnoll east").update({ c: [0, 0, 1e300, 0] })));
    await hearers(gm, idFor("Brannoc"), "battle");
    await expectLastNotice(`malformed wall on “${named("Scene")}”`);
  });
});
