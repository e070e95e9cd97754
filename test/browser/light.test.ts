import { describe, expect, test } from "vitest";
import { GENERATIONS, MONSTERS, openTable, PARTY, tokenFor } from "./harness";
import { call, openCrypt, token } from "./real-table-helpers";

const actors = [...PARTY, ...MONSTERS];
const TORCH = { dim: 30, bright: 15 };
const NOON = { environment: { globalLight: { enabled: true } } };

const DAY = { environment: { globalLight: { enabled: true, darkness: { max: 0.6 } } } };
const NIGHT = { environment: { ...DAY.environment, darknessLevel: 1 } };
const [OVERRIDE, BRIGHTEN, DARKEN] = [0, 1, 2];

/** A region with Adjust Darkness Level, over these columns. */
const shade = (from, to, mode, modifier, more) => ({
  shapes: [{ type: "rectangle", x: from * 100, y: 0, width: (to - from + 1) * 100, height: 1500 }],
  behaviors: [{ type: "adjustDarknessLevel", system: { mode, modifier }, ...more }],
});

const tokenAt = (name, column, more) =>
  tokenFor(
    actors.find((actor) => actor.name === name),
    { x: column * 100, y: 500, ...more },
  );
const lampAt = (column, config) => ({ x: column * 100 + 50, y: 550, config });

/** Keeps how far off the foes last said that they saw the party. */
function watchSightings(gm) {
  return gm.run(() => {
    window.seenAtFeet = null;
    Hooks.on("earshot.contact", ({ contacts }) => {
      const sighting = contacts.find(({ noticer, awareness }) => noticer === "foes" && awareness === "spotted");
      if (sighting) window.seenAtFeet = sighting.seenAtFeet;
    });
  });
}

/** An unalert orc, and Wren 200 ft east of it, in an open field that is dark unless the scene says otherwise. */
async function field(generation, { wren, orc, others = [], ...scene } = {}) {
  const tokens = [tokenAt("Orc", 0, orc), tokenAt("Wren", 40, wren), ...others];
  const { gm } = await openTable({
    generation,
    actors,
    scenes: [{ active: true, width: 6000, height: 1500, padding: 0, tokens, ...scene }],
  });
  await watchSightings(gm);
  return gm;
}

/** Walks Wren to this many feet from the orc, and gives the distance at which it saw her. */
async function approach(gm, feet) {
  await gm.move("Wren", { x: feet * 20 }, { method: "dragging" });
  return gm.read(() => window.seenAtFeet);
}

const updateScene = (gm, changes) => gm.run(async (data) => void (await game.scenes.active.update(data)), changes);

/** Counts how often the scene's walls are listed, which every build of a map does. */
function countWallReads(gm) {
  return gm.run(() => {
    const { walls } = game.scenes.active;
    const map = walls.map.bind(walls);
    window.wallReads = 0;
    walls.map = (...args) => {
      window.wallReads++;
      return map(...args);
    };
  });
}

describe.for(GENERATIONS)("v%d", (generation) => {
  test.for([
    ["nothing in the dark", {}, null],
    ["a torch at once", { wren: { light: TORCH } }, 200],
    ["half of far at noon", NOON, 60],
    ["the same with no token vision", { tokenVision: false }, 60],
    [
      "nothing once dusk has put out the global light",
      { environment: { darknessLevel: 0.8, globalLight: { enabled: true, darkness: { max: 0.6 } } } },
      null,
    ],
    ["nothing on a scene set to dark", { ...NOON, flags: { earshot: { light: "dark" } } }, null],
    ["as far as a lamp's light", { lights: [lampAt(8, { dim: 10 })] }, 50],
    ["nothing by a hidden lamp", { lights: [{ ...lampAt(8, { dim: 10 }), hidden: true }] }, null],
    ["by the light of a token that is no creature", { others: [{ x: 700, y: 600, light: { dim: 10 } }] }, 45],
    ["only past a darkness source", { ...NOON, lights: [lampAt(12, { dim: 10, negative: true })] }, 45],
    ["only past a darkened region", { ...DAY, regions: [shade(9, 59, DARKEN, 0.7)] }, 40],
    ["into one that is not dark enough", { ...DAY, regions: [shade(9, 59, DARKEN, 0.5)] }, 60],
    ["into one that is switched off", { ...DAY, regions: [shade(9, 59, OVERRIDE, 1, { disabled: true })] }, 60],
    ["into a brightened region at night", { ...NIGHT, regions: [shade(5, 7, BRIGHTEN, 0.5)] }, 35],
    [
      "by the brighter of two regions",
      { ...DAY, regions: [shade(5, 59, OVERRIDE, 1), shade(10, 10, OVERRIDE, 0)] },
      50,
    ],
    [
      "a torch by day once it is carried into the dark",
      { ...DAY, wren: { light: TORCH }, regions: [shade(0, 30, OVERRIDE, 1)] },
      150,
    ],
    ["in metres as in feet", { grid: { distance: 1.5, units: "m" }, lights: [lampAt(8, { dim: 3 })] }, 50],
    [
      "nothing through a window 15 ft off",
      { ...NOON, walls: [{ c: [350, 0, 350, 1500], sight: 30, threshold: { sight: 10 } }] },
      null,
    ],
    [
      "through a window 5 ft off",
      { ...NOON, walls: [{ c: [150, 0, 150, 1500], sight: 30, threshold: { sight: 10 } }] },
      60,
    ],
  ])("an unalert orc sees %s", async ([, scene, feet]) => {
    expect(await approach(await field(generation, scene), 35)).toBe(feet);
  });

  test.for([
    ["60 ft for a foe", {}, 60],
    ["the token's range", { sight: { range: 40 } }, 40],
    [
      "the GM's override before that",
      { sight: { range: 40 }, flags: { earshot: { overrides: { darkVisionFeet: 90 } } } },
      90,
    ],
  ])("dark vision is %s", async ([, orc, feet]) => {
    const gm = await field(generation, { orc });
    await call(gm, "setAttention", "Orc", "alert");
    expect(await approach(gm, 35)).toBe(feet);
  });

  test.for([
    ["the global light", (gm) => updateScene(gm, NOON), 55],
    ["the override", (gm) => updateScene(gm, { "flags.earshot.light": "lit" }), 55],
    ["the darkness level", (gm) => updateScene(gm, { "environment.darknessLevel": 1 }), 45],
    [
      "a new lamp",
      (gm) =>
        gm.run(
          async (lamp) => void (await game.scenes.active.createEmbeddedDocuments("AmbientLight", [lamp])),
          lampAt(8, { dim: 10 }),
        ),
      50,
    ],
    ["a torch lit", (gm) => gm.run(async (light) => void (await standIn.token("Wren").update({ light })), TORCH), 55],
    ["a lantern brought near", (gm) => gm.move("Lantern", { x: 700 }), 45],
  ])("%s counts at once, and no map is rebuilt", async ([, change, feet]) => {
    const gm = await field(generation, {
      lights: [lampAt(8, { dim: 5, darkness: { min: 0.5 } })],
      others: [{ name: "Lantern", x: 5000, y: 600, light: { dim: 10 } }],
    });
    await call(gm, "whoHears", { from: "Wren", noise: "battle" });
    expect(await approach(gm, 55)).toBeNull();
    await countWallReads(gm);
    await change(gm);
    expect(await approach(gm, 35)).toBe(feet);
    // The first light that is near enough to matter has the walls that stop light indexed.
    expect(await gm.read(() => window.wallReads)).toBeLessThanOrEqual(1);
  });

  test("far follows the scene's terrain", async () => {
    const gm = await field(generation, NOON);
    expect(await approach(gm, 100)).toBeNull();
    await updateScene(gm, { "flags.earshot.terrain": "forest" });
    expect(await approach(gm, 95)).toBe(100);
  });

  test("a region is followed as it is marked, moved and unmarked, and no map is rebuilt", async () => {
    const box = (x) => [{ type: "rectangle", x, y: 0, width: 500, height: 1500 }];
    const gm = await field(generation, { wren: { x: 800 }, regions: [{ shapes: box(0) }] });
    const rangeAfter = async (changes) => {
      await gm.run(async (data) => void (await game.scenes.active.regions.contents[0].update(data)), changes);
      return (await call(gm, "whoHears", { from: "Wren", noise: "battle" })).groups[0].rangeFeet;
    };
    expect(await rangeAfter({ name: "Aura" })).toBe(90);
    await countWallReads(gm);
    expect(await rangeAfter({ "flags.earshot.overwhelming": true })).toBe(45);
    expect(await rangeAfter({ shapes: box(3000) })).toBe(90);
    expect(await rangeAfter({ shapes: box(0) })).toBe(45);
    expect(await rangeAfter({ "flags.earshot.overwhelming": false })).toBe(90);
    expect(await gm.read(() => window.wallReads)).toBe(0);
  });

  test("the tour: Odo's torch is seen from 150 ft, and Wren only in the lamplight", async () => {
    const { gm } = await openTable({ generation });
    await gm.run(() => standIn.visit("Torch"));
    await watchSightings(gm);
    await gm.moveBy("Wren", { y: -2 });
    await gm.moveBy("Wren", { x: 16 });
    expect(await gm.read(() => window.seenAtFeet)).toBeNull();
    await gm.moveBy("Wren", { x: 3 });
    expect(await gm.read(() => window.seenAtFeet)).toBe(55);
    await gm.run(() => standIn.visit("Torch"));
    await gm.moveBy("Odo", { y: 2 });
    expect(await gm.read(() => window.seenAtFeet)).toBe(150);
  });
});

test("lights that cannot be read leave hearing alone", async () => {
  const gm = await field(13, { wren: { x: 400 }, lights: [lampAt(2, { dim: 10 })] });
  await gm.run(() => {
    game.scenes.active.environment = null;
    game.scenes.active.lights.contents[0].config = null;
  });
  expect((await call(gm, "whoHears", { from: "Wren", noise: "battle" })).groups).toMatchObject([{ rangeFeet: 90 }]);
});

test("floors listed only in Levels' flag halve a noise", async () => {
  const gm = await field(13, { wren: { x: 400, elevation: 10 } });
  const rangeFeet = async () => (await call(gm, "whoHears", { from: "Wren", noise: "battle" })).groups[0].rangeFeet;
  expect(await rangeFeet()).toBe(90);
  await updateScene(gm, {
    "flags.levels.sceneLevels": [
      ["0", "9", "Ground"],
      ["10", "19", "First"],
    ],
  });
  expect(await rangeFeet()).toBe(45);
});

test.for([
  ["is open", ["hall"], null, 60, 90],
  ["does not show the hall", [], null, null, 45],
  ["has a solid floor", ["hall"], {}, null, 45],
  ["has a glass floor", ["hall"], { sight: false }, 60, 45],
  ["has a floor that sound passes", ["hall"], { sound: false }, null, 90],
])("v14: a guard on a balcony that %s", async ([, shown, surface, seenFeet, heardFeet]) => {
  const floor = {
    shapes: [{ type: "rectangle", x: 0, y: 0, width: 6000, height: 1500 }],
    elevation: { bottom: 10, top: 20 },
    behaviors: [{ type: "defineSurface", system: surface }],
  };
  const gm = await field(14, {
    ...NOON,
    levels: [
      { _id: "hall", elevation: { bottom: 0, top: 10 } },
      { _id: "balcony", elevation: { bottom: 10, top: 20 }, visibility: { levels: shown } },
    ],
    regions: surface ? [floor] : [],
    orc: { level: "balcony", elevation: 10 },
    wren: { level: "hall" },
  });
  expect(await approach(gm, 35)).toBe(seenFeet);
  await call(gm, "setAttention", "Orc", "unalert");
  expect((await call(gm, "whoHears", { from: "Wren", noise: "battle" })).groups[0].rangeFeet).toBe(heardFeet);
});

test.for(["articles", "bx", "shadowdark", "dnd5e"])(
  "%s: a sneak whose torch is in view gains nothing by it",
  async (ruleset) => {
    const tokens = [token("Wren", 4, 15, { light: { bright: 20, dim: 40 } }), token("Orc 1", 17, 15)];
    const scene = { tokens, environment: { darknessLevel: 1 } };
    const table = await openCrypt({ settings: { "earshot.ruleset": ruleset } }, scene);
    await table.fixDice(...(["articles", "bx"].includes(ruleset) ? [1, 6, 4] : [20, 20]));
    await call(table.gm, "setGait", "Wren", "sneak");
    expect(await call(table.gm, "checkSurprise", { tokens: ["Wren", "Orc"] })).toMatchObject({ foesSurprised: false });
  },
);

test("a darkness region counts as soon as it is switched off, and costs no map", async () => {
  const gm = await field(14, { ...DAY, regions: [shade(0, 59, OVERRIDE, 1)] });
  expect(await approach(gm, 50)).toBe(null);
  await countWallReads(gm);
  await gm.run(async () => {
    await game.scenes.active.regions.contents[0].behaviors.contents[0].update({ disabled: true });
  });
  expect(await approach(gm, 45)).toBe(50);
  expect(await gm.read(() => window.wallReads)).toBe(0);
});
