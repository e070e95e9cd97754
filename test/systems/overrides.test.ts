import { describe, expect, it } from "vitest";
import { applyOverrides, OVERRIDE_FIELDS, parseOverride, type OverrideField } from "../../src/systems/overrides";
import { readCreature } from "../../src/systems/read-creature";
import type { Sheet } from "../../src/engine/rules/sheet";
import { actor, item } from "./actors";

describe("parseOverride", () => {
  it.each<[OverrideField, unknown, unknown]>([
    ["armour", "Metal", "metal"],
    ["armour", " Hard boots ", "hard-boots"],
    ["alert", true, true],
    ["alert", "true", true],
    ["noisy", "FALSE", false],
    ["stealthy", false, false],
    ["surprisesOn", " 3 ", 3],
    ["surprisesOn", "3 in 6", 3],
    ["surprisesOn", "1–3", 3],
    ["surprisesOn", "1-4 on d6", 4],
    ["surprisedOn", "1/6", 1],
    ["surprisedOn", 0, 0],
    ["moveSilently", "25%", 25],
    ["hide", "25", 25],
    ["hide", 0, 0],
    ["hearNoise", "2 in 6", 33],
    ["movement", "9", 9],
    ["movement", "1,5", 1.5],
    ["movement", "24", 24],
    ["movement", "36", 36],
    ["movement", "30", 3],
    ["movement", " 90 ", 9],
    ["movement", "120’ (40’)", 12],
    ["movement", "90 FT/turn", 9],
    ["darkVisionFeet", "60'", 60],
    ["darkVisionFeet", "4,5 m", 15],
    ["darkVisionFeet", "None", 0],
    ["restNoise", " Silent", "silent"],
    ["movement", "120'", 12],
    ["movement", "90 ft", 9],
    ["movement", "36 m", 12],
    ["movement", '9"', 9],
  ])("reads %s from %j", (field, typed, value) => {
    expect(parseOverride(field, typed)).toEqual({ kind: "value", value });
  });

  it.each<[OverrideField, unknown]>([
    ["armour", "wood"],
    ["alert", "maybe"],
    ["surprisesOn", 7],
    ["surprisesOn", "2.5"],
    ["surprisesOn", "2-4"],
    ["surprisesOn", "3 ft"],
    ["surprisesOn", "1 in 0"],
    ["surprisedOn", "-1"],
    ["hide", "101%"],
    ["hide", true],
    ["hide", "x5"],
    ["movement", "-9"],
    ["movement", "fast"],
    ["movement", "30 ft a round"],
    ["darkVisionFeet", "-60"],
    ["darkVisionFeet", "far"],
    ["movement", "9 or 12"],
    ["movement", NaN],
    ["movement", {}],
  ])("refuses %s of %j", (field, typed) => {
    expect(parseOverride(field, typed)).toEqual({ kind: "invalid" });
  });

  it.each(OVERRIDE_FIELDS)("leaves %s blank", (field) => {
    for (const typed of ["", "  ", null, undefined]) expect(parseOverride(field, typed)).toEqual({ kind: "blank" });
  });
});

describe("applyOverrides", () => {
  const plain = readCreature("any", null);
  const monster = (...names: string[]): Sheet =>
    readCreature(
      "any",
      actor(
        "npc",
        {},
        names.map((name) => item("feature", name)),
      ),
    );
  const layered = (sheet: Sheet, onActor: unknown, onToken?: unknown): Sheet =>
    applyOverrides(sheet, [
      { kind: "actor", values: onActor },
      { kind: "token", values: onToken },
    ]);

  it("lets the token beat the actor, and the actor the reader, without changing the sheet given", () => {
    const sheet = layered(
      plain,
      { armour: "metal", movement: 6, hide: "40%" },
      { armour: "", movement: "9", hide: "lots" },
    );
    expect(sheet).toMatchObject({ armour: "metal", movement: 9, hide: 40 });
    expect(sheet.origins).toMatchObject({
      armour: { kind: "actor" },
      movement: { kind: "token" },
      hide: { kind: "actor" },
      hearNoise: { kind: "default" },
    });
    expect(plain).toEqual(readCreature("any", null));
  });

  it("ignores layers that hold no overrides", () => {
    expect(layered(plain, "junk", { isPc: true })).toEqual(plain);
  });

  it("moves a chance with its tag, on or off", () => {
    expect(layered(plain, { stealthy: true }, { alert: "true" })).toMatchObject({
      surprisesOn: 3,
      surprisedOn: 1,
      origins: { surprisesOn: { kind: "actor" }, surprisedOn: { kind: "token" } },
    });
    expect(layered(monster("Stealthy", "Alert"), { stealthy: false, alert: false })).toMatchObject({
      surprisesOn: 2,
      surprisedOn: 2,
    });
    expect(layered(monster("Stealthy"), { noisy: true }).surprisesOn).toBe(1);
    expect(layered(monster("Stealthy"), { noisy: true }, { noisy: false }).surprisesOn).toBe(3);
  });

  it("goes back to a creature's own odds, and a ranger's", () => {
    expect(layered(monster("Surprises on 1-4", "Noisy"), { noisy: false, stealthy: true }).surprisesOn).toBe(4);
    const ranger = readCreature("any", actor("character", { class: "Ranger" }));
    expect(layered(ranger, { stealthy: false, alert: false })).toMatchObject({ surprisesOn: 3, surprisedOn: 1 });
  });

  it.each([
    [{ stealthy: true, surprisesOn: 5 }, {}, 5],
    [{ stealthy: true }, { surprisesOn: 5 }, 5],
    [{ surprisesOn: 5 }, { noisy: true }, 1],
    [{ surprisesOn: 4 }, { stealthy: true }, 4],
    [{ surprisesOn: 5 }, { alert: true }, 5],
    [{ noisy: true }, { stealthy: true }, 3],
    [{}, { noisy: true, stealthy: true }, 1],
  ])("settles actor %j against token %j", (onActor, onToken, surprisesOn) => {
    expect(layered(plain, onActor, onToken).surprisesOn).toBe(surprisesOn);
  });
});
