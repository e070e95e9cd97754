import { describe, expect, test } from "vitest";
import { idFor, openTable } from "./harness";
import { call, dungeonWith, lastText, pressOnCard, texts } from "./play";
import { deleteTokens, giveStatus, nextRound, storedKnowledge } from "./real-table-helpers";

// Sequences of play in which one ruling, or something left lying about, could spoil the next.

const without = (...names) =>
  dungeonWith((scene) => (scene.tokens = scene.tokens.filter(({ name }) => !names.includes(name))));
const put = (gm, name, x, y) => gm.move(name, { x, y }, { method: "config" });

describe("a combat that was never ended", () => {
  test("makes no noise, and silences no footsteps, once one side is down", async () => {
    const { gm } = await openTable(without("Gnoll"));
    await gm.beginCombat("Brannoc", "Orc");
    await giveStatus(gm, "Orc", "dead");
    await put(gm, "Brannoc", 900, 2000);
    await gm.setDoor("Storeroom", "open");
    await gm.moveBy("Brannoc", { x: 1 });
    expect((await texts(gm)).slice(1)).toEqual([expect.stringMatching(/^Brannoc is heard by Ghoul/)]);
  });

  test("is left out of a Roll Encounter on another scene", async () => {
    const world = without();
    const { gm } = await openTable({ ...world, scenes: [...world.scenes, { name: "Woods" }] });
    await gm.beginCombat("Brannoc", "Orc");
    await gm.run(async () => void (await game.scenes.getName("Woods").activate()));
    await gm.click(gm.button("Roll Encounter", gm.locator(".combat-tracker-header")));
    expect(await lastText(gm)).not.toContain("Orc");
  });

  test("gets a check of its own when it is begun again with other foes", async () => {
    const { gm } = await openTable(without("Gnoll"));
    await gm.beginCombat("Brannoc", "Orc");
    await gm.run(async () => {
      await game.combat.update({ round: 0 });
      await game.combat.deleteEmbeddedDocuments(
        "Combatant",
        game.combat.combatants.filter(({ name }) => name === "Orc").map(({ id }) => id),
      );
    });
    await gm.beginCombat("Ghoul");
    expect((await texts(gm)).filter((text) => text.includes("Measured"))).toEqual([
      expect.stringContaining("to Orc"),
      expect.stringContaining("to Ghoul"),
    ]);
  });
});

describe("during a fight", () => {
  test("reinforcements for fallen foes get no second check when round 1 is rewound to", async () => {
    const { gm } = await openTable(without("Gnoll"));
    await gm.beginCombat("Brannoc", "Orc");
    await gm.addToCombat("Ghoul");
    await giveStatus(gm, "Orc", "dead");
    await nextRound(gm);
    await gm.run(async () => void (await game.combat.previousRound()));
    expect((await texts(gm)).filter((text) => text.includes("Measured"))).toHaveLength(1);
  });

  test("monsters added hidden make no battle noise where they wait", async () => {
    const { gm } = await openTable(without("Gnoll"));
    await gm.beginCombat("Brannoc", "Orc");
    await pressOnCard(gm, "Add to the combat, hidden");
    await nextRound(gm);
    expect(await gm.read(() => game.combat.combatants.filter(({ hidden }) => hidden).length)).toBe(3);
    expect(await texts(gm)).toHaveLength(1);
  });

  test("a torchbearer outside the tracker makes no first contact with the foes being fought", async () => {
    const { gm } = await openTable(without("Gnoll", "Ghoul"));
    await gm.beginCombat("Brannoc", "Orc");
    await gm.move("Odo", { x: 1500, y: 1100 });
    expect(await texts(gm)).toHaveLength(1);
  });

  test("monsters at no hit points take no further part", async () => {
    const { gm } = await openTable(without("Gnoll", "Ghoul"));
    await gm.run(async () => {
      for (const { actor } of standIn.tokens(["Orc"])) await actor.update({ "system.hp": { value: 0, max: 5 } });
    });
    await gm.move("Brannoc", { x: 1500 });
    expect(await texts(gm)).toEqual([]);
  });
});

describe("a rush", () => {
  test("that carries on to another of the group is not drawing back", async () => {
    const { gm } = await openTable(without("Gnoll"));
    await put(gm, "Wren", 1300, 1000);
    await gm.move("Wren", [{ x: 1400 }, { y: 1400 }, { x: 1800 }]);
    await gm.beginCombat("Wren", "Orc");
    expect(await lastText(gm)).toMatch(/Orc ×4.*Rushed/);
  });

  test("does not drag back a thief who is already in reach", async () => {
    const table = await openTable(without("Gnoll"));
    const { gm } = table;
    await table.fixDice(1, 1, 6, 1);
    await call(gm, "setGait", "Wren", "hide");
    await gm.move("Wren", { x: 1500, y: 1000 });
    await gm.moveBy("Brannoc", { x: 6 });
    await gm.beginCombat("Wren", "Brannoc", "Orc");
    expect(await lastText(gm)).toMatch(/Wren: in reach.*Brannoc: covers 12 ft of 22.5 ft/);
  });
});

describe("a second creature", () => {
  async function wrenIsHeard() {
    const table = await openTable(without("Gnoll", "Ghoul"));
    await table.fixDice(99, 1);
    await call(table.gm, "setGait", "Wren", "hide");
    await table.gm.move("Wren", { x: 1400, y: 1100 });
    expect(await lastText(table.gm)).toMatch(/^Wren is heard but not seen/);
    await put(table.gm, "Brannoc", 1300, 1300);
    return table;
  }

  test("spotted straight after takes over the card", async () => {
    const { gm } = await wrenIsHeard();
    await gm.moveBy("Brannoc", { x: 1 });
    expect((await texts(gm)).slice(1)).toEqual([expect.stringMatching(/^Brannoc is spotted/)]);
  });

  test("is noticed although the first was overruled", async () => {
    const { gm } = await wrenIsHeard();
    await pressOnCard(gm, "Overrule: unnoticed");
    await gm.moveBy("Wren", { x: 1 });
    await gm.moveBy("Brannoc", { x: 1 });
    expect((await texts(gm)).slice(1)).toEqual([
      expect.stringMatching(/^Overruled: Wren/),
      expect.stringMatching(/^Brannoc is spotted/),
    ]);
  });
});

test("one straggler who has heard the party does not make its new group old news", async () => {
  const { gm } = await openTable(without("Gnoll"));
  await gm.moveBy("Brannoc", { x: 6 });
  await put(gm, "Orc", 1300, 1900);
  await put(gm, "Brannoc", 900, 2000);
  await gm.moveBy("Brannoc", { x: 1 });
  expect((await texts(gm)).slice(1)).toEqual([
    expect.stringMatching(/^Brannoc is heard by Orc and Ghoul.*put 3 on alert/),
  ]);
});

describe("sleepers", () => {
  test("are not woken by a silent thief beside them, nor by plate armour far off", async () => {
    const table = await openTable(without("Gnoll"));
    await giveStatus(table.gm, "Orc", "sleep");
    await table.fixDice(1);
    await call(table.gm, "setGait", "Wren", "sneak");
    await table.gm.move("Wren", { x: 1500, y: 1000 });
    await table.gm.beginCombat("Wren", "Brannoc", "Orc");
    expect(await lastText(table.gm)).toContain("Asleep until the alarm: Orc ×4");
  });

  test("who stir at a noise are not forewarned while they all sleep on", async () => {
    const { gm } = await openTable(without("Gnoll"));
    await giveStatus(gm, "Orc", "sleep");
    await gm.move("Brannoc", [{ x: 1200 }, { x: 800 }]);
    expect(await lastText(gm)).toContain("Brannoc would wake Orc");
    await gm.beginCombat("Brannoc", "Orc");
    expect(await lastText(gm)).toMatch(/Orc ×4: surprised All asleep/);
  });
});

describe("a restated roll", () => {
  test("keeps the night watch's sleepers asleep, and its marks in hand", async () => {
    const table = await openTable(without("Gnoll", "Ghoul"));
    const { gm } = table;
    await table.fixDice(6, 1);
    await call(gm, "checkSurprise", { tokens: ["Orc"], night: true, watch: ["Odo"] });
    await pressOnCard(gm, "Mark the side Surprised");
    await gm.beginCombat("Odo", "Brannoc", "Orc");
    expect(await lastText(gm)).toMatch(/Settled.*On watch: Odo.*Charges Odo: .*Asleep until the alarm: Brannoc /);
    expect(await lastText(gm)).not.toContain("Brannoc:");
    await pressOnCard(gm, "Overrule: not surprised");
    expect(await gm.read(() => standIn.token("Orc").actor.statuses.size)).toBe(0);
  });

  test("is not borrowed from a scout who is not in the fight", async () => {
    const { gm } = await openTable();
    await call(gm, "checkSurprise", { tokens: ["Wren", "Orc"] });
    await gm.beginCombat("Brannoc", "Orc");
    expect(await lastText(gm)).toMatch(/^(?!.*Settled).*Measured from Brannoc/);
  });
});

test("walking ends a watch", async () => {
  const { gm } = await openTable();
  await call(gm, "setGait", "Tamsin", "watch");
  await gm.moveBy("Tamsin", { x: -1 });
  expect(await gm.read(() => standIn.token("Tamsin").flags.earshot.gait)).toBe("normal");
});

test("undoing an alert leaves a monster to its usual attention", async () => {
  const { gm } = await openTable();
  await call(gm, "makeNoise", { from: { x: 1500, y: 1200 }, noise: "battle" });
  await pressOnCard(gm, "Undo alert");
  await call(gm, "setGait", "Orc", "watch");
  const { groups } = await call(gm, "whoHears", { from: { x: 1550, y: 1050 } });
  expect(groups[0]).toMatchObject({ alert: true, rangeFeet: 60 });
});

test("what a foe hears cannot be shared", async () => {
  const { gm } = await openTable();
  await call(gm, "listen", "Ghoul");
  expect(await lastText(gm)).toMatch(/ Reroll$/);
});

test("the knowledge sheds deleted tokens, combats and scenes", async () => {
  const table = await openTable(without("Gnoll"));
  const { gm } = table;
  await gm.moveBy("Brannoc", { x: 6 });
  await call(gm, "setAttention", ["Orc", "Ghoul"], "alert");
  await gm.beginCombat("Wren");
  await deleteTokens(gm, "Orc");
  const gmWords = [{ tokenId: idFor("Ghoul1"), attention: "alert" }];
  expect((await storedKnowledge(table)).scenes).toMatchObject([{ gmWords, alarms: [], contacts: [] }]);
  await gm.run(async () => void (await Promise.all([game.combat.delete(), game.scenes.active.delete()])));
  expect(await storedKnowledge(table)).toMatchObject({ scenes: [], combats: [], news: [] });
});
