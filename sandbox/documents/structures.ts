import { isV14 } from "../client/session";
import { ABSENT, lacks } from "../client/strict";
import type { Point } from "../world/data";
import { ClientDocument } from "./document";
import { preparedRange } from "./scene";

/** Walls, regions and lights: on v14 they belong to a set of levels, and an empty set means all. */
export abstract class Structure extends ClientDocument {
  declare levels: Set<string> | undefined;

  override get [ABSENT](): string[] {
    return [...super[ABSENT], "includedInLevel"];
  }

  override prepare(): void {
    super.prepare();
    if (isV14()) this.levels = new Set(this._source.levels as string[]);
  }
}

export function isOnLevel({ levels }: Structure, levelId: string | undefined): boolean {
  return !levels?.size || levels.has(levelId!);
}

export function addLevelMethods(): void {
  Object.assign(Structure.prototype, {
    includedInLevel(this: Structure, level: string | { id: string }): boolean {
      return isOnLevel(this, typeof level === "string" ? level : level.id);
    },
  });
}

export class WallDocument extends Structure {
  static override documentName = "Wall" as const;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare light: number;
  declare sound: number;
  declare door: number;
  declare ds: number;
  declare dir: number;
  declare threshold: Record<"light" | "sight" | "sound", number | null>;
}

type Shape = { hole?: boolean; rotation?: number } & (
  | { type: "polygon"; points: number[] }
  | ({ type: "rectangle"; width: number; height: number } & Point)
  | ({ type: "circle"; radius: number } & Point)
  | ({ type: "ellipse"; radiusX: number; radiusY: number } & Point)
);

const ELLIPSE_SIDES = 64;

function outline(shape: Shape): PIXI.Polygon {
  if (shape.type === "polygon") return new PIXI.Polygon([...shape.points]);
  const around = (x: number, y: number, corners: Point[]): PIXI.Polygon => {
    const placing = new PIXI.Matrix().rotate((shape.rotation ?? 0) * PIXI.DEG_TO_RAD).translate(x, y);
    return new PIXI.Polygon(corners.map((corner) => placing.apply(corner)));
  };
  if (shape.type === "rectangle") {
    const [x, y] = [shape.width / 2, shape.height / 2];
    const corners = [0, 1, 2, 3].map((index) => ({ x: index % 3 ? x : -x, y: index < 2 ? -y : y }));
    return around(shape.x + x, shape.y + y, corners);
  }
  if (shape.type !== "circle" && shape.type !== "ellipse") lacks(`the region shape ${JSON.stringify(shape)}`);
  const [radiusX, radiusY] = shape.type === "circle" ? [shape.radius, shape.radius] : [shape.radiusX, shape.radiusY];
  const angles = Array.from({ length: ELLIPSE_SIDES }, (_, index) => (index * 2 * Math.PI) / ELLIPSE_SIDES);
  const rim = angles.map((angle) => ({ x: radiusX * Math.cos(angle), y: radiusY * Math.sin(angle) }));
  return around(shape.x, shape.y, rim);
}

export class RegionDocument
  extends Structure
  implements Pick<foundry.documents.RegionDocument, "testPoint" | "bounds">
{
  static override documentName = "Region" as const;
  declare color: string;
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };
  #polygons: PIXI.Polygon[] | null = null;

  override prepare(): void {
    super.prepare();
    this.elevation = preparedRange(this._source.elevation);
    this.#polygons = null;
  }

  /** One outline for each shape, holes included. Foundry would also merge those that overlap. */
  get polygons(): PIXI.Polygon[] {
    return (this.#polygons ??= this.shapes.map(outline));
  }

  get bounds(): PIXI.Rectangle {
    const bounds = new PIXI.Bounds();
    for (const { points } of this.polygons) {
      for (let at = 0; at < points.length; at += 2) bounds.addPoint({ x: points[at]!, y: points[at + 1]! });
    }
    if (bounds.isEmpty()) return new PIXI.Rectangle();
    return new PIXI.Rectangle(bounds.minX, bounds.minY, bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
  }

  /** Takes no account of levels. A point without an elevation is never inside. */
  testPoint({ x, y, elevation }: Point & { elevation: number }): boolean {
    if (!(this.elevation.bottom <= elevation && elevation <= this.elevation.top)) return false;
    const topmost = this.polygons.findLastIndex((polygon) => polygon.contains(x, y));
    return topmost >= 0 && !this.shapes[topmost]!.hole;
  }
}
