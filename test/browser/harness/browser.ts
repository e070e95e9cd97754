import type { BrowserContext, Page } from "playwright-core";
import { REPOSITORY, startServer, type TableServer } from "../../../sandbox/server";
import { launchChromium } from "./chromium";

const ACTION_TIMEOUT_MS = 15_000;

// The first script lets functions compiled by tsx run in the page. The second lets the host move every client's clock.
const INIT_SCRIPT = `
  globalThis.__name = (value) => value;
  const realNow = Date.now;
  Date.now = () => realNow() + (top.host?.clockOffsetMs ?? 0);`;

const VIEWPORT = { width: 1400, height: 900 };

/** A used page keeps its process and compiled scripts, so a table opens much sooner in it than in a new one. */
const sparePages: Page[] = [];
let context: Promise<BrowserContext> | undefined;
const servers = new Map<string, Promise<TableServer>>();

/** A page, with every uncaught error, console error and warning from any of its frames. */
export interface WatchedPage {
  page: Page;
  errors: string[];
  warnings: string[];
}

async function createContext(): Promise<BrowserContext> {
  const created = await (await launchChromium()).newContext({ viewport: VIEWPORT });
  created.setDefaultTimeout(ACTION_TIMEOUT_MS);
  await created.addInitScript(INIT_SCRIPT);
  return created;
}

/** One browser, and one server for each module folder, last until `closeBrowser`. */
export async function openPage(path: string, moduleFolder = REPOSITORY): Promise<WatchedPage> {
  if (!servers.has(moduleFolder)) servers.set(moduleFolder, startServer(0, moduleFolder));
  const [server, shared] = await Promise.all([servers.get(moduleFolder)!, (context ??= createContext())]);
  const watched: WatchedPage = { page: sparePages.pop() ?? (await shared.newPage()), errors: [], warnings: [] };
  watched.page.on("pageerror", (error) => watched.errors.push(error.stack || error.message));
  watched.page.on("console", (message) => {
    if (message.type() === "error") watched.errors.push(`${message.text()} (${message.location().url})`);
    if (message.type() === "warning" && !/WebGL|GL Driver/.test(message.text())) watched.warnings.push(message.text());
  });
  // A reused page may be in the background, where Chromium slows its timers.
  await watched.page.bringToFront();
  await watched.page.goto(server.url + path);
  return watched;
}

/** Ends the clients on a page that `openPage` gave, and keeps it for the next. */
export async function releasePage(page: Page): Promise<void> {
  for (const event of ["pageerror", "console"]) page.removeAllListeners(event);
  await page.unrouteAll();
  await page.evaluate(() => document.body.replaceChildren());
  await page.mouse.move(0, 0);
  await page.setViewportSize(VIEWPORT);
  sparePages.push(page);
}

export async function closeBrowser(): Promise<void> {
  await (await context)?.browser()?.close();
  for (const server of servers.values()) await (await server).close();
  context = undefined;
  sparePages.length = 0;
  servers.clear();
}
