import type { Point } from "../engine/acoustics/wall-data";
import { parseUnits, toFeet, type Units } from "../engine/rules/units";
import { createFloors, type Floors, type StackedWall } from "../engine/map/floors";
import { ONE_SPACE, type Position, type SceneMap } from "../engine/map/scene-map";
import { remember } from "../engine/text/remember";
import { warnOnce } from "./failures";
import { isOnLevel, levelOf, levelsOf } from "./generation";
import { readRules } from "./house-rules";
import { counted } from "./language";
import { flagsOf } from "./stored";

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

function pointOf({ x, y, elevation }: Position): Point & { elevation: number } {
  return { x, y, elevation };
}

/** Reads a scene's documents, never the canvas, so it holds for a scene that nobody is viewing. */
export function readSceneMap(scene: Scene): SceneMap & Pick<Floors, "setDoorOpen"> {
  const { grid } = scene;
  const units = unitsOf(scene);
  const rules = readRules();
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const floors = createFloors({
    readWalls: () => scene.walls.map((wall) => wall._source as StackedWall),
    levels: levelsOf(scene),
    bounds: { x, y, width, height },
    gridSize: grid.size,
    gapSquares: rules.gapSquares,
    onSkippedWalls: (ids) =>
      warnOnce(counted("Error.SkippedWalls", ids.length, { scene: scene.name, ids: ids.slice(0, 5).join(", ") })),
  });
  const isAllOverwhelmed = flagsOf(scene).overwhelming === true;
  const dins = scene.regions.filter((region) => flagsOf(region).overwhelming === true);
  const enclosures = scene.regions.filter((region) => flagsOf(region).soundproof === true);

  return {
    rules,
    feetPerPixel: toFeet(grid.distance, units) / grid.size,
    // The scene makes a new grid when the world's diagonal rule changes.
    measureFeet: (from, to) => toFeet(scene.grid.measurePath([pointOf(from), pointOf(to)], {}).distance, units),
    locate(position) {
      const { x, y, elevation, level } = position;
      const contains = (region: RegionDocument): boolean =>
        isOnLevel(region, level) && region.testPoint(pointOf(position));
      return {
        x,
        y,
        elevation,
        level,
        floor: floors.at(position),
        overwhelmed: isAllOverwhelmed || dins.some(contains),
        enclosure: enclosures.reduce((ids, region) => (contains(region) ? ids + region.id : ids), ""),
      };
    },
    setDoorOpen: floors.setDoorOpen,
  };
}

/** A token's own coordinates lag while it is animated; its source is where it really is. */
function tokenPositionOf(token: TokenDocument): TokenPosition {
  return token._source as unknown as TokenPosition;
}

/** A token's centre, where it stands or at some other tokenPosition. */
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
