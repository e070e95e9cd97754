import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../module.json";

const keysOf = (strings, prefix = "") =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );
const textOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|hbs)$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");

const keys = manifest.languages.flatMap(({ path }) => keysOf(JSON.parse(readFileSync(path, "utf8")).EARSHOT));
const source = textOf("src");
const templateKeys = [...textOf("templates").matchAll(/EARSHOT\.([\w.-]+)/g)].map(([, key]) => key);

// The type checker already refuses a key in src/ that lang/en.json lacks.
test("no template uses a missing key", () => {
  expect(templateKeys.length).toBeGreaterThan(0);
  expect(templateKeys.filter((key) => !keys.includes(key))).toEqual([]);
});

test("no key is unused", () => {
  const words = new Set(source.match(/[\w-]+/g));
  const isNamed = (part) => words.has(part) || part.split(/(?=[A-Z])/).every((word) => words.has(word));
  // A key built from parts counts as used if each part is a word that the source knows.
  const patterns = [...source.matchAll(/`([A-Z]\w*\.[\w.]*\$\{[^`]*)`/g)].map(
    ([, text]) => new RegExp(`^${text.replaceAll(".", "\\.").replace(/(\$\{[^}]*\})+/g, "([\\w-]+)")}$`),
  );
  const isUsed = (key) =>
    source.includes(`"${key}"`) ||
    templateKeys.includes(key) ||
    patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isNamed));
  expect(keys.filter((key) => !isUsed(key.replace(/\.(one|other)$/, "")))).toEqual([]);
});
