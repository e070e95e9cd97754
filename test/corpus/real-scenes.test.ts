import { expect, test } from "vitest";
import { GENERATIONS, openTable, PARTY, readScene, tokenFor } from "../browser/harness";
import { call, playMainActions } from "../browser/play";
import { listShared, readShared } from "./shared";

const sceneOf = (path, generation) => ({
  ...readScene(JSON.stringify(readShared(path)), generation),
  active: true,
});

test.for(GENERATIONS)("v%d: the three main actions in the Lost Citadel", async (generation) => {
  const scene = sceneOf("scenes/lost-citadel.json", generation);
  scene.tokens.push(...PARTY.map((actor, index) => tokenFor(actor, { x: 6000 + index * 100, y: 4700 })));
  const table = await openTable({ generation, scenes: [scene], actors: PARTY });
  const cards = await playMainActions(table, {
    fighter: "Brannoc",
    door: "O9bykQxtywqeD8NC",
    steps: { y: -2 },
    foes: ["zSgKjLouWzkI3BFq"],
  });
  expect(cards[2]).toMatch(/^Foes surprised for 2 segments, 25 ft apart/);
});

test.for(listShared("scenes"))("%s opens, and a noise at its centre is ruled on", async (path) => {
  const scene = sceneOf(path, 13);
  const { x, y, width, height } = readShared(path).sceneRect;
  const centre = { x: x + width / 2, y: y + height / 2 };
  scene.tokens.push({
    name: "Listener",
    actorId: "Listener00000000",
    disposition: 1,
    x: centre.x + scene.grid.size,
    y: centre.y,
  });
  const { gm } = await openTable({ scenes: [scene] });
  const { groups } = await call(gm, "makeNoise", { from: centre, noise: 1000 });
  const rulerFeet = await gm.read(
    (from) =>
      game.scenes.active.grid.measurePath(
        [from, standIn.token("Listener").getCenterPoint()].map(({ x, y }) => ({ x, y })),
      ).distance,
    centre,
  );
  expect(groups.find(({ names }) => names[0] === "Listener").distanceFeet).toBeCloseTo(rulerFeet);
});

test.for([
  ["nort-gate", { x: 700, y: 700 }, [0, 10, 20, 30]],
  ["collapsed-tower", { x: 2100, y: 2100 }, [0, 50, 60]],
])("%s: each Wall Height floor between two creatures is one halving", async ([name, spot, elevations]) => {
  const scene = sceneOf(`scenes/${name}.json`, 13);
  scene.tokens = elevations.map((elevation) => ({
    name: `At ${elevation}`,
    actorId: "Listener00000000",
    disposition: 1,
    elevation,
    ...spot,
  }));
  const { gm } = await openTable({ scenes: [scene] });
  const { groups } = await call(gm, "whoHears", {
    from: { x: spot.x + scene.grid.size / 2, y: spot.y + scene.grid.size / 2 },
    noise: 2000,
  });
  expect(groups.map(({ floors, rangeFeet }) => [floors, rangeFeet])).toEqual(
    elevations.map((_, floors) => [floors, 2000 / 2 ** floors]),
  );
});
