import { regionTab } from "../../../foundry/generation";
import { MODULE_ID } from "../../../foundry/stored";
import { CannotRun, hookFiredBy, insist, insistOnElements } from "../probe";
import { onScratchScene } from "../scratch";

type Binding = { key: string; modifiers?: readonly string[] };

/** The v13 types leave `bind` out. */
type BindableHud = { bind(token: Token): Promise<void> };

function chordOf({ key, modifiers = [] }: Binding): string {
  return [...modifiers.map((modifier) => modifier.toLowerCase()).sort(), key].join("+");
}

/** Earshot's keys are registered, and nothing else has them. */
export function probeKeys(): void {
  const actions = [...(game.keybindings.bindings ?? [])];
  const own = actions.filter(([id]) => id.startsWith(`${MODULE_ID}.`));
  insist(own.length > 0, "noKeys");
  const chords = own.flatMap(([, bindings]) => bindings.map(chordOf));
  for (const [id, bindings] of actions.filter((action) => !own.includes(action))) {
    const chord = bindings.map(chordOf).find((each) => chords.includes(each));
    insist(!chord, "keyTaken", { chord: chord!, package: id.split(".")[0]! });
  }
}

/** The tracker tells modules when it is drawn, and has a header. */
export async function probeTracker(): Promise<void> {
  const tracker = ui.combat!;
  const [, root] = await hookFiredBy(
    "renderCombatTracker",
    (drawn) => drawn === tracker,
    () => tracker.render(),
  );
  insist(root.querySelector(".combat-tracker-header"), "noTrackerHeader");
}

/** The token controls have taken Earshot's tools. */
export function probeControls(): void {
  const toolNames = Object.keys(ui.controls!.controls.tokens?.tools ?? {});
  insist(
    toolNames.some((name) => name.startsWith(MODULE_ID)),
    "noTools",
  );
}

/** The token HUD tells modules when it is drawn, and has its two columns. One that was open stays open. */
export async function probeHud(): Promise<void> {
  if (!canvas?.ready) throw new CannotRun("noCanvas");
  const { hud, placeables } = canvas.tokens!;
  const wasOpen = hud.rendered;
  const [token] = placeables;
  if (!token) throw new CannotRun("noToken");
  try {
    const [, root] = await hookFiredBy(
      "renderTokenHUD",
      (drawn) => drawn === hud,
      () => (wasOpen ? hud.render() : (hud as unknown as BindableHud).bind(token)),
    );
    insistOnElements(root, [".col.left", ".col.right", ".control-icon"]);
  } finally {
    if (!wasOpen) await hud.close();
  }
}

/** Each config sheet tells modules when it is drawn, and has the place that Earshot's fields go in. */
export function probeConfigSheets(): Promise<void> {
  return onScratchScene(async ({ scene, token, wall, region }) => {
    const places = [
      [token, "renderTokenConfig", '.tab[data-tab="identity"]'],
      [wall, "renderWallConfig", '[data-application-part="body"]'],
      [region, "renderRegionConfig", `.tab[data-tab="${regionTab()}"]`],
      [scene, "renderSceneConfig", '.tab[data-tab="basics"]'],
    ] as const;
    for (const [document, hook, selector] of places) {
      const sheet = document.sheet as foundry.applications.api.ApplicationV2;
      try {
        const [, root] = await hookFiredBy(
          hook,
          (drawn: unknown) => drawn === sheet,
          () => sheet.render({ force: true }),
        );
        insistOnElements(root, [selector]);
      } finally {
        await sheet.close({ animate: false });
      }
    }
  });
}
