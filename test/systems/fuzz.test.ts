import fc from "fast-check";
import { expect, it } from "vitest";
import { ARMOURS } from "../../src/engine/rules/noise";
import { applyOverrides, OVERRIDE_FIELDS } from "../../src/systems/overrides";
import { readCreature } from "../../src/systems/read-creature";
import type { Sheet } from "../../src/engine/rules/sheet";
import { parseTypedNumber } from "../../src/engine/text/typed-text";
import { actor, item } from "./actors";

const SEEDED = { seed: 1979, numRuns: 1500 };
const SYSTEMS = ["ose", "acks", "ars", "dnd5e", "shadowdark", "dcc", "unknown"];
const FRAGMENTS = [
  ..."01369-+,./%'\"()<> dxé",
  " in ",
  " on ",
  " ft",
  " m",
  "surprises ",
  "surprised ",
  " chance to ",
  "thief",
  "plate",
];

const text = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 8 });
const anyField = fc.oneof(
  text,
  text,
  fc.double(),
  fc.integer({ min: -3, max: 130 }),
  fc.string({ unit: "binary" }),
  fc.anything({ maxDepth: 1 }),
);

/** An actor with the three values in every place that some reader looks. */
function filledWith(type: string, a: unknown, b: unknown, c: unknown): unknown {
  const roll = {
    roll: b,
    rollTarget: a,
    description: c,
    features: { formula: "d100", target: a, modifiers: { class: c } },
  };
  const system = {
    details: { class: "Thief", level: a, race: b, cr: c },
    abilities: { dex: { value: a }, wis: { value: b, mod: c } },
    skills: { ste: { value: b, total: c }, prc: { value: a }, sneakSilently: { value: a, otherMod: b } },
    attributes: { movement: { walk: a, value: b } },
    surprise: { surpriseothers: a, avoidsurprise: b },
    exploration: { ld: c },
    move: { value: a },
    special: c,
    class: b,
  };
  const items = [
    ...["Surprise", "Move Silently", "Listen"].map((name) => item("skill", name, roll)),
    item("skill", "Hide", { ...roll, roll: "2d6" }),
    {
      type: "armor",
      name: c,
      system: { type: b, equipped: true, attributes: { material: a }, location: { state: "equipped" } },
    },
    { type: "class", name: b, system: { levels: a, advancement: c } },
  ];
  return { ...actor(type, system, type === "npc" ? items : items.slice(0, -1)), statuses: c };
}

function expectUsable(sheet: Sheet): void {
  const within = (value: number, most: number): boolean => value >= 0 && value <= most;
  expect(ARMOURS).toContain(sheet.armour);
  expect(
    [sheet.surprisesOn, sheet.surprisedOn].filter((chance) => !Number.isInteger(chance) || !within(chance, 6)),
  ).toEqual([]);
  expect(
    [sheet.moveSilently ?? 0, sheet.hide ?? 0, sheet.hearNoise].filter((percent) => !within(percent, 100)),
  ).toEqual([]);
  expect([sheet.movement, sheet.wisdomBonus, sheet.dexterity ?? 0].every(Number.isFinite) && sheet.movement >= 0).toBe(
    true,
  );
}

function readStrictly(systemId: string, data: unknown): Sheet {
  return readCreature(systemId, data, {
    onError(error) {
      throw error;
    },
  });
}

it("reads a usable sheet, with no error to step over, whatever the fields hold", () => {
  const types = fc.constantFrom("character", "npc");
  const property = fc.property(
    fc.constantFrom(...SYSTEMS),
    types,
    anyField,
    anyField,
    anyField,
    (systemId, type, a, b, c) => {
      expectUsable(readStrictly(systemId, filledWith(type, a, b, c)));
    },
  );
  fc.assert(property, SEEDED);
});

it.each([
  ["a speed that overflows", Number.MAX_VALUE],
  ["an object that cannot be made text", { toString: 0 }],
])("survives %s", (_name, value) => {
  for (const systemId of SYSTEMS) expectUsable(readStrictly(systemId, filledWith("npc", value, value, value)));
});

it("keeps a sheet usable whatever is typed over it", () => {
  const property = fc.property(fc.dictionary(fc.constantFrom(...OVERRIDE_FIELDS), anyField), (values) => {
    expectUsable(applyOverrides(readCreature("any", null), [{ kind: "token", values }]));
  });
  fc.assert(property, SEEDED);
});

it("reads back any number written the English or the French way", () => {
  const property = fc.property(fc.integer({ min: 0, max: 1e9 }), fc.constantFrom("en", "fr"), (hundredths, locale) => {
    expect(parseTypedNumber((hundredths / 100).toLocaleString(locale))).toBe(hundredths / 100);
  });
  fc.assert(property, SEEDED);
});

it.each(["1", " ", "(", "<", "1,", "1-", "a", "surprise ", "foes ", "ketten", "half ", "&"])(
  "is not stalled by pages of %j",
  (piece) => {
    const pages = `surprise ${piece.repeat(100_000 / piece.length)}`;
    const start = performance.now();
    const data = filledWith("npc", pages, pages, pages);
    for (const systemId of SYSTEMS) expectUsable(readStrictly(systemId, data));
    expectUsable(readStrictly("shadowdark", actor("NPC", {}, [item("Effect", pages), item("feat", pages)])));
    expect(performance.now() - start).toBeLessThan(3000);
  },
);
