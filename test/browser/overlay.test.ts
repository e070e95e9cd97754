import { describe, expect, test } from "vitest";
import { isPainted } from "../perception/audible-check";
import { dungeonScene, GENERATIONS, MONSTERS, openTable, PARTY, type Client } from "./harness";
import { call, ids, openCrypt, token } from "./real-table-helpers";

interface Drawing {
  alert: number[];
  unalert: number[];
  labels: { name: string; x: number; y: number }[];
  /** How many shapes of each kind the rooms view holds. */
  rooms: { polygons: number; circles: number; boxes: number } | null;
}

/** What the overlay shows once it has finished painting. */
function drawing(client: Client): Promise<Drawing> {
  return client.read(async () => {
    const [rooms, area, marks] = canvas.interface.children.filter(
      (layer) => layer !== canvas.tokens && layer !== canvas.controls,
    );
    const paintCount = () => area.children[0].geometry.getBuffer("at")._updateID;
    for (let painted = -1; painted !== paintCount();) {
      painted = paintCount();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    const [alert, unalert] = area.children.map((mesh) =>
      area.visible && mesh.visible ? [...mesh.geometry.getBuffer("at").data] : [],
    );
    const count = (type) => rooms.geometry.graphicsData.filter(({ shape }) => shape.type === type).length;
    const { POLY, CIRC, RECT } = PIXI.SHAPES;
    return {
      alert,
      unalert,
      labels: marks.children.filter(({ visible }) => visible).map(({ name, x, y }) => ({ name, x, y })),
      rooms: rooms.visible ? { polygons: count(POLY), circles: count(CIRC), boxes: count(RECT) } : null,
    };
  });
}

/** Who would hear in a square of the dungeon, by the paint on it. */
async function paintAt(client: Client, column: number, row: number): Promise<string> {
  const { alert, unalert } = await drawing(client);
  const point = { x: column * 100 + 57, y: row * 100 + 43 };
  return isPainted(unalert, point) ? "solid" : isPainted(alert, point) ? "hatched" : "bare";
}

/** The squares on which a label stands, as "column,row". */
async function squaresOf(client: Client, name: string): Promise<string[]> {
  const { labels } = await drawing(client);
  return labels
    .filter((label) => label.name === name)
    .map(({ x, y }) => [x, y].map((pixels) => Math.floor(pixels / 100)).join())
    .sort();
}

function callApi(client: Client, method: string, token: string, argument?: unknown): Promise<void> {
  return client.run(
    async ([method, token, argument]) =>
      void (await game.modules.get("earshot").api[method](standIn.token(token), argument)),
    [method, token, argument] as const,
  );
}

const EAR = "fa-ear-listen";
const BLANK = { alert: [], unalert: [], labels: [], rooms: null };

// Brannoc, in metal armour, starts in square 6,11. The shut door of the Guardroom is west of 13,11.

describe.for(GENERATIONS)("on v%i", (generation) => {
  test("a selected token's footsteps change with doors, gait and regions", async () => {
    const { gm } = await openTable({ canvas: true, generation });
    expect(await drawing(gm)).toEqual(BLANK);
    await gm.select("Brannoc");
    const guardroom = (): Promise<string[]> => Promise.all([13, 16].map((column) => paintAt(gm, column, 11)));
    expect(await guardroom()).toEqual(["hatched", "bare"]);
    await gm.setDoor("Guardroom west", "open");
    expect(await guardroom()).toEqual(["solid", "hatched"]);
    await callApi(gm, "setGait", "Brannoc", "cautious");
    expect(await guardroom()).toEqual(["hatched", "hatched"]);
    await gm.run(async () => {
      const shapes = [{ type: "rectangle", x: 1500, y: 900, width: 500, height: 600 }];
      await canvas.scene.regions.getName("Falls").update({ shapes, "flags.earshot.overwhelming": true });
    });
    expect(await guardroom()).toEqual(["hatched", "bare"]);
    await gm.select();
    expect((await drawing(gm)).alert).toEqual([]);
  });

  test("the area and the marks follow a drag before it is dropped", async () => {
    const { gm } = await openTable({ canvas: true, generation });
    await gm.drag("Brannoc", { x: 1250, y: 1150 }, async () => {
      expect(await gm.read(() => standIn.token("Brannoc")._source.x)).toBe(600);
      expect(await paintAt(gm, 16, 10)).toBe("solid");
      expect(await squaresOf(gm, EAR)).toEqual(["16,10"]);
      expect(await squaresOf(gm, "÷2")).toEqual(["13,11"]);
    });
    await gm.moveBy("Brannoc", { x: -6 });
    expect(await paintAt(gm, 16, 10)).toBe("bare");
  });
});

test("a player has no overlay and no switches", async () => {
  const table = await openTable();
  const player = await table.join("player1", { canvas: true });
  await callApi(table.gm, "setAttention", "Orc", "alert");
  await player.select("Brannoc");
  expect(await player.read(() => canvas.interface.children.length)).toBe(2);
  expect(await player.button(/^Show /).count()).toBe(0);
});

test("the switches work, and are remembered", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.click(gm.button("Show Who Hears"));
  await gm.click(gm.button("Show Rooms and Leaks"));
  await gm.reload();
  await gm.select("Brannoc");
  expect(await drawing(gm)).toMatchObject({ alert: [], rooms: { circles: 0, boxes: 0 } });
  await gm.click(gm.button("Show Who Hears"));
  await gm.click(gm.button("Show Rooms and Leaks"));
  expect(await paintAt(gm, 7, 11)).toBe("solid");
  expect((await drawing(gm)).rooms).toBeNull();
});

test("the rooms view shows a leak as soon as it is made", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.click(gm.button("Show Rooms and Leaks"));
  const sound = (await drawing(gm)).rooms!;
  await gm.run(async () => void (await standIn.wall("Vault").update({ c: [2600, 800, 2650, 800] })));
  expect((await drawing(gm)).rooms).toEqual({ polygons: sound.polygons - 1, circles: 1, boxes: 1 });
});

test("a noise shows for some seconds, and again while its card is hovered or focused", async () => {
  const table = await openTable({ canvas: true });
  const { gm } = table;
  await gm.run(() => game.modules.get("earshot").api.makeNoise({ from: { x: 1450, y: 1150 }, noise: "talk" }));
  const shown = await drawing(gm);
  expect(await paintAt(gm, 19, 11)).toBe("solid");
  expect(await squaresOf(gm, EAR)).toEqual(expect.arrayContaining(["16,10", "17,10", "17,13", "18,11"]));
  await expect.poll(() => drawing(gm), { timeout: 20_000 }).toEqual(BLANK);
  await gm.lastCard.hover();
  expect((await drawing(gm)).alert).toEqual(shown.alert);
  await table.page.mouse.move(500, 10);
  expect(await drawing(gm)).toEqual(BLANK);
  await gm.lastCard.locator(".earshot-card button").first().focus();
  expect((await drawing(gm)).alert).toEqual(shown.alert);
});

test("a contact card marks where on the path the mover was first heard", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.moveBy("Brannoc", { x: 6 });
  await gm.moveBy("Brannoc", { x: -6 });
  await gm.locator('.earshot-card[data-kind="contact"]').hover();
  expect(await squaresOf(gm, "fa-xmark")).toEqual(["12,11"]);
  expect(await squaresOf(gm, EAR)).toEqual(["16,10"]);
  expect(await paintAt(gm, 16, 10)).toBe("solid");
});

test("a Listen card reaches through the door at the listener's ear, and leaves that door shut", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.run(async () => void (await standIn.token("Wren").update({ x: 1200, y: 1100 })));
  await callApi(gm, "listen", "Wren");
  await gm.locator('.earshot-card[data-kind="listen"]').hover();
  expect(await paintAt(gm, 19, 11)).toBe("hatched");
  await gm.select("Brannoc");
  expect(await paintAt(gm, 19, 11)).toBe("bare");
});

test("markers show what is unusual, and follow their tokens", async () => {
  const { gm } = await openTable({ canvas: true });
  await callApi(gm, "setAttention", "Orc", "investigating");
  await callApi(gm, "setAttention", "Odo", "alert");
  await callApi(gm, "setGait", "Wren", "cautious");
  expect((await drawing(gm)).labels.map(({ name }) => name).sort()).toEqual(["fa-magnifying-glass", "fa-shoe-prints"]);
  expect(await squaresOf(gm, "fa-magnifying-glass")).toEqual(["16,10"]);
  await gm.move("Orc", { x: 1800, y: 900 });
  expect(await squaresOf(gm, "fa-magnifying-glass")).toEqual(["18,9"]);
  await callApi(gm, "setAttention", "Orc", "unalert");
  expect(await squaresOf(gm, "fa-magnifying-glass")).toEqual([]);
});

test("no footsteps show on a scene that is switched off or in miles, nor for a combatant", async () => {
  const { gm } = await openTable({ canvas: true });
  async function paintAfter(changes: object): Promise<string> {
    await gm.run(async (data) => void (await canvas.scene.update(data)), changes);
    await gm.select("Brannoc");
    return paintAt(gm, 7, 11);
  }
  expect(await paintAfter({ "flags.earshot.off": true })).toBe("bare");
  expect(await paintAfter({ "flags.earshot.off": false, "grid.units": "miles" })).toBe("bare");
  expect(await paintAfter({ "grid.units": "ft" })).toBe("solid");
  expect(await gm.tells()).toEqual([]);
  await gm.beginCombat("Brannoc", "Orc");
  expect(await paintAt(gm, 7, 11)).toBe("bare");
  // The fight itself is on its card.
  await gm.lastCard.hover();
  expect(await paintAt(gm, 7, 11)).toBe("solid");
});

test("the graphics take no pointer events, and go with the canvas", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.select("Brannoc");
  await drawing(gm);
  const found = await gm.run(async () => {
    const layers = canvas.interface.children.filter((layer) => layer !== canvas.tokens && layer !== canvas.controls);
    const eventModes = layers.map(({ eventMode }) => eventMode);
    const parts = layers.flatMap((layer) => [layer, ...layer.children]);
    let survivors;
    // Before the stand-in destroys whatever is left on its stage.
    Hooks.once("canvasTearDown", () => (survivors = parts.filter(({ destroyed }) => !destroyed).length));
    await canvas.draw(canvas.scene);
    return { eventModes, survivors, layers: canvas.interface.children.length };
  });
  expect(found).toEqual({ eventModes: ["none", "none", "none"], survivors: 0, layers: 5 });
});

test("the paint lies under the tokens, and the marks between them and the controls", async () => {
  const { gm } = await openTable({ canvas: true });
  const order = await gm.read(() => {
    canvas.interface.sortChildren();
    return [canvas.tokens, canvas.controls].map((layer) => canvas.interface.children.indexOf(layer));
  });
  expect(order).toEqual([2, 4]);
});

test("the outside alone is grey, and so is a room that leaks into it", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.click(gm.button("Show Rooms and Leaks"));
  async function areGrey(): Promise<boolean[]> {
    await drawing(gm);
    return gm.read(() => {
      const renderer = new PIXI.Renderer({ width: 1, height: 1 });
      const copy = new PIXI.Graphics(canvas.interface.children[0].geometry);
      const rockGuardroomAndVault = [
        [50, 50],
        [1650, 1150],
        [2650, 450],
      ];
      return rockGuardroomAndVault.map(([x, y]) => {
        const [red, green, blue, opacity] = renderer.extract.pixels(copy, new PIXI.Rectangle(x, y, 1, 1));
        return opacity > 0 && red === green && green === blue;
      });
    });
  }
  expect(await areGrey()).toEqual([true, false, false]);
  await gm.run(async () => {
    const north = canvas.scene.walls.find(({ c }) => c[1] === c[3] && c[1] < 400 && Math.min(c[0], c[2]) >= 2300);
    await north.delete();
  });
  expect(await areGrey()).toEqual([true, false, true]);
});

test("foes who see a thief before they hear her: the ears, the sum, the cross and the paint are for one square", async () => {
  const tokens = [token("Wren", 2, 5), token("Orc 1", 14, 5), token("Orc 2", 16, 5), token("Orc 3", 18, 5)];
  const { gm } = await openCrypt({ canvas: true }, { tokens, walls: [] });
  await call(gm, "setAttention", ids("Orc 1", "Orc 2", "Orc 3"), "alert");
  await gm.moveBy("Wren", { x: 10 });
  const card = gm.locator('.earshot-card[data-kind="contact"]');
  await card.hover();
  // Soft shoes carry 30 ft, so the nearest orc first hears them from 25 ft.
  expect(await card.textContent()).toMatch(/spotted.*Range: 30 ft soft shoes; 25 ft away/);
  expect(await squaresOf(gm, "fa-xmark")).toEqual(["9,5"]);
  expect(await squaresOf(gm, EAR)).toEqual(["14,5"]);
  expect([await paintAt(gm, 14, 5), await paintAt(gm, 16, 5)]).toEqual(["hatched", "bare"]);
});

test("no label prints over another, even on stacked tokens", async () => {
  const orcs = ["Orc 1", "Orc 2", "Orc 3", "Orc 4"];
  const tokens = [token("Brannoc", 2, 5), ...orcs.map((name, index) => token(name, 13 + (index % 2), 5))];
  const { gm } = await openCrypt({ canvas: true }, { tokens, walls: [] });
  await call(gm, "setGait", ids(...orcs), "watch");
  await call(gm, "setAttention", ids(...orcs), "investigating");
  await gm.click(gm.button("Show Rooms and Leaks"));
  await gm.moveBy("Brannoc", { x: 10 });
  await gm.lastCard.hover();
  expect((await drawing(gm)).labels.length).toBeGreaterThan(9);
  const overlaps = await gm.read(() => {
    const shown = canvas.interface.children
      .find(({ zIndex }) => zIndex === 950)
      .children.filter(({ visible }) => visible);
    const pairs = shown.flatMap((one, index) => shown.slice(0, index).map((other) => [one, other]));
    return pairs
      .filter(([one, other]) => one.getBounds().intersects(other.getBounds()))
      .map((pair) => pair.map(({ name }) => name));
  });
  expect(overlaps).toEqual([]);
});

test("the game clock does not repaint a hovered card, but a door does", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.moveBy("Brannoc", { x: 6 });
  await gm.lastCard.hover();
  async function paintCount(): Promise<number> {
    await drawing(gm);
    return gm.read(() => canvas.interface.children[1].children[0].geometry.getBuffer("at")._updateID);
  }
  const before = await paintCount();
  for (const seconds of [1, 1, 60]) await gm.run((by) => game.time.advance(by), seconds);
  expect(await paintCount()).toBe(before);
  await gm.setDoor("Guardroom west", "open");
  expect(await paintCount()).toBeGreaterThan(before);
});

test("a sneak whose Stealth beats a listener's Perception is not shown as heard", async () => {
  const tokens = [token("Brannoc", 12, 5), token("Orc 1", 14, 5)];
  const table = await openCrypt({ canvas: true, settings: { "earshot.ruleset": "dnd5e" } }, { tokens, walls: [] });
  const { gm } = table;
  await gm.select("Brannoc");
  for (const [roll, ears] of [
    [1, ["14,5"]],
    [20, []],
  ] as const) {
    await callApi(gm, "setGait", "Brannoc", "normal");
    await table.fixDice(roll, roll);
    await callApi(gm, "setGait", "Brannoc", "sneak");
    expect(await squaresOf(gm, EAR)).toEqual(ears);
  }
});

test("markers off the screen are not drawn until they are panned to", async () => {
  const { gm } = await openTable({ canvas: true });
  await callApi(gm, "setAttention", "Orc", "alert");
  await gm.run(() => canvas.pan({ x: 200, y: 200, scale: 3 }));
  expect(await squaresOf(gm, "fa-exclamation")).toEqual([]);
  await gm.run(() => canvas.pan({ x: 1600, y: 1000 }));
  expect(await squaresOf(gm, "fa-exclamation")).toEqual(["16,10"]);
});

test("hovering a row of the panel frames its tokens", async () => {
  const table = await openTable({ canvas: true });
  const { gm } = table;
  await callApi(gm, "setAtPeace", "Ghoul", true);
  await gm.press("Shift+KeyK");
  async function framedCount(): Promise<number> {
    await drawing(gm);
    return gm.read(() => {
      const { graphicsData } = canvas.interface.children.find(({ zIndex }) => zIndex === 950).geometry;
      return new Set(graphicsData.map(({ shape }) => `${shape.x},${shape.y}`)).size;
    });
  }
  await gm.locator(".earshot-group").hover();
  expect(await framedCount()).toBe(3);
  await table.page.mouse.move(900, 10);
  expect(await framedCount()).toBe(0);
});

test("walls too tangled to map bring one warning, and the markers still show", async () => {
  const walls = Array.from({ length: 750 }, (_, at) => at + 10).flatMap((at) => [
    { c: [at, 0, at, 770] },
    { c: [0, at, 770, at] },
  ]);
  const { gm } = await openTable({
    canvas: true,
    actors: [...PARTY, ...MONSTERS],
    scenes: [{ ...dungeonScene(), walls }],
  });
  await callApi(gm, "setAttention", "Orc", "alert");
  for (const name of ["Brannoc", "Odo", "Wren"]) {
    await gm.select(name);
    expect(await drawing(gm)).toMatchObject({ alert: [], labels: [{ name: "fa-exclamation" }] });
  }
  expect(await gm.tells()).toHaveLength(1);
});
