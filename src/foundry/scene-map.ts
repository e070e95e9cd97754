import type { Point } from "../engine/acoustics/wall-data";
import { Lighting } from "../engine/light/lighting";
import { parseUnits, toFeet, type Units } from "../engine/rules/units";
import { createFloors, type Floors, type StackedWall } from "../engine/map/floors";
import { indexRegions, type MarkedRegion } from "../engine/map/marked-regions";
import {
  ONE_SPACE,
  plainPoint,
  type MapPosition,
  type Position,
  type SceneGrid,
  type SceneMap,
} from "../engine/map/scene-map";
import { parseSpan, type Span } from "../engine/map/storeys";
import type { RegionLink } from "../engine/map/teleports";
import { remember } from "../engine/text/remember";
import { warnOnce } from "./failures";
import { levelOf, levelsOf, openLevelsOf } from "./generation";
import { readRules } from "./house-rules";
import { counted } from "./language";
import { lightPlanOf } from "./lighting";
import { isInRegion } from "./regions";
import { flagsOf, recordOf } from "./stored";
import { readTeleports } from "./teleports";

/** A token's place and size, as its data and a move's waypoints both give them. */
export type TokenPosition = Pick<
  TokenDocument.MeasuredMovementWaypoint,
  "x" | "y" | "elevation" | "width" | "height" | "shape"
>;

const rememberedUnits = remember(parseUnits);

/** A scene's units; feet where there is no scene. */
export function unitsOf(scene: Scene | null): Units {
  return rememberedUnits(scene?.grid.units ?? "ft");
}

/** A scene's map, and the changes that it takes without a rebuild. */
export interface LiveSceneMap extends SceneMap, Pick<Floors, "setDoorState"> {
  /** Call when a region or a behaviour changes. True if the teleports have changed, which drops the walk maps. */
  checkTeleports(): boolean;
  /** Call when a region is created, changed or deleted. True if it matters: places must then be located again. */
  forgetRegion(region: RegionDocument): boolean;
}

/** Levels keeps a row of bottom, top and name for each floor. */
function declaredFloorsOf(scene: Scene): Span[] {
  const rows = recordOf(recordOf(scene.flags).levels).sceneLevels;
  return Array.isArray(rows) ? rows.filter(Array.isArray).map(([bottom, top]) => parseSpan(bottom, top)) : [];
}

function readFloors(scene: Scene, gapSquares: number, teleports: () => RegionLink[]): Floors {
  const { x, y, width, height } = scene.dimensions.sceneRect;
  return createFloors({
    readWalls: () => scene.walls.map((wall) => wall._source as StackedWall),
    readTeleports: teleports,
    levels: levelsOf(scene),
    openLevels: openLevelsOf(scene),
    declaredFloors: declaredFloorsOf(scene),
    bounds: { x, y, width, height },
    gridSize: scene.grid.size,
    pixelsPerUnit: scene.grid.size / scene.grid.distance,
    gapSquares,
    onSkippedWalls: (ids) =>
      warnOnce(counted("Error.SkippedWalls", ids.length, { scene: scene.name, ids: ids.slice(0, 5).join(", ") })),
  });
}

/** It looks the grid up at each call, since the scene makes a new one when the world's diagonal rule changes. */
function gridOf(scene: Scene, units: Units): SceneGrid {
  return {
    spacePixels: scene.grid.size,
    centreOfSpace: ({ x, y }) => scene.grid.getCenterPoint({ x, y }),
    measurePathFeet: (waypoints) => toFeet(scene.grid.measurePath(waypoints.map(plainPoint), {}).distance, units),
  };
}

function isMarked(region: RegionDocument): boolean {
  const { overwhelming, soundproof } = flagsOf(region);
  return overwhelming === true || soundproof === true;
}

function readMarkedRegions(scene: Scene): MarkedRegion[] {
  return scene.regions.filter(isMarked).map((region) => ({
    id: region.id!,
    overwhelming: flagsOf(region).overwhelming === true,
    soundproof: flagsOf(region).soundproof === true,
    bounds: region.bounds,
    contains: (position) => isInRegion(region, position),
  }));
}

/** Reads a scene's documents, never the canvas, so it holds for a scene that nobody is viewing. */
export function readSceneMap(scene: Scene): LiveSceneMap {
  const units = unitsOf(scene);
  const rules = readRules();
  const feetPerPixel = toFeet(scene.grid.distance, units) / scene.grid.size;
  const grid = gridOf(scene, units);
  let teleports: RegionLink[] | undefined;
  const floors = readFloors(scene, rules.gapSquares, () => (teleports ??= readTeleports(scene)));
  const isAllOverwhelmed = flagsOf(scene).overwhelming === true;
  let regions = readMarkedRegions(scene);
  let marksAt = indexRegions(regions);

  function locate(position: Position): MapPosition {
    const { x, y, elevation, level } = position;
    const { overwhelmed, enclosure } = marksAt(position);
    const floor = floors.at(position);
    return { x, y, elevation, level, floor, overwhelmed: isAllOverwhelmed || overwhelmed, enclosure };
  }

  const lighting = new Lighting(lightPlanOf(scene, { rules, units, feetPerPixel, locate, centreOf }));
  return {
    rules,
    feetPerPixel,
    lighting,
    grid,
    measureFeet: (from, to) => grid.measurePathFeet([from, to]),
    locate,
    setDoorState: floors.setDoorState,
    checkTeleports() {
      if (!teleports || JSON.stringify(teleports) === JSON.stringify(readTeleports(scene))) return false;
      teleports = undefined;
      floors.forgetWalk();
      return true;
    },
    forgetRegion(region) {
      if (!isMarked(region) && !regions.some(({ id }) => id === region.id)) return false;
      regions = readMarkedRegions(scene);
      marksAt = indexRegions(regions);
      lighting.forgetAmbientLights();
      return true;
    },
  };
}

/** A token's own coordinates lag while it is animated; its source is where it really is. */
function tokenPositionOf(token: TokenDocument): TokenPosition {
  return token._source as unknown as TokenPosition;
}

/** A token's centre, where it stands or at some other position. */
export function centreOf(token: TokenDocument, tokenPosition: TokenPosition = tokenPositionOf(token)): Position {
  const { x, y } = token.getCenterPoint(tokenPosition);
  return { x, y, elevation: tokenPosition.elevation, level: levelOf(tokenPosition) ?? levelOf(token._source) };
}

/** The centres of the spaces that a token occupies, in pixels from its own centre. */
export function spacesOf(token: TokenDocument): readonly Point[] {
  const { width, height } = token._source;
  if (width <= 1 && height <= 1) return ONE_SPACE;
  const { grid } = token.parent!;
  if (grid.isHexagonal) {
    const centre = centreOf(token);
    // From v14 each space comes once for every layer of the token's depth.
    const offsets = new Map(
      token.getOccupiedGridSpaceOffsets(tokenPositionOf(token)).map(({ i, j }) => [`${i} ${j}`, { i, j }]),
    );
    const centres = [...offsets.values()].map((offset) => grid.getCenterPoint(offset));
    return centres.length > 1 ? centres.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })) : ONE_SPACE;
  }
  const across = (spaces: number): number[] => {
    const count = Math.ceil(spaces);
    return Array.from(
      { length: count },
      (_, index) => (count > 1 ? index / (count - 1) - 0.5 : 0) * (spaces - 1) * grid.size,
    );
  };
  return across(width).flatMap((x) => across(height).map((y) => ({ x, y })));
}
