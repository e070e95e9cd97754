import { hasClearLine } from "../map/clear-line";
import type { MapPosition, Position } from "../map/scene-map";
import { ROUNDING_FEET } from "../rules/noise";
import { isInCone, worksAt, type Glow, type Light } from "./light";
import { indexLights, type LightIndex } from "./light-index";

/** What holds for the whole of a scene. */
export interface Ambience {
  /** Whether its global light is on. Darkness sources still put that out. */
  isLit: boolean;
  /** The same at one place. Given only where some region turns the global light on or off. */
  isLitAt?(position: Position): boolean;
  /** From 0 to 1. */
  darknessLevel: number;
  /** How far a lit creature can be made out. */
  farFeet: number;
}

/** Reads a scene's lights. Each is called when its answer is first needed, and again once that is forgotten. */
export interface LightPlan {
  feetPerPixel: number;
  readAmbience(): Ambience;
  /** A light that is on several levels is placed on this one if it can be. */
  readAmbientLights(level: string | null): Light[];
  readTokenIds(): Iterable<string>;
  readTokenLight(tokenId: string): Light | null;
}

/** A creature as a holder of light. */
export interface Carrier {
  id: string;
  position: MapPosition;
  rotationDegrees: number;
  light: Glow | null;
}

/** The lights of a scene. Doors are read as they stand, so opening one leaves nothing to forget. */
export class Lighting {
  readonly #plan: LightPlan;
  readonly #ambientByLevel = new Map<string | null, LightIndex>();
  readonly #tokenLights = new Map<string, Light>();
  /** Null while every token is unread. */
  #staleTokenIds: Set<string> | null = null;
  #tokenIndex: LightIndex | null = null;
  #ambience: Ambience | null = null;

  constructor(plan: LightPlan) {
    this.#plan = plan;
  }

  get ambience(): Ambience {
    return (this.#ambience ??= this.#plan.readAmbience());
  }

  /** Whether the global light is on at a place. */
  hasGlobalLight(position: Position): boolean {
    const { ambience } = this;
    return ambience.isLitAt ? ambience.isLitAt(position) : ambience.isLit;
  }

  /** Whether a creature holds a light that is burning, though a darkness source may smother it. */
  carriesLight({ light }: Carrier): boolean {
    return light !== null && !light.isDarkness && worksAt(light, this.ambience.darknessLevel);
  }

  /**
   * What lights the target: its own light, some other, or nothing. These two creatures hold their lights where they
   * are given, so that a mover's torch is right at every step.
   */
  lightOn(target: Carrier, observer: Carrier): "own" | "other" | null {
    const { darknessLevel } = this.ambience;
    const { position } = target;
    const nearby = [
      ...this.#ambientOn(position.level)(position),
      ...this.#tokensIndexed()(position).filter(
        ({ carrierId }) => carrierId !== target.id && carrierId !== observer.id,
      ),
      ...heldBy(target),
      ...heldBy(observer),
    ].filter(({ glow }) => worksAt(glow, darknessLevel));

    let darknessPriority = -Infinity;
    for (const source of nearby) {
      const { isDarkness, priority } = source.glow;
      if (isDarkness && priority > darknessPriority && this.#reaches(source, position)) darknessPriority = priority;
    }
    if (this.carriesLight(target) && target.light!.priority > darknessPriority) return "own";
    if (darknessPriority === -Infinity && this.hasGlobalLight(position)) return "other";
    const shines = (source: Light): boolean =>
      !source.glow.isDarkness && source.glow.priority > darknessPriority && this.#reaches(source, position);
    return nearby.some(shines) ? "other" : null;
  }

  /** Call when the darkness level, the global light, a region or the terrain changes. */
  forgetAmbience(): void {
    this.#ambience = null;
  }

  /** Call when an ambient light is created, changed or deleted. */
  forgetAmbientLights(): void {
    this.#ambientByLevel.clear();
  }

  /** Call when a token is created, changed or deleted. */
  forgetToken(tokenId: string): void {
    this.#staleTokenIds?.add(tokenId);
  }

  #reaches({ glow, position, rotationDegrees, carrierId }: Light, place: MapPosition): boolean {
    const feet = Math.hypot(place.x - position.x, place.y - position.y) * this.#plan.feetPerPixel;
    return (
      feet <= glow.radiusFeet + ROUNDING_FEET &&
      isInCone(position, rotationDegrees, glow.angleDegrees, place) &&
      hasClearLine(position, place, { sense: "light", passesWalls: glow.passesWalls, isFixture: carrierId === null })
    );
  }

  #ambientOn(level: string | null): LightIndex {
    let index = this.#ambientByLevel.get(level);
    if (!index) {
      index = indexLights(this.#plan.readAmbientLights(level), this.#plan.feetPerPixel);
      this.#ambientByLevel.set(level, index);
    }
    return index;
  }

  #tokensIndexed(): LightIndex {
    this.#staleTokenIds ??= new Set(this.#plan.readTokenIds());
    for (const tokenId of this.#staleTokenIds) {
      const light = this.#plan.readTokenLight(tokenId);
      if (this.#tokenLights.delete(tokenId) || light) this.#tokenIndex = null;
      if (light) this.#tokenLights.set(tokenId, light);
      this.#staleTokenIds.delete(tokenId);
    }
    return (this.#tokenIndex ??= indexLights([...this.#tokenLights.values()], this.#plan.feetPerPixel));
  }
}

function heldBy({ id, light, position, rotationDegrees }: Carrier): Light[] {
  return light ? [{ glow: light, position, rotationDegrees, carrierId: id }] : [];
}
