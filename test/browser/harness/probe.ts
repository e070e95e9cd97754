import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

declare global {
  /** Each hook that the probe module has heard, in order. */
  var heard: string[];
}

const SCRIPT = `
  window.heard = [];
  for (const hook of ["init", "i18nInit", "setup", "canvasReady", "canvasTearDown", "ready", "combatStart", "preUpdateCombat", "updateCombat", "userConnected"]) {
    Hooks.on(hook, () => void heard.push(hook));
  }
  Hooks.once("init", () => {
    CONFIG.statusEffects.push({ id: "early", name: "Early", img: "" });
    game.settings.register("earshot", "volume", { name: "PROBE.Volume", scope: "world", config: true, type: Number, default: 1, onChange: (value) => heard.push("volume " + value) });
    game.keybindings.register("earshot", "shout", { name: "Shout", restricted: true, editable: [{ key: "KeyE", modifiers: ["Shift"] }], onDown: () => heard.push("shout") });
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    tokens.tools.probe = { name: "probe", title: "PROBE.Volume", icon: "fa-solid fa-bell", order: 9, toggle: true, onChange: (event, active) => heard.push("tool " + active) };
  });`;

const FILES = {
  "module.json": JSON.stringify({
    id: "earshot",
    title: "Probe",
    esmodules: ["dist/probe.mjs"],
    styles: ["styles/probe.css"],
    languages: [{ lang: "en", path: "lang/en.json" }],
  }),
  "dist/probe.mjs": SCRIPT,
  "styles/probe.css": ".probe { color: rgb(1, 2, 3); }",
  "lang/en.json": JSON.stringify({ PROBE: { Volume: "Volume", Hello: "Hello {name}" } }),
  "templates/form.hbs": `<div class="probe"><input name="feet" type="number" aria-label="{{localize 'PROBE.Hello' name=name}}">
    <select name="side">{{selectOptions sides selected="b"}}</select><input type="checkbox" name="loud" {{checked true}}><button type="submit">Go</button></div>`,
};

/** A folder with a tiny module in it, for testing the stand-in apart from Earshot. It goes when the file's tests end. */
export function createProbeModule(): string {
  const folder = mkdtempSync(join(tmpdir(), "probe-module-"));
  for (const [path, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
