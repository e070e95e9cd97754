import { describe, expect, test } from "vitest";
import { explainSight, hasLineOfSight, sees, sightReachFeet } from "../../src/engine/perception/sight";
import { resolveSneak } from "../../src/engine/rules/stealth";
import { creature, FAIL, glow, PASS, sneaking, mapOf, wall } from "./fixtures";

const map = mapOf([wall([100, -50, 100, 50])]);
const alert = { attention: "alert" };
const facing = (rotationDegrees) => ({ ...alert, visionDegrees: 90, rotationDegrees });

// The target stands 20 ft south of the observer.
test.for([
  ["the alert watch", alert, {}, false, true],
  ["the unalert do not", {}, {}, false, false],
  ["the unalert look when they hear", {}, {}, true, true],
  ["the unalert notice a light", {}, { light: glow(30) }, false, true],
  ["rotation 0 faces south", facing(0), {}, false, true],
  ["nothing is seen outside the vision angle, even if heard", facing(180), {}, true, false],
  ["the angle wraps round", facing(330), {}, false, true],
  ["nothing is seen beyond the range", { ...alert, darkVisionFeet: 15 }, {}, false, false],
  ["hidden tokens are unseen", alert, { hidden: true, light: glow(30) }, true, false],
  ["so are the invisible", alert, { sheet: { conditions: ["invisible"] } }, true, false],
  ["the blind see nothing", { ...alert, sheet: { conditions: ["blind"] } }, {}, true, false],
  ["nor do sleepers", { ...alert, sheet: { conditions: ["asleep"] } }, { light: glow(30) }, true, false],
  ["the cautious slip past all-round vision", alert, { gait: "cautious" }, false, false],
  ["but not past one who looks their way", facing(0), { gait: "cautious" }, false, true],
  ["nor with a light", alert, { gait: "cautious", light: glow(30) }, false, true],
  ["a failed sneak is unseen until heard", alert, sneaking(FAIL), false, false],
  ["a passed Hide beats both hearing and a look", facing(0), sneaking(FAIL, PASS), true, false],
  ["a failed Hide does not", alert, sneaking(FAIL, FAIL), true, true],
])("%s", ([, observer, target, heard, expected]) => {
  const seen = sees(
    map,
    creature("orc", "foes", map.at(0, 0), observer),
    creature("Mira", "party", map.at(0, 20), target),
    heard,
  );
  expect(seen).toBe(expected);
});

test("a wall blocks the line", () => {
  expect(
    sees(map, creature("orc", "foes", map.at(90, 0), alert), creature("Mira", "party", map.at(110, 0)), true),
  ).toBe(false);
});

const dark = mapOf();
const noon = mapOf([], [], { ambience: { isLit: true } });

/** The farthest whole number of feet, up to 400, at which the target is seen; 0 for never. */
function farthestFeet(scene, observer, target, heard) {
  const watcher = creature("orc", "foes", scene.at(0, 0), observer);
  for (let feet = 400; feet > 0; feet--) {
    const other = creature("Mira", "party", scene.at(0, feet), target);
    if (!sees(scene, watcher, other, heard)) continue;
    expect(sightReachFeet(scene, watcher, other)).toBeGreaterThanOrEqual(feet);
    return feet;
  }
  return 0;
}

describe("the sight table, with far at 120 ft and dark vision of 60 ft", () => {
  const torch = { light: glow(30) };
  // Alert, alert and watching one way, alert and has heard, unalert, unalert and has heard.
  test.for([
    ["carrying a light in a dark scene", dark, torch, [400, 400, 400, 400, 400]],
    ["lit", noon, {}, [120, 120, 120, 60, 120]],
    ["lit, and carrying a light at noon", noon, torch, [120, 120, 120, 60, 120]],
    ["lit and cautious", noon, { gait: "cautious" }, [120, 120, 120, 0, 120]],
    ["lit and sneaking", noon, sneaking(PASS), [120, 120, 120, 0, 120]],
    ["lit and keeping still", noon, { gait: "still" }, [120, 120, 120, 0, 120]],
    ["unlit", dark, {}, [60, 60, 60, 0, 60]],
    ["unlit and discreet", dark, sneaking(FAIL), [0, 60, 60, 0, 60]],
    ["hiding, lit", noon, sneaking(FAIL, PASS), [0, 0, 0, 0, 0]],
    ["hiding, unlit", dark, sneaking(FAIL, PASS), [0, 0, 0, 0, 0]],
    ["hiding, with a torch", dark, { ...sneaking(PASS, PASS), ...torch }, [400, 400, 400, 400, 400]],
  ])("%s", ([, scene, target, expected]) => {
    const looks = [
      [alert, false],
      [facing(0), false],
      [alert, true],
      [{}, false],
      [{}, true],
    ];
    expect(looks.map(([observer, heard]) => farthestFeet(scene, observer, target, heard))).toEqual(expected);
  });

  test("more dark vision never sees less, and light never hides", () => {
    const ranges = (scene) =>
      [0, 5, 200].map((darkVisionFeet) => farthestFeet(scene, { ...alert, darkVisionFeet }, {}, false));
    expect([ranges(dark), ranges(noon)]).toEqual([
      [0, 5, 200],
      [120, 120, 200],
    ]);
  });
});

test("a sighting says what showed the creature", () => {
  const sighting = (scene, feet, target) =>
    explainSight(
      scene,
      creature("orc", "foes", scene.at(0, 0), alert),
      creature("Mira", "party", scene.at(0, feet), target),
      false,
    );
  expect([
    sighting(dark, 150, { light: glow(30) }),
    sighting(noon, 40),
    sighting(dark, 40),
    sighting(dark, 65),
  ]).toEqual([
    { by: "carriedLight", distanceFeet: 150 },
    { by: "light", distanceFeet: 40 },
    { by: "darkVision", distanceFeet: 40 },
    null,
  ]);
});

test("a line of sight needs no light, and ends at far", () => {
  const human = creature("Mira", "party", map.at(0, 0), { darkVisionFeet: 0 });
  const places = [map.at(0, 120), map.at(0, 121), map.at(110, 0)];
  expect(places.map((place) => hasLineOfSight(map, human, creature("orc", "foes", place)))).toEqual([
    true,
    false,
    false,
  ]);
});

test("resolveSneak agrees with the map in every case", () => {
  const rolls = [PASS, FAIL].flatMap((moveSilently) => [undefined, PASS, FAIL].map((hide) => ({ moveSilently, hide })));
  for (const { moveSilently, hide } of rolls) {
    for (let switches = 0; switches < 32; switches++) {
      const [isAlert, watchesOneWay, lit, carriesLight, inEarshot] = [1, 2, 4, 8, 16].map(
        (bit) => (switches & bit) > 0,
      );
      if (lit && carriesLight) continue;
      const sneak = { moveSilently, hide, inEarshot, inSight: true, alert: isAlert, watchesOneWay, lit, carriesLight };
      const { heard, seen } = resolveSneak(sneak);
      const observer = { attention: isAlert ? "alert" : "unalert", visionDegrees: watchesOneWay ? 90 : 360 };
      const target = { ...sneaking(moveSilently, hide), light: carriesLight ? glow(30) : null };
      expect(farthestFeet(lit ? noon : dark, observer, target, heard) > 0, JSON.stringify(sneak)).toBe(seen);
    }
  }
});

describe("sight agrees with the screen at a window", () => {
  const seenFrom = (kind) => {
    const scene = mapOf([wall([0, -50, 0, 50], kind)], [], { ambience: { isLit: true }, pixelsPerUnit: 2 });
    const mira = creature("Mira", "party", scene.at(30, 0));
    return [5, 40].map((feet) => sees(scene, creature("orc", "foes", scene.at(-feet, 0), alert), mira, false));
  };

  test.for([
    ["a window is seen through from within its threshold", { sight: 30, threshold: { sight: 5 } }, [true, false]],
    ["a reverse window, from beyond it", { sight: 40, threshold: { sight: 5 } }, [false, true]],
    ["with no threshold for sight, it is a wall", { sight: 30, threshold: { sight: null, light: 5 } }, [false, false]],
  ])("%s", ([, kind, expected]) => {
    expect(seenFrom(kind)).toEqual(expected);
  });
});
