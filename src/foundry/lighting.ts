import { FULL_CIRCLE_DEGREES, worksAt, type Glow, type Light } from "../engine/light/light";
import type { Ambience, LightPlan } from "../engine/light/lighting";
import type { Position, SceneMap } from "../engine/map/scene-map";
import { toFeet, type Units } from "../engine/rules/units";
import { readDarknessRegions } from "./darkness-regions";
import { alone } from "./failures";
import { levelNearest } from "./generation";
import { terrainOf, type TableRules } from "./house-rules";
import { flagsOf } from "./stored";

type LightData = TokenDocument["light"];

/** What reading a scene's lights needs from its map. */
export interface LightContext extends Pick<SceneMap, "feetPerPixel" | "locate"> {
  rules: TableRules;
  units: Units;
  centreOf(token: TokenDocument): Position;
}

function rangeOf({ min, max }: { min?: number | null; max?: number | null }): Glow["darkness"] {
  return { min: min ?? 0, max: max ?? 1 };
}

function glowOf(data: LightData, units: Units): Glow | null {
  const radius = Math.max(data.dim, data.bright);
  if (!Number.isFinite(radius) || radius <= 0) return null;
  return {
    radiusFeet: toFeet(radius, units),
    angleDegrees: data.angle || FULL_CIRCLE_DEGREES,
    isDarkness: data.negative,
    priority: data.priority,
    passesWalls: false,
    darkness: rangeOf(data.darkness),
  };
}

/** A token's light, whose radius counts from the token's edge. A hidden token gives none. */
export function readTokenGlow(token: TokenDocument, units: Units): Glow | null {
  const glow = token.hidden ? null : glowOf(token.light, units);
  if (!glow) return null;
  const { width, height } = token._source;
  const edgeFeet = toFeet((Math.min(width, height) / 2) * token.parent!.grid.distance, units);
  return { ...glow, radiusFeet: glow.radiusFeet + edgeFeet };
}

function readAmbience(scene: Scene, rules: TableRules): Ambience {
  // The source holds where an animated dusk will end.
  const { darknessLevel } = scene._source.environment;
  const { enabled, darkness } = scene.environment.globalLight;
  const override = flagsOf(scene).light;
  const isLitWith = (level: number): boolean =>
    override === "lit" ||
    (override !== "dark" && (!scene.tokenVision || (enabled && worksAt({ darkness: rangeOf(darkness) }, level))));
  const isLit = isLitWith(darknessLevel);
  // Ruling: where regions overlap, the brightest counts.
  const regions = readDarknessRegions(scene, darknessLevel);
  const isLitAt = (position: Position): boolean =>
    isLitWith(regions.find((region) => region.contains(position))?.darknessLevel ?? darknessLevel);
  return {
    isLit,
    isLitAt: regions.some((region) => isLitWith(region.darknessLevel) !== isLit) ? isLitAt : undefined,
    darknessLevel,
    farFeet: rules.distanceFeet.at(-1)! * terrainOf(scene, rules).multiplier,
  };
}

/** What a scene is taken to be when its light cannot be read. */
function darkDungeon({ distanceFeet }: TableRules): Ambience {
  return { isLit: false, darknessLevel: 1, farFeet: distanceFeet.at(-1)! };
}

function readAmbientLight(light: AmbientLightDocument, level: string | null, context: LightContext): Light | null {
  const { x, y, elevation, rotation, walls, hidden, config } = light;
  const glow = hidden ? null : glowOf(config, context.units);
  if (!glow || !Number.isFinite(x + y + elevation)) return null;
  return {
    glow: { ...glow, passesWalls: !walls },
    position: context.locate({ x, y, elevation, level: levelNearest(light, level) }),
    rotationDegrees: rotation,
    carrierId: null,
  };
}

/** Reads lights from a scene's documents, once sight asks. Light that cannot be read is left out, and hearing goes on. */
export function lightPlanOf(scene: Scene, context: LightContext): LightPlan {
  return {
    feetPerPixel: context.feetPerPixel,
    readAmbience: () => alone(() => readAmbience(scene, context.rules), darkDungeon(context.rules)),
    readAmbientLights: (level) =>
      alone(() => scene.lights.contents.flatMap((light) => readAmbientLight(light, level, context) ?? []), []),
    readTokenIds: () => scene.tokens.map((token) => token.id!),
    readTokenLight(tokenId) {
      const token = scene.tokens.get(tokenId);
      const glow = token && alone(() => readTokenGlow(token, context.units), null);
      if (!glow) return null;
      const position = context.locate(context.centreOf(token));
      return { glow, position, rotationDegrees: token._source.rotation, carrierId: tokenId };
    },
  };
}
