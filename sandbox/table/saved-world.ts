import { notifications } from "../apps/notifications";
import { text } from "../client/i18n";
import { session } from "../client/session";
import { createWorld, type WorldData } from "../world/create-world";
import { Hub } from "../world/hub";
import { dungeonWorld } from "./dungeon";
import { currentTheme, setTheme } from "./player-view";

const WORLD_KEY = "practice-table.world";
const TAB_KEY = "practice-table.tab";

/** What a tab keeps beside its world. It is small, so it survives when the world does not. */
interface TabState extends Pick<Hub, "browserStorage" | "loadedDice"> {
  theme: string;
  isWorldLost: boolean;
}

let restarting = false;

function store(key: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** It is taken once, so a world that fails to open is not met again. */
function take<Value>(key: string): Value | null {
  const saved = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  return saved ? (JSON.parse(saved) as Value) : null;
}

/** The table that this tab had before it reloaded, else the dungeon. */
export function restoreTable(): { hub: Hub; isWorldLost: boolean } {
  const tab = take<TabState>(TAB_KEY);
  const hub = new Hub(createWorld(take<WorldData>(WORLD_KEY) ?? dungeonWorld()));
  if (!tab) return { hub, isWorldLost: false };
  setTheme(tab.theme);
  Object.assign(hub.browserStorage, tab.browserStorage);
  if (!tab.isWorldLost) hub.loadedDice.push(...tab.loadedDice);
  return { hub, isWorldLost: tab.isWorldLost };
}

export function keepAcrossReloads({ world, browserStorage, loadedDice }: Hub): void {
  window.addEventListener("pagehide", () => {
    const isWorldLost = !restarting && !store(WORLD_KEY, world);
    store(TAB_KEY, { theme: currentTheme(), browserStorage, loadedDice, isWorldLost } satisfies TabState);
  });
}

/** Call when the world has grown, so that nobody builds on one that a reload will lose. */
export function warnIfTooLarge(): void {
  if (!store(WORLD_KEY, session.hub.world)) notifications.warn(text("Table.WillBeLost"));
  sessionStorage.removeItem(WORLD_KEY);
}

/** Foundry too has to restart for another version or game system. */
export function restartWith(world: WorldData): void {
  if (!store(WORLD_KEY, world)) return notifications.error(text("Table.TooLarge"));
  restarting = true;
  location.reload();
}

/** Goes back to the dungeon, if the user is sure. */
export function resetTo(world: WorldData): void {
  if (!confirm(text("Table.ConfirmReset"))) return;
  session.hub.loadedDice.length = 0;
  restartWith(world);
}
