import fc from "fast-check";
import { expect, test } from "vitest";
import { boxAround, isNearBox, leastFeet } from "../../src/engine/map/distance";
import { findGroups } from "../../src/engine/perception/groups";
import { creature, mapOf } from "./fixtures";

const map = mapOf();
const options = { seed: 1, numRuns: 200 };
const feet = fc.integer({ min: -24, max: 24 }).map((squares) => 5 * squares);
const spacesAcross = (width) => {
  const offsets = Array.from({ length: width }, (_, at) => 5 * (at - (width - 1) / 2));
  return offsets.flatMap((x) => offsets.map((y) => ({ x, y })));
};
const crowds = fc
  .array(fc.tuple(feet, feet, fc.constantFrom(1, 1, 2, 6), fc.constantFrom("foes", "foes", "party")), {
    minLength: 2,
    maxLength: 40,
    size: "max",
  })
  .map((all) =>
    all.map(([x, y, width, side], at) => creature(`c${at}`, side, map.at(x, y), { spaces: spacesAcross(width) })),
  );
const idsOf = (creatures) => creatures.map(({ id }) => id);

test("a box rules out no creature that is near any of those in it", () => {
  const property = fc.property(crowds, ([other, ...rest]) => {
    const boxed = rest.slice(0, 3);
    const nearestFeet = Math.min(...boxed.map((each) => leastFeet(map, each, other)));
    expect(isNearBox(map, boxAround(boxed), other, nearestFeet)).toBe(true);
  });
  fc.assert(property, options);
});

test("a group in the open is everyone of a side within 30 ft of the next, whatever their sizes", () => {
  const property = fc.property(crowds, (creatures) => {
    const plain = new Set([creatures[0]]);
    for (const member of plain) {
      for (const other of creatures)
        if (other.side === member.side && leastFeet(map, member, other) <= 30) plain.add(other);
    }
    expect(idsOf(findGroups(map, creatures)(creatures[0]))).toEqual(idsOf([...plain]));
  });
  fc.assert(property, options);
});

test("a creature's group is the same whoever was asked about first", () => {
  const property = fc.property(crowds, (creatures) => {
    const groupOf = findGroups(map, creatures);
    const sorted = (group) => idsOf(group).sort();
    expect(creatures.map(groupOf).map(sorted)).toEqual(
      creatures.map((each) => sorted(findGroups(map, creatures)(each))),
    );
  });
  fc.assert(property, options);
});
