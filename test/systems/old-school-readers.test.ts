import { describe, expect, it } from "vitest";
import { readCreature } from "../../src/systems/read-creature";
import { actor, item } from "./actors";

describe("Old-School Essentials", () => {
  const skill = (name: string, roll: string, rollTarget: unknown) =>
    item("ability", name, { roll, rollType: "below", rollTarget });
  const thief = {
    details: { class: "Thief", level: 9 },
    scores: { dex: { value: 18 }, wis: { value: 16, bonus: 9 } },
    exploration: { ld: 1 },
  };

  it.each(["ose", "ose-dev"])("%s prefers the sheet's numbers, and fills blanks from the tables", (systemId) => {
    const skills = [
      skill("Move silently (MS)", "1d100", 45),
      skill("Hide in shadows (HS)", "1d100", null),
      skill("Hear Noise (HN)", "1d6", 0),
    ];
    const sheet = readCreature(systemId, actor("character", thief, skills));
    expect(sheet).toMatchObject({ moveSilently: 45, hide: 66, hearNoise: 30, wisdomBonus: 2, dexterity: 18, level: 9 });
    expect([sheet.origins.moveSilently.kind, sheet.origins.hide.kind]).toEqual(["sheet", "table"]);
  });

  it("listens at doors with the exploration chance", () => {
    const hearing = (system: Record<string, unknown>) => readCreature("ose", actor("character", system)).hearNoise;
    expect([hearing({ exploration: { ld: 1 } }), hearing({ ...thief, exploration: { ld: 3 } })]).toEqual([17, 50]);
  });

  it("takes the better of two ways to listen", () => {
    const skills = [skill("Hear Noise", "1d6", 3), skill("Listening at Doors", "1d6", 2)];
    expect(readCreature("ose", actor("character", thief, skills)).hearNoise).toBe(50);
  });

  it("reads a Surprise ability's description when it has no target", () => {
    const odds = (description: string) =>
      readCreature("ose", actor("monster", {}, [item("ability", "Surprise", { rollTarget: 0, description })]))
        .surprisesOn;
    expect([
      odds("<p>On a 1&ndash;4, due to camouflage.</p>"),
      odds("<p>Those surprised by it meet its eye.</p>"),
    ]).toEqual([4, 2]);
  });

  it("does not take a character's backstory for odds", () => {
    expect(
      readCreature("ose", actor("character", { details: { biography: "Fears bugbears, who surprise on 1-3" } }))
        .surprisesOn,
    ).toBe(2);
  });
});

describe("ACKS", () => {
  it("reads throws, and armour by name", () => {
    const items = [
      item("ability", "Move Silently", { roll: "1d20", rollType: "above", rollTarget: 17 }),
      item("armor", "Chain Mail Armor", { type: "light", equipped: true }),
    ];
    const fighter = {
      ...actor("character", { adventuring: { listening: 18 }, movement: { base: 90 } }, items),
      statuses: new Set(["slumbering"]),
    };
    expect(readCreature("acks", fighter)).toMatchObject({
      moveSilently: 20,
      hearNoise: 15,
      armour: "metal",
      movement: 9,
      conditions: ["asleep"],
    });
  });

  it.each([
    [0, 0, 2, 2],
    [-2, 1, 4, 1],
    [1, -1, 1, 3],
    [-9, 9, 6, 0],
  ])("turns the modifiers %i and %i into chances", (surpriseothers, avoidsurprise, surprisesOn, surprisedOn) => {
    expect(readCreature("acks", actor("monster", { surprise: { surpriseothers, avoidsurprise } }))).toMatchObject({
      surprisesOn,
      surprisedOn,
    });
  });
});

describe("ARS", () => {
  const armour = (name: string, state: string, type = "armor") =>
    item("armor", name, { location: { state }, protection: { type }, attributes: { material: "metal" } });
  const skill = (name: string, features: object) =>
    item("skill", name, { features: { formula: "1d100", type: "decending", ...features } });

  it("reads class, race, skills and armour from items", () => {
    const items = [
      item("race", "Elf"),
      item("class", "Fighter", { active: true, advancement: [{}, {}] }),
      item("class", "Thief", { active: true, advancement: { 0: {}, 1: {}, 2: {} } }),
      item("class", "Ranger", { active: false }),
      armour("Leather", "equipped"),
      armour("Plate", "carried"),
      armour("Ring +1", "equipped", "ring"),
      skill("Move Quietly", { target: "30", modifiers: { race: 5, armor: "-10" } }),
      skill("Hide in Shadows", { target: "@rank.levels.thief*5" }),
      skill("Detect Noise", { target: "0", modifiers: { class: 20 } }),
    ];
    const system = { abilities: { dex: { value: 14 }, wis: { value: 14 } }, attributes: { movement: { value: 90 } } };
    expect(readCreature("ars", actor("character", system, items))).toMatchObject({
      race: "elf",
      ranger: false,
      level: 3,
      armour: "soft",
      moveSilently: 25,
      hide: 30,
      hearNoise: 20,
      movement: 9,
      wisdomBonus: 0,
    });
  });

  it("trusts the material only when the name tells nothing", () => {
    expect(readCreature("ars", actor("character", {}, [armour("Heirloom", "equipped")])).armour).toBe("metal");
  });

  it.each([
    ["120 ft", 12],
    ['9"', 9],
    ["6, Fl 18 (C)", 6],
    [60, 6],
  ])("reads a monster that moves %j", (movement, rate) => {
    expect(readCreature("ars", actor("npc", { movement, specialAttacks: "Surprise on 1-3" }))).toMatchObject({
      movement: rate,
      surprisesOn: 3,
    });
  });

  it("prefers the prepared rate, which counts encumbrance", () => {
    expect(
      readCreature("ars", { ...actor("character", { attributes: { movement: { value: 12 } } }), movement: 6 }).movement,
    ).toBe(6);
  });
});

describe("Shadowdark", () => {
  const links = {
    class: "Compendium.shadowdark.classes.Item.C6wkCa2w5dlgSq7f",
    ancestry: "Compendium.shadowdark.ancestries.Item.rglUPGtBSAAG3dhK",
  };

  it("knows stock classes and ancestries by id, and the halfling's talent is not the tag", () => {
    const system = { ...links, level: { value: 2 }, abilities: { dex: { value: 13 }, wis: { value: 12 } } };
    const sheet = readCreature(
      "shadowdark",
      actor("Player", system, [item("Talent", "Stealthy", { talentClass: "ancestry" })]),
    );
    expect(sheet).toMatchObject({
      isPc: true,
      rogue: true,
      race: "halfling",
      moveSilently: 31,
      wisdomBonus: 1,
      stealthy: false,
      movement: 12,
    });
  });

  it("looks other classes up, and does without if that fails", () => {
    const player = actor("Player", { class: "Item.abc" });
    const fail = (): never => {
      throw new Error("no such pack");
    };
    expect(readCreature("shadowdark", player, { nameOfUuid: () => "Ranger" }).ranger).toBe(true);
    expect(readCreature("shadowdark", player, { nameOfUuid: fail })).toMatchObject({
      isPc: true,
      className: undefined,
    });
  });

  it.each([
    ["Mithral Chainmail", 13, [], "metal"],
    ["Heirloom", 15, ["Compendium.shadowdark.properties.Item.WhfSBiji8VG1mMzV"], "metal"],
    ["Heirloom", 11, [], "soft"],
    ["Iron Targe", 0, [], "soft"],
  ])("reads %s with AC %i", (name, base, properties, armour) => {
    expect(
      readCreature(
        "shadowdark",
        actor("Player", {}, [item("Armor", name, { equipped: true, ac: { base }, properties })]),
      ).armour,
    ).toBe(armour);
  });

  it("reads a monster's move, features and condition items", () => {
    const items = [
      item("NPC Feature", "Stealthy"),
      item("Effect", "Condition: Asleep"),
      item("Effect", "Condition: Invisible (Stealthy)"),
    ];
    expect(
      readCreature("shadowdark", actor("NPC", { move: "doubleNear", abilities: { wis: { mod: 2 } } }, items)),
    ).toMatchObject({ movement: 24, surprisesOn: 3, wisdomBonus: 2, conditions: ["asleep", "invisible"] });
  });
});

describe("the generic reader", () => {
  it("serves Basic Fantasy, where armour cannot be unequipped", () => {
    const system = {
      class: { value: "Thief" },
      race: { value: "Elf" },
      level: { value: 1 },
      move: { value: "30' Fly 80'" },
    };
    const items = [
      item("feature", "Move Silently", { formula: { value: "d100" }, targetNumber: { value: "25%" } }),
      item("armor", "Plate Mail (carried)"),
    ];
    expect(readCreature("basicfantasyrpg", actor("character", system, items))).toMatchObject({
      moveSilently: 25,
      hide: 20,
      movement: 9,
      armour: "soft",
    });
    expect(readCreature("basicfantasyrpg", actor("character", system, [item("armor", "Plate Mail")])).armour).toBe(
      "metal",
    );
  });

  it.each([
    ["d6<5", 4],
    ["1d6 <= 3", 3],
    ["", 2],
  ])("reads Basic Fantasy's Surprise formula %j", (value, surprisesOn) => {
    expect(
      readCreature("basicfantasyrpg", actor("monster", {}, [item("feature", "Surprise", { formula: { value } })]))
        .surprisesOn,
    ).toBe(surprisesOn);
  });

  it("serves Swords & Wizardry", () => {
    const hearing = item("feature", "Hear Sounds", { formula: "1d6", target: "3", targetType: "descending" });
    const monster = actor("npc", { moveRate: { value: "9 (fly 24)" }, special: "Surprise prey (5-in-6 chance)" }, [
      hearing,
    ]);
    expect(readCreature("swords-wizardry", monster)).toMatchObject({ movement: 9, surprisesOn: 5, hearNoise: 50 });
  });

  it.each([
    ["Thief", 50, 35],
    ["Halfling", 45, 45],
    ["Warrior", undefined, undefined],
  ])("gives a DCC %s only the skills of the class", (sheetClass, moveSilently, hide) => {
    const skills = {
      sneakSilently: { value: "+3", otherMod: 1 },
      hideInShadows: { value: "+1" },
      sneakAndHide: { value: "+3" },
    };
    const system = {
      details: { sheetClass, level: { value: 1 } },
      class: { className: "Autre" },
      skills,
      abilities: { agl: { value: 16 } },
      attributes: { speed: { value: "20'" } },
    };
    const sheet = readCreature("dcc", actor("Player", system));
    expect([sheet.moveSilently, sheet.hide, sheet.movement, sheet.dexterity]).toEqual([moveSilently, hide, 8, 16]);
  });

  it("serves Hyperborea", () => {
    const system = {
      details: { class: "Scout", level: { value: 2 } },
      attributes: { dex: { value: 15, curr: 12 }, wis: { value: 14, willMod: 0 } },
      movement: { base: { value: 30 } },
    };
    const sheet = readCreature(
      "hyp3e",
      actor("character", system, [item("feature", "Discern Noise", { formula: "1d12", tn: "4" })]),
    );
    expect(sheet).toMatchObject({ dexterity: 12, wisdomBonus: 0, movement: 9, hearNoise: 33 });
  });

  it("serves Dolmenwood", () => {
    const final = { speed: 20, skills: { listen: 5 }, abilities: { wisdom: { score: 13, mod: 1 } } };
    const items = [
      item("Kindred", "Elf"),
      item("Armor", "Pinecone", { equipped: true, armorType: "armor", bulk: "light" }),
    ];
    const adventurer = actor(
      "Adventurer",
      { final, kindred: "human", extraSkills: [{ id: "stealth", target: 4 }] },
      items,
    );
    expect(readCreature("dolmenwood", adventurer)).toMatchObject({
      isPc: true,
      race: "elf",
      movement: 6,
      hearNoise: 33,
      moveSilently: 50,
      wisdomBonus: 1,
    });
    expect(
      readCreature(
        "dolmenwood",
        actor("Creature", { speed: 60, specialAbilities: [{ name: "Surprise", description: "4-in-6, in fog" }] }),
      ),
    ).toMatchObject({ movement: 18, surprisesOn: 2, occasionalOdds: [{ value: 4, when: "in fog" }] });
  });
});
