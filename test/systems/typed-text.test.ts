import { expect, it } from "vitest";
import { HUMAN_PACE, movementRate } from "../../src/systems/movement";
import { d20Percent, rollPercent } from "../../src/systems/skill-odds";
import { oddsInText } from "../../src/systems/surprise/stated-odds";
import { parseTypedNumber } from "../../src/engine/text/typed-text";

it.each([
  [30, 30],
  [" 30 ", 30],
  ["30'", 30],
  ["30’", 30],
  ["30 ft", 30],
  ["30FT.", 30],
  ["30\u00a0Feet", 30],
  ["1,5", 1.5],
  ["1.5", 1.5],
  [".5", 0.5],
  ["0,125", 0.125],
  ["x5", 5],
  ["× 5", 5],
  ["5x", 5],
  ["1,000", 1000],
  ["1 000", 1000],
  ["1\u202f087\u202f595,01", 1087595.01],
  ["1,000.5", 1000.5],
  ["+3", 3],
  ["−2", -2],
  ["-0", 0],
  ["３０", 30],
])("reads the number in %j", (typed, number) => {
  expect(parseTypedNumber(typed)).toBe(number);
});

it("finds no single number in anything else", () => {
  const texts = ["", " ", "ten", "30 m", "25%", "1d6", "1-3", "1,2,3", "1..5", "3 0", "0x10", "1e3", "x", "5²", "1½"];
  const others = ["Infinity", "9".repeat(400), NaN, Infinity, null, true, {}, [5]];
  expect([...texts, ...others].filter((typed) => parseTypedNumber(typed) !== undefined)).toEqual([]);
});

it.each([
  ["30' Fly 80' (15')", HUMAN_PACE.feetPerRound, 9],
  ["30, Unarmored 40", HUMAN_PACE.feetPerRound, 9],
  ["Swim 60' (10')", HUMAN_PACE.feetPerRound, 18],
  ['40"', HUMAN_PACE.feetPerRound, 12],
  ["12 m", HUMAN_PACE.feetPerRound, 12],
  ["60 120 flying", HUMAN_PACE.feetPerTurn, 6],
  ["9 (fly 24)", HUMAN_PACE.rate, 9],
  ["6/18 (flying)", HUMAN_PACE.rate, 6],
  ['15"', HUMAN_PACE.rate, 15],
  ["15″", HUMAN_PACE.rate, 15],
  ["90 ft", HUMAN_PACE.rate, 9],
  ["0", HUMAN_PACE.rate, 0],
  ["special", HUMAN_PACE.rate, undefined],
  [-30, HUMAN_PACE.rate, undefined],
])("reads the speed %j, where a human has %i", (typed, humanPace, rate) => {
  expect(movementRate(typed, humanPace)?.value).toBe(rate);
});

it.each([
  ["1d100", 25, false, 25],
  ["d%", "25", false, 25],
  ["d100", " 25 % ", false, 25],
  ["D100+10", 35, false, 25],
  ["d100", 125, false, 100],
  ["1d6", 2, false, 33],
  ["1d6", "1-2", false, 33],
  ["", "3 in 6", false, 50],
  ["d12", "5:12", false, 42],
  ["2d6", 7, false, 58],
  ["1d20", 17, true, 20],
  ["1d20", "14+", true, 35],
  ["d6", 5, true, 33],
  ["d20", 25, true, 0],
  ["", 40, false, 40],
  ["", 2, false, undefined],
  ["d100", "", false, undefined],
  ["d100", null, false, undefined],
  ["d100", 0, false, undefined],
  ["d100", "20+5*@lvl", false, undefined],
  ["d0", 3, false, undefined],
])("turns %j against %j into a percentage", (formula, target, over, percent) => {
  expect(rollPercent({ formula, target, over })).toBe(percent);
});

it("turns a d20 bonus into the chance of reaching 15", () => {
  expect([d20Percent(0), d20Percent(4), d20Percent(4, 1), d20Percent(4, -1), d20Percent(-9), d20Percent(30)]).toEqual([
    30, 50, 75, 25, 0, 100,
  ]);
});

it.each([
  ["surprises on 1-3", 3, undefined],
  ["Surprise 1-3", 3, undefined],
  ["surprises on a 1 or 2", 2, undefined],
  ["gets a chance to surprise on 1 - 4", 4, undefined],
  ["SURPRISES ON 1–4.", 4, undefined],
  ["surprise opponents (1-3 on d6)", 3, undefined],
  ["surprise prey (5-in-6 chance)", 5, undefined],
  ["<p><b>Surprise:</b>&nbsp;On a 1&ndash;4, due to stealth</p>", 4, undefined],
  ["lurks, surprising on a roll of 1 to 5 on 1d6", 5, undefined],
  ["has a 4 in 6 chance to surprise", 4, undefined],
  ["has a 50% chance of surprising anyone", 3, undefined],
  ["surprises on 1-4 on d8", 3, undefined],
  ["opponents are surprised on 1-4", 4, undefined],
  ["Characters who meet one suffer a -1 penalty to surprise rolls", 3, undefined],
  ["is surprised only on a 1", undefined, 1],
  ["surprised on 1 in 6", undefined, 1],
  ["surprises on 1-3, and is surprised on 1", 3, 1],
  ["surprises on a 1-4, 2 attacks", 4, undefined],
  ["surprises on 1-3. Bites for 1-6", 3, undefined],
  ["Anyone surprised meets its gaze", undefined, undefined],
  ["Attacks by surprise. Bites for 1-4", undefined, undefined],
  ["attacks by surprise, bite 1-4", undefined, undefined],
  ["attacks by surprise in groups of 3", undefined, undefined],
  ["a surprised victim is stunned for 1-3 rounds", undefined, undefined],
  ["if it surprises a creature it deals 2d6 damage", undefined, undefined],
  ["Surprise Attack: hits on 1-4", undefined, undefined],
  ["It suffers a -1 penalty to surprise rolls", undefined, undefined],
  ["never surprised, regenerates on 1-2", undefined, 0],
  ["surprises on 1-9", undefined, undefined],
])("finds the odds in %j", (text, surprisesOn, surprisedOn) => {
  const stated = oddsInText(text);
  expect([stated.surprisesOn?.value, stated.surprisedOn?.value]).toEqual([surprisesOn, surprisedOn]);
});
