import { expect, test } from "vitest";
import * as engine from "../../dist/engine.mjs";
import { readShared } from "./shared";

test.for(readShared("cases/rules.json"))("rules: $name", ({ call, input, expect: expected }) => {
  expect({ result: engine[call](input) }).toMatchObject({ result: expected });
});

test.for(readShared("cases/walls.json"))("walls: $name", ({ input, a, b, expect: expected }) => {
  expect(engine.createSoundMap(input).halvings(a, b)).toBe(expected);
});
