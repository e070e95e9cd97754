import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import manifest from "../module.json";

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "earshot-"))));
afterEach(() => rmSync(folder, { recursive: true }));

const run = (script, argument, env = {}) =>
  spawnSync(process.execPath, ["--import", "tsx", `scripts/${script}.ts`, argument], {
    env: { PATH: process.env.PATH, ...env },
    encoding: "utf8",
  });

test("each library in the bundle has its licence beside it", () => {
  const { sources } = JSON.parse(readFileSync("dist/earshot.mjs.map", "utf8"));
  const libraries = new Set(sources.flatMap((source) => /node_modules\/([^/]+)/.exec(source)?.[1] ?? []));
  const notices = readFileSync("dist/third-party-notices.txt", "utf8");
  expect(libraries.size).toBeGreaterThan(0);
  for (const name of libraries) expect(notices).toContain(`Name: ${name}\n`);
});

test("the manifest claims no verified version of Foundry", () => {
  expect(manifest.compatibility).toEqual({ minimum: "13" });
});

describe("npm run package", () => {
  const workflow = { GITHUB_SERVER_URL: "https://forge.example", GITHUB_REPOSITORY: "a/b", GITHUB_REF_TYPE: "tag" };
  const written = () => JSON.parse(readFileSync(join(folder, "module.json"), "utf8"));

  test("zips every file that the manifest names, and invents no address", () => {
    expect(run("package", folder).status).toBe(0);
    const zip = unzipSync(readFileSync(join(folder, "module.zip")));
    const named = [
      ...manifest.esmodules,
      ...manifest.styles,
      ...manifest.languages.map(({ path }) => path),
      manifest.license,
    ];
    expect(Object.keys(zip)).toEqual(expect.arrayContaining([...named, "module.json", "templates/card.hbs"]));
    expect(written()).toEqual(manifest);
  });

  test("takes its addresses from the workflow's repository", () => {
    run("package", folder, { ...workflow, GITHUB_REF_NAME: `v${manifest.version}` });
    expect(written()).toMatchObject({
      manifest: "https://forge.example/a/b/releases/latest/download/module.json",
      download: `https://forge.example/a/b/releases/download/v${manifest.version}/module.zip`,
    });
  });

  test("refuses a tag that is not the manifest's version", () => {
    expect(run("package", folder, { ...workflow, GITHUB_REF_NAME: "v0.0.0" })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("v0.0.0"),
    });
  });
});

describe("npm run link-foundry", () => {
  test("links the checkout, and can be run again", () => {
    mkdirSync(join(folder, "Data/modules"), { recursive: true });
    expect([run("link-foundry", folder).status, run("link-foundry", join(folder, "Data")).status]).toEqual([0, 0]);
    expect(realpathSync(join(folder, "Data/modules/earshot"))).toBe(realpathSync("."));
  });

  test("leaves an installed copy alone", () => {
    mkdirSync(join(folder, "Data/modules/earshot"), { recursive: true });
    writeFileSync(join(folder, "Data/modules/earshot/module.json"), "theirs");
    expect(run("link-foundry", folder).stderr).toContain("already there");
    expect(readFileSync(join(folder, "Data/modules/earshot/module.json"), "utf8")).toBe("theirs");
  });

  test("says so when the folder is not Foundry's", () => {
    expect(run("link-foundry", folder).stderr).toContain("no Data/modules");
  });
});
