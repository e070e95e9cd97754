import { createInterface, renderInterface } from "../apps/interface";
import { registerMapKeys } from "../canvas/keys";
import { startCanvas } from "../canvas/start";
import { instantiate } from "../documents/database";
import { COLLECTION_FIELDS, type Data, type DocumentName, type World } from "../world/data";
import type { Hub } from "../world/hub";
import { mergeObject } from "../world/objects";
import { fetchText, trackTimers } from "./activity";
import { collectionOf, collections } from "./collections";
import { setCoreStatuses, setSystemStatuses } from "./config";
import { startDiceSoNice } from "./dice-so-nice";
import { game, registerCoreSettings, registerSystemSettings } from "./game";
import { installGlobals } from "./globals";
import { Hooks } from "./hooks";
import { i18n } from "./i18n";
import { listenForKeys } from "./keybindings";
import { receive } from "./receive";
import { session } from "./session";
import { strict } from "./strict";

interface Manifest {
  id: string;
  title: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
}

const MODULE_FOLDER = "modules/earshot";

export interface ClientOptions {
  userId: string;
  hasCanvas: boolean;
}

/** Joins the world. What the hub sends meanwhile waits until `ready` resolves. */
function connect(hub: Hub, { userId, hasCanvas }: ClientOptions, ready: Promise<void>): void {
  const connection = hub.connect(userId, receive);
  connection.down.holdUntil(ready);
  const world = JSON.parse(JSON.stringify(hub.world)) as World;
  Object.assign(session, { hub, connection, world, userId, hasCanvas, activeUserIds: new Set(hub.activeUserIds) });
  game.paused = world.paused;
  window.addEventListener("pagehide", () => hub.disconnect(connection));
}

function loadDocuments(type: DocumentName): void {
  for (const source of session.world[COLLECTION_FIELDS[type] as keyof typeof collections]) {
    collectionOf(type, null).set(source._id, instantiate(type, source, null));
  }
}

/** As in Foundry, a module's styles go in a layer above the core's. */
function loadStyle(path: string): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = `@import "${MODULE_FOLDER}/${path}" layer(modules);`;
  return new Promise((resolve, reject) => {
    style.onload = resolve;
    style.onerror = () => reject(new Error(`${path} could not be loaded.`));
    document.head.append(style);
  });
}

/** Runs the module's scripts and styles, and returns its strings. */
async function loadModule(): Promise<Data[]> {
  const manifest = JSON.parse(await fetchText(`${MODULE_FOLDER}/module.json`)) as Manifest;
  const { esmodules = [], styles = [], languages = [] } = manifest;
  session.moduleId = manifest.id;
  game.modules.set(manifest.id, strict({ ...manifest, active: true }, "Module", ["api"]));
  const [strings] = await Promise.all([
    Promise.all(
      languages.filter(({ lang }) => lang === i18n.lang).map(({ path }) => fetchText(`${MODULE_FOLDER}/${path}`)),
    ),
    ...styles.map((style) => loadStyle(typeof style === "string" ? style : style.src)),
    ...esmodules.map((path) => import(`/${MODULE_FOLDER}/${path}`)),
  ]);
  return strings.map((json) => JSON.parse(json) as Data);
}

/** Turns this window into a client of the hub's world, with the module loaded. */
export async function boot(hub: Hub, options: ClientOptions): Promise<void> {
  let release!: () => void;
  connect(hub, options, new Promise((resolve) => (release = resolve)));
  trackTimers();
  installGlobals();
  setCoreStatuses();
  loadDocuments("Setting");
  registerCoreSettings();
  registerSystemSettings();
  const strings = await loadModule();
  Hooks.callAll("init");

  for (const translations of strings) mergeObject(i18n.translations, translations);
  setSystemStatuses();
  Hooks.callAll("i18nInit");

  for (const type of ["Actor", "User", "Scene", "Combat", "ChatMessage"] as const) loadDocuments(type);
  const { users, actors, scenes, combats, messages } = collections;
  Object.assign(game, { users, actors, scenes, combats, messages });
  Hooks.callAll("setup");

  createInterface();
  registerMapKeys();
  listenForKeys();
  await renderInterface();
  if (options.hasCanvas) await startCanvas();
  game.ready = true;
  Hooks.callAll("ready");
  if (hub.conditions.diceSoNice) Object.assign(game, { dice3d: startDiceSoNice() });
  release();
}
