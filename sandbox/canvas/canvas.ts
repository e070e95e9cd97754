import { ui } from "../apps/ui";
import { idleTimeout } from "../client/activity";
import { Hooks } from "../client/hooks";
import { isV14, request, session } from "../client/session";
import { strict } from "../client/strict";
import type { Level, Scene } from "../documents/scene";
import type { Point } from "../world/data";
import { MapLayer } from "./map-layer";
import { EffectsGroup } from "./senses";
import { TokenLayer } from "./token-layer";

const PING_MS = 900;
const [LEAST_SCALE, GREATEST_SCALE] = [0.02, 3];

type View = Partial<Point> & { scale?: number };

/** The part of the board that is in view. As in Foundry, the board runs on under whatever is along the top. */
function openBoard(): PIXI.Rectangle {
  const { clientWidth, clientHeight } = document.getElementById("board")!;
  const top = document.getElementById("sidebar")!.offsetTop;
  return new PIXI.Rectangle(0, top, clientWidth, clientHeight - top);
}

class ControlsLayer extends PIXI.Container {
  /** Shown on this client only. */
  async drawPing(point: Point): Promise<boolean> {
    session.tells.push({ kind: "ping", detail: `${point.x}, ${point.y}` });
    const radius = canvas.scene!.grid.size;
    const rings = this.addChild(new PIXI.LegacyGraphics().lineStyle(radius / 10, 0xff6400));
    rings.drawCircle(point.x, point.y, radius).drawCircle(point.x, point.y, radius / 2);
    await new Promise((resolve) => idleTimeout(resolve, PING_MS));
    if (!rings.destroyed) rings.destroy();
    return true;
  }
}

/** The viewed scene. Without a canvas it is never ready, and its stage and layers are undefined. */
class Canvas implements Pick<foundry.canvas.Canvas, "ready"> {
  ready = false;
  scene: Scene | null = null;
  stage: PIXI.Container | undefined = undefined;
  map: MapLayer | undefined = undefined;
  tokens: TokenLayer | undefined = undefined;
  interface: PIXI.Container | undefined = undefined;
  controls: ControlsLayer | undefined = undefined;
  effects: EffectsGroup | undefined = undefined;
  readonly mousePosition = new PIXI.Point();
  #levelId: string | undefined;

  get level(): Level | null | undefined {
    return isV14() ? (this.scene?.levels!.get(this.#levelId!) ?? null) : undefined;
  }

  get grid(): Scene["grid"] | null {
    return this.scene?.grid ?? null;
  }

  get dimensions(): Scene["dimensions"] | null {
    return this.scene?.dimensions ?? null;
  }

  async draw(scene: Scene | null, levelId?: string): Promise<void> {
    const isNew = scene !== this.scene;
    this.#tearDown();
    this.scene = scene;
    session.viewedSceneId = scene?.id ?? null;
    if (scene) {
      this.#levelId = levelId ?? (isNew ? scene.levels?.contents[0]?.id : this.#levelId);
      this.map = new MapLayer(scene);
      this.tokens = Object.assign(new TokenLayer(), { zIndex: 200 });
      this.controls = Object.assign(new ControlsLayer(), { zIndex: 1000 });
      this.controls.addChild(this.map.doors);
      this.effects = strict(new EffectsGroup(), "canvas.effects");
      this.interface = Object.assign(new PIXI.Container(), { sortableChildren: true });
      this.stage!.addChild(this.map, this.interface);
      this.interface.addChild(this.tokens, this.controls);
      for (const token of scene.tokens) this.tokens.add(token);
      if (isNew) this.showWholeScene(scene);
      this.pan({});
      this.ready = true;
      Hooks.callAll("canvasReady", this);
    }
    await ui.combat.render();
  }

  #tearDown(): void {
    if (!this.ready) return;
    this.ready = false;
    Hooks.callAll("canvasTearDown", this);
    for (const token of this.tokens!.placeables) this.tokens!.remove(token.id);
    for (const group of this.stage!.removeChildren()) group.destroy({ children: true });
  }

  /** Not Foundry's API. */
  showWholeScene({ dimensions: { sceneRect } }: Scene): void {
    const { width, height } = openBoard();
    const scale = Math.min(width / sceneRect.width, height / sceneRect.height);
    this.pan({ x: sceneRect.x + sceneRect.width / 2, y: sceneRect.y + sceneRect.height / 2, scale });
  }

  pan({ x, y, scale }: View): void {
    const stage = this.stage!;
    const { top, width, height } = openBoard();
    stage.position.set(width / 2, top + height / 2);
    stage.pivot.set(x ?? stage.pivot.x, y ?? stage.pivot.y);
    stage.scale.set(Math.min(Math.max(scale ?? stage.scale.x, LEAST_SCALE), GREATEST_SCALE));
    this.map?.alignArt();
    this.tokens?.hud.setPosition();
    Hooks.callAll("canvasPan", this, { x: stage.pivot.x, y: stage.pivot.y, scale: stage.scale.x });
  }

  /** Arrives at once. */
  async animatePan(view: View): Promise<boolean> {
    this.pan(view);
    return true;
  }

  /** Every client sees it, players too. */
  ping({ x, y }: Point): Promise<boolean> {
    void request({ kind: "ping", sceneId: this.scene!.id, x, y });
    return this.controls!.drawPing({ x, y });
  }

  /** Another user's ping. A client without a canvas still records it, so that tests can catch the tell. */
  showPing({ x, y }: Point, sceneId: string): void {
    if (this.ready && this.scene!.id === sceneId) void this.controls!.drawPing({ x, y });
    else if (!session.hasCanvas) session.tells.push({ kind: "ping", detail: `${x}, ${y}` });
  }
}

strict(Canvas.prototype, "canvas");

export const canvas = new Canvas();
