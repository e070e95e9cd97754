import { describe, expect, test } from "vitest";
import { halvingsBetween } from "../../src/engine/perception/hearing";
import { explainSight, sees } from "../../src/engine/perception/sight";
import { creature, glow, mapOf, room, wall } from "../perception/fixtures";

const lamp = (x, radiusFeet, more = {}) => ({ x, y: 0, glow: glow(radiusFeet, more) });
const darkness = (x, radiusFeet, more = {}) => lamp(x, radiusFeet, { isDarkness: true, ...more });

function lightAt(map, x, more = {}) {
  return map.lighting.lightOn(creature("Mira", "party", map.at(x, 0), more), creature("orc", "foes", map.at(0, 400)));
}

const isLitAt = (map, ...places) => places.map((x) => lightAt(map, x) !== null);

test("a light reaches to its radius, in its cone", () => {
  expect(isLitAt(mapOf([], [], { lamps: [lamp(0, 20)] }), -20, 20, 21)).toEqual([true, true, false]);
  const facingWest = { ...lamp(0, 20, { angleDegrees: 90 }), rotationDegrees: 90 };
  expect(isLitAt(mapOf([], [], { lamps: [facingWest] }), -10, 10)).toEqual([true, false]);
});

test.for([
  ["a wall stops light", {}, {}, false],
  ["by its light setting, not its sight setting", { light: 0 }, {}, true],
  ["unless the light ignores walls", {}, { passesWalls: true }, true],
  ["a window passes a light within its threshold", { light: 30, threshold: { light: 15 } }, {}, true],
  ["and stops one beyond it", { light: 30, threshold: { light: 5 } }, {}, false],
])("%s", ([, kind, more, expected]) => {
  expect(isLitAt(mapOf([wall([10, -50, 10, 50], kind)], [], { lamps: [lamp(0, 40, more)] }), 15)).toEqual([expected]);
});

test("light spills through a door while it is open", () => {
  const map = mapOf(room(-20, -20, 20, 20), [], { lamps: [lamp(0, 40)] });
  const outside = [false, true, false].map((open) => {
    map.setDoorOpen("door", open);
    return lightAt(map, 30);
  });
  expect(outside).toEqual([null, "other", null]);
});

test("a light works only in its range of darkness", () => {
  const nightLamp = lamp(0, 20, { darkness: { min: 0.5, max: 1 } });
  const at = (darknessLevel) => lightAt(mapOf([], [], { lamps: [nightLamp], ambience: { darknessLevel } }), 5);
  expect([at(0.4), at(0.5)]).toEqual([null, "other"]);
});

test("darkness puts out daylight, lamps and torches, but not a light of higher priority", () => {
  const map = mapOf([], [], { lamps: [darkness(0, 10), lamp(0, 40)], ambience: { isLit: true } });
  expect(isLitAt(map, 5, 15)).toEqual([false, true]);
  expect([0, 1].map((priority) => lightAt(map, 5, { light: glow(30, { priority }) }))).toEqual([null, "own"]);
});

test("a torch inside darkness is not seen from afar", () => {
  const map = mapOf([], [], { lamps: [darkness(200, 10)] });
  const orc = creature("orc", "foes", map.at(0, 0));
  const seenAt = (x) => sees(map, orc, creature("Mira", "party", map.at(x, 0), { light: glow(30) }), false);
  expect([seenAt(200), seenAt(180)]).toEqual([false, true]);
});

test("a mover's torch shines from each step, and not from where its token is stored", () => {
  const map = mapOf([], [], { torches: { Mira: lamp(90, 30) } });
  const orc = creature("orc", "foes", map.at(100, 0));
  const from = (name, x, light) =>
    explainSight(map, creature(name, "party", map.at(x, 0), { light, darkVisionFeet: 0 }), orc, false)?.by;
  expect([from("Mira", 0, glow(30)), from("Mira", 75, glow(30)), from("Aldric", 0, null)]).toEqual([
    undefined,
    "light",
    "light",
  ]);
});

test("a token's light is read again once it is forgotten", () => {
  const torches = { Odo: lamp(0, 20) };
  const map = mapOf([], [], { torches });
  expect(isLitAt(map, 0, 100)).toEqual([true, false]);
  torches.Odo = lamp(100, 20);
  map.lighting.forgetToken("Odo");
  expect(isLitAt(map, 0, 100)).toEqual([false, true]);
  delete torches.Odo;
  map.lighting.forgetToken("Odo");
  expect(isLitAt(map, 0, 100)).toEqual([false, false]);
});

describe("between levels", () => {
  const levels = [
    { id: "hall", bottom: 0 },
    { id: "balcony", bottom: 10 },
  ];
  function sceneWith(walls, canSee = (level) => level === "balcony") {
    const openLevels = { midHeight: 2.5, canSee, countSurfaces: () => 0 };
    const map = mapOf(walls, levels, { openLevels, ambience: { isLit: true } });
    const guard = creature("guard", "foes", map.at(0, 0, 10, "balcony"), { attention: "alert" });
    const mira = creature("Mira", "party", map.at(40, 0, 0, "hall"));
    return {
      down: sees(map, guard, mira, false),
      up: sees(map, mira, guard, false),
      halvings: halvingsBetween(guard.position, mira.position),
    };
  }

  test("sight goes the way that the levels' visibility does, and sound goes both ways", () => {
    expect(sceneWith([])).toEqual({ down: true, up: false, halvings: 0 });
    expect(sceneWith([], () => false)).toEqual({ down: false, up: false, halvings: 1 });
  });

  // The line drops below the balcony's floor 10 ft out.
  test.for([
    ["balcony", 5, false],
    ["balcony", 20, true],
    ["hall", 5, true],
    ["hall", 20, false],
  ])("a wall of the %s, %d ft out, leaves the view down clear: %s", ([level, x, expected]) => {
    expect(sceneWith([wall([x, -50, x, 50], { levels: [level] })]).down).toBe(expected);
  });
});
