import { currentUser } from "../client/collections";
import { keybindings } from "../client/keybindings";
import { canvas } from "./canvas";
import { toggleHud } from "./pointer";
import { moveSelection, turnSelection } from "./token-moves";

const ARROWS = {
  ArrowDown: { x: 0, y: 1, rotation: 0 },
  ArrowLeft: { x: -1, y: 0, rotation: 90 },
  ArrowUp: { x: 0, y: -1, rotation: 180 },
  ArrowRight: { x: 1, y: 0, rotation: 270 },
};

function bind(key: string, modifiers: string[], act: () => unknown): void {
  const onDown = (): boolean => {
    const isOnMap = canvas.ready && !document.activeElement?.closest("#sidebar, .application");
    if (isOnMap) act();
    return isOnMap;
  };
  const name = [...modifiers, key].join("+");
  keybindings.register("core", name, { name, repeat: true, uneditable: [{ key, modifiers }], onDown });
}

function selectNext(step: number): void {
  const { placeables, controlled } = canvas.tokens!;
  const owned = placeables.filter(({ visible, isOwner }) => visible && isOwner);
  owned.at((owned.indexOf(controlled[0]!) + step) % owned.length)?.control();
}

/** Deletes the selected tokens, or the wall under the pointer. */
async function deleteChosen(): Promise<void> {
  if (!currentUser().isGM) return;
  const tokenIds = canvas.tokens!.controlled.map(({ id }) => id);
  await (canvas.map!.wallAt(canvas.mousePosition)?.delete() ??
    canvas.scene!.deleteEmbeddedDocuments("Token", tokenIds));
}

/** Everything that the pointer does to tokens can be done from the keyboard too. */
export function registerMapKeys(): void {
  for (const [key, { x, y, rotation }] of Object.entries(ARROWS)) {
    bind(key, [], () => moveSelection({ x: x * canvas.grid!.size, y: y * canvas.grid!.size }, "keyboard"));
    bind(key, ["Shift"], () => turnSelection(() => rotation));
  }
  for (const key of ["Delete", "Backspace"]) bind(key, [], deleteChosen);
  bind("BracketRight", [], () => selectNext(1));
  bind("BracketLeft", [], () => selectNext(-1));
  bind("Backslash", [], () => canvas.tokens!.controlled.slice(0, 1).forEach(toggleHud));
}
