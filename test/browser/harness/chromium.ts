import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import which from "which";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const QUIET_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** $CHROMIUM, else one on the PATH, else Playwright's own download. */
export function findChromium(): string | undefined {
  const named = process.env.CHROMIUM;
  if (named) return which.sync(named);
  const candidates = [...COMMANDS.map((command) => which.sync(command, { nothrow: true })), chromium.executablePath()];
  return candidates.find((path): path is string => path !== null && existsSync(path));
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium was found. `npm test` installs one, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: [...QUIET_FLAGS, "--enable-unsafe-swiftshader"] });
}
