import { get } from "node:http";
import { afterAll, expect, test } from "vitest";
import { startServer } from "../../sandbox/server";

const server = await startServer();
afterAll(() => server.close());

/** Unlike `fetch`, this sends the path as it is written. */
function statusOf(path: string): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    get(server.url, { path }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

test("it listens on the loopback address", () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
});

test.each(["/", "/?x=1", "/scripts/table.js", "/modules/earshot/module.json", "/vendor/pixi/pixi.min.js"])(
  "%s is served",
  async (path) => {
    expect(await statusOf(path)).toBe(200);
  },
);

test.each([
  "/package.json",
  "/table.ts",
  "/modules/earshot/package.json",
  "/modules/earshot/src/main.ts",
  "/modules/earshot/lang/../package.json",
  "/modules/earshot/lang/%2e%2e/package.json",
  "/modules/earshot/lang/%252e%252e/package.json",
  "/styles/..%5cserver.ts",
  "/%",
  "/styles/%00",
])("%s is not", async (path) => {
  expect(await statusOf(path)).toBe(404);
});
