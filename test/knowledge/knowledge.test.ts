import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { sneakRollsOf } from "../../src/engine/knowledge/sneaks";
import { knowledgeSchema, NO_KNOWLEDGE } from "../../src/engine/knowledge/state";
import { creature, FAIL, mapOf, PASS, room, sneaking } from "../perception/fixtures";
import { sceneId, storyOf } from "./story";

const open = mapOf();
const PLATE = { sheet: { armour: "metal" } };

/** Mira is 50 ft east of two hidden, unalert orcs, who hear soft shoes within 15 ft and plate within 45. */
function approach(mira = {}, orc = {}, ...others) {
  const orcs = [0, 20].map((y) =>
    creature(`orc ${y}`, "foes", open.at(0, -y), { hidden: true, darkVisionFeet: 0, ...orc }),
  );
  return storyOf(open, [creature("Mira", "party", open.at(50, 0), mira), ...orcs, ...others]);
}

function rushing(...args) {
  const story = approach(...args);
  story.walk("Mira", 10);
  return story;
}

describe("a first contact", () => {
  test("is told where the walk first comes within range, and the whole group is in it", () => {
    expect(rushing().cards).toMatchObject([
      {
        contacts: [
          {
            foeIds: ["orc 0", "orc 20"],
            perceptions: [{ position: { x: 10 }, alongFeet: 40, hearerIds: ["orc 0"], hearing: { rangeFeet: 15 } }],
          },
        ],
      },
    ]);
  });

  test("a silent mover makes none, and leaves the very same state", () => {
    const story = approach(sneaking(PASS));
    story.walk("Mira", 5);
    expect(story.knowledge).toBe(NO_KNOWLEDGE);
  });

  test("loud footsteps alert the whole group; quieter ones do not", () => {
    const [loud, cautious] = [approach(PLATE), approach({ ...PLATE, gait: "cautious" })];
    loud.walk("Mira", 40);
    cautious.walk("Mira", 20);
    expect([loud.attentionOf("orc 20"), cautious.attentionOf("orc 0")]).toEqual(["alert", "unalert"]);
    expect([loud.caseOf("foes"), cautious.caseOf("foes")]).toEqual(["rushed", "rushed"]);
  });

  test("what the party only sees counts, with no card", () => {
    const story = approach({}, { hidden: false });
    story.walk("Mira", 45);
    expect([story.caseOf("party"), story.cards]).toEqual(["rushed", []]);
  });

  test("the party hears what the GM says a group is doing, with no roll", () => {
    const story = approach(sneaking(PASS));
    const activity = { words: "gnawing bones", loudness: "quiet" };
    story.happen("gmSaid", { sceneId, tokenIds: ["orc 0", "orc 20"], word: { activity } });
    story.walk("Mira", 30);
    expect(story.cards).toEqual([]);
    story.walk("Mira", 25);
    expect(story.cards).toMatchObject([
      { contacts: [{ noticer: "party", perceptions: [{ activity: { words: "gnawing bones" } }] }] },
    ]);
  });

  test("those at peace make none, unless they notice someone sneaking", () => {
    expect(rushing(PLATE, { atPeace: true }).cards).toEqual([]);
    expect(rushing({ ...sneaking(FAIL), sneakId: "s" }, { atPeace: true }).cards).toHaveLength(1);
  });

  test("sleepers are not put on alert, and know nothing until they are woken", () => {
    const story = rushing(PLATE, { sheet: { conditions: ["asleep"] } });
    expect(story.cards).toMatchObject([{ contacts: [{ alertedIds: [] }] }]);
    expect(story.scene).toMatchObject({ alarms: [], contacts: [{ onlySleepers: true }] });
    story.happen("sleepersWoken", { sceneId, tokenIds: ["orc 0"], contactId: story.scene.contacts[0].id });
    expect(story.scene).toMatchObject({ alarms: [{ tokenIds: ["orc 0"] }], contacts: [{ onlySleepers: false }] });
  });
});

describe("a rush", () => {
  const pace = (story, times) => Array.from({ length: times }, (_, step) => story.walk("Mira", step % 2 ? 10 : 5));
  const tick = (story, seconds) =>
    Array.from({ length: seconds / 50 }, () =>
      story.pass(
        50,
        story.scene.contacts.map(({ id }) => id),
      ),
    );
  const listen = (story) =>
    story.happen("listened", {
      sceneId,
      listener: { id: "Mira", name: "Mira", side: "party" },
      heardIds: [],
      doorId: null,
      card: { kind: "listen", sceneId },
    });

  test.for([
    ["a step back to the edge", (story) => story.walk("Mira", 15), "rushed"],
    ["a step back past it", (story) => story.walk("Mira", 20), "drewBack"],
    ["115 ft more", (story) => pace(story, 23), "rushed"],
    ["120 ft more", (story) => pace(story, 24), "walkedOn"],
    ["59 seconds at once", (story) => story.pass(59), "rushed"],
    ["a minute at once", (story) => story.pass(60), "lingered"],
    ["550 seconds in all", (story) => tick(story, 550), "rushed"],
    ["a turn in all", (story) => tick(story, 600), "lingered"],
    ["stopping to listen", listen, "stopped"],
    ["an orc walking 5 ft", (story) => story.walk("orc 20", -5), "rushed"],
    ["an orc walking 5 ft twice", (story) => [story.walk("orc 20", -5), story.walk("orc 20", 0)], "reacted"],
  ])("after %s", ([, happen, expected]) => {
    const story = rushing();
    happen(story);
    expect(story.caseOf("foes")).toBe(expected);
  });

  test("the rest of the drag that noticed them is not a later move", () => {
    const story = approach(sneaking(PASS), { hidden: false });
    story.walk("Mira", 45, "drag");
    story.walk("Mira", 20, "drag");
    expect(story.caseOf("party")).toBe("rushed");
    story.walk("Mira", 10, "another");
    expect(story.caseOf("party")).toBe("reacted");
  });
});

describe("time", () => {
  test("forewarned lasts a turn and leaves them alert, and alert lasts three", () => {
    const story = rushing();
    const after = (seconds) => (story.pass(seconds), [story.caseOf("foes"), story.attentionOf("orc 20")]);
    expect([599, 1, 1199, 1].map(after)).toEqual([
      ["lingered", "forewarned"],
      ["rolls", "alert"],
      ["rolls", "alert"],
      ["rolls", "unalert"],
    ]);
  });

  test("having the other side in sight is contact", () => {
    const story = rushing();
    story.pass(6000, [story.scene.contacts[0].id]);
    expect(story.caseOf("foes")).toBe("lingered");
  });

  test("anything more that is heard keeps an alert going", () => {
    const story = approach();
    story.noise("Mira", "glass", 180);
    story.pass(1700);
    story.noise("Mira", "talk", 60);
    story.pass(1700);
    expect(story.attentionOf("orc 0")).toBe("alert");
  });

  test("a clock set back counts from the new present", () => {
    const story = approach();
    story.pass(1e6);
    story.noise("Mira", "glass", 180);
    story.pass(-1e6);
    expect([1799, 1].map((seconds) => (story.pass(seconds), story.attentionOf("orc 0")))).toEqual(["alert", "unalert"]);
  });

  test.for(["alert", "investigating", "forewarned"])("%s, set by the GM, outlasts a year", (attention) => {
    const story = approach();
    story.happen("gmSaid", { sceneId, tokenIds: ["orc 0"], word: { attention } });
    story.pass(365 * 86_400);
    expect(story.attentionOf("orc 0")).toBe(attention);
  });

  test("a sentry that the GM made unalert is alerted by a loud noise, and then goes back to that", () => {
    const story = approach({}, { sheet: { alert: true } });
    story.happen("gmSaid", { sceneId, tokenIds: ["orc 0"], word: { attention: "unalert" } });
    story.noise("Mira", "glass", 180);
    expect([0, 1800].map((seconds) => (story.pass(seconds), story.attentionOf("orc 0")))).toEqual(["alert", "unalert"]);
  });

  test("a sneak's rolls last a turn", () => {
    const story = approach();
    const sneaks = [{ sneakId: "s", creatureId: "Mira", moveSilently: PASS, hide: null }];
    story.happen("sneaksRolled", { card: { kind: "sneak", sceneId, sneaks } });
    const after = (seconds) => (story.pass(seconds), sneakRollsOf(story.knowledge, "s"));
    expect([599, 1].map(after)).toEqual([{ moveSilently: PASS, hide: null }, null]);
  });

  test("a door is just opened until one of the side that opened it walks 30 ft", () => {
    const story = approach();
    story.happen("doorOpened", { sceneId, doorId: "door", side: "party" });
    story.walk("orc 0", -60);
    expect([75, 80].map((x) => (story.walk("Mira", x), story.scene.openedDoors.length))).toEqual([1, 0]);
  });

  test.for([
    ["a minute", (story, short) => story.pass(60 - Number(short))],
    ["30 ft", (story, short) => story.walk("Mira", short ? 75 : 80)],
  ])("a mark outside a combat lasts %s", ([, happen]) => {
    const isDueAfter = (short) => {
      const story = approach();
      story.happen("marked", { actorUuids: ["Actor.orc"] });
      happen(story, short);
      return story.knowledge.markTimers[0].isDue;
    };
    expect([true, false].map(isDueAfter)).toEqual([false, true]);
  });
});

describe("a noise", () => {
  const walled = mapOf(room(-60, -20, 20, 20));
  const doors = [{ from: { x: 20, y: -3 }, to: { x: 20, y: 3 } }];

  test.for([
    ["at their door", walled, 24, -50, "chopping", "heardNoise"],
    ["a step short of their door", walled, 30, 10, "chopping", "rolls"],
    ["30 ft off with nothing between", open, 30, 0, "chopping", "heardNoise"],
    ["35 ft off", open, 35, 0, "chopping", "rolls"],
    ["of a spell, close by", open, 10, 0, "spell", "rushed"],
  ])("%s", ([, map, miraX, orcX, preset, expected]) => {
    const cast = [
      creature("Mira", "party", map.at(miraX, 0)),
      creature("orc", "foes", map.at(orcX, 0), { attention: "alert" }),
    ];
    const story = storyOf(map, cast, map === walled ? doors : []);
    story.noise("Mira", preset, 180);
    expect(story.caseOf("foes")).toBe(expected);
  });

  test("at a door does not forewarn those far down the maker's own corridor", () => {
    const cast = [creature("Mira", "party", walled.at(24, 0)), creature("orc", "foes", walled.at(100, 0))];
    const story = storyOf(walled, cast, doors);
    story.noise("Mira", "chopping", 180);
    expect([story.attentionOf("orc"), story.caseOf("foes")]).toEqual(["alert", "rolls"]);
  });

  test("undoing one alert leaves another's", () => {
    const story = approach();
    const alarmIds = [story.noise("Mira", "glass", 180), story.noise("Mira", "hammering", 180)];
    const after = (alarmId) => (
      story.happen("alertUndone", { sceneId, alarmId, tokenIds: ["orc 0"] }),
      story.attentionOf("orc 0")
    );
    expect(alarmIds.map(after)).toEqual(["alert", "unalert"]);
  });

  test("a hundred of them at a table with no clock keep the state small", () => {
    const story = approach();
    story.walk("Mira", 25);
    for (let count = 0; count < 100; count++) story.noise("Mira", "glass", 180);
    expect(JSON.stringify(story.knowledge).length).toBeLessThan(6000);
  });
});

test("an event leaves the state before it as it was, and its schema takes the state after it whole", () => {
  const story = rushing(PLATE);
  const [before, copy] = [story.knowledge, structuredClone(story.knowledge)];
  story.walk("Mira", 50);
  story.noise("Mira", "glass", 180);
  story.pass(60);
  expect(before).toEqual(copy);
  expect(v.parse(knowledgeSchema, JSON.parse(JSON.stringify(story.knowledge)))).toEqual(story.knowledge);
});
