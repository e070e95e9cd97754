import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { openTable, type Client, type Table, type TableOptions } from "./harness";
import { call, texts } from "./play";

declare global {
  /** Changes the arguments of a hook before its handlers get them. Returning false swallows the hook. */
  function bendHook(name: string, bend: (...args) => unknown): void;
  /** Changes each write that this tab sends. Returning false loses it, unanswered; a throw is the server's refusal. */
  function bendWrites(bend: (operation) => unknown): void;
  /** Loses the next write to this type of document. */
  function loseNextWrite(type: string): void;
  /** Makes reading a member throw a TypeError. */
  function breakMember(holder: object, name: string): void;
}

function installTools(): void {
  window.bendHook = (name, bend) => {
    for (const method of ["call", "callAll"]) {
      const real = Hooks[method];
      Hooks[method] = (hook, ...args) => (hook === name && bend(...args) === false ? true : real(hook, ...args));
    }
  };
  window.bendWrites = (bend) => {
    const { hub, connection } = standIn.session;
    const submit = hub.submit.bind(hub);
    hub.submit = (sender, requestId, json) => {
      const message = JSON.parse(json);
      try {
        if (sender === connection && message.operation && bend(message.operation) === false) return;
      } catch ({ message: reason }) {
        return connection.down.send(() => connection.receive(JSON.stringify({ kind: "refusal", reason, requestId })));
      }
      submit(sender, requestId, JSON.stringify(message));
    };
  };
  window.loseNextWrite = (lostType) => {
    let count = 0;
    bendWrites(({ type }) => type !== lostType || ++count > 1);
  };
  window.breakMember = (holder, name) =>
    void Object.defineProperty(holder, name, {
      get() {
        throw new TypeError(`${name} is broken`);
      },
      set() {},
    });
}

/** Makes one tab's stand-in behave as Foundry would if an assumption about it were wrong. */
export async function breakFoundry(client: Client, sabotage: () => unknown): Promise<void> {
  await client.read(installTools);
  await client.run(`(async () => void (await (${sabotage})()))()` as never);
}

/** Opens a table on which `sabotage` has run before the module's script. */
export async function openBrokenTable(sabotage: () => unknown, options: TableOptions = {}): Promise<Table> {
  const table = await openTable({ ...options, gm: false });
  const body = `(${installTools})(); (${sabotage})();\n${readFileSync("dist/earshot.mjs", "utf8")}`;
  // The page goes on to other tests, which must not find this script in its cache.
  const headers = { "Content-Type": "text/javascript", "Cache-Control": "no-store" };
  await table.page.route("**/dist/earshot.mjs", (route) => route.fulfill({ body, headers }));
  await table.join("gm", options);
  return table;
}

const RULING = /^(No surprise|.* surprised)/;
const POLLING = { timeout: 20_000 };

/** Rolls an encounter and begins a combat, and returns their two cards. */
export async function expectDice(table: Table): Promise<string[]> {
  const { gm } = table;
  const rulings = async () => (await texts(gm)).filter((text) => RULING.test(text));
  const before = (await rulings()).length;
  await call(gm, "rollEncounter", { tokens: ["Brannoc", "Orc"] });
  await gm.beginCombat("Brannoc", "Orc");
  await expect.poll(async () => (await rulings()).length - before, POLLING).toBe(2);
  return (await rulings()).slice(before);
}
