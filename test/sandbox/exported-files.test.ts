import { expect, test } from "vitest";
import { readActor, readScene } from "../../sandbox/table/exported-files";

const json = (data: unknown): string => JSON.stringify(data);
const scene = { name: "Crypte dorée", width: 1000, height: 800, grid: { size: 50 }, walls: [{ c: [0, 0, 50, 0] }] };

test.each([
  [" \n", "is empty"],
  ["{ walls", "not JSON"],
  [json([scene]), "not a scene"],
  [json(null), "not a scene"],
  [json({ name: "Sword", type: "weapon", system: {} }), "holds an item, not a scene"],
  [json({ ...scene, walls: 3 }), '"walls" is not a list'],
  [json({ ...scene, width: "wide" }), '"width" must be a number of at least 1, not "wide"'],
  [json({ ...scene, grid: { size: 0 } }), '"grid.size" must be a number of at least 20'],
])("file %# is refused with its cause", (fileText, cause) => {
  expect(() => readScene(fileText)).toThrow(cause);
});

test("a scene is not an actor", () => {
  expect(() => readActor(json(scene))).toThrow("holds a scene, not an actor");
});

test("files from before v10 take today's field names", () => {
  const flat = { ...scene, grid: 70, gridType: 4, gridDistance: 1.5, gridUnits: "m" };
  expect(readScene(json(flat)).grid).toEqual({ size: 70, type: 4, distance: 1.5, units: "m" });
  const old = { name: "Rat", type: "monster", data: { hp: 1 }, token: { sightAngle: 90 }, items: [{ data: { a: 1 } }] };
  const expected = { system: { hp: 1 }, prototypeToken: { sight: { angle: 90 } }, items: [{ system: { a: 1 } }] };
  expect(readActor(json(old))).toMatchObject(expected);
});

test("on v14, a wall with a height goes on the levels that it overlaps", () => {
  const levels = [0, 10].map((bottom) => ({ _id: `from${bottom}`, elevation: { bottom, top: bottom + 10 } }));
  const tower = json({ ...scene, levels, walls: [{ flags: { "wall-height": { bottom: 10, top: null } } }] });
  expect(readScene(tower, 14).walls).toMatchObject([{ levels: ["from10"] }]);
  expect(readScene(tower, 13).walls).not.toHaveProperty("0.levels");
});
