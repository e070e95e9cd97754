import { onButtons } from "../../foundry/elements";
import { prompted, requireGm } from "../../foundry/failures";
import { oncePerFrame } from "../../foundry/redraws";
import { inSlices } from "../../foundry/slices";
import { templateWindow, type AppWindow } from "../../foundry/template-window";
import { pointAtGroup } from "../overlay/register";
import { pressOnPanel, submitActivity } from "./actions";
import { RowList, type ShownRow } from "./row-list";
import { panelView } from "./view";

export const PANEL_ICON = "fa-list-ul";

/** Beside the scene controls, clear of the middle of the map. */
const POSITION = { left: 110, top: 60 };

let panel: AppWindow | undefined;
let rowList = new RowList();

/** From the click that opens it. Foundry's `rendered` is false until it has been drawn. */
let isOpen = false;
let isDrawing = false;

/** A large panel takes several frames to work out, and its redraws must not pile up. */
const redraw: () => void = oncePerFrame(async () => {
  if (!isOpen) return;
  if (isDrawing || !panel!.rendered) return redraw();
  isDrawing = true;
  await panel!.render().finally(() => {
    isDrawing = false;
    isOpen = panel!.rendered;
  });
});

/** Call when anything that the panel shows may have changed. It costs nothing while the panel is closed. */
export function refreshPanel(): void {
  if (isOpen) redraw();
}

function rowOf(target: EventTarget | null): ShownRow | undefined {
  return rowList.get((target as Element).closest<HTMLElement>("[data-row]")?.dataset.row);
}

function holdRow({ target }: Event): void {
  const row = rowOf(target);
  if (row) row.isHeld = true;
}

/** What is folded is not drawn until it is first unfolded. */
async function onToggle({ target }: Event): Promise<void> {
  const details = target as HTMLDetailsElement;
  const row = rowOf(details);
  if (!details.open || (row ? row.hasForm : rowList.isUsualUnfolded)) return;
  if (row) row.hasForm = true;
  else rowList.isUsualUnfolded = true;
  await panel!.render();
  if (row) details.querySelector("input")?.focus();
}

function onSubmit(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  return submitActivity(rowList, rowOf(event.target)?.key, event.target as HTMLFormElement);
}

function listen(content: HTMLElement): void {
  onButtons(content, "panel", async (data) => {
    await pressOnPanel(rowList, data);
    refreshPanel();
  });
  content.addEventListener("submit", prompted(onSubmit));
  // In the capture phase, as a toggle does not bubble.
  content.addEventListener("toggle", prompted(onToggle), true);
  for (const type of ["pointerdown", "focusin"]) content.addEventListener(type, holdRow);
  for (const type of ["pointerover", "focusin"])
    content.addEventListener(type, ({ target }) => pointAtGroup(rowOf(target)?.group));
  for (const type of ["pointerleave", "focusout"]) content.addEventListener(type, () => pointAtGroup(undefined));
}

function createPanel(): AppWindow {
  const Panel = templateWindow(
    {
      template: "panel",
      title: "Panel.Title",
      icon: PANEL_ICON,
      widthPixels: 390,
      context: () => inSlices(panelView(rowList)),
      listen,
      onClose() {
        isOpen = false;
        rowList = new RowList();
        pointAtGroup(undefined);
      },
    },
    { position: POSITION },
  );
  return new Panel();
}

/** Opens the panel, or brings it to the front with its first rows in view. */
export async function openPanel(): Promise<void> {
  requireGm();
  panel ??= createPanel();
  const wasOpen = panel.rendered;
  isOpen = true;
  await panel.render({ force: true }).finally(() => (isOpen = panel!.rendered));
  // Scrolling makes the browser lay the page out there and then.
  if (wasOpen) panel.element.querySelector(".earshot-panel")!.scrollTop = 0;
}

/** Opens the panel, or closes it if it is open. */
export async function togglePanel(): Promise<void> {
  await (isOpen ? panel!.close() : openPanel());
}
