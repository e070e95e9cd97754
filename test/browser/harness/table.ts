import type { Page } from "playwright-core";
import { ARTICLES_SETTING, dungeonWorld } from "../../../sandbox/table/dungeon";
import { createWorld, idFor, type Seat, type WorldData } from "../../../sandbox/world/create-world";
import type { World } from "../../../sandbox/world/data";
import type { Conditions } from "../../../sandbox/world/hub";
import { openPage, releasePage, type WatchedPage } from "./browser";
import { Client } from "./client";

export interface TableOptions extends Conditions, Omit<WorldData, "settings"> {
  /** A world from `table.save()`. Other options override its parts. Without it or `scenes`, the dungeon opens. */
  world?: WorldData;
  /** World settings by full key, such as `{ "core.gridDiagonals": 4 }`. */
  settings?: Record<string, unknown>;
  /** Whether the first GM has a canvas. It costs about a second. */
  canvas?: boolean;
  /** False opens a world with nobody in it. */
  gm?: false;
  moduleFolder?: string;
}

function worldFor({ world, settings = {}, ...options }: TableOptions): World {
  const base = world ?? (options.scenes ? { settings: [ARTICLES_SETTING] } : dungeonWorld());
  const given = Object.entries(settings).map(([key, value]) => ({ key, value: JSON.stringify(value) }));
  const kept = base.settings?.filter(({ key }) => !((key as string) in settings)) ?? [];
  const overrides = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  return createWorld({ ...base, ...overrides, settings: [...kept, ...given] });
}

/** One world and the clients on it. */
export class Table {
  readonly page: Page;
  /** Console warnings so far, which include the use of anything that Foundry has deprecated. */
  readonly warnings: string[];
  readonly #errors: string[];
  #gm: Client | undefined;
  #closed: Promise<void> | undefined;
  #tabsOpened = 0;

  private constructor({ page, errors, warnings }: WatchedPage) {
    this.page = page;
    this.warnings = warnings;
    this.#errors = errors;
  }

  /** Tests use `openTable`, which also closes the table and checks it for errors. */
  static async open(options: TableOptions = {}): Promise<Table> {
    const table = new Table(await openPage("host.html", options.moduleFolder));
    const { latencyMs, seed, diceSoNice, manualDice, replacedTracker } = options;
    const conditions = { latencyMs, seed, diceSoNice, manualDice, replacedTracker };
    await table.page.evaluate(([json, given]) => openHost(json, given), [
      JSON.stringify(worldFor(options)),
      conditions,
    ] as const);
    if (options.gm !== false) await table.join("gm", options);
    return table;
  }

  /** The first tab of the first GM. */
  get gm(): Client {
    if (!this.#gm) throw new Error("The GM has not joined this table.");
    return this.#gm;
  }

  /** Connects a user. Joining a seat twice opens a second tab. */
  async join(seat: Seat, { canvas = false }: { canvas?: boolean } = {}): Promise<Client> {
    const client = new Client(this, `${seat}-${++this.#tabsOpened}`, { userId: idFor(seat), hasCanvas: canvas });
    await client.reload();
    if (seat === "gm") this.#gm ??= client;
    return client;
  }

  /** Waits until no write, render, fetch or timer of up to a second is pending, and lands every moving token. */
  async settle(): Promise<void> {
    await this.page.evaluate(() => host.settle());
  }

  /** The next dice rolled, on any client, show these faces. It replaces any still unused. */
  async fixDice(...faces: number[]): Promise<void> {
    await this.page.evaluate((next) => void host.hub.loadedDice.splice(0, Infinity, ...next), faces);
  }

  unusedDice(): Promise<number[]> {
    return this.page.evaluate(() => host.hub.loadedDice);
  }

  /** Moves `Date.now()` forward on every client. Timers are unaffected. */
  async advanceClock(milliseconds: number): Promise<void> {
    await this.page.evaluate((step) => (host.clockOffsetMs += step), milliseconds);
  }

  /** The world as the hub has it, in plain JSON. */
  async save(): Promise<World> {
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(host.hub.world))) as World;
  }

  /** The memory in use after collecting garbage, without the stand-in's log of the GM's writes. */
  async heapBytes(): Promise<number> {
    await this.gm.run(() => void standIn.session.writes.splice(0));
    const devTools = await this.page.context().newCDPSession(this.page);
    for (let pass = 0; pass < 2; pass++) await devTools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devTools.send("Runtime.getHeapUsage");
    await devTools.detach();
    return usedSize + backingStorageSize;
  }

  /** Returns the errors so far and forgets them, for a test that expects some. */
  takeErrors(): string[] {
    return this.#errors.splice(0);
  }

  close(): Promise<void> {
    return (this.#closed ??= releasePage(this.page));
  }
}
