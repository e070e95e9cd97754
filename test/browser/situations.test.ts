import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "./harness";
import { call, expectNothingShown, lastText, pressOnCard, texts } from "./play";

// Each test plays a stop of the practice table's tour, as its caption tells the visitor to.

describe.for(GENERATIONS)("v%d", (generation) => {
  async function visit(stopId) {
    const table = await openTable({ generation });
    await table.gm.run((id) => standIn.visit(id), stopId);
    return table;
  }

  const rangesOf = ({ groups }) => groups.map(({ distanceFeet, rangeFeet }) => [distanceFeet, rangeFeet]);

  async function rerollFoes(table, face) {
    await table.fixDice(6, face);
    await pressOnCard(table.gm, "Reroll");
    return lastText(table.gm);
  }

  test("Quick example 1: hammering carries 90 ft from a shut room, and 180 ft with the door open", async () => {
    const { gm } = await visit("Hammering");
    const hammer = () => call(gm, "makeNoise", { from: "Brannoc", noise: "hammering" });
    expect(rangesOf(await hammer())).toEqual([[85, 90]]);
    await gm.setDoor("Door", "open");
    expect(rangesOf(await hammer())).toEqual([
      [85, 180],
      [175, 180],
    ]);
  });

  test("Quick example 2: a battle in a mine carries 22.5 ft, and reaches guards 40 ft off once the door opens", async () => {
    const { gm } = await visit("Mine");
    await gm.beginCombat("Brannoc", "Aveline", "Gnoll");
    expect(await texts(gm)).toEqual([expect.not.stringContaining("Orc")]);
    expect((await call(gm, "whoHears", { from: "Gnoll", noise: "battle" })).nearMiss).toMatchObject({
      distanceFeet: 40,
      rangeFeet: 22.5,
    });
    await gm.setDoor("Door", "open");
    expect(await lastText(gm)).toContain("180 ft battle ÷ 2 unalert ÷ 2 overwhelming noise = 45 ft; 40 ft away");
  });

  test("Quick example 3: chisels in an open crypt carry 180 ft", async () => {
    const { gm } = await visit("Crypt");
    expect(rangesOf(await call(gm, "makeNoise", { from: "Brannoc", noise: "hammering" }))).toEqual([[175, 180]]);
  });

  test("Quick example 4: a spell in a shut room carries 30 ft", async () => {
    const { gm } = await visit("Spell");
    await call(gm, "makeNoise", { from: "Odo", noise: "spell" });
    expect(await lastText(gm)).toMatch(/60 ft a spell ÷ 2 door = 30 ft; 25 ft away.*It reaches 1 of the 2/);
  });

  test("Situation A: feeding monsters hear a fight from 60 ft, within 90, and go on alert", async () => {
    const { gm } = await visit("A");
    await gm.beginCombat("Brannoc", "Zombie");
    expect(await lastText(gm)).toMatch(
      /Gnoll ×3, 60 ft away Range: 180 ft battle ÷ 2 unalert = 90 ft; 60 ft away.*put 3 on alert/,
    );
  });

  test.for([
    ["Situation B: 40 against 25% is heard, and spotted", "B", /Rolled 40 against 25%: failed/, "spotted"],
    [
      "Situation D, outcome 1: 34 and 14 is heard but not seen",
      "D1",
      /34 against 25%: failed.*14 against 20%: passed/,
      "heard but not seen",
    ],
    [
      "Situation D, outcome 2: 30 and 68 is heard and spotted",
      "D2",
      /30 against 25%: failed.*68 against 20%: failed/,
      "spotted",
    ],
  ])("%s", async ([, stopId, rolls, outcome]) => {
    const table = await visit(stopId);
    const player = await table.join("player2");
    await player.moveBy("Pip", { y: -3 });
    expect(await texts(table.gm), "unnoticed at 30 ft").toEqual([expect.stringMatching(rolls)]);
    await player.moveBy("Pip", { y: -2 });
    expect(await lastText(table.gm)).toContain(`Pip is ${outcome} by Gnoll ×3`);
    expect(await lastText(table.gm)).toContain("30 ft soft shoes (failed Move Silently); 25 ft away");
    await expectNothingShown(player);
  });

  test("Situation B: facing the other way, they hear but do not see", async () => {
    const { gm } = await visit("B");
    await gm.run(
      async () => void (await Promise.all(standIn.tokens(["Gnoll"]).map((gnoll) => gnoll.update({ rotation: 180 })))),
    );
    await gm.moveBy("Pip", { y: -5 });
    expect(await lastText(gm)).toMatch(/^Pip is heard but not seen/);
  });

  test("Situation C: alert monsters hear plate armour within 90 ft", async () => {
    const { gm } = await visit("C");
    await gm.moveBy("Brannoc", { y: -1 });
    expect(await texts(gm)).toEqual([]);
    await gm.moveBy("Brannoc", { y: -1 });
    expect(await lastText(gm)).toMatch(/^Brannoc is heard by Gnoll.*90 ft metal armour; 85 ft away/);
  });

  test("Situation E: unheard at 30 ft, the paladin charges 36 ft in 2 segments and has not arrived", async () => {
    const { gm } = await visit("E");
    await gm.moveBy("Aveline", { y: -2 });
    await gm.beginCombat("Aveline", "Ghoul");
    expect(await texts(gm)).toEqual([
      expect.stringMatching(/^Foes surprised for 2 segments, 30 ft apart.*Aveline: covers 36 ft of 105 ft/),
    ]);
  });

  test("Situation E: one step further and she is heard", async () => {
    const { gm } = await visit("E");
    await gm.moveBy("Aveline", { y: -3 });
    expect(await lastText(gm)).toContain("60 ft metal armour (cautious) ÷ 2 unalert = 30 ft; 25 ft away");
  });

  test("Situation F: heard only within 15 ft, the party opens the door and surprise is checked fairly", async () => {
    const { gm } = await visit("F");
    expect((await call(gm, "listen", "Ilyra")).line).toBe("Ilyra hears slurping to the east, about 20 ft away.");
    await gm.moveBy("Aveline", { x: 4 });
    expect((await call(gm, "whoHears", { from: "Aveline", noise: 60 })).nearMiss).toMatchObject({
      distanceFeet: 15,
      rangeFeet: 15,
    });
    await gm.setDoor("Door", "open");
    await gm.beginCombat("Aveline", "Ilyra", "Pip", "Ghoul");
    expect((await texts(gm)).slice(1)).toEqual([
      expect.stringMatching(
        /^Foes surprised for 2 segments, 15 ft.*they listened, and heard.*Ghoul ×2: surprised No warning/,
      ),
    ]);
  });

  test("Situation G, outcome 1: moving silently, the assassin surprises on 1 to 4", async () => {
    const table = await visit("G1");
    await table.gm.moveBy("Sael", { y: -7 });
    await table.gm.beginCombat("Sael", "Ghoul");
    expect(await texts(table.gm)).toEqual([
      expect.stringContaining("Rolled 12 against 30%: passed"),
      expect.stringMatching(
        /^Foes surprised for 4 segments.*surprised on 4 or less \(2 \+ 2 against undetected approach\).*Sael: in reach/,
      ),
    ]);
    expect(await rerollFoes(table, 5)).toMatch(/^No surprise/);
  });

  test.for([
    [
      "Situation G, outcome 2: heard at 30 ft, surprise is 2 in 6 with 30 ft to cross",
      "alert",
      /segment 2, with 0 segments.*30 ft to cross/,
    ],
    [
      "Situation G, the ghoul eating a rat: only 15 ft to cross",
      "unalert",
      /segment 1, with 1 segment left.*15 ft to cross/,
    ],
  ])("%s", async ([, attention, charge]) => {
    const table = await visit("G2");
    await call(table.gm, "setAttention", "Ghoul", attention);
    await table.gm.moveBy("Sael", { y: -7 });
    await table.gm.beginCombat("Sael", "Ghoul");
    expect(await lastText(table.gm)).toMatch(
      /^Foes surprised for 2 segments.*Ghoul: surprised Rushed.*Rolled 2\. A side is surprised on 1 or 2/,
    );
    expect(await lastText(table.gm)).toMatch(charge);
    expect(await rerollFoes(table, 3)).toMatch(/^No surprise/);
  });

  test("Situation H, outcome 1: a ranger surprises on 1 to 3, and charges 18, 36 or 54 ft", async () => {
    const table = await visit("H1");
    await table.gm.moveBy("Corin", { y: -6 });
    await table.gm.beginCombat("Corin", "Ghoul");
    expect(await texts(table.gm)).toEqual([
      expect.stringMatching(
        /^Foes surprised for 3 segments, 30 ft.*against ranger \(Corin\).*segment 2, with 1 segment left.*54 ft/,
      ),
    ]);
    expect(await rerollFoes(table, 1)).toContain("Corin: covers 18 ft of 30 ft");
    expect(await rerollFoes(table, 2)).toMatch(/arrives in segment 2, with 0 segments left.*36 ft/);
    expect(await rerollFoes(table, 4)).toMatch(/^No surprise/);
  });

  test("Situation H, outcome 2: through a door, a 2 or a 3 gets the charge in", async () => {
    const table = await visit("H2");
    await table.gm.moveBy("Corin", { y: -6 });
    await table.gm.beginCombat("Corin", "Ghoul");
    expect(await lastText(table.gm)).toMatch(/with 1 door between.*Corin: arrives in segment 2/);
    expect(await rerollFoes(table, 3)).toContain("Corin: arrives in segment 2");
    expect(await rerollFoes(table, 1)).toContain("Corin: covers 18 ft of 30 ft");
  });
});
