import { expect, test } from "vitest";
import { englishPlural } from "../src/cards/english-plural";

test.for(
  Object.entries({
    Gnoll: "Gnolls",
    "Dire Wolf": "Dire Wolves",
    Thief: "Thieves",
    Dwarf: "Dwarves",
    "Orc Chief": "Orc Chiefs",
    Beastman: "Beastmen",
    Human: "Humans",
    Shaman: "Shamans",
    Harpy: "Harpies",
    Monkey: "Monkeys",
    Lich: "Liches",
    Lizardfolk: "Lizardfolk",
    Rats: "Rats",
    Priestess: "Priestesses",
    "Orc (elite)": "Orc (elite)",
  }),
)("%s", ([name, plural]) => {
  expect(englishPlural(name)).toBe(plural);
});
