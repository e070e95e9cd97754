import { expect, test } from "vitest";
import { createSoundMap } from "../../src/engine/acoustics/sound-map";
import layouts from "./layouts.json";

test.for(layouts)("$name", ({ input, a, b, expect: { halvings, doors, walls } }) => {
  const map = createSoundMap(input);
  expect([map.halvings(a, b), map.halvings(b, a)]).toEqual([halvings, halvings]);
  expect(map.explain(a, b)).toMatchObject({ doors, walls });
});
