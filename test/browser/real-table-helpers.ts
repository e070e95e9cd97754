import type { Locator } from "playwright-core";

import type { Knowledge } from "../../src/engine/knowledge/state";
import type { Data } from "../../sandbox/world/data";
import { type Client, idFor, MONSTERS, openTable, PARTY, type Table, type TableOptions, tokenFor } from "./harness";
import { call } from "./play";

export { call, expectNothingShown, lastText, notices } from "./play";

export const MINUTE_MS = 60_000;
const GRID_PIXELS = 100;
const ACTORS = [...PARTY, ...MONSTERS];

/** The top-left corner of a grid space, in pixels. */
export function space(column: number, row: number): { x: number; y: number } {
  return { x: column * GRID_PIXELS, y: row * GRID_PIXELS };
}

/** A token of the actor that the label begins with. Its id comes from the whole label, as in "Gnoll 2". */
export function token(label: string, column: number, row: number, data: Data = {}): Data {
  const actor = ACTORS.find(({ name }) => label.startsWith(name as string))!;
  return tokenFor(actor, { _id: idFor(label), ...space(column, row), ...data });
}

/** The walls of a shut room, five spaces square, with "<name> door" in the middle of its west side. */
export function room(name: string, column: number, row: number, door: Data = {}): Data[] {
  const wall = (part: string, ends: number[], data: Data = {}): Data => ({
    _id: idFor(`${name} ${part}`),
    c: ends.map((spaces, index) => (spaces + (index % 2 ? row : column)) * GRID_PIXELS),
    ...data,
  });
  return [
    wall("north", [0, 0, 5, 0]),
    wall("east", [5, 0, 5, 5]),
    wall("south", [5, 5, 0, 5]),
    wall("lower", [0, 5, 0, 3]),
    wall("door", [0, 3, 0, 2], { door: 1, ...door }),
    wall("upper", [0, 2, 0, 0]),
  ];
}

/**
 * Brannoc, in plate, is 85 ft west of two gnolls in a shut room, and 100 ft north of two orcs in the open.
 * Two ghouls, in another shut room, are 35 ft from the nearer orc. Nobody hears or sees anybody.
 */
export function crypt(data: Data = {}): Data & { tokens: Data[]; walls: Data[] } {
  return {
    _id: idFor("Crypt"),
    name: "Crypt",
    width: 6000,
    height: 4000,
    padding: 0,
    walls: [...room("gnoll", 20, 3), ...room("ghoul", 8, 23)],
    tokens: [
      ...[token("Brannoc", 4, 5), token("Wren", 4, 4), token("Ilyra", 3, 5), token("Tamsin", 3, 4)],
      ...[token("Gnoll 1", 21, 5), token("Gnoll 2", 22, 5)],
      ...[token("Orc 1", 2, 25), token("Orc 2", 3, 25)],
      ...[token("Ghoul 1", 10, 25), token("Ghoul 2", 11, 25)],
    ],
    ...data,
  };
}

/** 20 ft from the gnolls, who hear plate through their door within 90 ÷ 2 unalert ÷ 2 door = 22.5 ft. */
export const IN_EARSHOT = space(17, 5);

/** One space short of `IN_EARSHOT`. */
export const OUT_OF_EARSHOT = space(16, 5);

/** Where a listener's ear reaches the gnolls' door. */
export const AT_THE_DOOR = space(19, 5);

/** Opens the crypt, with any of its fields replaced. */
export function openCrypt(options: TableOptions = {}, scene: Data = {}): Promise<Table> {
  return openTable({ actors: ACTORS, scenes: [crypt(scene)], ...options });
}

export type Api = Record<string, (...args: unknown[]) => unknown>;

export interface Group {
  side: string;
  tokenIds: string[];
  doors: number;
  walls: number;
  rangeFeet: number;
  distanceFeet: number;
}

/** The foes who would hear a noise made by a token. */
export async function hearers(gm: Client, from: unknown, noise: string | number): Promise<Group[]> {
  return (await call<{ groups: Group[] }>(gm, "whoHears", { from, noise })).groups.filter(
    ({ side }) => side === "foes",
  );
}

/** What a card is about, as its message stores it. */
export interface StoredCard {
  kind: string;
  occasion?: string;
  combatId?: string | null;
  sceneId: string;
  contacts?: { noticer: string; perceptions: { target: { id: string } }[]; foeIds: string[] }[];
  sneaks?: { sneakId: string; moveSilently: { roll: number } }[];
  noise?: { groups: Group[] } | null;
}

/** Every card in the world, oldest first. */
export function storedCards(table: Table): Promise<StoredCard[]> {
  return table.page.evaluate(() =>
    host.hub.world.messages.flatMap(({ flags }) => (flags as { earshot?: { card?: StoredCard } }).earshot?.card ?? []),
  );
}

/** The kind of each card in the world, or for an encounter its occasion, such as "combat". */
export async function kinds(table: Table): Promise<string[]> {
  return (await storedCards(table)).map(({ kind, occasion }) => occasion ?? kind);
}

/** The first button on a card for this action, and for this side, skill or attention. */
export function cardButton(card: Locator, action: string, value?: string): Locator {
  return card.locator(`button[data-earshot-action="${action}"]${value ? `[data-value="${value}"]` : ""}`).first();
}

/** The ids of the tokens on the active scene that bear a Surprised status. */
export function surprisedIds(client: Client): Promise<string[]> {
  return client.read(() =>
    game.scenes
      .active!.tokens.filter((each) => each.hasStatusEffect("earshot-surprised") || each.hasStatusEffect("surprised"))
      .map(({ id }) => id),
  );
}

export function ids(...labels: string[]): string[] {
  return labels.map(idFor);
}

export function nextRound(gm: Client): Promise<void> {
  return gm.run(async () => void (await game.combat!.nextRound()));
}

/** Moves the world's clock. */
export function advanceTime(gm: Client, seconds: number): Promise<void> {
  return gm.run(async (by) => void (await game.time.advance(by)), seconds);
}

/** Puts a token somewhere without its walking there. */
export function put(gm: Client, name: string, to: { x: number; y: number }): Promise<void> {
  return gm.move(name, to, { method: "config" });
}

/** Gives a status to every token of a name. */
export function giveStatus(gm: Client, name: string, status: string): Promise<void> {
  return gm.run(
    async ([label, id]) => {
      for (const { actor } of standIn.tokens([label])) await actor!.toggleStatusEffect(id, { active: true });
    },
    [name, status] as const,
  );
}

/** Whether a foe hears at full range, going by a noise on its own square. */
export async function attentionOf(gm: Client, name: string): Promise<"alert" | "unalert"> {
  const from = await gm.read((label) => {
    const { x, y } = standIn.token(label).getCenterPoint();
    return { x, y };
  }, name);
  const [group] = await hearers(gm, from, 2);
  return group!.rangeFeet === 2 ? "alert" : "unalert";
}

/** The case that applies to each side, by a Check Surprise. */
export async function casesOf(gm: Client, ...tokens: string[]): Promise<{ party: string; foes: string }> {
  return (await call<{ cases: { party: string; foes: string } }>(gm, "checkSurprise", { tokens })).cases;
}

/** What each side knows, as the server has it. */
export async function storedKnowledge(table: Table): Promise<Knowledge> {
  const { value } = (await table.save()).settings.find(({ key }) => key === "earshot.knowledge")!;
  return (JSON.parse(value as string) as { knowledge: Knowledge }).knowledge;
}

export function updateToken(client: Client, name: string, changes: Data): Promise<void> {
  return client.run(async ([label, data]) => void (await standIn.token(label).update(data)), [name, changes] as const);
}

export function deleteTokens(gm: Client, ...names: string[]): Promise<void> {
  return gm.run(async (labels) => void (await Promise.all(standIn.tokens(labels).map((each) => each.delete()))), names);
}

/** Makes each of the five kinds of card, in the order that `EVERY_KIND` lists. `mover` must own Brannoc. */
export async function playEveryKind(gm: Client, mover: Client = gm): Promise<void> {
  const brannoc = idFor("Brannoc");
  await call(gm, "rollEncounter");
  await call(mover, "setGait", brannoc, "sneak");
  await mover.move(brannoc, AT_THE_DOOR);
  await call(mover, "listen", brannoc);
  await call(gm, "makeNoise", { from: brannoc, noise: "glass" });
  await gm.beginCombat(brannoc, ...ids("Orc 1", "Orc 2"));
}

export const EVERY_KIND = ["encounter", "sneak", "contact", "listen", "noise", "combat"];

/** Counts how often a client reads the ends of a wall, which any building of a map has to do. */
export async function watchWall(client: Client, name: string): Promise<() => Promise<number>> {
  const counter = await client.frame.evaluateHandle((label) => {
    const source = standIn.wall(label)._source;
    const ends = source.c;
    const seen = { reads: 0 };
    const get = (): unknown => (seen.reads++, ends);
    for (const holder of [source, standIn.wall(label)]) Object.defineProperty(holder, "c", { get, enumerable: true });
    return seen;
  }, name);
  return () => counter.evaluate((seen) => [seen.reads, (seen.reads = 0)][0]!);
}

/** The gnolls' door faces west. Brannoc and an orc stand just east of their room, 15 ft from them through the wall. */
export const BEHIND = {
  tokens: [token("Brannoc", 26, 5), token("Orc 1", 27, 5), token("Gnoll 1", 23, 5), token("Gnoll 2", 22, 5)],
};
