import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../module.json";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

const CONSUMER = `import { chargeFeet } from "earshot/engine";
const feet: number = chargeFeet({ movement: 9, segments: 2 });
// @ts-expect-error: the types are real
const never = () => chargeFeet("fast");
console.log(feet);
`;

test.for([
  [
    "npm pack",
    (folder) => join(folder, run(".", "npm", "pack", "--silent", "--pack-destination", folder).split("\n").at(-1)),
  ],
  ["a git URL", () => `git+${pathToFileURL(resolve("."))}`],
])("installed from %s, it is a module folder and an engine with types", ([, source]) => {
  const folder = mkdtempSync(join(tmpdir(), "earshot-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--prefer-offline", source(folder));

  const needed = [
    "module.json",
    "templates/card.hbs",
    ...manifest.esmodules,
    ...manifest.styles,
    manifest.languages[0].path,
  ];
  expect(needed.filter((path) => !existsSync(join(folder, "node_modules/earshot", path)))).toEqual([]);

  writeFileSync(join(folder, "use.mts"), CONSUMER);
  run(
    folder,
    process.execPath,
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "use.mts",
  );
  expect(run(folder, process.execPath, "use.mjs")).toBe("36");
});
