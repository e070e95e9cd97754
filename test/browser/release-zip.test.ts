import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { GENERATIONS, openTable } from "./harness";
import { dungeonWith, playMainActions } from "./play";

const folder = mkdtempSync(join(tmpdir(), "earshot-"));
const moduleFolder = join(folder, "earshot");

beforeAll(() => {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/package.ts", folder]);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(folder, "module.zip"))))) {
    mkdirSync(dirname(join(moduleFolder, path)), { recursive: true });
    writeFileSync(join(moduleFolder, path), bytes);
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

test.for(GENERATIONS)("v%d: the three main actions, from the zip unpacked elsewhere", async (generation) => {
  const world = dungeonWith((scene) => {
    scene.tokens = scene.tokens.filter(({ name }) => name !== "Gnoll");
    for (const orc of scene.tokens.filter(({ name }) => name === "Orc")) orc.x += 100;
  });
  const table = await openTable({ generation, moduleFolder, ...world });
  const cards = await playMainActions(table, {
    fighter: "Brannoc",
    door: "Guardroom west",
    steps: { x: 6 },
    foes: ["Orc"],
  });
  expect(cards[2]).toContain("25 ft apart");
});
