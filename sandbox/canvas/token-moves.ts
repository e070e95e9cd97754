import { notifications } from "../apps/notifications";
import { currentUser } from "../client/collections";
import { game } from "../client/game";
import { text } from "../client/i18n";
import type { TokenDocument } from "../documents/token";
import type { Point } from "../world/data";
import { canvas } from "./canvas";
import { isBlocked } from "./obstacles";

/** Where a token's corner would be after a shift in pixels, snapped to the grid. */
export function shifted({ _source, parent: { grid } }: TokenDocument, shift: Point): Point {
  const [x, y] = [Number(_source.x) + shift.x, Number(_source.y) + shift.y];
  return grid.isGridless ? { x, y } : grid.getTopLeftPoint({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
}

/** Moves the selection in one operation. Walls stop players and the arrow keys; a GM drags tokens anywhere. */
export async function moveSelection(shift: Point, method: "dragging" | "keyboard"): Promise<void> {
  const { isGM } = currentUser();
  if (game.paused && !isGM) return notifications.warn(text("Move.Paused"));
  const tokens = canvas.tokens!.controlled.map(({ document }) => document);
  const free = tokens.filter((token) => {
    const [from, to] = [token.getCenterPoint(token._source as object), token.getCenterPoint(shifted(token, shift))];
    return (isGM && method === "dragging") || !isBlocked(token, from, to, "move");
  });
  if (free.length < tokens.length && method === "dragging") notifications.warn(text("Move.Blocked"));
  const updates = free.map((token) => ({ _id: token.id, ...shifted(token, shift) }));
  const movement = Object.fromEntries(free.map(({ id }) => [id, { method }]));
  await canvas.scene!.updateEmbeddedDocuments("Token", updates, { movement });
}

export async function turnSelection(turn: (rotation: number) => number): Promise<void> {
  const updates = canvas.tokens!.controlled.map(({ id, document }) => ({
    _id: id,
    rotation: (turn(document.rotation) + 360) % 360,
  }));
  await canvas.scene!.updateEmbeddedDocuments("Token", updates);
}
