import type { Lighting } from "../engine/light/lighting";
import type { Way } from "../engine/map/on-foot";
import type { Body } from "../engine/map/scene-map";
import type { Senses } from "../engine/perception/sight";
import { doorStateOf } from "../engine/walking/barriers";
import { conductOf, type SheetMember } from "./members";
import type { LiveSceneMap } from "./scene-map";

/** What has been read of a scene. Whatever is missing is read when it is next needed. */
export interface SceneCache {
  map: LiveSceneMap | null;
  /** By token id. Null for a token that takes no part. */
  members: Map<string, SheetMember | null>;
  bodies: Map<string, SheetMember & Body & Senses & { id: string; hidden: boolean }>;
  hasParty: boolean | null;
  /** The ways of those who are coming to look, by their two ends. It is replaced, as a paused search may still add to the old. */
  ways: Map<string, Way | null>;
}

/** Enough for a split party. Older scenes are read again when play returns to them. */
export const MAX_CACHED_SCENES = 3;

const caches = new Map<Scene, SceneCache>();
let latestScene: Scene | undefined;

/** A scene's cache, which this makes the most recently used. */
export function cacheOf(scene: Scene): SceneCache {
  const cache = caches.get(scene) ?? {
    map: null,
    members: new Map(),
    bodies: new Map(),
    hasParty: null,
    ways: new Map(),
  };
  if (scene === latestScene && caches.has(scene)) return cache;
  latestScene = scene;
  caches.delete(scene);
  caches.set(scene, cache);
  if (caches.size > MAX_CACHED_SCENES) caches.delete(caches.keys().next().value!);
  return cache;
}

/** The lights of a scene whose map has been read. */
export function lightingOf(scene: Scene | null): Lighting | undefined {
  return caches.get(scene!)?.map?.lighting;
}

/** Call when a scene's walls change. Its creatures are placed on the new map, and keep their sheets. */
export function forgetMap(scene: Scene | null): void {
  const cache = caches.get(scene!);
  if (!cache) return;
  cache.map = null;
  cache.bodies.clear();
  cache.ways = new Map();
}

/** Call when a region's behaviour is created, changed or deleted. Only a teleport costs much: the walk maps. */
export function checkBehaviors(region: RegionDocument | null): void {
  const cache = region && caches.get(region.parent!);
  cache?.map?.lighting.forgetAmbience();
  if (cache?.map?.checkTeleports()) cache.ways = new Map();
}

/** Call when a region is created, changed or deleted. It never costs the sound map. */
export function forgetRegion(region: RegionDocument): void {
  checkBehaviors(region);
  const cache = caches.get(region.parent!);
  if (!cache?.map?.forgetRegion(region)) return;
  for (const token of region.parent!.tokens) forgetToken(token, true);
}

/** Call when a scene's size, levels or grid change. */
export function forgetScene(scene: Scene | null): void {
  caches.delete(scene!);
}

/** Call when the house rules change. */
export function forgetAllScenes(): void {
  caches.clear();
}

/** Call when a token is created, changed or deleted. */
export function forgetToken(token: TokenDocument, keepsSheet = false): void {
  const cache = caches.get(token.parent!);
  if (!cache) return;
  cache.bodies.delete(token.id!);
  cache.map?.lighting.forgetToken(token.id!);
  if (keepsSheet) return;
  cache.members.delete(token.id!);
  cache.hasParty = null;
}

/** Call when a token that keeps its sheet may have changed its gait. */
export function followGait(token: TokenDocument): void {
  const members = caches.get(token.parent!)?.members;
  const member = members?.get(token.id!);
  if (member) members!.set(token.id!, { ...member, ...conductOf(token, member) });
}

/** Call when an actor, or anything that it holds, changes. Null stands for every actor. */
export function forgetActor(actor: Actor | null): void {
  if (actor?.isToken) return forgetToken(actor.token!);
  for (const [scene, { members }] of caches) {
    for (const token of scene.tokens) {
      // Any of the party's tokens may stand for the whole of it.
      if (!actor || token.actorId === actor.id || members.get(token.id!)?.side === "party") forgetToken(token);
    }
  }
}

/** Call when a door is opened, shut or locked. */
export function followDoorState(wall: WallDocument): void {
  const cache = caches.get(wall.parent!);
  if (!cache) return;
  cache.ways = new Map();
  cache.map?.setDoorState(wall.id!, doorStateOf(wall));
}
