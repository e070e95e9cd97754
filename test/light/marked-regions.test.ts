import { expect, test } from "vitest";
import { indexRegions } from "../../src/engine/map/marked-regions";

test("a place is tested against only the regions whose bounds hold it", () => {
  const tested = [];
  const regions = Array.from({ length: 200 }, (_, index) => ({
    id: `r${index}`,
    overwhelming: index % 2 === 0,
    soundproof: index % 2 === 1,
    bounds: { x: index * 100, y: 0, width: 150, height: 100 },
    contains: () => tested.push(index) > 0,
  }));
  expect(indexRegions(regions)({ x: 720, y: 50, elevation: 0, level: null })).toEqual({
    overwhelmed: true,
    enclosure: "r7",
  });
  expect(tested.sort()).toEqual([6, 7]);
});
