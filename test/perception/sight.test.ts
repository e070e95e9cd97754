import { expect, test } from "vitest";
import { sees } from "../../src/engine/perception/sight";
import { creature, FAIL, PASS, sneaking, mapOf, wall } from "./fixtures";

const map = mapOf([wall([100, -50, 100, 50])]);
const alert = { attention: "alert" };
const facing = (rotationDegrees) => ({ ...alert, visionDegrees: 90, rotationDegrees });

// The target stands 20 ft south of the observer.
test.for([
  ["the alert watch", alert, {}, false, true],
  ["the unalert do not", {}, {}, false, false],
  ["the unalert look when they hear", {}, {}, true, true],
  ["the unalert notice a light", {}, { carriesLight: true }, false, true],
  ["rotation 0 faces south", facing(0), {}, false, true],
  ["nothing is seen outside the vision angle, even if heard", facing(180), {}, true, false],
  ["the angle wraps round", facing(330), {}, false, true],
  ["nothing is seen beyond the range", { ...alert, visionFeet: 15 }, {}, false, false],
  ["hidden tokens are unseen", alert, { hidden: true, carriesLight: true }, true, false],
  ["so are the invisible", alert, { sheet: { conditions: ["invisible"] } }, true, false],
  ["the blind see nothing", { ...alert, sheet: { conditions: ["blind"] } }, {}, true, false],
  ["nor do sleepers", { ...alert, sheet: { conditions: ["asleep"] } }, { carriesLight: true }, true, false],
  ["the cautious slip past all-round vision", alert, { gait: "cautious" }, false, false],
  ["but not past one who looks their way", facing(0), { gait: "cautious" }, false, true],
  ["nor with a light", alert, { gait: "cautious", carriesLight: true }, false, true],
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
