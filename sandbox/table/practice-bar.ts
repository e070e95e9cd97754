import { button, el, icon, iconButton, select } from "../apps/dom";
import { openSheet } from "../apps/sheets";
import { canvas } from "../canvas/canvas";
import { collections } from "../client/collections";
import { game } from "../client/game";
import { Hooks } from "../client/hooks";
import { text } from "../client/i18n";
import { session } from "../client/session";
import type { Generation } from "../world/data";
import { freshWorld, underSystem } from "./cast-world";
import { addParty, importActor, openScene } from "./imports";
import { currentTheme, setTheme, viewAs } from "./player-view";
import { resetTo, restartWith } from "./saved-world";
import { TOUR } from "./situations";
import { leaveFor, visit } from "./tour";

type Choices = [unknown, string][];

const SYSTEMS = [
  "ose",
  "ars",
  "dnd5e",
  "shadowdark",
  "acks",
  "basicfantasyrpg",
  "swords-wizardry",
  "dcc",
  "hyp3e",
  "other",
];

function chooser(name: string, choices: Choices, chosen: unknown, choose: (value: string) => unknown): HTMLElement {
  const change = ({ target }: Event): unknown => choose((target as HTMLSelectElement).value);
  const label = text(`Table.${name}`);
  return select({ id: `practice-${name}`, "aria-label": label, "data-tooltip-text": label, change }, choices, chosen);
}

function filePicker(name: string, open: (file: File) => Promise<void>): HTMLElement {
  const change = async (): Promise<void> => {
    for (const file of [...input.files!]) await open(file);
    // Otherwise the same file could not be picked twice.
    input.value = "";
  };
  const input = el("input", {
    id: `practice-${name}`,
    type: "file",
    accept: ".json,application/json",
    multiple: true,
    change,
  });
  return el("label", { class: "file-picker" }, text(`Table.${name}`), input);
}

function tool(glyph: string, name: string, click: () => unknown): HTMLElement {
  return iconButton(`icon fa-solid ${glyph}`, text(`Table.${name}`), click);
}

function named(documents: Iterable<{ id: string; name: string }>): Choices {
  return [...documents].map(({ id, name }) => [id, name]);
}

/** The scene and level choosers, and the caption of a tour stop, follow whatever is in view. */
function followView(holder: HTMLElement, caption: HTMLElement): void {
  const { scene, level } = canvas;
  const focused = holder.querySelector(":focus")?.id;
  holder.replaceChildren(
    chooser("Scene", named(collections.scenes), scene?.id, (id) => leaveFor(collections.scenes.get(id)!)),
  );
  if (scene?.levels && scene.levels.size > 1)
    holder.append(chooser("Level", named(scene.levels), level?.id, (id) => scene.view({ level: id })));
  if (focused) document.getElementById(focused)?.focus();
  const stop = TOUR.find(({ id }) => id === scene?.getFlag("world", "tour"));
  caption.textContent = stop ? text(`Tour.${stop.id}.Caption`) : "";
}

function tourChooser(): HTMLElement {
  const stops: Choices = TOUR.map(({ id }) => [id, text(`Tour.${id}.Title`)]);
  const element = chooser("Tour", [["", text("Table.Tour")], ...stops], "", (id) => {
    element.value = "";
    return visit(id);
  }) as HTMLSelectElement;
  return element;
}

function worldControls(): HTMLElement[] {
  const { world } = session.hub;
  const { generation, system } = world;
  const versions: Choices = [13, 14].map((number) => [number, text("Table.Generation", { number })]);
  return [
    chooser(
      "System",
      SYSTEMS.map((id) => [id, text(`System.${id}`)]),
      system,
      (id) => restartWith(underSystem(world, id)),
    ),
    chooser("Version", versions, generation, (number) =>
      restartWith({ ...world, generation: Number(number) as Generation }),
    ),
    tool("fa-gears", "Settings", () => openSheet(game.settings)),
    tool("fa-pause", "Pause", () => game.togglePause(!game.paused, { broadcast: true })),
    tool("fa-rotate-left", "Reset", () => resetTo({ ...freshWorld(system), generation })),
  ];
}

/** The bar wraps, and holds the tour's caption. Everything else starts below it, so it covers nothing. */
function makeRoomFor(bar: HTMLElement): void {
  const inset = `${bar.offsetHeight}px`;
  if (document.body.style.getPropertyValue("--top-inset") === inset) return;
  document.body.style.setProperty("--top-inset", inset);
  if (canvas.ready) canvas.showWholeScene(canvas.scene!);
}

/** The strip along the top: everything that Foundry keeps in its menus and sidebar tabs, and the table's own switches. */
export function addPracticeBar(): void {
  const view = el("div");
  const caption = el("p", { id: "practice-caption", role: "status" });
  const seats = named(collections.users.filter((user) => user.isSelf || !user.isGM));
  const bar = el(
    "header",
    { id: "practice-bar" },
    el(
      "div",
      { class: "notice" },
      icon("fa-solid fa-ear-listen"),
      el("h1", {}, text("Table.Title")),
      el("span", {}, text("Table.NotFoundry")),
    ),
    el(
      "div",
      { class: "for-gm" },
      view,
      tool("fa-map", "ConfigureScene", () => canvas.scene && openSheet(canvas.scene)),
      filePicker("OpenScene", openScene),
      filePicker("ImportActor", importActor),
      button(text("Table.AddParty"), addParty),
      tourChooser(),
      ...worldControls(),
    ),
    tool("fa-circle-half-stroke", "Theme", () => setTheme(currentTheme() === "dark" ? "light" : "dark")),
    chooser("ViewAs", seats, session.userId, viewAs),
    caption,
  );
  document.body.prepend(bar);
  const refresh = (): void => {
    followView(view, caption);
    makeRoomFor(bar);
  };
  for (const hook of ["canvasReady", "createScene", "updateScene", "deleteScene"]) Hooks.on(hook, refresh);
  window.addEventListener("resize", () => makeRoomFor(bar));
  refresh();
}
