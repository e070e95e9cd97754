import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { GENERATIONS, idFor, MONSTERS, openTable, tokenFor } from "./harness";

// The scene's map is not in the module's API, so it is bundled apart and given the stand-in's documents.
const ENTRY = `
  export { readSceneMap } from "./src/foundry/scene-map";
  export { atOnce } from "./src/engine/steps";
  export { waysTo } from "./src/engine/map/on-foot";`;
const bundle = (): string =>
  buildSync({ stdin: { contents: ENTRY, resolveDir: "." }, bundle: true, globalName: "onFoot", write: false })
    .outputFiles[0].text;

const [SCENE, STAIR, LANDING] = ["scene", "stair", "landing"].map(idFor);
const square = (x, y) => [{ type: "rectangle", x, y, width: 100, height: 100 }];
const sceneWith = (more) => ({
  ...{ _id: SCENE, active: true, width: 2000, height: 1000, padding: 0 },
  walls: [{ c: [1000, 0, 1000, 1000] }],
  ...more,
});

describe.each(GENERATIONS)("on foot in v%i", (generation) => {
  test("a teleport region joins its ends while it is switched on, and costs only the walk map", async () => {
    const regions = [
      { _id: STAIR, shapes: square(500, 500) },
      { _id: LANDING, shapes: square(1500, 500) },
    ];
    const { gm } = await openTable({ generation, scenes: [sceneWith({ regions })] });
    await gm.frame.addScriptTag({ content: bundle() });
    const uuids = [`Scene.${SCENE}.Region.${LANDING}`, `Scene.${idFor("other")}.Region.${LANDING}`, `..${LANDING}`];
    const [here, elsewhere, relative] = uuids.map((uuid) =>
      generation === 13 ? { destination: uuid } : { destinations: [uuid] },
    );
    const changes = [
      { disabled: true },
      { disabled: false, system: elsewhere },
      { system: generation === 13 ? here : relative },
    ];
    const result = await gm.run(
      async ([system, changes]) => {
        const scene = game.scenes.active;
        const map = onFoot.readSceneMap(scene);
        const level = game.release.generation > 13 ? scene.levels.contents[0].id : null;
        const bodyAt = (x) => ({ position: map.locate({ x, y: 550, elevation: 0, level }), spaces: [{ x: 0, y: 0 }] });
        const { floor } = bodyAt(0).position;
        const sound = floor.sound();
        const feet = [];
        const measure = () => {
          map.checkTeleports();
          feet.push(onFoot.atOnce(onFoot.waysTo(map, [bodyAt(1750)], [bodyAt(250)]))[0]?.feet ?? null);
        };
        measure();
        const [stair] = scene.regions.contents;
        const [behavior] = await stair.createEmbeddedDocuments("RegionBehavior", [{ type: "teleportToken", system }]);
        measure();
        for (const change of changes) await behavior.update(change).then(measure);
        const walk = floor.walk();
        await stair.update({ name: "Stair" }).then(measure);
        return { feet, keepsSound: floor.sound() === sound, keepsWalk: floor.walk() === walk };
      },
      [here, changes],
    );
    expect(result).toEqual({ feet: [null, 25, null, null, 25, 25], keepsSound: true, keepsWalk: true });
  });
});

test("a GM's idle time goes to the walk map after a wall edit, and then is left alone", async () => {
  const scenes = [sceneWith({ tokens: [tokenFor(MONSTERS[0], { x: 200, y: 500 })] })];
  const { gm } = await openTable({ canvas: true, actors: MONSTERS, scenes });
  await gm.run(async () => {
    const request = requestIdleCallback;
    window.slices = { asked: 0, done: 0 };
    window.requestIdleCallback = (work) => (slices.asked++, request((deadline) => (work(deadline), slices.done++)));
    const [wall] = await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [0, 100, 300, 100] }]);
    Object.defineProperty(wall._source, "move", { get: () => ((window.wasRead = slices.asked > 0), 20) });
  });
  await expect
    .poll(() => gm.read(() => window.wasRead && slices.asked === slices.done), { timeout: 30_000 })
    .toBe(true);
});
