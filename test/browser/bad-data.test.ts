import { describe, expect, test } from "vitest";
import { MAX_CROSSINGS, MAX_WALLS } from "../../src/engine/acoustics/limits";
import { idFor, type Table } from "./harness";
import {
  AT_THE_DOOR,
  call,
  cardButton,
  crypt,
  EVERY_KIND,
  expectNothingShown,
  hearers,
  IN_EARSHOT,
  kinds,
  lastText,
  nextRound,
  notices,
  openCrypt,
  OUT_OF_EARSHOT,
  playEveryKind,
  token,
} from "./real-table-helpers";

const JUNK = ["junk", 7, [1], { toString: 1 }];

/** The gnolls hear Brannoc at exactly the usual step, and only once. */
async function expectUsualHearing(table: Table): Promise<void> {
  await table.gm.move("Brannoc", OUT_OF_EARSHOT);
  expect(await kinds(table)).toEqual([]);
  await table.gm.move("Brannoc", IN_EARSHOT);
  await table.gm.move("Brannoc", AT_THE_DOOR);
  expect(await kinds(table)).toEqual(["contact"]);
  expect(await lastText(table.gm)).toContain("= 22.5 ft; 20 ft away");
}

test("malformed walls are skipped, left alone and reported to the GM once", async () => {
  const ends = [null, [], [0, 0, 5], [0, 0, null, 9], [1800, 0, 1800, 1e300], ["a", 0, 1, 1], "0,0,1,1"];
  const malformed = ends.map((c, index) => ({ _id: idFor(`bad ${index}`), c, door: 1 }));
  const table = await openCrypt({}, { walls: [...malformed, ...crypt().walls] });
  const player = await table.join("player1");
  await expectUsualHearing(table);
  await table.gm.setDoor("bad 4", "open");
  await table.gm.run(async () => void (await standIn.wall("ghoul east").delete()));
  await table.gm.beginCombat("Brannoc", "Gnoll");
  expect(await lastText(table.gm)).toContain("with 1 door between");
  expect(await notices(table.gm)).toEqual([expect.stringContaining("skipped 7 malformed walls on “Crypt”")]);
  expect(((await table.save()).scenes[0]!.walls as unknown[]).slice(0, ends.length)).toMatchObject(malformed);
  await expectNothingShown(player);
});

describe.each(JUNK.map((junk) => [junk]))("%j", (junk) => {
  test("in settings and in flags on the map falls back, and is not overwritten", async () => {
    const flags = (...keys: string[]): object => ({ earshot: Object.fromEntries(keys.map((key) => [key, junk])) });
    const tokenFlags = flags("version", "gait", "gaitId", "listen", "overrides");
    const houseRules = { noiseFeet: { loud: [junk] }, distanceFeet: [[junk]], terrains: [junk], gapSquares: junk };
    const procedure = typeof junk === "object" ? {} : junk;
    const settings = { "earshot.houseRules": houseRules, "earshot.encounterProcedure": procedure };
    const table = await openCrypt(
      { settings },
      {
        flags: flags("terrain", "overwhelming", "off"),
        tokens: crypt().tokens.map((each, index) => ({ ...each, flags: index % 2 ? { earshot: junk } : tokenFlags })),
        walls: crypt().walls.map((each, index) => ({
          ...each,
          flags: index % 2 ? { earshot: junk, "wall-height": junk } : flags("broken", "soundproof"),
        })),
      },
    );
    const stored = async (): Promise<unknown> => {
      const { settings, scenes } = await table.save();
      const { tokens, walls } = scenes[0] as unknown as Record<string, { flags: unknown }[]>;
      return [
        settings.filter(({ key }) => key !== "earshot.knowledge"),
        [...tokens!, ...walls!].map((each) => each.flags),
      ];
    };
    const before = await stored();
    await expectUsualHearing(table);
    await table.fixDice(4, 4);
    expect(await call(table.gm, "rollEncounter")).toMatchObject({ procedure: "alertness", distanceFeet: 100 });
    await table.gm.beginCombat("Brannoc", "Gnoll");
    await table.gm.openSheet("token", "Brannoc");
    await table.gm.openSheet("scene");
    expect(await stored()).toEqual(before);
    expect((await table.save()).scenes[0]!.flags).toMatchObject(flags("terrain", "overwhelming", "off"));
    expect(await notices(table.gm)).toEqual([]);
  });
});

describe("the stored knowledge", () => {
  const later = { version: 3, revision: 9, writeId: "later", knowledge: "in a later format" };
  const storedValue = async (table: Table): Promise<unknown> =>
    JSON.parse((await table.save()).settings.find(({ key }) => key === "earshot.knowledge")!.value as string);

  test.each([["junk"], [{ version: 2, knowledge: 7 }], [later]])(
    "%j is reported once and kept until Reset Attention",
    async (stored) => {
      const table = await openCrypt({ settings: { "earshot.knowledge": stored } });
      await expectUsualHearing(table);
      await table.gm.beginCombat("Brannoc", "Orc");
      expect(await notices(table.gm)).toEqual([expect.stringContaining("cannot be read")]);
      expect(await storedValue(table)).toEqual(stored);

      await call(table.gm, "resetAttention");
      await call(table.gm, "setAttention", "Gnoll", "alert");
      await table.gm.reload();
      await table.gm.move("Brannoc", OUT_OF_EARSHOT, { method: "config" });
      expect(await hearers(table.gm, "Brannoc", 60)).toMatchObject([{ distanceFeet: 25, rangeFeet: 30 }]);
    },
  );

  const alertOrc = { tokenId: idFor("Orc 1"), attention: "alert" };
  const scene = { id: idFor("Crypt"), gmWords: [7, { tokenId: idFor("Gnoll 1"), attention: "asleep?" }, alertOrc] };
  const lists = { alarms: 7, contacts: [{ noticer: "foes" }], openedDoors: [], listens: [] };
  const knowledge = { scenes: ["junk", { ...scene, ...lists }], standingRoll: [], sneaks: [7] };
  const since = { realMs: 0, gameSeconds: 0 };
  const notes = {
    [idFor("Gnoll 1")]: { attention: { state: "asleep?", since }, sneak: 7, surprised: [] },
    [idFor("Gnoll 2")]: "junk",
    [idFor("Orc 1")]: { attention: { state: "alert", since } },
  };
  const ledger = { notes, contacts: { one: { noticer: "foes", foeIds: 7 }, two: "junk" } };

  test.each([
    [2, { settings: { "earshot.knowledge": { version: 2, revision: 1, writeId: "w", knowledge } } }, {}],
    [1, {}, { flags: { earshot: { version: 1, ledger } } }],
  ])("in format %i loses only the entries that are corrupt", async (_format, options, sceneData) => {
    const table = await openCrypt(options, sceneData);
    expect(await hearers(table.gm, "Brannoc", 110)).toMatchObject([{ distanceFeet: 100, rangeFeet: 110 }]);
    await table.gm.move("Brannoc", IN_EARSHOT);
    expect(await kinds(table)).toEqual(["contact"]);
    expect(await notices(table.gm)).toEqual([]);
  });

  test.each([["junk"], [{ version: 1, ledger: 7 }], [{ version: 3, ledger: {} }]])(
    "a scene's flags of %j are left alone",
    async (earshot) => {
      const table = await openCrypt({}, { flags: { earshot } });
      await expectUsualHearing(table);
      expect((await table.save()).scenes[0]!.flags).toEqual({ earshot });
    },
  );
});

test("cards that have lost their facts refuse their buttons and spoil no later check", async () => {
  const table = await openCrypt();
  await playEveryKind(table.gm);
  await table.gm.run(async () => {
    await game.combat!.delete();
    const card = { roll: null, contacts: null, sneaks: null, noise: null, groups: null };
    await Promise.all(game.messages.map((message) => message.update({ flags: { earshot: { card } } })));
  });
  await table.gm.beginCombat("Brannoc", "Orc");
  expect(await kinds(table)).toEqual([...EVERY_KIND, "combat"]);
  await table.gm.click(cardButton(table.gm.locator(".chat-message").first(), "reroll"));
  expect(await notices(table.gm)).toEqual([expect.stringContaining("its buttons do nothing")]);
});

describe("past a limit", () => {
  const count = (max: number): string => max.toLocaleString("en");
  const lattice = Array.from({ length: 1100 }, (_, index) => [
    { c: [3000 + 2 * index, 0, 3000 + 2 * index, 2300] },
    { c: [2990, 5 + 2 * index, 5300, 5 + 2 * index] },
  ]).flat();

  const LIMITS: [string, string, () => Promise<Table>][] = [
    [
      "of tokens",
      "at most 10,000 tokens",
      () => {
        const crowd = Array.from({ length: 10_000 }, (_, index) => ({ x: index % 5000, y: 3800 }));
        return openCrypt({}, { tokens: [...crypt().tokens, token("Odo", 3, 3), ...crowd] });
      },
    ],
    ["of crossings", `limit of ${count(MAX_CROSSINGS)} crossings`, () => openCrypt({}, { walls: lattice })],
    [
      "of walls",
      `at most ${count(MAX_WALLS)} walls`,
      async () => {
        const table = await openCrypt();
        // Making this many documents would take the stand-in a minute, so one wall is listed over and over.
        await table.gm.read((max) => {
          const wall = standIn.wall("gnoll east");
          for (let index = 0; index < max; index++) game.scenes.active!.walls.set(`copy ${index}`, wall);
        }, MAX_WALLS);
        return table;
      },
    ],
  ];

  test.each(LIMITS)("%s, the refusal names it, and encounters and combats still roll", async (_name, limit, open) => {
    const table = await open();
    const { gm } = table;
    await gm.move("Brannoc", IN_EARSHOT);
    await gm.move("Brannoc", AT_THE_DOOR);
    await expect(hearers(gm, "Brannoc", "battle")).rejects.toThrow(/limit|at most/);

    await table.fixDice(4, 4);
    const encounter = await call(gm, "rollEncounter", { tokens: ["Brannoc", "Gnoll"] });
    expect(encounter).toMatchObject({ measured: false, distanceFeet: 80 });
    expect(await lastText(gm)).toContain(limit);

    await table.fixDice(6, 6, 1, 3);
    await gm.beginCombat("Brannoc", "Orc");
    expect(await lastText(gm)).toContain("No surprise, 70 ft apart");
    expect(await lastText(gm)).toContain(limit);
    await nextRound(gm);
    await gm.run(async () => void (await game.combat!.endCombat()));

    // With one side there is nothing to measure, yet the fight's neighbours still need the map.
    await gm.beginCombat("Brannoc");
    expect(await kinds(table)).toEqual(["encounter", "combat", "combat"]);
    expect(await notices(gm)).toEqual([expect.stringContaining(limit)]);
  });
});
