import { expect, test } from "vitest";
import { parseUnits, toFeet } from "../../src/engine/rules/units";
import { parseTypedFeet } from "../../src/engine/text/typed-length";

test.for([
  ...["ft", "ft.", " Feet ", "'", "’", "FT", "ｆｔ"].map((typed) => [typed, 1.5]),
  ...["m", "M.", "Metres", "meters", "mètres"].map((typed) => [typed, 5]),
  ...["yd", "Yards", "yds."].map((typed) => [typed, 4.5]),
])("1.5 %j is %d ft", ([typed, feet]) => {
  const units = parseUnits(typed);
  expect(units).toEqual({ shownAs: expect.any(String), measurable: true });
  expect(toFeet(1.5, units)).toBeCloseTo(feet, 9);
});

test.for(["mi", "Miles", "km", "Kilometres"])("nothing is measured in %j", (typed) => {
  expect(parseUnits(typed).measurable).toBe(false);
});

test("unknown units are feet, and are kept so that the card can say so", () => {
  expect(parseUnits(" cubits ")).toEqual({ shownAs: "feet", measurable: true, unknown: "cubits" });
});

test.for([
  ["30", "ft", 30],
  [30, "ft", 30],
  [" 30' ", "m", 30],
  ["1,5", "m", 5],
  ["9 M", "ft", 30],
  ["10 yd", "ft", 30],
  ["1,000 ft", "ft", 1000],
])("%j typed on a scene in %s is %d ft", ([typed, units, feet]) => {
  expect(parseTypedFeet(typed, parseUnits(units))).toBeCloseTo(feet, 9);
});

test.for(["", "far", "3 km", "3 cubits", "-5", null])("%j is no length", (typed) => {
  expect(parseTypedFeet(typed, parseUnits("ft"))).toBeUndefined();
});
