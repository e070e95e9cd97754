import { existsSync, lstatSync, realpathSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import manifest from "../module.json";

// Links this checkout into a Foundry data folder.

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const given = process.argv[2] ?? refuse("Name Foundry's user data folder: npm run link-foundry -- <folder>");
// npm runs scripts from the package's root, and says in INIT_CWD where the command was typed.
const folder = resolve(process.env.INIT_CWD ?? ".", given);
const modules =
  [join(folder, "Data", "modules"), join(folder, "modules")].find((path) => existsSync(path)) ??
  refuse(`${folder} has no Data/modules folder. Foundry shows its user data path under Configure in Setup.`);

const link = join(modules, manifest.id);
const checkout = realpathSync(".");
if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(checkout, link, "junction");
else if (!existsSync(link) || realpathSync(link) !== checkout) refuse(`${link} is already there. Move it away first.`);
console.log(`Linked ${link}. Restart Foundry, then enable Earshot in your world.`);
