import { openSheet } from "../apps/sheets";
import { ui } from "../apps/ui";
import { currentUser } from "../client/collections";
import { instantiate } from "../documents/database";
import type { TokenDocument } from "../documents/token";
import type { Point } from "../world/data";
import { canvas } from "./canvas";
import { moveSelection, shifted, turnSelection } from "./token-moves";
import { Token } from "./token";
import { drawWall } from "./wall-drawing";

const DRAG_THRESHOLD_PIXELS = 5;
const ZOOM_STEP = 1.1;

/** What follows a press, once the pointer has moved. `shift` is in scene pixels. */
export interface Gesture {
  move(shift: Point): void;
  end(shift: Point): void;
}

function dragTokens(): Gesture {
  const layer = canvas.tokens!;
  void layer.hud.close();
  const previews = layer.controlled.map((token) => {
    const copy = instantiate("Token", token.document.toObject(), token.document.parent) as TokenDocument;
    return Object.assign(layer.addChild(new Token(copy, token)), { eventMode: "none" });
  });
  return {
    move(shift) {
      for (const preview of previews.filter(({ destroyed }) => !destroyed)) {
        // As in Foundry, the preview's prepared position moves and its source does not.
        Object.assign(preview.document, shifted(preview.document, shift));
        preview.refresh();
      }
    },
    end(shift) {
      for (const preview of previews) if (!preview.destroyed) preview.destroy();
      void moveSelection(shift, "dragging");
    },
  };
}

function selectBox(start: Point): Gesture {
  const outline = canvas.controls!.addChild(new PIXI.LegacyGraphics());
  const boxOf = ({ x, y }: Point): PIXI.Rectangle =>
    new PIXI.Rectangle(start.x + Math.min(x, 0), start.y + Math.min(y, 0), Math.abs(x), Math.abs(y));
  return {
    move: (shift) =>
      void outline
        .clear()
        .lineStyle(2 / canvas.stage!.scale.x, 0xff9829)
        .drawShape(boxOf(shift)),
    end(shift) {
      outline.destroy();
      const inside = canvas.tokens!.placeables.filter(
        ({ visible, center }) => visible && boxOf(shift).contains(center.x, center.y),
      );
      for (const token of inside) token.control({ releaseOthers: false });
    },
  };
}

function panView(): Gesture {
  const { x, y } = canvas.stage!.pivot;
  const move = (shift: Point): void => canvas.pan({ x: x - shift.x, y: y - shift.y });
  return { move, end: move };
}

function follow(press: PIXI.FederatedPointerEvent, begin: () => Gesture, click?: () => void): void {
  const start = press.client.clone();
  const { scale } = canvas.stage!;
  const shiftOf = ({ x, y }: Point): Point => ({ x: (x - start.x) / scale.x, y: (y - start.y) / scale.x });
  const listening = new AbortController();
  let gesture: Gesture | undefined;
  const onMove = (event: PointerEvent): void => {
    if (Math.hypot(event.x - start.x, event.y - start.y) > DRAG_THRESHOLD_PIXELS) gesture ??= begin();
    gesture?.move(shiftOf(event));
  };
  const onUp = (event: PointerEvent): void => {
    listening.abort();
    if (gesture) gesture.end(shiftOf(event));
    else click?.();
  };
  window.addEventListener("pointermove", onMove, listening);
  window.addEventListener("pointerup", onUp, listening);
}

function tokenAt(point: Point): Token | undefined {
  if (ui.controls.control.name !== "tokens") return undefined;
  return canvas.tokens!.placeables.findLast(
    ({ visible, x, y, w, h }) => visible && new PIXI.Rectangle(x, y, w, h).contains(point.x, point.y),
  );
}

export function toggleHud(token: Token): void {
  const { hud } = canvas.tokens!;
  if (hud.object === token) void hud.close();
  else if (token.control({ releaseOthers: !token.controlled })) void hud.bind(token);
}

function onPress(press: PIXI.FederatedPointerEvent): void {
  if (!canvas.ready) return;
  const point = canvas.mousePosition.copyFrom(press.getLocalPosition(canvas.stage!)).clone();
  const token = tokenAt(point);
  if (press.button !== 0)
    return follow(press, panView, () => (token ? toggleHud(token) : void canvas.tokens!.hud.close()));
  if (ui.controls.control.name === "walls") return follow(press, () => drawWall(point));
  if (ui.controls.control.name !== "tokens") return;
  if (token?.controlled && press.shiftKey) return void token.release();
  if (token?.control({ releaseOthers: !press.shiftKey && !token.controlled })) return follow(press, dragTokens);
  if (ui.controls.tool.name !== "select") return;
  if (!press.shiftKey) canvas.tokens!.releaseAll();
  follow(press, () => selectBox(point));
}

function onDoubleClick(): void {
  if (!canvas.ready || !currentUser().isGM) return;
  const token = tokenAt(canvas.mousePosition);
  if (token && !canvas.map!.hasDoorAt(canvas.mousePosition)) void openSheet(token.document);
  else canvas.map!.configureAt(canvas.mousePosition);
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const direction = Math.sign(event.deltaY || event.deltaX);
  if (!canvas.ready) return;
  if (event.shiftKey) void turnSelection((rotation) => rotation + 45 * direction);
  else canvas.pan({ scale: canvas.stage!.scale.x * ZOOM_STEP ** -direction });
}

export function listenToPointer(stage: PIXI.Container, view: HTMLCanvasElement): void {
  stage.on("pointerdown", onPress);
  stage.on("pointermove", (event) => canvas.mousePosition.copyFrom(event.getLocalPosition(stage)));
  view.addEventListener("dblclick", onDoubleClick);
  view.addEventListener("wheel", onWheel, { passive: false });
  view.addEventListener("contextmenu", (event) => event.preventDefault());
}
