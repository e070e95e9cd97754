import { expect, test } from "vitest";
import { expectCardsToFit } from "../browser/card-size";
import { MONSTERS, openTable, PARTY, readScene, tokenFor } from "../browser/harness";
import { call, expectNothingShown, watchEvening } from "../browser/play";
import { nextRound, space } from "../browser/real-table-helpers";
import { readShared } from "./shared";

const NAMES = PARTY.map(({ name }) => name);
const HALL_DOOR = "EhnJsFcuKmAel43r";

/** The scene's own tokens have no actors. Here the great hall holds an orc, the locked room east of it ghouls, and the rest gnolls. */
function citadel() {
  const scene = readScene(JSON.stringify(readShared("scenes/lost-citadel.json")), 14);
  const kindAt = (x) => (x === 4600 ? "Orc" : x > 5200 && x < 5600 ? "Ghoul" : "Gnoll");
  const monsters = scene.tokens.map(({ _id, x, y, hidden, disposition }) =>
    tokenFor(
      MONSTERS.find(({ name }) => name === kindAt(x)),
      { _id, x, y, hidden, disposition },
    ),
  );
  const party = PARTY.map((actor, index) => tokenFor(actor, space(48 + index, 40)));
  return { ...scene, active: true, tokens: [...monsters, ...party] };
}

test("an evening in the Lost Citadel keeps to its clicks, and every card fits and is news", async () => {
  const wilds = { name: "The Wilds", grid: { distance: 6, units: "miles" }, tokens: citadel().tokens.slice(-5) };
  const table = await openTable({
    generation: 14,
    canvas: true,
    scenes: [citadel(), wilds],
    actors: [...PARTY, ...MONSTERS],
  });
  const { gm } = table;
  const player = await table.join("player1");
  const moment = await watchEvening(gm);
  const press = (name, within) =>
    gm.click(gm.button(name, typeof within === "string" ? gm.locator(within) : within).first());
  const rowOf = (name) => gm.locator("#earshot-panel").getByRole("group", { name }).first();
  const onHud = async (name, button) => {
    await gm.clickMap(name, "right");
    await press(button, "#token-hud");
    await gm.press("Escape");
  };
  /** Each of them in turn, with some table talk between. */
  async function file(names, ...spaces) {
    for (const name of names) {
      await (name === "Brannoc" ? player : gm).move(
        name,
        spaces.map(([column, row]) => space(column, row)),
      );
      await table.advanceClock(90_000);
    }
  }

  await table.fixDice(4, 5);
  await moment("wandering monsters", 1, [/^No surprise, \d+ ft apart/], () =>
    press("Roll Encounter", ".combat-tracker-header"),
  );
  await moment("where they would be", 1, [], () => press("Show Where", gm.lastCard));
  await gm.press("Shift+KeyK");
  await moment("ten minutes pass", 1, [], () => press("Next Turn", "#earshot-panel"));
  await gm.press("Shift+KeyK");
  await gm.run(() => canvas.animatePan({ x: 5000, y: 3600, scale: 0.4 }));

  await table.fixDice(80);
  await moment("a thief scouts", 2, [/^Wren can be heard within 30 ft/], async () => {
    await gm.clickMap("Wren", "right");
    await gm.button(/^Gait/, gm.locator("#token-hud")).hover();
    await press("Move silently", "#token-hud");
    await gm.press("Escape");
    for (const step of [
      [52, 40],
      [52, 38],
      [52, 36],
      [50, 36],
    ])
      await file(["Wren"], step);
  });
  await table.fixDice(10);
  await moment("listening at a door", 2, [/^Wren hears Orc/], () => onHud("Wren", "Listen"));
  await moment("the rest come up", 0, [], async () => {
    await file(["Wren"], [51, 36]);
    await file(["Brannoc"], [52, 40], [52, 36], [50, 36]);
    for (const [index, name] of ["Ilyra", "Tamsin", "Odo"].entries()) await file([name], [52, 40], [52, 36 + index]);
  });

  await table.fixDice(6);
  await moment("a stuck door", 2, [/^The door holds.*Orc 40 ft away; 45 ft on foot\. Now forewarned/], () =>
    onHud("Brannoc", "Force Door"),
  );
  await table.fixDice(1);
  await moment("a second try", 2, [/^Brannoc forces the door/], () => onHud("Brannoc", "Force Door"));
  expect(await gm.read((id) => standIn.wall(id).ds, HALL_DOOR)).toBe(1);

  await gm.addToCombat(...NAMES, "Orc");
  await table.fixDice(3, 1);
  await moment("bursting in", 1, [/^No surprise.*Orc: not surprised Forewarned by a noise.*Heard by Ghoul ×4/], () =>
    press("Begin Combat"),
  );
  await moment("the fight draws neighbours", 2, [], async () => {
    await press(/Heard by/, gm.lastCard);
    await press("Investigating", rowOf("Ghoul ×4"));
  });
  const ghouls = (await call(gm, "groups")).find(({ names }) => names[0] === "Ghoul");
  expect(ghouls).toMatchObject({ distanceFeet: 20, walkFeet: 140, roundsAway: 2 });
  await expect.poll(() => rowOf("Ghoul ×4").innerText()).toMatch(/Arrives in round 3.*1 locked or secret door/);
  expect(await gm.locator(".earshot-last-move").innerText(), "it came before the fight").not.toContain("fight");
  await moment("the fight moves within hearing of a guard", 0, [/^1 group hears battle Gnoll/], async () => {
    await file(NAMES, [49, 36], [47, 31]);
    await nextRound(gm);
  });
  await moment("the ghouls come", 0, [/^Round 3: Ghoul ×4 arrive/], () => nextRound(gm));
  await gm.run(async () => {
    await game.combat.delete();
    for (const token of standIn.tokens(["Orc", "Ghoul"])) await token.delete();
  });

  await moment("three turns of searching", 3, [], async () => {
    await table.fixDice(5);
    for (let turn = 0; turn < 3; turn++) await press("Next Turn", "#earshot-panel");
  });
  await gm.press("Shift+KeyK");
  await call(gm, "setGait", "Wren", "normal");
  await moment("on to the north", 0, [/^Brannoc is heard by Gnoll Also in contact: Gnoll/], () =>
    file(NAMES, [47, 27], [47, 26]),
  );
  await moment("a parley", 1, [], async () => {
    await press("At peace", gm.lastCard);
    await file(NAMES, [47, 25], [46, 26]);
  });

  await gm.run(async () => void (await game.scenes.getName("The Wilds").activate()));
  await moment("wilderness", 2, [/× 5 Forest/], async () => {
    await press("Encounter Options", ".combat-tracker-header");
    await press("Forest ×5", "#earshot-encounter-options");
  });
  await moment("night watch", 2, [/On watch: Tamsin/], async () => {
    await press("Encounter Options", ".combat-tracker-header");
    await press("Roll with Tamsin alone on watch", "#earshot-encounter-options");
  });

  await expectCardsToFit(gm);
  await expectNothingShown(player);
}, 300_000);
