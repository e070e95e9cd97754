import { expect, it } from "vitest";
import { readCreature } from "../../src/systems/read-creature";
import cases from "./sheet-cases.json";

it.each(cases)("reads $name", ({ system, actor, expect: expected }) => {
  expect(readCreature(system, actor)).toMatchObject(expected);
});
