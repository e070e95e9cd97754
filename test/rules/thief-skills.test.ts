import { describe, expect, it } from "vitest";
import { thiefSkills, untrainedHearNoise } from "../../src/engine/rules/thief-skills";

describe("thiefSkills", () => {
  it.each([
    ["Situations B and D", 1, 18, undefined, [25, 20, 10]],
    ["a plain thief", 7, 14, undefined, [55, 43, 25]],
    ["levels past the table", 30, 13, undefined, [99, 99, 55]],
    ["Dexterity past the table", 1, 25, undefined, [25, 20, 10]],
    ["Dexterity 17", 1, 17, undefined, [20, 15, 10]],
    ["Dexterity 12", 5, 12, undefined, [35, 31, 20]],
    ["Dexterity 11", 5, 11, undefined, [30, 31, 20]],
    ["Dexterity 10", 5, 10, undefined, [25, 26, 20]],
    ["never below 0", 1, 3, undefined, [0, 0, 10]],
    ["never above 99", 12, 18, "halfling", [99, 99, 40]],
    ["an elf", 1, 13, "elf", [20, 20, 15]],
    ["a gnome", 1, 13, "gnome", [20, 15, 20]],
    ["a half-elf, as typed", 1, 13, " Half Elf", [15, 15, 10]],
    ["a halfling", 1, 13, "halfling", [25, 25, 15]],
    ["a half-orc", 1, 13, "half-orc", [15, 10, 15]],
    ["a race that adds nothing", 1, 13, "dwarf", [15, 10, 10]],
  ])("%s", (_name, level, dexterity, race, [moveSilently, hide, hearNoise]) => {
    expect(thiefSkills({ level, dexterity, race })).toEqual({ moveSilently, hide, hearNoise });
  });

  it.each([
    ["level", { level: 0, dexterity: 10 }],
    ["level", { level: 1.5, dexterity: 10 }],
    ["dexterity", { level: 1, dexterity: NaN }],
    ["race", { level: 1, dexterity: 10, race: 3 }],
    ["thief", undefined],
  ])("names a bad %s", (name, thief) => {
    expect(() => thiefSkills(thief as never)).toThrow(new RegExp(`^${name} must`));
  });
});

it("lets others listen at 10%, elves at 15% and gnomes at 20%", () => {
  expect([undefined, "halfling", "elf", "gnome"].map(untrainedHearNoise)).toEqual([10, 10, 15, 20]);
});
