import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import manifest from "../module.json";
import npmPackage from "../package.json";

// Writes module.zip and module.json to release/, or to the folder given.

const outFolder = process.argv[2] ?? "release";
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
const tag = `v${manifest.version}`;

function filesAt(path: string): string[] {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(`${path}/${name}`)) : [path];
}

/** Only a release workflow knows where the files will be published. */
function addresses(): object {
  if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) return {};
  const url = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/module.zip`,
  };
}

if (npmPackage.version !== manifest.version)
  throw new Error(`package.json is ${npmPackage.version}, but module.json is ${manifest.version}`);
if (GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME !== tag)
  throw new Error(`The tag is ${GITHUB_REF_NAME}, but module.json calls for ${tag}`);

const manifestBytes = Buffer.from(`${JSON.stringify({ ...manifest, ...addresses() }, null, 2)}\n`);
const files = Object.fromEntries(npmPackage.files.flatMap(filesAt).map((path) => [path, readFileSync(path)]));
mkdirSync(outFolder, { recursive: true });
writeFileSync(join(outFolder, "module.json"), manifestBytes);
writeFileSync(join(outFolder, "module.zip"), zipSync({ ...files, "module.json": manifestBytes }));
console.log(`Wrote module.zip and module.json for ${tag} to ${outFolder}`);
