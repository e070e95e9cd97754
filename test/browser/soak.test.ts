import { describe, expect, test } from "vitest";
import { type Client, idFor } from "./harness";
import {
  type Api,
  AT_THE_DOOR,
  call,
  crypt,
  hearers,
  ids,
  IN_EARSHOT,
  kinds,
  MINUTE_MS,
  notices,
  openCrypt,
  playEveryKind,
  room,
  space,
  type StoredCard,
  storedCards,
  storedKnowledge,
  token,
  watchWall,
} from "./real-table-helpers";

const SEED = Number(process.env.SOAK_SEED ?? 1);
const TURNS = 50;
const EVENTS_PER_TURN = 200;
const SLOW_MS = 10 * MINUTE_MS;

const GM_COUNT = 2;
const CHARACTERS = ids("Brannoc", "Wren", "Ilyra", "Tamsin");
const PACKS = ["Gnoll", "Orc", "Ghoul"];

/** One thing that a user does. `tab` counts the two GMs first, then the players in the order of `CHARACTERS`. */
type TableEvent = { tab: number } & (
  | { act: "move"; token: string; to: { x: number; y: number }; action: string }
  | { act: "moveGroup"; tokens: string[]; to: { x: number; y: number } }
  | { act: "door"; door: string; state: "open" | "closed" }
  | { act: "api"; name: string; args: unknown[] }
  | { act: "combat"; tokens: string[]; byNextRound: boolean }
  | { act: "round"; forward: boolean }
  | { act: "button"; pick: number }
  | { act: "reload" | "settle" }
);

function createRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A turn's events, which keep to the ground around the gnolls' and ghouls' rooms. */
function planTurn(random: () => number): TableEvent[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  const pick = <T>(choices: readonly T[]): T => choices[below(choices.length)]!;
  const somewhere = (): { x: number; y: number } => space(2 + below(26), 2 + below(28));
  const makers: [weight: number, make: (gm: number, player: number, own: string) => TableEvent][] = [
    [50, (_gm, tab, token) => ({ tab, act: "move", token, to: somewhere(), action: below(8) ? "walk" : "blink" })],
    [10, (tab) => ({ tab, act: "move", token: pick(PACKS), to: somewhere(), action: "walk" })],
    [8, (tab) => ({ tab, act: "moveGroup", tokens: pick([CHARACTERS, [pick(PACKS)]]), to: somewhere() })],
    [
      14,
      (_gm, tab) => ({ tab, act: "door", door: pick(["gnoll door", "ghoul door"]), state: pick(["open", "closed"]) }),
    ],
    [
      5,
      (_gm, tab, own) => ({
        tab,
        act: "api",
        name: "setGait",
        args: [own, pick(["normal", "cautious", "sneak", "hide"])],
      }),
    ],
    [2, (_gm, tab, own) => ({ tab, act: "api", name: "listen", args: [own] })],
    [1, (tab) => ({ tab, act: "api", name: "makeNoise", args: [{ from: somewhere(), noise: "glass" }] })],
    [1, (tab) => ({ tab, act: "api", name: "rollEncounter", args: [] })],
    [0.7, (tab, _player, own) => ({ tab, act: "combat", tokens: [own, pick(PACKS)], byNextRound: below(2) > 0 })],
    [2, (tab) => ({ tab, act: "round", forward: below(3) > 0 })],
    [4, (tab) => ({ tab, act: "button", pick: random() })],
    [0.3, (gm, player) => ({ tab: pick([0, gm, player]), act: "reload" })],
  ];
  const total = makers.reduce((sum, [weight]) => sum + weight, 0);
  return Array.from({ length: EVENTS_PER_TURN }, (): TableEvent[] => {
    let roll = random() * total;
    const [, make] = makers.find(([weight]) => (roll -= weight) < 0) ?? makers[0]!;
    const seat = below(CHARACTERS.length);
    const event = make(below(GM_COUNT), GM_COUNT + seat, CHARACTERS[seat]!);
    return below(25) ? [event] : [event, { tab: 0, act: "settle" }];
  }).flat();
}

/**
 * Runs in the host page. Nothing is awaited but the odd settling, so writes and reloads overlap.
 * Returns what the players could notice. A failed act is left to be reported as an uncaught error.
 */
async function perform(turn: {
  events: TableEvent[];
  tabs: string[];
  gmCount: number;
  seed: number;
}): Promise<string[]> {
  const { events, tabs, gmCount } = turn;
  const noticed: string[] = [];
  const inspect = (tab: number): void => {
    const { standIn } = host.client(tabs[tab]!);
    const tells = standIn.session.tells.splice(0).map(({ detail }) => detail);
    const shown = standIn.cards().filter(({ html }) => !html.includes("earshot-shared-line"));
    if (tab < gmCount) noticed.push(...tells.filter((text) => text.includes("could not finish")));
    else noticed.push(...tells.filter((text) => !text.includes("stops to listen")), ...shown.map(({ text }) => text));
  };
  let diceState = turn.seed;
  const loadDice = (name: string): void => {
    host.client(name).CONFIG.Dice.randomUniform = () =>
      (diceState = (Math.imul(diceState, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  };
  tabs.forEach(loadDice);

  let reloading: { tab: number; done: Promise<unknown> } | null = null;
  for (const [index, event] of events.entries()) {
    if (index % 4 === 0) await new Promise((resolve) => setTimeout(resolve));
    if (event.act === "settle" || event.act === "reload" || event.tab === reloading?.tab) {
      await reloading?.done;
      reloading = null;
    }
    const name = tabs[event.tab]!;
    const { standIn, game, Combat, document } = host.client(name);
    switch (event.act) {
      case "settle":
        await host.settle();
        break;
      case "reload":
        // Leaving a page aborts its fetches, which the browser would log as errors.
        while (standIn.isBusy()) await new Promise((resolve) => setTimeout(resolve));
        inspect(event.tab);
        reloading = {
          tab: event.tab,
          done: host.join(name, { userId: game.userId, hasCanvas: false }).then(() => loadDice(name)),
        };
        break;
      case "move":
        void standIn.move(event.token, [{ ...event.to, action: event.action }]);
        break;
      case "moveGroup": {
        const updates = standIn
          .tokens(event.tokens)
          .map(({ id }, at) => ({ _id: id, x: event.to.x + 100 * at, y: event.to.y }));
        void game.scenes.active!.updateEmbeddedDocuments("Token", updates);
        break;
      }
      case "door":
        void standIn.setDoor(event.door, event.state);
        break;
      case "api":
        void (game.modules.get("earshot") as unknown as { api: Api }).api[event.name]!(...event.args);
        break;
      case "combat": {
        const combatants = standIn.tokens(event.tokens).map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
        void Combat.create({ combatants }).then((combat) => combat![event.byNextRound ? "nextRound" : "startCombat"]());
        break;
      }
      case "round": {
        const combat = game.combats.contents.findLast(({ started }) => started);
        void (event.forward || combat?.round === 1 ? combat?.nextRound() : combat?.previousRound());
        break;
      }
      case "button": {
        // These two end a contact, after which a second card for it would be right.
        const enders = '[data-value="unalert"], [data-kind="contact"] [data-earshot-action="overrule"]';
        const buttons = document.querySelectorAll<HTMLElement>(`.earshot-card button:not(${enders})`);
        buttons[Math.floor(event.pick * buttons.length)]?.click();
      }
    }
  }
  await reloading?.done;
  await host.settle();
  for (const tab of tabs.keys()) inspect(tab);
  return noticed;
}

/** What a card tells the GM unasked. Each of these is news just once, until attention is reset. */
function newsIn({ kind, occasion, combatId, contacts = [], sneaks = [], noise }: StoredCard): string[] {
  const fightHearers = combatId ? (noise?.groups.flatMap(({ tokenIds }) => tokenIds) ?? []) : [];
  return [
    ...(occasion === "combat" ? [`check of ${combatId}`] : []),
    ...fightHearers.map((id) => `${id} hears ${combatId}`),
    ...sneaks.map(({ sneakId }) => `${kind} ${sneakId}`),
    ...contacts.map(({ noticer, foeIds, perceptions }) => JSON.stringify([noticer, foeIds, perceptions[0]])),
  ];
}

function repeatedNews(cards: StoredCard[]): string[] {
  return cards.flatMap(newsIn).filter((news, index, all) => all.indexOf(news) < index);
}

/** Ends the combats, forgets every contact and clears the log, as a GM would between scenes. */
async function startAfresh(gm: Client): Promise<void> {
  await gm.run(async () => void (await Combat.deleteDocuments([], { deleteAll: true })));
  await call(gm, "resetAttention");
  await gm.run(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
}

describe("the soak", () => {
  test("would notice a repeat of any card that comes unasked", async () => {
    const table = await openCrypt();
    await playEveryKind(table.gm);
    const cards = await storedCards(table);
    expect(repeatedNews(cards)).toEqual([]);
    const repeats = cards.map((card) => repeatedNews([...cards, card]).length);
    // The sneak, the contact and the combat; the GM asked for the others.
    expect(repeats.map(Boolean)).toEqual([false, true, true, false, false, true]);
    expect(repeatedNews([...cards, cards.at(-1)!])).toContainEqual(expect.stringMatching(/^Ghoul1.* hears /));
  });

  test(
    "of 10,000 events from two GMs and four players gives no duplicate card, no tell and no error",
    async () => {
      const table = await openCrypt({ generation: 14, latencyMs: 4, seed: SEED, diceSoNice: true });
      const tabs = [table.gm.name];
      for (const seat of ["gm2", "player1", "player2", "player3", "player4"] as const) {
        tabs.push((await table.join(seat)).name);
      }
      const random = createRandom(SEED);
      const seen = new Set<string>();
      for (let turn = 1; turn <= TURNS; turn++) {
        const where = `seed ${SEED}, turn ${turn}`;
        const events = planTurn(random);
        const noticed = await table.page.evaluate(perform, { events, tabs, gmCount: GM_COUNT, seed: SEED + turn });
        expect(table.takeErrors(), where).toEqual([]);
        expect(noticed, where).toEqual([]);

        const cards = await storedCards(table);
        expect(repeatedNews(cards), where).toEqual([]);
        const asked = (name: string): number => events.filter((each) => "name" in each && each.name === name).length;
        const posted = (sort: string): number =>
          cards.filter(({ kind, occasion, combatId }) => !combatId && (occasion ?? kind) === sort).length;
        expect(posted("listen"), where).toBeLessThanOrEqual(asked("listen"));
        expect(posted("noise"), where).toBeLessThanOrEqual(asked("makeNoise"));
        expect(posted("encounter"), where).toBeLessThanOrEqual(asked("rollEncounter"));

        const inRoundOne = (await table.save()).combats.filter(({ round }) => round === 1);
        expect(cards.flatMap(newsIn), where).toEqual(
          expect.arrayContaining(inRoundOne.map(({ _id }) => `check of ${_id}`)),
        );
        for (const kind of await kinds(table)) seen.add(kind);
        await startAfresh(table.gm);
      }
      expect([...seen].sort()).toEqual([
        "arrival",
        "check",
        "combat",
        "contact",
        "encounter",
        "listen",
        "noise",
        "sneak",
      ]);
    },
    SLOW_MS,
  );
});

describe("memory", () => {
  const MEGABYTE = 2 ** 20;

  test(
    "stays bounded over 10,000 moves",
    async () => {
      const table = await openCrypt();
      const wander = (count: number): Promise<void> =>
        table.gm.run(async (moves) => {
          for (let step = 0; step < moves; step++) {
            await standIn.move("Brannoc", [{ x: 1200 + ((step * 7) % 800), y: 100 + ((step * 13) % 900) }]);
          }
        }, count);
      await wander(500);
      const before = await table.heapBytes();
      await wander(10_000);
      expect((await table.heapBytes()) - before).toBeLessThan(2 * MEGABYTE);
      expect(await kinds(table)).toEqual(["contact"]);
    },
    SLOW_MS,
  );

  test(
    "stays bounded over 100 changes of scene",
    async () => {
      const walls = Array.from({ length: 30 }, (_, at) =>
        room(`r${at}`, 6 * (at % 10), 6 * Math.floor(at / 10)),
      ).flat();
      const tokens = [token("Brannoc", 5, 2), token("Gnoll", 7, 2)];
      const scenes = Array.from({ length: 105 }, (_, at) => crypt({ _id: idFor(`scene ${at} x`), walls, tokens }));
      const table = await openCrypt({ scenes, settings: { "earshot.reportMoves": false } });
      const visit = (from: number, to: number): Promise<void> =>
        table.gm.run(
          async (range) => {
            for (const scene of game.scenes.contents.slice(...range)) {
              await scene.activate();
              await standIn.moveBy(["Brannoc"], { y: 1 });
              await top!.host.settle();
            }
          },
          [from, to] as const,
        );
      await visit(0, 5);
      const before = await table.heapBytes();
      await visit(5, 105);
      expect((await table.heapBytes()) - before).toBeLessThan(3 * MEGABYTE);
      expect((await storedKnowledge(table)).scenes).toHaveLength(105);
    },
    SLOW_MS,
  );
});

describe("thrift", () => {
  test("a move that changes nothing writes nothing", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    const writesFor = async (...spaces: { x: number; y: number }[]): Promise<string[]> => {
      await table.gm.read(() => void standIn.session.writes.splice(0));
      for (const each of spaces) await player.move("Brannoc", each);
      return table.gm.writes();
    };
    expect(await writesFor(space(5, 5), space(10, 7), space(12, 5))).toEqual([]);
    expect(await writesFor(IN_EARSHOT)).toEqual(["create Setting", "create ChatMessage", "update Setting"]);
    // A rush counts its steps, until it ends.
    expect(await writesFor(AT_THE_DOOR, space(12, 5))).toEqual(["update Setting", "update Setting"]);
    expect(await writesFor(space(18, 5), AT_THE_DOOR)).toEqual([]);
  });

  test("players' clients do no geometry", async () => {
    const table = await openCrypt();
    const player = await table.join("player1");
    const [gmReads, playerReads] = [await watchWall(table.gm, "gnoll east"), await watchWall(player, "gnoll east")];
    await playEveryKind(table.gm, player);
    await player.setDoor("gnoll door", "open");
    expect(await gmReads()).toBeGreaterThan(0);
    expect(await playerReads()).toBe(0);
  });

  test("editing many walls rebuilds once, and a door or a ruling not at all", async () => {
    const table = await openCrypt();
    const { gm } = table;
    const reads = await watchWall(gm, "gnoll east");
    await hearers(gm, "Brannoc", 400);
    const oneBuild = await reads();
    expect(oneBuild).toBeGreaterThan(0);

    await gm.run(async () => {
      for (let row = 0; row < 30; row++) {
        const [wall] = await game.scenes.active!.createEmbeddedDocuments("Wall", [
          { c: [5000, row * 100, 5100, row * 100] },
        ]);
        await wall!.update({ sound: 10 });
        await wall!.delete();
      }
    });
    await hearers(gm, "Brannoc", 400);
    expect(await reads()).toBe(oneBuild);

    await gm.setDoor("gnoll door", "open");
    await call(gm, "setAttention", "Gnoll", "alert");
    await gm.setDoor("gnoll door", "closed");
    await hearers(gm, "Brannoc", 400);
    expect(await reads()).toBe(0);
    expect(await notices(gm)).toEqual([]);
  });
});
