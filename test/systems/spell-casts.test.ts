import { describe, expect, it } from "vitest";
import { castInItemUpdate, castInMessage } from "../../src/systems/spell-casts";
import { collection, item } from "./actors";

const actorUuid = "Scene.s.Token.t.Actor.a";
const itemUuid = `${actorUuid}.Item.i`;
const nothingFound = { itemOfUuid: () => undefined };

describe("dnd5e", () => {
  const activities = collection([
    { _id: "cast", consumption: { spellSlot: true } },
    { _id: "move", consumption: { spellSlot: false } },
  ]);
  const spellWith = (...properties: string[]) => ({
    itemOfUuid: () => item("spell", "Mark", { properties: new Set(properties), activities }),
  });
  const reference = { type: "spell", uuid: itemUuid };
  const usage = { type: "usage", flags: { dnd5e: { item: reference, activity: { id: "cast" } } } };

  it.each([
    ["5.3", usage],
    ["earlier 5.x", { type: "base", flags: { dnd5e: { item: reference, messageType: "usage" } } }],
    ["6.0", { type: "usage", system: { item: reference } }],
  ])("hears a spoken spell in %s, and tells which token cast it", (_version, message) => {
    expect(castInMessage("dnd5e", message, spellWith("vocal"))).toEqual({ actorUuid, itemUuid });
  });

  it.each([
    ["a spell that is only shown", { type: "base", flags: { dnd5e: { item: reference } } }],
    ["the attack roll that follows", { type: "base", flags: { dnd5e: { item: reference, messageType: "roll" } } }],
    [
      "a later use of a lasting spell",
      { type: "usage", flags: { dnd5e: { item: reference, activity: { id: "move" } } } },
    ],
    ["a weapon", { type: "usage", flags: { dnd5e: { item: { ...reference, type: "weapon" } } } }],
    ["no message", null],
  ])("ignores %s", (_name, message) => {
    expect(castInMessage("dnd5e", message, spellWith("vocal"))).toBeNull();
  });

  it("ignores a spell with no verbal part, or one that cannot be found", () => {
    expect(castInMessage("dnd5e", usage, spellWith("somatic"))).toBeNull();
    expect(castInMessage("dnd5e", usage, nothingFound)).toBeNull();
  });
});

it("hears a Shadowdark spell check, but not a focus check, a reroll or an attack", () => {
  const heard = (rollConfig: object) =>
    castInMessage("shadowdark", { flags: { shadowdark: { rollConfig } } }, nothingFound);
  expect(heard({ type: "spell", itemUuid })).toEqual({ actorUuid, itemUuid });
  expect(heard({ type: "spell", itemUuid: "Compendium.a.b.Item.c" })).toEqual({ itemUuid: "Compendium.a.b.Item.c" });
  const others = [
    { type: "spell", cast: { focus: true } },
    { type: "spell", mainRoll: { reroll: true } },
    { type: "attack" },
  ];
  expect(others.map(heard)).toEqual([null, null, null]);
});

it("hears a DCC spell check", () => {
  const heard = (RollType: string) => castInMessage("dcc", { flags: { dcc: { RollType } } }, nothingFound);
  expect([heard("SpellCheck"), heard("SkillCheck")]).toEqual([{}, null]);
});

it("ignores cards that showing a spell posts too", () => {
  expect(castInMessage("swords-wizardry", { flavor: "[spell] Sleep" }, nothingFound)).toBeNull();
  expect(castInMessage("ose", { content: '<div class="ose chat-card" data-item-id="i">' }, nothingFound)).toBeNull();
});

it.each([
  ["an OSE cast", "ose", 2, { cast: 1 }, true],
  ["an ACKS cast", "acks", 1, { cast: 2 }, true],
  ["memorising in OSE", "ose", 0, { cast: 1 }, false],
  ["OSE's reset", "ose", 3, { cast: 2 }, false],
  ["ACKS's reset", "acks", 1, { cast: 0 }, false],
  ["a jump typed in", "acks", 0, { cast: 3 }, false],
  ["an edit of several fields", "ose", 2, { cast: 1, lvl: 2 }, false],
  ["another field", "ose", 2, { lvl: 1 }, false],
  ["an unknown earlier count", "ose", undefined, { cast: 1 }, false],
  ["another system", "dnd5e", 2, { cast: 1 }, false],
])("judges %s", (_name, systemId, castBefore, system, isCast) => {
  const spell = item("spell", "Sleep", { memorized: 2, ...system });
  expect(castInItemUpdate(systemId, { item: spell, changed: { _id: "i", system }, castBefore })).toBe(isCast);
});
