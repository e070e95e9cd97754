import { expect, it } from "vitest";
import type { Sheet } from "../../src/engine/rules/sheet";
import { readCreature } from "../../src/systems/read-creature";
import { actor, item } from "./actors";

const described = (biography: string): Sheet => readCreature("any", actor("monster", { biography }));

it.each([
  ["It surprises on 1-4 when swooping, and bites.", "surprisesOn", 4, "when swooping"],
  ["<b>Surprise:</b> On a 1&ndash;3, in Dark Woods, due to its hide", "surprisesOn", 3, "in Dark Woods"],
  ["In fog, it surprises on 1-5.", "surprisesOn", 5, "In fog"],
  ["When it dives it surprises on 1-3.", "surprisesOn", 3, "When it dives"],
  ["Always surprises if unseen", "surprisesOn", 6, "if unseen"],
  ["It lurks while buried; if it does so, it surprises on 1-5.", "surprisesOn", 5, "while buried"],
  ["It cannot be surprised underground.", "surprisedOn", 0, "underground"],
])("offers, and does not apply, %j", (text, chance, value, when) => {
  expect(described(text)).toMatchObject({
    surprisesOn: 2,
    surprisedOn: 2,
    neverSurprised: false,
    occasionalOdds: [{ chance, value, when }],
  });
});

it.each([
  ["Surprises on 1-5, unless its prey sees the invisible.", { surprisesOn: 5 }],
  ["It can't be surprised while it is awake.", { surprisedOn: 0, neverSurprised: true }],
  ["Immune to surprise.", { surprisedOn: 0 }],
  ["It is difficult to surprise (only 1 chance in 6).", { surprisedOn: 1, surprisesOn: 2 }],
  ["It surprises on 1-3 and has a 10% chance of fleeing.", { surprisesOn: 3 }],
])("applies %j", (text, expected) => {
  expect(described(text)).toMatchObject({ ...expected, occasionalOdds: [], doubtfulSentences: [] });
});

it.each([
  "A surprised victim is swallowed on a 1-2",
  "Elves surprise it on 1-4",
  "Opponents surprise only on a 1",
  "Mules are surprised on 1-4",
  "Anyone stung suffers a -2 penalty to surprise rolls",
  "Surprend sur 1-4",
])("keeps the ordinary odds, and shows %j", (sentence) => {
  expect(described(`<p>Big. ${sentence}.</p>`)).toMatchObject({
    surprisesOn: 2,
    surprisedOn: 2,
    doubtfulSentences: [sentence],
  });
});

it("does not apply a Surprise roll that its text limits", () => {
  const ability = item("ability", "Surprise", { rollTarget: 4, description: "On a 1-4, among reeds." });
  expect(
    readCreature("ose", actor("monster", { biography: "Surprise: on a 1-4, among reeds" }, [ability])),
  ).toMatchObject({
    surprisesOn: 2,
    occasionalOdds: [{ value: 4, when: "among reeds" }],
  });
});

it("takes a character's immunity from a talent, and not from a class's rules", () => {
  const description = { value: "<p>You can&rsquo;t be surprised while you are conscious.</p>" };
  const having = (type: string): boolean =>
    readCreature("dnd5e", actor("character", {}, [item(type, "Wary", { description })])).neverSurprised;
  expect([having("feat"), having("class")]).toEqual([true, false]);
});
