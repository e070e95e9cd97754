import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of real scenes, actors and cases. It sits beside the repository because its licences are not ours. */
export const SHARED_FOLDER = fileURLToPath(new URL("../../../shared", import.meta.url));

/** Parses a JSON file of the shared folder, such as `cases/rules.json`. */
export function readShared<T>(path: string): T {
  return JSON.parse(readFileSync(join(SHARED_FOLDER, path), "utf8")) as T;
}

/** The JSON files in a subfolder, as paths for `readShared`. */
export function listShared(folder: string): string[] {
  return readdirSync(join(SHARED_FOLDER, folder))
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => `${folder}/${name}`);
}
