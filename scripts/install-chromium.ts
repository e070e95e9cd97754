import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { findChromium } from "../test/browser/harness/chromium";

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

// Ubuntu has /etc/debian_version too, but its chromium package is a snap that does not run in containers.
const isRootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");

if (!findChromium()) {
  console.log("The browser tests need Chromium, and none was found. Installing it.");
  if (isRootOnDebian) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation");
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
}
