import { CONSTANTS } from "../client/config";
import type { LightData } from "../documents/light";
import type { Scene } from "../documents/scene";
import { isOnLevel } from "../documents/structures";
import type { Point } from "../world/data";
import { endsOf, isOpenDoor } from "./obstacles";

const LONGEST_SIDE_PIXELS = 1024;
const RAYS = 240;
const NIGHT = "rgb(12 16 40 / 45%)";
const MAGICAL_DARKNESS = "rgb(30 6 44 / 60%)";
const FLAME = "rgb(255 176 64 / 22%)";

type Ends = [Point, Point];

export interface Source extends Point {
  config: LightData;
  rotation: number;
  walls: boolean;
  /** A token's light starts at its edge. */
  edgePixels: number;
}

function worksIn({ environment }: Scene, { darkness }: Pick<LightData, "darkness">): boolean {
  return darkness.min <= environment.darknessLevel && environment.darknessLevel <= darkness.max;
}

export function isGloballyLit(scene: Scene): boolean {
  const { globalLight } = scene.environment;
  return globalLight.enabled && worksIn(scene, globalLight);
}

export function sourcesOn(scene: Scene, levelId: string | undefined): Source[] {
  const ambient = scene.lights
    .filter((light) => !light.hidden && isOnLevel(light, levelId))
    .map(({ x, y, config, rotation, walls }) => ({ x, y, config, rotation, walls, edgePixels: 0 }));
  const carried = scene.tokens
    .filter(({ hidden, level, light }) => !hidden && level === levelId && light.dim + light.bright > 0)
    .map((token) => ({
      ...token.getCenterPoint(token._source as Partial<Point>),
      config: token.light,
      rotation: token.rotation,
      walls: true,
      edgePixels: (Math.min(token.width, token.height) * scene.grid.size) / 2,
    }));
  return [...ambient, ...carried].filter(({ config }) => config.dim + config.bright > 0 && worksIn(scene, config));
}

/** How far a ray of unit length runs before it meets a wall. */
function pixelsToWall(from: Point, ray: Point, [a, b]: Ends): number {
  const across = ray.x * (b.y - a.y) - ray.y * (b.x - a.x);
  const pixels = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / across;
  const share = ((a.x - from.x) * ray.y - (a.y - from.y) * ray.x) / across;
  return pixels > 0 && share >= 0 && share <= 1 ? pixels : Infinity;
}

function outlineOf(source: Source, radiusPixels: number, walls: Ends[]): Path2D {
  const isNear = ([a, b]: Ends, axis: "x" | "y"): boolean =>
    Math.min(a[axis], b[axis]) < source[axis] + radiusPixels &&
    Math.max(a[axis], b[axis]) > source[axis] - radiusPixels;
  const near = source.walls ? walls.filter((ends) => isNear(ends, "x") && isNear(ends, "y")) : [];
  const angle = source.config.angle || 360;
  const outline = new Path2D();
  outline.moveTo(source.x, source.y);
  for (let step = 0; step <= RAYS; step++) {
    const radians = (source.rotation + 90 + angle * (step / RAYS - 0.5)) * PIXI.DEG_TO_RAD;
    const ray = { x: Math.cos(radians), y: Math.sin(radians) };
    const pixels = near.reduce((least, ends) => Math.min(least, pixelsToWall(source, ray, ends)), radiusPixels);
    outline.lineTo(source.x + pixels * ray.x, source.y + pixels * ray.y);
  }
  return outline;
}

/** Paints the scene's rectangle with its darkness and lights. It is a picture only, and hides nothing. */
export function paintShade(shade: HTMLCanvasElement, scene: Scene, levelId: string | undefined): void {
  const { sceneRect, distancePixels } = scene.dimensions;
  const scale = Math.min(1, LONGEST_SIDE_PIXELS / Math.max(sceneRect.width, sceneRect.height));
  shade.width = Math.ceil(sceneRect.width * scale);
  shade.height = Math.ceil(sceneRect.height * scale);
  const context = shade.getContext("2d")!;
  if (scene.tokenVision && !isGloballyLit(scene)) {
    context.fillStyle = NIGHT;
    context.fillRect(0, 0, shade.width, shade.height);
  }
  context.scale(scale, scale);
  context.translate(-sceneRect.x, -sceneRect.y);

  const sources = sourcesOn(scene, levelId);
  if (sources.length === 0) return;
  const walls = scene.walls
    .filter((wall) => wall.light === CONSTANTS.WALL_SENSE_TYPES.NORMAL && !isOpenDoor(wall) && isOnLevel(wall, levelId))
    .map(endsOf)
    .filter((ends) => ends !== null);
  // Darkness sources go on top.
  for (const source of sources.sort((a, b) => Number(a.config.negative) - Number(b.config.negative))) {
    const { dim, bright, negative } = source.config;
    const outline = outlineOf(source, Math.max(dim, bright) * distancePixels + source.edgePixels, walls);
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = "black";
    context.fill(outline);
    context.globalCompositeOperation = "source-over";
    context.fillStyle = negative ? MAGICAL_DARKNESS : FLAME;
    context.fill(outline);
  }
}
