import { canvas } from "../canvas/canvas";
import type { Collection } from "../client/collection";
import { collections } from "../client/collections";
import { isV14, session } from "../client/session";
import { settings } from "../client/settings";
import { ABSENT, strict } from "../client/strict";
import { createGrid } from "../grid/create-grid";
import type { Grid, GridConfig } from "../grid/grid";
import { ClientDocument } from "./document";
import type { AmbientLightDocument, LightData } from "./light";
import type { RegionDocument, WallDocument } from "./structures";
import type { TokenDocument } from "./token";

type Dimensions = Omit<foundry.documents.Scene.Dimensions, "ratio" | "maxR" | "rows" | "columns">;

/** An elevation range once prepared: an open end is infinite, though it is stored as null. */
export function preparedRange(stored: unknown): { bottom: number; top: number } {
  const { bottom, top } = stored as { bottom: number | null; top: number | null };
  return { bottom: bottom ?? -Infinity, top: top ?? Infinity };
}

export class Level extends ClientDocument {
  static override documentName = "Level" as const;
  declare elevation: { bottom: number; top: number; base: number };
  /** The other levels that are seen from this one. */
  declare visibility: { levels: Set<string> };

  override prepare(): void {
    super.prepare();
    const { bottom, top } = preparedRange(this._source.elevation);
    this.elevation = { bottom, top, base: Number.isFinite(bottom) ? bottom : Math.min(top, 0) };
    this.visibility = { levels: new Set((this._source.visibility as { levels: string[] }).levels) };
  }
}

export class Scene
  extends ClientDocument
  implements Pick<foundry.documents.Scene, "active" | "isView" | "tokenVision">
{
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare environment: { darknessLevel: number; globalLight: { enabled: boolean } & Pick<LightData, "darkness"> };
  declare background: { src: string | null };
  declare grid: Grid;
  declare dimensions: Dimensions;
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;
  declare regions: Collection<RegionDocument>;
  declare lights: Collection<AmbientLightDocument>;
  declare levels: Collection<Level> | undefined;

  override get [ABSENT](): string[] {
    return [...super[ABSENT], ...(isV14() ? [] : ["levels", "testSurfaceCollision"])];
  }

  override prepare(): void {
    super.prepare();
    this.grid = createGrid(this._source.grid as GridConfig, settings.get("core", "gridDiagonals") as number);
    const { x, y } = this.grid.paddingFor(this.width, this.height, this.padding);
    const { size, distance } = this.grid;
    const [width, height] = [this.width + 2 * x, this.height + 2 * y];
    const dimensions = {
      ...{ width, height, size, distance, distancePixels: size / distance, units: this.grid.units },
      ...{ sceneX: x, sceneY: y, sceneWidth: this.width, sceneHeight: this.height },
      rect: new PIXI.Rectangle(0, 0, width, height),
      sceneRect: new PIXI.Rectangle(x, y, this.width, this.height),
    };
    this.dimensions = strict(dimensions, "Scene.dimensions");
  }

  get isView(): boolean {
    return session.viewedSceneId === this.id;
  }

  /** Does nothing without a canvas. On v14, `level` picks the level to show. */
  async view({ level }: { level?: string } = {}): Promise<this> {
    if (session.hasCanvas) await canvas.draw(this, level);
    return this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(collections.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}
