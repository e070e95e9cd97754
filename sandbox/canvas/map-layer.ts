import { el } from "../apps/dom";
import { openSheet } from "../apps/sheets";
import { ui } from "../apps/ui";
import { currentUser } from "../client/collections";
import { CONSTANTS } from "../client/config";
import type { Scene } from "../documents/scene";
import { isOnLevel, type RegionDocument, type WallDocument } from "../documents/structures";
import type { Point } from "../world/data";
import { canvas } from "./canvas";
import { glyph } from "./glyph";
import { distanceToWall, endsOf, isOpenDoor, wallsOn } from "./obstacles";
import { paintShade } from "./shade";

const INK = 0x2b2622;
const DOOR_COLOURS = [INK, 0x9a5b22, 0x7a3fa8];
const DOOR_GLYPHS = ["door-closed", "door-open", "lock"];
const { CLOSED, OPEN, LOCKED } = CONSTANTS.WALL_DOOR_STATES;

/** A scene's own picture is used if it is embedded; an exported scene only names a file that is not here. */
function artFor({ background, grid, dimensions: { sceneRect } }: Scene): HTMLElement {
  const size = `width: ${sceneRect.width}px; height: ${sceneRect.height}px; --grid: ${grid.size}px`;
  if (background.src?.startsWith("data:"))
    return el("img", { class: "scene-art", src: background.src, alt: "", style: size });
  return el("div", { class: `scene-art${grid.isSquare ? " squared" : ""}`, style: size });
}

/** Floor, light, regions, walls and doors. The first two are elements under the canvas, which cost the renderer nothing. */
export class MapLayer extends PIXI.Container {
  /** The doors' icons, which go above the tokens so that one standing by a door does not take its clicks. */
  readonly doors = new PIXI.Container();
  readonly #art: HTMLElement;
  readonly #shade = document.createElement("canvas");
  #shadeRequest = 0;

  constructor(private readonly scene: Scene) {
    super();
    this.#art = artFor(scene);
    document.getElementById("board")!.prepend(this.#art, this.#shade);
    const { width, height } = scene.dimensions.sceneRect;
    this.#shade.style.cssText = `width: ${width}px; height: ${height}px`;
    this.on("destroyed", () => {
      cancelAnimationFrame(this.#shadeRequest);
      this.#art.remove();
      this.#shade.remove();
    });
    this.redraw();
  }

  get #walls(): WallDocument[] {
    return wallsOn(this.scene, canvas.level?.id);
  }

  get #regions(): RegionDocument[] {
    return this.scene.regions.filter((region) => isOnLevel(region, canvas.level?.id));
  }

  alignArt(): void {
    const { x, y } = this.toGlobal(this.scene.dimensions.sceneRect);
    this.#art.style.transform = `translate(${x}px, ${y}px) scale(${this.parent.scale.x})`;
    this.#shade.style.transform = this.#art.style.transform;
  }

  /** However often it is called, the light is painted once a frame. */
  relight(): void {
    this.#shadeRequest ||= requestAnimationFrame(() => {
      this.#shadeRequest = 0;
      paintShade(this.#shade, this.scene, canvas.level?.id);
    });
  }

  redraw(): void {
    this.relight();
    for (const child of [...this.removeChildren(), ...this.doors.removeChildren()]) child.destroy({ children: true });
    const lines = this.addChild(new PIXI.LegacyGraphics());
    if (ui.controls.control.name === "regions") {
      for (const { polygons, color } of this.#regions)
        for (const polygon of polygons) lines.beginFill(color, 0.4).drawPolygon(polygon).endFill();
    }
    const width = this.scene.grid.size / 8;
    for (const wall of this.#walls) {
      const [a, b] = endsOf(wall)!;
      const door = wall.door === CONSTANTS.WALL_DOOR_TYPES.SECRET && !currentUser().isGM ? 0 : wall.door;
      const alpha = isOpenDoor(wall) || wall.sight === 0 ? 0.3 : 1;
      const cap = (door ? "butt" : "square") as PIXI.ILineStyleOptions["cap"];
      lines
        .lineStyle({ width, color: DOOR_COLOURS[door] ?? INK, alpha, cap })
        .moveTo(a.x, a.y)
        .lineTo(b.x, b.y);
      if (door) this.#addDoorControl(wall, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    }
  }

  /** A click opens or shuts the door, and a GM's right click locks or unlocks it. */
  #addDoorControl(wall: WallDocument, { x, y }: Point): void {
    const { isGM } = currentUser();
    const size = this.scene.grid.size * 0.56;
    const control = this.doors.addChild(
      new PIXI.LegacyGraphics()
        .lineStyle(size / 14, INK)
        .beginFill(isOpenDoor(wall) ? 0xfaf4e4 : DOOR_COLOURS[wall.door]),
    );
    control.drawRoundedRect(-size / 2, -size / 2, size, size, size / 5).position.set(x, y);
    control.addChild(
      glyph(
        DOOR_GLYPHS[wall.ds === LOCKED && !isGM ? CLOSED : wall.ds] ?? "question",
        size * 0.6,
        isOpenDoor(wall) ? INK : 0xfaf4e4,
      ),
    );
    Object.assign(control, { eventMode: "static", cursor: "pointer" });
    control.on("pointerdown", (event) => {
      if (ui.controls.control.name !== "tokens") return;
      event.stopPropagation();
      if (event.button === 0 && wall.ds !== LOCKED) void wall.update({ ds: wall.ds === OPEN ? CLOSED : OPEN });
      if (event.button === 2 && isGM && wall.ds !== OPEN)
        void wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED });
    });
  }

  hasDoorAt(point: Point): boolean {
    const { x, y } = this.toGlobal(point);
    return this.doors.children.some((door) => door.getBounds().contains(x, y));
  }

  /** The wall nearest a point, if it is close and the wall controls are active. */
  wallAt(point: Point): WallDocument | undefined {
    if (ui.controls.control.name !== "walls") return undefined;
    const gap = (wall: WallDocument): number => distanceToWall(point, endsOf(wall)!);
    return this.#walls.filter((wall) => gap(wall) < this.scene.grid.size / 3).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** Opens the sheet of the wall or region at a point, if that kind's controls are active. */
  configureAt(point: Point): void {
    const regions = ui.controls.control.name === "regions" ? this.#regions : [];
    const subject =
      this.wallAt(point) ??
      regions.find(({ polygons }) => polygons.some((polygon) => polygon.contains(point.x, point.y)));
    if (subject) void openSheet(subject);
  }
}
