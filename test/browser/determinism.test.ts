import fc from "fast-check";
import { expect, test } from "vitest";
import { idFor } from "./harness";
import { texts } from "./play";
import { advanceTime, call, MINUTE_MS, nextRound, openCrypt, space } from "./real-table-helpers";

// A random evening gives the same cards whatever real delays, latency, reloads and changes of GM come between its events.

const CHARACTERS = ["Brannoc", "Wren", "Ilyra"];
const character = fc.constantFrom(...CHARACTERS);
const pack = fc.constantFrom("Gnoll", "Orc", "Ghoul");
const near = (column, row) =>
  fc
    .tuple(fc.integer({ min: -6, max: 3 }), fc.integer({ min: -2, max: 2 }))
    .map(([x, y]) => space(column + x, row + y));
const somewhere = fc.oneof(near(20, 5), near(8, 25));

const ACTS = {
  move: [8, fc.tuple(character, somewhere), ({ player }, name, to) => player[name].move(name, to)],
  moveFoe: [2, fc.tuple(pack, somewhere), ({ gm }, name, to) => gm.move(name, to)],
  door: [
    2,
    fc.tuple(fc.constantFrom("gnoll door", "ghoul door"), fc.constantFrom("open", "closed")),
    ({ gm }, ...args) => gm.setDoor(...args),
  ],
  gait: [
    2,
    fc.tuple(character, fc.constantFrom("normal", "cautious", "sneak", "hide")),
    ({ player }, name, gait) => call(player[name], "setGait", name, gait),
  ],
  listen: [1, fc.tuple(character), ({ player }, name) => call(player[name], "listen", name)],
  noise: [
    1,
    fc.tuple(character, fc.constantFrom("talk", "spell", "chopping")),
    ({ gm }, from, noise) => call(gm, "makeNoise", { from, noise }),
  ],
  encounter: [1, fc.tuple(character, pack), ({ gm }, ...tokens) => call(gm, "rollEncounter", { tokens })],
  time: [2, fc.tuple(fc.constantFrom(6, 60, 600, 1800, -900)), ({ gm }, seconds) => advanceTime(gm, seconds)],
  clearLog: [1, fc.tuple(), ({ gm }) => gm.run(async () => void (await game.messages.contents.at(-1)?.delete()))],
  combat: [
    4,
    fc.tuple(character, pack, fc.boolean()),
    async ({ gm }, name, foes, isOver) => {
      if (!(await gm.read(() => game.combat?.started))) return gm.beginCombat(name, foes);
      return isOver ? gm.run(async () => void (await game.combat.delete())) : nextRound(gm);
    },
  ],
};

const DISTURBANCES = {
  none: () => {},
  talk: (seats) => seats.table.advanceClock(3 * MINUTE_MS),
  week: (seats) => seats.table.advanceClock(7 * 24 * 60 * MINUTE_MS),
  setBack: (seats) => seats.table.advanceClock(-45 * MINUTE_MS),
  reload: (seats) => seats.gm.reload(),
  async handOver(seats) {
    const leaving = seats.gm;
    seats.gm = await seats.table.join(leaving.userId === idFor("gm") ? "gm2" : "gm");
    await leaving.drop();
  },
};

const act = fc.oneof(
  ...Object.entries(ACTS).map(([name, [weight, args]]) => ({ weight, arbitrary: fc.tuple(fc.constant(name), args) })),
);
const step = fc.tuple(
  act,
  fc.constantFrom("none", "none", ...Object.keys(DISTURBANCES)),
  fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 6, maxLength: 6 }),
);
const evening = fc.array(step, { minLength: 40, maxLength: 40 });

/** The GM's chat log after each event. */
async function play(steps, isDisturbed) {
  const table = await openCrypt({ latencyMs: isDisturbed ? 6 : 0 });
  const seats = { table, gm: table.gm, player: {} };
  for (const [index, name] of CHARACTERS.entries()) seats.player[name] = await table.join(`player${index + 1}`);
  const logs = [];
  for (const [[name, args], disturbance, dice] of steps) {
    if (isDisturbed) await DISTURBANCES[disturbance](seats);
    await table.fixDice(...dice);
    await ACTS[name][2](seats, ...args);
    logs.push([name, args, await texts(seats.gm)]);
  }
  return logs;
}

test("a random evening gives the same cards however it is disturbed", async () => {
  const seen = [];
  const property = fc.asyncProperty(evening, async (steps) => {
    const calm = await play(steps, false);
    expect(await play(steps, true)).toEqual(calm);
    seen.push(...calm.at(-1)[2]);
  });
  await fc.assert(property, { seed: Number(process.env.EVENING_SEED ?? 1), numRuns: 3, endOnFailure: true });
  for (const ruling of [/is heard/, /Forewarned/, /Rushed/, /No warning/]) expect(seen.join()).toMatch(ruling);
}, 400_000);
