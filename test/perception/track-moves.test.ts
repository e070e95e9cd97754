import { describe, expect, test } from "vitest";
import { isLive } from "../../src/engine/perception/contact";
import { trackMoves } from "../../src/engine/perception/track-moves";
import { creature, NOW, PASS, sneaking, mapOf } from "./fixtures";

const map = mapOf();
const later = (minutes, gameSeconds = 0) => ({ realMs: NOW.realMs + minutes * 60_000, gameSeconds });
const orcs = [0, 5].map((y) => creature(`orc ${y}`, "foes", map.at(0, -y), { hidden: true }));

function walk(fromX, toX, { contacts = [], now = NOW, y = 0, foes = orcs, ...more } = {}) {
  const step = Math.sign(toX - fromX) * 5;
  const path = Array.from({ length: (toX - fromX) / step + 1 }, (_, index) => map.at(fromX + index * step, y));
  const mover = creature("Mira", "party", path.at(-1), more);
  return trackMoves(map, [mover, ...foes], [{ mover, path }], contacts, now);
}

test("a walk that only passes through range is heard, where it first enters", () => {
  const { notices } = walk(50, -50, { y: 10 });
  expect(notices).toMatchObject([
    { noticer: "foes", spot: { x: 10, y: 10 }, alongFeet: 40, hearing: { rangeFeet: 15 } },
  ]);
});

test("the whole group is in contact, though one heard", () => {
  const { contacts, notices } = walk(50, 10, { y: 10 });
  expect(notices[0].observers).toMatchObject([{ id: "orc 0" }]);
  expect(contacts[0].foeIds).toEqual(["orc 0", "orc 5"]);
});

test("a silent mover makes no contact", () => {
  expect(walk(50, 5, sneaking(PASS))).toEqual({ contacts: [], notices: [], sharpened: [], alerted: [] });
});

test("loud footsteps alert their hearers; quieter ones do not", () => {
  expect(walk(50, 40, { sheet: { armour: "metal" } }).alerted.map(({ tokenId }) => tokenId)).toEqual([
    "orc 0",
    "orc 5",
  ]);
  expect(walk(50, 20, { sheet: { armour: "metal" }, gait: "cautious" }).alerted).toEqual([]);
});

test("the rush counts from the edge of range, or from a start inside it", () => {
  expect(walk(52, 7).contacts[0].edgeFeet).toBe(15);
  expect(walk(10, 5).contacts[0].edgeFeet).toBe(10);
});

test("what the party only sees is recorded, with no card", () => {
  const { contacts, notices } = walk(80, 50, { foes: [creature("orc", "foes", map.at(0, 0))] });
  expect(contacts).toMatchObject([{ noticer: "party", awareness: "spotted", edgeFeet: 60 }]);
  expect(notices).toEqual([]);
});

describe("after a first contact", () => {
  const { contacts } = walk(50, 10);

  test("a further step changes nothing", () => {
    expect(walk(10, 5, { contacts })).toEqual({ contacts: [], notices: [], sharpened: [], alerted: [] });
  });

  test("a step a minute later renews it, with no card", () => {
    expect(walk(10, 5, { contacts, now: later(1) })).toMatchObject({
      contacts: [{ last: later(1), firstAtMs: NOW.realMs }],
      notices: [],
    });
  });

  test("going back past the edge is drawing back", () => {
    expect(walk(10, 15, { contacts }).contacts).toEqual([]);
    expect(walk(10, 20, { contacts }).contacts).toMatchObject([{ drewBack: true }]);
  });

  test("it lapses after 30 real minutes or 10 of game time", () => {
    expect([later(29, 599), later(30), later(0, 600)].map((now) => isLive(contacts[0], now))).toEqual([
      true,
      false,
      false,
    ]);
  });
});
