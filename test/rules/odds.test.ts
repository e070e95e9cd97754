import { describe, expect, test } from "vitest";
import { resolveAlertness } from "../../src/engine/procedures/alertness";
import { resolveCharge } from "../../src/engine/rules/charge";
import { resolveRollUnder } from "../../src/engine/procedures/roll-under";
import { dexteritySegments, resolveSurprise } from "../../src/engine/procedures/segments";

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((party) => FACES.map((foes) => ({ party, foes })));

describe.for([
  ["ordinary sides", 2, 2, 2],
  ["against Stealthy", 3, 2, 3],
  ["against Noisy", 1, 2, 1],
  ["for Alert", 2, 1, 1],
  ["for Alert against Stealthy", 3, 1, 2],
  ["for Alert against Noisy", 1, 1, 0],
])("the classic odds over all 36 throws, %s", ([, surprisesOn, surprisedOn, inSix]) => {
  test(`alertness: ${inSix} in 6`, () => {
    const surprised = THROWS.filter(
      ({ party, foes }) =>
        resolveAlertness({
          party: { roll: party, alertness: 2 - surprisedOn },
          foes: { roll: foes, stealth: surprisesOn - 2 },
        }).partySurprised,
    );
    expect(surprised).toHaveLength(inSix * 6);
  });

  test(`segments: ${inSix} in 6`, () => {
    const surprised = THROWS.filter(
      ({ party, foes }) =>
        resolveSurprise({ party: { roll: party, surprisedOn }, foes: { roll: foes, surprisesOn } }).grossSegments
          .party > 0,
    );
    expect(surprised).toHaveLength(inSix * 6);
  });
});

describe("roll-under", () => {
  const rowFor = (party, foes = {}) => resolveRollUnder({ party, foes: { roll: 1, ...foes } }).rows.party;

  test("every face against the usual skill of 13", () => {
    const rows = Array.from({ length: 20 }, (_, index) => rowFor({ roll: index + 1 }));
    expect(rows.join("")).toBe("66665554443332221111");
  });

  test("training, alertness and stealth are worth 3 each, and a modifier its own points", () => {
    const { targets } = resolveRollUnder({
      party: { roll: 1, trained: true, alertness: 1, modifier: -2 },
      foes: { roll: 1, skill: 10 },
    });
    expect(targets).toEqual({ party: 17, foes: 10 });
    expect(rowFor({ roll: 11 }, { stealth: 1 })).toBe(2);
  });
});

test("Dexterity adds or takes off segments only at the ends of its range", () => {
  expect([2, 3, 4, 5, 6, 15, 16, 17, 18, 19].map(dexteritySegments)).toEqual([3, 3, 2, 1, 0, 0, -1, -2, -3, -3]);
});

test.for([
  [
    { segments: 1, distanceFeet: 30 },
    { outcome: "short", coveredFeet: 18 },
  ],
  [
    { segments: 2, distanceFeet: 36 },
    { outcome: "arrives", segment: 2, segmentsLeft: 0 },
  ],
  [
    { segments: 3, distanceFeet: 30 },
    { outcome: "arrives", segment: 2, segmentsLeft: 1 },
  ],
  [
    { segments: 2, distanceFeet: 5 },
    { outcome: "inReach", segmentsLeft: 2 },
  ],
  [
    { segments: 2, distanceFeet: 30, blocked: true },
    { outcome: "blocked", coveredFeet: 36, segment: 0 },
  ],
  [
    { segments: 2, distanceFeet: 30, movement: 0 },
    { outcome: "short", coveredFeet: 0 },
  ],
])("a charge at rate 9: %j", ([charge, expected]) => {
  expect(resolveCharge({ movement: 9, blocked: false, ...charge })).toMatchObject(expected);
});
