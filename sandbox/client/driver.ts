import { openSheet, paletteFor } from "../apps/sheets";
import { canvas } from "../canvas/canvas";
import { finishAnimations } from "../documents/animation";
import type { Combat } from "../documents/combat";
import type { MoveOptions, Waypoint } from "../documents/movement";
import type { Scene } from "../documents/scene";
import type { WallDocument } from "../documents/structures";
import { TokenDocument } from "../documents/token";
import { visit } from "../table/tour";
import type { Point } from "../world/data";
import { idFor } from "../world/create-world";
import { isBusy } from "./activity";
import { collections } from "./collections";
import { CONSTANTS } from "./config";
import { session } from "./session";
import { settings } from "./settings";

export type DoorState = "closed" | "open" | "locked";
export type SheetKind =
  "token" | "prototype" | "wall" | "region" | "wallPalette" | "regionPalette" | "scene" | "settings";

/** A message as one user's chat log shows it. */
export interface Card {
  id: string;
  text: string;
  html: string;
}

/** The scene in view comes first, or the active one without a canvas. */
function scenes(): Scene[] {
  const { current } = collections.scenes;
  return collections.scenes.contents.sort((a, b) => Number(b === current) - Number(a === current));
}

function firstFound<T>(what: string, look: (scene: Scene) => T | undefined): T {
  for (const scene of scenes()) {
    const found = look(scene);
    if (found) return found;
  }
  throw new Error(`No scene has ${what}.`);
}

/** What a user does at the table, by name. Tests and tours act through it, as `window.standIn`. */
export const driver = {
  session,
  visit,
  isBusy,
  finishAnimations,

  /** By id, else the first of that name. */
  token(name: string): TokenDocument {
    return firstFound(`a token "${name}"`, ({ tokens }) => tokens.get(name) ?? tokens.getName(name));
  },

  /** Each name gives every token that bears it on one scene, so "Gnoll" is the whole pack. */
  tokens(names: string[]): TokenDocument[] {
    return names.flatMap((name) =>
      driver.token(name).parent.tokens.filter((token) => [token.id, token.name].includes(name)),
    );
  },

  /** By id, or by the name that the id was made from. */
  wall(name: string): WallDocument {
    return firstFound(`a wall "${name}"`, ({ walls }) => walls.get(name) ?? walls.get(idFor(name)));
  },

  async move(name: string, waypoints: Partial<Waypoint>[], options: MoveOptions = {}): Promise<void> {
    await driver.token(name).move(waypoints, { method: "dragging", ...options });
  },

  /** Moves tokens together, in one operation, by a number of grid spaces. */
  async moveBy(names: string[], spaces: Partial<Point>, { method = "dragging" }: MoveOptions = {}): Promise<void> {
    const tokens = driver.tokens(names);
    const scene = tokens[0]!.parent;
    const [dx, dy] = [(spaces.x ?? 0) * scene.grid.sizeX, (spaces.y ?? 0) * scene.grid.sizeY];
    const updates = tokens.map(({ id, _source }) => ({
      _id: id,
      x: Number(_source.x) + dx,
      y: Number(_source.y) + dy,
    }));
    const movement = Object.fromEntries(tokens.map(({ id }) => [id, { method }]));
    await scene.updateEmbeddedDocuments("Token", updates, { movement });
  },

  async setDoor(name: string, state: DoorState): Promise<void> {
    await driver.wall(name).update({ ds: CONSTANTS.WALL_DOOR_STATES[state.toUpperCase() as Uppercase<DoorState>] });
  },

  async addToCombat(names: string[]): Promise<Combat> {
    await TokenDocument.createCombatants(driver.tokens(names));
    return collections.combats.viewed!;
  },

  select(names: string[]): void {
    if (!canvas.tokens) throw new Error("Selecting tokens needs a client with a canvas.");
    canvas.tokens.releaseAll();
    for (const token of driver.tokens(names)) token.object?.control({ releaseOthers: false });
  },

  async openHud(name: string): Promise<void> {
    const token = driver.token(name).object;
    if (!token?.control({ releaseOthers: !token.controlled })) throw new Error(`This client cannot control "${name}".`);
    await canvas.tokens!.hud.bind(token);
  },

  /** Returns the id of the window that opened. */
  async openSheet(kind: SheetKind, name: string): Promise<string> {
    const subjects: Record<SheetKind, () => object> = {
      token: () => driver.token(name),
      prototype: () => driver.token(name).baseActor!.prototypeToken,
      wall: () => driver.wall(name),
      region: () => firstFound(`a region "${name}"`, ({ regions }) => regions.get(name) ?? regions.getName(name)),
      wallPalette: () => paletteFor(subjects.wall()),
      regionPalette: () => paletteFor(subjects.region()),
      scene: () => collections.scenes.getName(name) ?? collections.scenes.current!,
      settings: () => settings,
    };
    return (await openSheet(subjects[kind]())).id;
  },

  /** Where a point of the scene is in this client's window. */
  toWindow(point: Point): Point {
    const { x, y } = canvas.stage!.toGlobal(point);
    return { x, y };
  },

  cards(): Card[] {
    return [...document.querySelectorAll<HTMLElement>(".chat-message")].map((message) => {
      const content = message.querySelector(".message-content")!;
      const text = content.textContent.replace(/[ \t\r\n]+/g, " ").trim();
      return { id: message.dataset.messageId!, text, html: content.innerHTML };
    });
  },
};

declare global {
  var standIn: typeof driver;
}
