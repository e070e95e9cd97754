import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readCreature, registerReader, runsOwnSurprise } from "../../src/systems/read-creature";
import type { Sheet } from "../../src/engine/rules/sheet";
import { actor, collection, item } from "./actors";

const ORDINARY = {
  isPc: false,
  isCreature: true,
  armour: "soft",
  surprisesOn: 2,
  surprisedOn: 2,
  movement: 12,
  hearNoise: 10,
};

function character(className: string, level: unknown = 1, items: Record<string, unknown>[] = []): Sheet {
  return readCreature(
    "ose",
    actor("character", { details: { class: className, level }, scores: { dex: { value: 13 } } }, items),
  );
}

describe("what cannot be read", () => {
  it.each([null, undefined, {}, { system: 4, items: "none" }, { items: [null, 3] }])("is ordinary: %j", (data) => {
    const sheet = readCreature("dnd5e", data);
    expect(sheet).toMatchObject(ORDINARY);
    expect(sheet).not.toHaveProperty("moveSilently");
    expect(new Set(Object.values(sheet.origins).map(({ kind }) => kind))).toEqual(new Set(["default"]));
  });

  it("costs only the value whose getter fails", () => {
    const movement = {
      get base(): number {
        throw new Error("no encumbrance yet");
      },
    };
    expect(readCreature("ose", actor("character", { movement, details: { class: "Ranger" } }))).toMatchObject({
      movement: 12,
      ranger: true,
    });
  });

  it("is told apart from a bad argument", () => {
    expect(() => readCreature(undefined as never, {})).toThrow(/^systemId/);
    expect(() => readCreature("ose", "Actor.abc")).toThrow(/^actor/);
  });
});

describe("class and race", () => {
  it.each(["Thief", " thief ", "THIEF", "Fighter/Thief", "Thief-Acrobat", "Ladrón", "Ladro\u0301n", "Voleur"])(
    "%j is a thief",
    (name) => {
      const sheet = character(name);
      expect(sheet).toMatchObject({
        isPc: true,
        rogue: true,
        moveSilently: 15,
        hide: 10,
        hearNoise: 10,
        surprisesOn: 2,
      });
      expect(sheet.origins.hide).toEqual({ kind: "table", detail: name.trim() });
    },
  );

  it.each([
    ["Half-Elf Ranger", { race: "half-elf", ranger: true, surprisesOn: 3, surprisedOn: 1, hearNoise: 10 }],
    ["Rôdeur demi-elfe", { race: "half-elf", ranger: true }],
    ["half orc", { race: "half-orc" }],
    ["ÉLFE", { race: "elf", hearNoise: 15, surprisesOn: 2 }],
    ["Gnome", { race: "gnome", hearNoise: 20 }],
    ["Halfling Thief", { race: "halfling", moveSilently: 25 }],
    ["Self-taught Stranger", { race: undefined, ranger: false, rogue: false }],
  ])("reads %j", (name, expected) => {
    expect(character(name)).toMatchObject(expected);
  });

  it.each([
    ["Thief", "5th", 40],
    ["Fighter/Thief", "4/5", 40],
    ["Fighter 4 / Thief 6", "", 47],
    ["Assassin", 5, 27],
    ["Assassin", 2, 15],
    ["Thief", 0, 15],
  ])("finds the thief's level of %j at level %j", (name, level, moveSilently) => {
    expect(character(name, level).moveSilently).toBe(moveSilently);
  });

  it("takes a monster's race only from its whole name", () => {
    const races = ["Elf", "Elf Hound"].map((name) => readCreature("ose", actor("monster", {}, [], name)).race);
    expect(races).toEqual(["elf", undefined]);
  });
});

describe("armour", () => {
  const wearing = (name: string, system = {}): string =>
    character("Fighter", 1, [item("armor", name, { equipped: true, ...system })]).armour;

  it.each([
    "Plate Mail +1",
    "Chainmail",
    " CHAIN ",
    "Ring",
    "Ring mail of the Deep",
    "Plate & Shield",
    "Mail, Banded",
    "Cotte de mailles",
    "Kettenhemd",
    "Scale",
  ])("%j is metal", (name) => expect(wearing(name, { type: "light" })).toBe("metal"));

  it.each([
    "Leather",
    "Studded Leather +2",
    "Leather Lamellar",
    "Hide",
    "Steel Shield",
    "Shield (Metal)",
    "Heavy Helmet",
    "Chain Coif",
    "Ring of Protection",
    "Leather and iron helm",
  ])("%j is not", (name) => expect(wearing(name, { type: "heavy" })).toBe("soft"));

  it("goes by the weight class where the name tells nothing", () => {
    expect(["heavy", "light", "shield"].map((type) => wearing("Heirloom", { type }))).toEqual([
      "metal",
      "soft",
      "soft",
    ]);
  });

  it("ignores what is carried but not worn, and names what is", () => {
    const sheet = character("Fighter", 1, [
      item("armor", "Plate", { equipped: false }),
      item("armor", "Leather", { equipped: true }),
    ]);
    expect([sheet.armour, sheet.origins.armour]).toEqual(["soft", { kind: "sheet", detail: "Leather" }]);
  });

  it("hears hard boots over leather, and metal over both", () => {
    const items = [item("armor", "Leather"), item("item", "Boots, hard")];
    expect(character("Fighter", 1, items).armour).toBe("hard-boots");
    expect(character("Fighter", 1, [...items, item("armor", "Chain")]).armour).toBe("metal");
  });
});

describe("tags", () => {
  const having = (...names: string[]): Sheet =>
    readCreature(
      "any",
      actor(
        "npc",
        {},
        names.map((name) => item("feature", name)),
      ),
    );

  it("change the chances and say why", () => {
    const sheet = having(" STEALTHY ", "Alert");
    expect(sheet).toMatchObject({ stealthy: true, alert: true, surprisesOn: 3, surprisedOn: 1 });
    expect(sheet.origins.surprisedOn).toEqual({ kind: "sheet", detail: "Alert" });
  });

  it("match whole names of abilities", () => {
    expect(having("Surprise Attack", "Naturally Stealthy", "Surprise", "Red Alert", "Hide Underwater")).toMatchObject(
      ORDINARY,
    );
    expect(readCreature("any", actor("npc", {}, [item("spell", "Alert")])).alert).toBe(false);
  });

  it("let Noisy beat Stealthy, and leave better odds alone", () => {
    expect(having("Stealthy", "Noisy").surprisesOn).toBe(1);
    expect(having("Stealthy", "Surprises on 1-5").surprisesOn).toBe(5);
    expect(character("Ranger", 1, [item("ability", "Alertness")]).surprisedOn).toBe(1);
  });
});

describe("the shape of the actor", () => {
  it("may be live", () => {
    const live = {
      ...actor("monster"),
      items: collection([item("ability", "Alert")]),
      statuses: new Set(["sleep", "deaf", "prone"]),
      effects: collection([{ statuses: new Set(["dead"]) }]),
    };
    expect(readCreature("ose", live)).toMatchObject({ alert: true, conditions: ["asleep", "deaf"] });
  });

  it("may be source data, whose conditions are in its effects", () => {
    const effects = [
      { statuses: ["invisible"] },
      { statuses: ["dead"], disabled: true },
      { flags: { core: { statusId: "blind" } } },
    ];
    expect(readCreature("ose", { ...actor("monster"), effects }).conditions).toEqual(["invisible", "blind"]);
  });

  it("may be from before Foundry 10", () => {
    const old = {
      type: "monster",
      data: { movement: { base: 90 } },
      items: [{ type: "ability", name: "Surprise", data: { rollTarget: 3 } }],
    };
    expect(readCreature("ose", old)).toMatchObject({ movement: 9, surprisesOn: 3 });
  });

  it.each(["vehicle", "group", "Light", "Party", "lootable", "container", "siegeEngine"])(
    "a %s is no creature",
    (type) => {
      expect(readCreature("any", actor(type)).isCreature).toBe(false);
    },
  );
});

describe("a registered reader", () => {
  const scout = actor("hero", { move: { value: 30 }, special: "surprises on 1-4", job: "Ranger" });

  it("corrects the generic reading until it is removed", () => {
    const remove = registerReader("home", ({ system }) => ({
      isPc: true,
      className: String(system.job),
      hide: { value: 40, detail: "Lurk" },
      surprisesOn: undefined,
    }));
    const sheet = readCreature("home", scout);
    expect(sheet).toMatchObject({ isPc: true, ranger: true, surprisesOn: 3, movement: 9, hide: 40 });
    expect(sheet.origins.hide).toEqual({ kind: "sheet", detail: "Lurk" });
    remove();
    expect(readCreature("home", scout).ranger).toBe(false);
  });

  it("has its bad values ignored and its bare ones taken", () => {
    onTestFinished(
      registerReader("home", () => ({ movement: NaN, armour: "metal", level: {}, conditions: ["sleep", 4] }) as never),
    );
    expect(readCreature("home", scout)).toMatchObject({
      movement: 9,
      armour: "metal",
      level: undefined,
      conditions: ["asleep"],
    });
  });

  it("changes nothing by throwing, and the error is reported", () => {
    onTestFinished(
      registerReader("home", (_actor, soFar) => {
        soFar.surprisesOn!.value = 6;
        throw new Error("broken");
      }),
    );
    const onError = vi.fn();
    expect(readCreature("home", scout, { onError })).toMatchObject({ movement: 9, surprisesOn: 4 });
    expect(onError).toHaveBeenCalledExactlyOnceWith(new Error("broken"));
  });

  it("is refused by name", () => {
    expect(() => registerReader(" ", () => ({}))).toThrow(/^systemId/);
    expect(() => registerReader("home", {} as never)).toThrow(/^reader/);
  });
});

it("knows that only ACKS runs its own surprise step", () => {
  expect(["acks", "ose", "dnd5e", "constructor"].filter(runsOwnSurprise)).toEqual(["acks"]);
});
