import { expect, test } from "vitest";
import { openTable } from "./harness";
import { dungeonWith, watchEvening } from "./play";

const PARTY = ["Brannoc", "Wren", "Ilyra", "Tamsin", "Odo"];

test("an evening of over 200 moves stays within its clicks, and every card is news", async () => {
  const world = dungeonWith((scene) => (scene.tokens = scene.tokens.filter(({ name }) => name !== "Ghoul")));
  world.scenes.push({
    name: "The Wilds",
    grid: { distance: 6, units: "miles" },
    tokens: world.scenes[0].tokens.slice(0, 5),
  });
  const table = await openTable({ ...world, canvas: true });
  const { gm } = table;
  const [fighter, thief] = [await table.join("player1"), await table.join("player2")];
  await gm.setDoor("Barracks south", "closed");
  const moment = await watchEvening(gm);
  const inTracker = (name) => gm.button(name, gm.locator(".combat-tracker-header"));
  const inOptions = (name) => gm.button(name, gm.locator("#earshot-encounter-options"));
  const onHud = (name) => gm.button(name, gm.locator("#token-hud"));
  const step = (client, names, spaces) => client.moveBy(names, spaces, { method: "keyboard" });

  async function millAbout(names, times) {
    for (let count = 0; count < times; count++) for (const x of [-1, 1]) await step(gm, names, { x });
  }

  await moment("wandering monsters", 1, [/ft apart.*Between them/], () => gm.click(inTracker("Roll Encounter")));
  await moment("searching the hall", 0, [], () => millAbout(PARTY, 15));

  await gm.button(/^Gait/, await gm.openHud("Wren")).hover();
  await table.fixDice(80);
  await moment("a thief scouts", 1, [/^Wren can be heard within 30 ft/], () => gm.click(onHud("Move silently")));
  await moment("down the passage", 0, [], async () => {
    await step(thief, "Wren", { y: -1 });
    for (let count = 0; count < 5; count++) await step(thief, "Wren", { x: 1 });
  });

  await gm.press("Escape");
  await table.fixDice(10);
  await moment(
    "listening at a door",
    2,
    [/^Wren hears Orc ×4.*To share: “Wren hears something to the east, about 20 ft/],
    async () => {
      await gm.clickMap("Wren", "right");
      await gm.click(onHud("Listen"));
    },
  );
  await gm.press("Escape");

  await moment("the fighter clanks up", 0, [/^Brannoc is heard by Orc/], async () => {
    await step(thief, "Wren", { x: -1 });
    for (let count = 0; count < 6; count++) await step(fighter, "Brannoc", { x: 1 });
  });

  await fighter.setDoor("Guardroom west", "open");
  await gm.addToCombat(...PARTY, "Orc");
  await table.fixDice(3, 2);
  await moment(
    "bursting in",
    1,
    [/^Foes surprised for 2 segments, 20 ft apart.*Brannoc: arrives.*Gnoll ×6, 25 ft away, through 1 door/],
    () => gm.click(gm.button("Begin Combat")),
  );
  await moment("the neighbours are sent for", 1, [], () =>
    gm.click(gm.button("Mark investigating", gm.lastCard).first()),
  );
  await moment("three rounds of fighting", 0, [], async () => {
    for (let round = 0; round < 3; round++) {
      await millAbout(["Orc"], 1);
      await millAbout(PARTY, 1);
      await gm.run(async () => void (await game.combat.nextRound()));
    }
    await fighter.setDoor("Barracks south", "open");
    await gm.run(async () => void (await game.combat.delete()));
  });

  await gm.run(async () => void (await game.scenes.getName("The Wilds").activate()));
  await moment("wilderness", 2, [/× 5 Forest/], async () => {
    await gm.click(inTracker("Encounter Options"));
    await gm.click(inOptions("Forest ×5"));
  });
  await moment("a day's march", 0, [], () => millAbout(PARTY, 2));
  await moment("wilderness again", 1, [/× 5 Forest/], () => gm.click(inTracker("Roll Encounter")));
  await moment("night watch", 2, [/Asleep .*Brannoc, Wren, Ilyra, and Odo/], async () => {
    await gm.click(inTracker("Encounter Options"));
    await gm.click(inOptions("Roll with Tamsin alone on watch"));
  });

  expect(await gm.read(() => window.moves)).toBeGreaterThanOrEqual(200);
  expect([await fighter.cards(), await fighter.tells()]).toEqual([[], []]);
}, 300_000);
