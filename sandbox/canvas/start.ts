import { collections, currentUser } from "../client/collections";
import { Hooks } from "../client/hooks";
import { writeObservers } from "../documents/database";
import type { ClientDocument } from "../documents/document";
import type { Scene } from "../documents/scene";
import type { TokenDocument } from "../documents/token";
import type { Operation } from "../world/data";
import { canvas } from "./canvas";
import { GLYPH_FONT } from "./glyph";
import { listenToPointer } from "./pointer";

const REDRAWING_FIELDS = ["grid", "width", "height", "padding", "background", "tokenVision"];

function followScenes({ action, data }: Operation, scenes: Scene[]): void {
  const activated = scenes.find((_, index) => data[index]!.active);
  const changes = data[scenes.indexOf(canvas.scene!)];
  if (activated) void canvas.draw(activated);
  else if (changes && action === "delete") void canvas.draw(null);
  else if (changes && REDRAWING_FIELDS.some((field) => field in changes)) void canvas.draw(canvas.scene);
  else if (changes && "environment" in changes) canvas.map!.relight();
}

function followWrite(operation: Operation, documents: ClientDocument[]): void {
  const { action, type } = operation;
  if (type === "Scene") return followScenes(operation, documents as Scene[]);
  const layer = canvas.tokens;
  if (!canvas.ready || !layer) return;
  const isHere = documents[0]!.parent === canvas.scene;
  if (isHere && (type === "Wall" || type === "Region")) canvas.map!.redraw();
  if (isHere && (type === "AmbientLight" || type === "Token")) canvas.map!.relight();
  let changed = isHere && type === "Token" ? (documents as TokenDocument[]) : [];
  if (action === "create") for (const token of changed) layer.add(token);
  if (action === "delete") for (const token of changed) layer.remove(token.id);
  if (type === "ActiveEffect") changed = canvas.scene!.tokens.filter(({ actor }) => actor === documents[0]!.parent);
  // Foundry refreshes after the document's hooks have run, not before.
  queueMicrotask(() => {
    if (layer.destroyed) return;
    for (const { id } of changed) layer.get(id)?.refresh();
    const touchesHud = type === "Combatant" || changed.includes(layer.hud.document!);
    if (touchesHud && operation.options.render !== false) void layer.hud.render();
    if (!currentUser().isGM) for (const token of layer.placeables) token.visible = token.isVisible;
  });
}

/** Changes whenever something under `node` would be drawn differently. */
function appearance(node: PIXI.Container): string {
  if (!node.visible || !node.renderable) return "-";
  const { x, y, scale, pivot, rotation, alpha } = node;
  const isGraphics = node instanceof PIXI.Graphics || node instanceof PIXI.LegacyGraphics;
  const drawn = isGraphics ? [Reflect.get(node.geometry, "dirty"), node.geometry.id, node.tint] : [];
  const written = node instanceof PIXI.Text ? node.text : "";
  return [
    x,
    y,
    scale.x,
    pivot.x,
    pivot.y,
    rotation,
    alpha,
    drawn,
    written,
    (node.children as PIXI.Container[]).map(appearance),
  ].join();
}

/** Software WebGL is slow, so a frame is drawn only when the picture has changed. */
function renderOnChange(renderer: PIXI.Renderer, stage: PIXI.Container, board: HTMLElement): void {
  let drawn = "";
  const frame = (): void => {
    if (appearance(stage) !== drawn) {
      renderer.render(stage);
      drawn = appearance(stage);
    }
    requestAnimationFrame(frame);
  };
  frame();
  window.addEventListener("resize", () => {
    renderer.resize(board.clientWidth, board.clientHeight);
    if (canvas.ready) canvas.pan({});
    drawn = "";
  });
}

export async function startCanvas(): Promise<void> {
  await document.fonts.load(GLYPH_FONT);
  const board = document.getElementById("board")!;
  const size = {
    width: board.clientWidth,
    height: board.clientHeight,
    resolution: devicePixelRatio,
    autoDensity: true,
  };
  const renderer = new PIXI.Renderer({ ...size, backgroundAlpha: 0, antialias: true });
  // Its Tab key handling would lay an overlay across the page.
  (renderer.plugins.accessibility as { destroy(): void }).destroy();
  const view = board.appendChild(renderer.view as HTMLCanvasElement);
  const stage = Object.assign(new PIXI.Container(), { eventMode: "static", hitArea: { contains: () => true } });
  canvas.stage = stage;
  listenToPointer(stage, view);
  writeObservers.push(followWrite);
  Hooks.on(
    "renderSceneControls",
    (_app: unknown, _element: unknown, _context: unknown, { control }: { control?: string }) => {
      if (!control || !canvas.ready) return;
      canvas.map!.redraw();
      if (control !== "tokens") canvas.tokens!.releaseAll();
    },
  );
  await canvas.draw(collections.scenes.active ?? null);
  renderOnChange(renderer, stage, board);
}
