import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "./harness";
import { call, pressOnCard, texts } from "./play";

const manual = readFileSync("docs/api.md", "utf8");

test("every function in the manual is on the API", async () => {
  const { gm } = await openTable();
  const documented = [...manual.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  expect(documented.length).toBeGreaterThan(20);
  expect(await gm.read(() => Object.keys(game.modules.get("earshot").api))).toEqual(expect.arrayContaining(documented));
});

test("the manual's macros run as written", async () => {
  const { gm } = await openTable({ canvas: true });
  await gm.select("Brannoc");
  const macros = [
    ...manual
      .split("## Macros")[1]
      .split("\n## ")[0]
      .matchAll(/```js\n([^]*?)```/g),
  ].map(([, code]) => code);
  for (const code of macros)
    await gm.run(`(async () => { const earshot = game.modules.get("earshot").api;\n${code} })()`);
  await gm.move("Brannoc", { x: 1400 });
  expect(await texts(gm)).toEqual([
    expect.stringMatching(/against Stealthy.*Forest.*Asleep/),
    expect.stringContaining("breaking glass from Brannoc"),
    expect.stringContaining("metal armour (cautious)"),
  ]);
  expect(await gm.read(() => game.paused)).toBe(true);
});

test("each ruling fires its hook with the fields in the manual, and again when it changes", async () => {
  const table = await openTable();
  const { gm } = table;
  const rows = [...manual.matchAll(/^\| `(earshot\.\w+)` \| (.*) \|$/gm)];
  await gm.run(
    (hooks) => {
      window.fired = [];
      for (const hook of hooks) Hooks.on(hook, (result) => window.fired.push([hook, result]));
    },
    rows.map(([, hook]) => hook),
  );
  await gm.moveBy("Brannoc", { x: 6 });
  await call(gm, "makeNoise", { from: "Brannoc" });
  await call(gm, "listen", "Brannoc");
  await call(gm, "setGait", "Wren", "hide");
  await call(gm, "rollEncounter");
  await pressOnCard(gm, "Reroll");
  await table.fixDice(1);
  await call(gm, "forceDoor", "Brannoc");
  await call(gm, "setAttention", "Ghoul", "investigating");
  await call(gm, "nextTurn");

  const fired = await gm.read(() => window.fired);
  expect(fired.map(([hook]) => hook.slice(8))).toEqual([
    "contact",
    "noise",
    "listen",
    "sneak",
    "encounter",
    "encounter",
    "door",
    "arrival",
  ]);
  for (const [, hook, fields] of rows) {
    const json = JSON.stringify(fired.find(([name]) => name === hook)[1]);
    const names = [...fields.replace(/\(.*?\)/g, "").matchAll(/`(\w+)`/g)].map(([, name]) => name);
    expect(
      [...names, "messageId", "sceneId"].filter((name) => !json.includes(`"${name}":`)),
      hook,
    ).toEqual([]);
  }
});

test.for([
  ["rollEncounter", [{ procedure: "vibes" }], "procedure must be one of"],
  ["rollEncounter", [{ terrain: "moon" }], "terrain must be one of Dungeon"],
  ["rollEncounter", [{ party: { modifier: "2" } }], "party.modifier must be"],
  ["rollEncounter", [{ tokens: ["Nobody"] }], "tokens must name a token"],
  ["makeNoise", [{ from: "Odo", noise: "yodel" }], "noise must be one of"],
  ["makeNoise", [{ from: { x: 1 } }], "from.y must be"],
  ["makeNoise", [], "Select a token first"],
  ["setGait", ["Odo", "skip"], "gait must be one of"],
  ["setAttention", ["Orc", "sleepy"], "attention must be one of"],
  ["listen", [7], "token must name a token"],
])("%s(%j) is refused by name and posts nothing", async ([name, args, message]) => {
  const { gm } = await openTable();
  await expect(call(gm, name, ...args)).rejects.toThrow(message);
  expect(await texts(gm)).toEqual([]);
});

test("another module's reader counts at once", async () => {
  const { gm } = await openTable();
  expect((await call(gm, "listen", "Odo")).chance).toBe(17);
  await gm.run(() => void game.modules.get("earshot").api.registerReader("ose", () => ({ hearNoise: { value: 77 } })));
  expect((await call(gm, "listen", "Odo")).chance).toBe(77);
});
