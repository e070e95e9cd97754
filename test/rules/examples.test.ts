import { describe, expect, test } from "vitest";
import * as engine from "../../dist/engine.mjs";
import examples from "./examples.json";

describe("the worked examples, on the built engine", () => {
  test.for(examples)("$name", ({ call, input, expect: expected }) => {
    const result = engine[call](input);
    if (typeof expected === "object") expect(result).toMatchObject(expected);
    else expect(result).toBe(expected);
  });
});

describe("a bad argument is refused by name", () => {
  test.for([
    ["resolveAlertness", { party: { roll: 7 }, foes: { roll: 1 } }, "party.roll"],
    ["resolveAlertness", { party: { roll: 1 } }, "foes"],
    ["resolveAlertness", { party: { roll: 1 }, foes: { roll: 1, stealth: "1" } }, "foes.stealth"],
    ["resolveAlertness", { party: { roll: 1 }, foes: { roll: 1 }, terrain: -1 }, "terrain"],
    ["resolveRollUnder", { party: { roll: 21 }, foes: { roll: 1 } }, "party.roll"],
    ["resolveSurprise", { party: { roll: 1 }, foes: { roll: 2.5 } }, "foes.roll"],
    ["resolveSurprise", undefined, "encounter"],
    ["chargeFeet", { movement: NaN, segments: 1 }, "movement"],
    ["movementNoise", { armour: "wood" }, "armour"],
    ["hearingRange", { noiseFeet: 30, halvings: 0 }, "alert"],
    ["hearingRange", { noiseFeet: 30, alert: true, halvings: -1 }, "halvings"],
    ["isHeard", { distanceFeet: 30 }, "rangeFeet"],
    ["resolveSneak", { moveSilently: { chance: 25, roll: 0 }, inEarshot: true, inSight: true }, "moveSilently.roll"],
  ])("%s(%j)", ([call, input, name]) => {
    expect(() => engine[call](input)).toThrow(`${name} must be`);
  });
});

test("the GM's numbers replace the tables", () => {
  expect(engine.movementNoise({ armour: " Metal " }, { noiseFeet: { loud: 100 } })).toBe(100);
  const rolls = { party: { roll: 3 }, foes: { roll: 3 } };
  expect(engine.resolveAlertness(rolls, { distanceFeet: [1, 2, 3, 4, 5, 6] }).distanceFeet).toBe(3);
});
