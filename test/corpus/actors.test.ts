import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readCreature } from "../../src/systems/read-creature";
import type { Sheet } from "../../src/engine/rules/sheet";
import { collection } from "../systems/actors";

const SAMPLES = new URL("../../../shared/actors/", import.meta.url);

interface Sample {
  system?: object;
  data?: object;
  items?: Sample[];
}

const ORDINARY = {
  isPc: false,
  isCreature: true,
  armour: "soft",
  ranger: false,
  rogue: false,
  race: undefined,
  alert: false,
  stealthy: false,
  noisy: false,
  surprisesOn: 2,
  surprisedOn: 2,
  conditions: [],
} satisfies Partial<Sheet>;

const stealth = (percent: number): Partial<Sheet> => ({ moveSilently: percent, hide: percent });

// Model-labelled, from each document's own fields.
const ACTORS: Record<string, Partial<Sheet>> = {
  "ose/monster-basilisk": { movement: 6 },
  "ose/monster-bugbear": { movement: 9, surprisesOn: 3 },
  "ose/monster-elf": { movement: 12, race: "elf", hearNoise: 15 },
  "ose/monster-ghoul": { movement: 9 },
  "ose/monster-goblin": { movement: 6 },
  "ose/monster-halfling": { movement: 9, race: "halfling" },
  "ose/monster-invisible-stalker": { movement: 12, surprisesOn: 5 },
  // The weretiger's odds are in its description, which the sample leaves out.
  "ose/monster-lycanthrope-weretiger": { movement: 15 },
  "ose/monster-pixie": { movement: 9 },
  "ose/monster-troglodyte": { movement: 12, surprisesOn: 4 },
  "basicfantasyrpg/monster-assassin-vine": { movement: 1.5, surprisesOn: 4 },
  "basicfantasyrpg/monster-black-dragon-2nd-age": { movement: 9 },
  "basicfantasyrpg/monster-bugbear": { movement: 9 },
  "basicfantasyrpg/monster-crocodile": { movement: 9, surprisesOn: 4 },
  "basicfantasyrpg/monster-ghoul": { movement: 9 },
  "basicfantasyrpg/monster-goblin": { movement: 6 },
  "basicfantasyrpg/monster-orc": { movement: 9 },
  "basicfantasyrpg/monster-wolf": { movement: 18 },
  "dnd5e/monster-bugbear-2014": { movement: 12, ...stealth(60), hearNoise: 30 },
  "dnd5e/monster-ghoul-2024": { movement: 12, ...stealth(40), hearNoise: 30 },
  "dnd5e/monster-knight-2024": { movement: 12, armour: "metal", ...stealth(9), hearNoise: 30 },
  "dnd5e/monster-wolf-2014": { movement: 16, ...stealth(50), hearNoise: 70, wisdomBonus: 1 },
  "dnd5e/pc-krusk-2024": {
    isPc: true,
    movement: 12,
    armour: "metal",
    alert: true,
    surprisedOn: 1,
    ...stealth(6),
    hearNoise: 35,
  },
  "dnd5e/pc-perrin-halfling-monk-2014": {
    isPc: true,
    movement: 10,
    race: "halfling",
    ...stealth(45),
    hearNoise: 40,
    wisdomBonus: 2,
  },
  "dnd5e/pc-quillathe-elf-ranger-2014": {
    isPc: true,
    movement: 12,
    race: "elf",
    ranger: true,
    surprisesOn: 3,
    surprisedOn: 1,
    ...stealth(55),
    hearNoise: 45,
    dexterity: 17,
  },
  "dnd5e/pc-randal-human-fighter-2014": { isPc: true, movement: 12, armour: "metal", ...stealth(16), hearNoise: 35 },
  "dnd5e/pc-riswynn-2024": { isPc: true, movement: 12, rogue: true, level: 1, ...stealth(65), hearNoise: 45 },
  "dnd5e/pc-riswynn-dwarf-rogue-2014": {
    isPc: true,
    movement: 10,
    rogue: true,
    level: 1,
    ...stealth(60),
    hearNoise: 40,
  },
};

const TABLE_SKILLS = { moveSilently: 27, hide: 20, hearNoise: 15 };
const typedTarget = (percent: number): object => ({ targetNumber: { value: `${percent}` } });

// What a third-level thief reads with the item as shipped, then with a field filled in as a player would.
const ITEMS: Record<string, [shipped: Partial<Sheet>, filledIn: object, filled: Partial<Sheet>]> = {
  "ose/item-chainmail": [{}, { equipped: true }, { armour: "metal" }],
  "ose/item-plate-mail": [{}, { equipped: true }, { armour: "metal" }],
  "ose/item-leather": [{}, { equipped: true }, {}],
  "ose/item-shield": [{}, { equipped: true }, {}],
  "ose/item-hear-noise-hn": [{}, { rollTarget: 3 }, { hearNoise: 50 }],
  "ose/item-hide-in-shadows-hs": [{}, { rollTarget: 35 }, { hide: 35 }],
  "ose/item-move-silently-ms": [{}, { rollTarget: 45 }, { moveSilently: 45 }],
  "ose/item-hiding-in-dungeons": [{ hide: 33 }, { rollTarget: 3 }, { hide: 50 }],
  "ose/item-listening-at-doors": [{ hearNoise: 33 }, { rollTarget: 1 }, { hearNoise: 17 }],
  "basicfantasyrpg/item-chain-mail": [{ armour: "metal" }, {}, { armour: "metal" }],
  "basicfantasyrpg/item-plate-mail": [{ armour: "metal" }, {}, { armour: "metal" }],
  "basicfantasyrpg/item-leather-armor": [{}, {}, {}],
  "basicfantasyrpg/item-shield": [{}, {}, {}],
  "basicfantasyrpg/item-hide": [{}, typedTarget(35), { hide: 35 }],
  "basicfantasyrpg/item-listen": [{}, typedTarget(38), { hearNoise: 38 }],
  "basicfantasyrpg/item-move-silently": [{}, typedTarget(45), { moveSilently: 45 }],
};

function load(name: string): Sample {
  return JSON.parse(readFileSync(new URL(`${name}.json`, SAMPLES), "utf8")) as Sample;
}

function read(name: string, actor: unknown): Sheet {
  return readCreature(name.split("/")[0]!, actor);
}

function migrated({ data, ...document }: Sample, changes: object = {}): Sample {
  return { ...document, system: { ...(document.system ?? data), ...changes } };
}

it("has an expectation for every sample", () => {
  const files = readdirSync(SAMPLES, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".json"));
  const names = files.map((file) => file.replace(/\.json$/, "").replaceAll("\\", "/"));
  expect(names.sort()).toEqual([...Object.keys(ACTORS), ...Object.keys(ITEMS)].sort());
});

describe.each(Object.entries(ACTORS))("%s", (name, expected) => {
  it("reads as labelled", () => {
    const sheet = read(name, load(name));
    expect(sheet).toMatchObject({ ...ORDINARY, hearNoise: 10, ...expected });
    expect([sheet.moveSilently, sheet.hide, sheet.origins.movement.kind]).toEqual([
      expected.moveSilently,
      expected.hide,
      "sheet",
    ]);
  });

  it("reads the same once migrated and held in collections", () => {
    const source = load(name);
    const live = {
      ...migrated(source),
      items: collection(source.items!.map((item) => migrated(item))),
      statuses: new Set(),
    };
    expect(read(name, live)).toEqual(read(name, source));
  });
});

it.each(Object.entries(ITEMS))("%s reads on a thief's sheet", (name, [shipped, filledIn, filled]) => {
  const system = name.startsWith("ose")
    ? { details: { class: "Thief", level: 3 } }
    : { class: { value: "Thief" }, level: { value: 3 } };
  const thiefWith = (item: Sample): Sheet => read(name, { type: "character", system, items: [item] });
  expect(thiefWith(load(name))).toMatchObject({ armour: "soft", ...TABLE_SKILLS, ...shipped });
  expect(thiefWith(migrated(load(name), filledIn))).toMatchObject({ armour: "soft", ...TABLE_SKILLS, ...filled });
});
