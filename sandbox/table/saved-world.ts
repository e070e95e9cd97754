import { notifications } from "../apps/notifications";
import { text } from "../client/i18n";
import { createWorld, type WorldData } from "../world/create-world";
import type { World } from "../world/data";
import { dungeonWorld } from "./dungeon";

const KEY = "practice-table.world";

let restarting = false;

function store(world: WorldData): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(world));
    return true;
  } catch {
    return false;
  }
}

/** The world that this tab had before it reloaded, else the dungeon. It is taken once, so one that fails to open is not met again. */
export function takeWorld(): World {
  const saved = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return createWorld(saved ? (JSON.parse(saved) as WorldData) : dungeonWorld());
}

export function keepAcrossReloads(world: World): void {
  window.addEventListener("pagehide", () => restarting || store(world));
}

/** Foundry too has to restart for another version or game system. */
export function restartWith(world: WorldData): void {
  if (!store(world)) return notifications.error(text("Table.TooLarge"));
  restarting = true;
  location.reload();
}
