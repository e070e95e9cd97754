import { describe, expect, test } from "vitest";
import { distanceFeet } from "../../src/engine/map/distance";
import { findGroups } from "../../src/engine/perception/groups";
import { explainHearing, halvingsBetween, hears, withDoors } from "../../src/engine/perception/hearing";
import { doorAtEar, findSounds } from "../../src/engine/perception/listening";
import { findHearers } from "../../src/engine/perception/hearers";
import { createSnapshot } from "../../src/engine/perception/snapshot";
import { atOnce } from "../../src/engine/steps";
import { ONE_SPACE } from "../../src/engine/map/scene-map";
import { creature, room, mapOf, wall } from "./fixtures";

const noiseAt = (position, noiseFeet) => ({ position, spaces: ONE_SPACE, noiseFeet });

describe("hearing", () => {
  const map = mapOf();
  const talk = noiseAt(map.at(0, 0), 60);

  test.for([
    [{ attention: "alert" }, 60],
    [{ attention: "investigating" }, 60],
    [{}, 30],
    [{ sheet: { alert: true } }, 60],
    [{ gait: "watch" }, 60],
    [{ attention: "alert", sheet: { conditions: ["asleep"] } }, 30],
  ])("a foe with %j hears talk inside %d ft, and not on the edge", ([more, feet]) => {
    expect(hears(map, talk, creature("orc", "foes", map.at(feet - 1, 0), more))).toBe(true);
    expect(hears(map, talk, creature("orc", "foes", map.at(feet, 0), more))).toBe(false);
  });

  test.for(["deaf", "unconscious"])("the %s hear nothing", (condition) => {
    expect(hears(map, talk, creature("orc", "foes", map.at(5, 0), { sheet: { conditions: [condition] } }))).toBe(false);
  });

  test("overwhelming noise counts once, at either end or both", () => {
    const rangeWith = (atSource, atListener) =>
      explainHearing(
        map,
        noiseAt({ ...talk.position, overwhelmed: atSource }, 60),
        creature("Aldric", "party", { ...map.at(5, 0), overwhelmed: atListener }),
      ).rangeFeet;
    expect([rangeWith(true, false), rangeWith(false, true), rangeWith(true, true)]).toEqual([30, 30, 30]);
  });

  test("large creatures are measured between their nearest spaces", () => {
    const spaces = [-5, 0, 5].flatMap((x) => [-5, 0, 5].map((y) => ({ x, y })));
    expect(distanceFeet(map, { position: map.at(0, 0), spaces }, { position: map.at(40, 5), spaces })).toBe(30);
  });
});

describe("floors", () => {
  const storey = (bottom, top) => ({ flags: { "wall-height": { bottom, top } } });

  test("Wall Height: only a creature's own walls count, and a floor between is one more halving", () => {
    const map = mapOf([...room(-20, -20, 20, 20, storey(0, 10)), wall([100, 0, 110, 0], storey("10", "20"))]);
    expect(halvingsBetween(map.at(0, 0), map.at(0, 40))).toBe(1);
    expect(halvingsBetween(map.at(0, 0, 10), map.at(0, 40, 10))).toBe(0);
    expect(halvingsBetween(map.at(0, 0), map.at(0, 0, 10))).toBe(1);
    expect(halvingsBetween(map.at(0, 0), map.at(0, 40, 10))).toBe(1);
  });

  test("a door opens on its own floor alone", () => {
    const map = mapOf([...room(-20, -20, 20, 20, storey(0, 10)), wall([100, 0, 110, 0], storey(10, 20))]);
    const across = () => [0, 10].map((elevation) => halvingsBetween(map.at(0, 0, elevation), map.at(0, 40, elevation)));
    expect(across()).toEqual([1, 0]);
    map.setDoorOpen("door", true);
    expect(across()).toEqual([0, 0]);
  });

  test("floors listed for Levels count with no wall heights, and outrank them", () => {
    const declaredFloors = [-10, 0, 10].map((bottom) => ({ bottom, top: bottom + 9 }));
    const walls = [wall([100, 0, 110, 0], storey(0, 4)), wall([100, 0, 110, 0], storey(4, 9))];
    for (const map of [mapOf([], [], { declaredFloors }), mapOf(walls, [], { declaredFloors })]) {
      expect([-10, -5, 5, 10].map((to) => halvingsBetween(map.at(0, 0, -10), map.at(5, 0, to)))).toEqual([0, 0, 1, 2]);
    }
  });

  test("flying over walls of one height crosses no floor", () => {
    const map = mapOf(room(-20, -20, 20, 20, storey(0, 10)));
    expect(halvingsBetween(map.at(0, 0), map.at(0, 40, 30))).toBe(0);
  });

  test("levels: a wall that names none is on them all", () => {
    const levels = ["cellar", "hall", "attic"].map((id, index) => ({ id, bottom: index * 10 }));
    const map = mapOf(
      [...room(-20, -20, 20, 20, { levels: ["hall"] }), ...room(100, -20, 140, 20, { levels: [] })],
      levels,
    );
    const across = (x, level) => halvingsBetween(map.at(x, 0, 0, level), map.at(x, 40, 0, level));
    expect([across(0, "hall"), across(0, "attic"), across(120, "attic")]).toEqual([1, 0, 1]);
    expect(halvingsBetween(map.at(0, 0, 0, "cellar"), map.at(0, 0, 20, "attic"))).toBe(2);
  });
});

test("the picture's edge is no wall across a room that runs over it", () => {
  const map = mapOf(room(480, -20, 520, 20));
  const [inside, inPadding, beyondDoor] = [490, 510, 530].map((x) => map.at(x, 0));
  expect([halvingsBetween(inside, inPadding), halvingsBetween(inPadding, inside)]).toEqual([0, 0]);
  expect(explainHearing(map, noiseAt(inside, 60), creature("orc", "foes", inPadding))).toMatchObject({ walls: 0 });
  expect(halvingsBetween(inside, beyondDoor)).toBeGreaterThan(0);
  expect(withDoors(inside, ["door"], true, () => halvingsBetween(inside, beyondDoor))).toBe(0);
});

test("a group is one side, in one room, each within 30 ft of the next", () => {
  const map = mapOf(room(-20, -20, 20, 20));
  const places = { a: [30, 0], b: [60, 0], c: [90, 0], far: [130, 0], shutIn: [15, 0] };
  const foes = Object.entries(places).map(([name, [x, y]]) => creature(name, "foes", map.at(x, y)));
  const all = [...foes, creature("Aldric", "party", map.at(35, 0))];
  const groups = [...new Set(all.map(findGroups(map, all)))];
  expect(groups.map((group) => group.map(({ id }) => id))).toEqual([["a", "b", "c"], ["far"], ["shutIn"], ["Aldric"]]);
});

test("a noise lists its hearers by group, and the nearest who missed it", () => {
  const map = mapOf(room(-20, -20, 20, 20));
  const foes = [30, 40, 50, 170].map((x) => creature(`at ${x}`, "foes", map.at(x, 0)));
  const { groups, nearMiss } = atOnce(findHearers(createSnapshot(map, foes), [noiseAt(map.at(0, 0), 180)], foes));
  expect(groups).toMatchObject([
    {
      tokenIds: ["at 30", "at 40", "at 50"],
      inRangeIds: ["at 30", "at 40"],
      hearing: { distanceFeet: 30, rangeFeet: 45, doors: 1 },
    },
  ]);
  expect(nearMiss.tokenIds).toEqual(["at 170"]);
});

describe("listening", () => {
  const map = mapOf(room(-60, -20, 20, 20));
  const thief = creature("Mira", "party", map.at(22.5, 0));
  const detects = (x, more, atDoor = true) =>
    findSounds(
      createSnapshot(map, [thief, creature("ghoul", "foes", map.at(x, 0), more)]),
      thief,
      atDoor ? doorAtEar(map, thief) : null,
    ).length > 0;

  test("an ear to the door cancels its halving, and leaves it shut afterwards", () => {
    expect(detects(-30)).toBe(true);
    expect(detects(-30, {}, false)).toBe(false);
  });

  test("sleepers are quiet, and those keeping still make no noise", () => {
    const asleep = { sheet: { conditions: ["asleep"] } };
    expect([detects(0, asleep), detects(-10, asleep), detects(15, { gait: "still" })]).toEqual([true, false, false]);
  });
});
