import type { Lighting } from "../engine/light/lighting";
import type { Creature, Member } from "../engine/perception/creature";
import type { SceneMap } from "../engine/map/scene-map";
import { defeatedTokenIds } from "./combats";
import { Refusal } from "./failures";
import { now, readLedger } from "./ledger";
import { readMember, withNote, type Unnoted } from "./members";
import { centreOf, readSceneMap, spacesOf, unitsOf } from "./scene-map";
import { readSenses } from "./senses";
import { flagsOf } from "./stored";

/** A scene, ready for the rules. */
export interface Snapshot {
  map: SceneMap;
  creatures: Unnoted<Creature>[];
}

interface Cached {
  /** Null until it is first needed, and again after walls change. */
  map: ReturnType<typeof readSceneMap> | null;
  creatures: Map<string, Unnoted<Creature>>;
  /** True where a token has only moved, so that its sheet need not be read again. */
  staleTokenIds: Map<string, boolean>;
}

const MAX_TOKENS = 10_000;

/** Enough for a split party. Older scenes are read again when play returns to them. */
const MAX_CACHED_SCENES = 3;

const cache = new Map<Scene, Cached>();

function readPlaced(token: TokenDocument, map: SceneMap, known?: Unnoted<Member>): Unnoted<Creature> | null {
  const member = known ?? readMember(token, token.actor, token.name);
  if (!member) return null;
  return {
    ...member,
    id: token.id!,
    position: map.locate(centreOf(token)),
    spaces: spacesOf(token),
    hidden: token.hidden,
    ...readSenses(token, member.sheet, member.side),
  };
}

function cachedFor(scene: Scene): Cached {
  const cached = cache.get(scene) ?? {
    map: null,
    creatures: new Map(),
    staleTokenIds: new Map(scene.tokens.map((token) => [token.id!, false])),
  };
  cache.delete(scene);
  cache.set(scene, cached);
  if (cache.size > MAX_CACHED_SCENES) cache.delete(cache.keys().next().value!);
  return cached;
}

/** Whether Earshot follows moves and combats here by itself. */
export function isFollowed(scene: Scene | null): boolean {
  return flagsOf(scene).off !== true;
}

/** Whether distances on a scene can be measured. */
export function isMeasurable(scene: Scene): boolean {
  return unitsOf(scene).measurable;
}

/** Whether `snapshotOf` would take this scene. */
export function canSnapshot(scene: Scene): boolean {
  return isMeasurable(scene) && scene.tokens.size <= MAX_TOKENS;
}

/** The map and its living creatures. Only what has changed since the last call is read again. */
export function snapshotOf(scene: Scene): Snapshot {
  if (!isMeasurable(scene)) throw new Refusal("Error.Unmeasurable", { scene: scene.name });
  if (scene.tokens.size > MAX_TOKENS) throw new Refusal("Limit.tokens", { max: MAX_TOKENS });
  const cached = cachedFor(scene);
  const { creatures, staleTokenIds } = cached;
  const map = (cached.map ??= readSceneMap(scene));
  for (const [id, hasOnlyMoved] of staleTokenIds) {
    map.lighting.forgetToken(id);
    const token = scene.tokens.get(id);
    const creature = token && readPlaced(token, map, hasOnlyMoved ? creatures.get(id) : undefined);
    if (creature) creatures.set(id, creature);
    else creatures.delete(id);
    staleTokenIds.delete(id);
  }
  const { notes } = readLedger(scene);
  const defeated = defeatedTokenIds(scene);
  const moment = now();
  return {
    map,
    creatures: [...creatures.values()]
      .filter(({ id }) => !defeated.has(id))
      .map((creature) => withNote(creature, notes.get(creature.id), moment)),
  };
}

/** Builds the maps while a scene is loading, so that the first step on it does not stutter. */
export function warmUp(scene: Scene | null): void {
  if (!scene || !game.user.isGM || !isFollowed(scene) || !isMeasurable(scene)) return;
  for (const { position } of snapshotOf(scene).creatures) {
    for (const index of ["sound", "sight", "light", "movement"] as const) position.floor[index]();
  }
}

/** The lights of a scene whose map has been read. */
export function lightingOf(scene: Scene | null): Lighting | undefined {
  return cache.get(scene!)?.map?.lighting;
}

/** Call when a region is created, changed or deleted. Only a marked one costs anything, and never the sound map. */
export function forgetRegion(region: RegionDocument): void {
  if (!cache.get(region.parent!)?.map?.forgetRegion(region)) return;
  for (const token of region.parent!.tokens) forgetToken(token, true);
}

/** Call when a scene's walls change. Its creatures are placed on the new map, and keep their sheets. */
export function forgetMap(scene: Scene | null): void {
  const cached = cache.get(scene!);
  if (!cached?.map) return;
  cached.map = null;
  for (const token of scene!.tokens) forgetToken(token, true);
}

/** Call when a scene's size, levels or grid change. Nothing is rebuilt until it is next needed. */
export function forgetScene(scene: Scene | null): void {
  if (scene) cache.delete(scene);
}

/** Call when the house rules change. */
export function forgetAllScenes(): void {
  cache.clear();
}

/** Call when a token is created, changed or deleted. */
export function forgetToken(token: TokenDocument, hasOnlyMoved = false): void {
  const stale = cache.get(token.parent!)?.staleTokenIds;
  stale?.set(token.id!, hasOnlyMoved && stale.get(token.id!) !== false);
}

/** Call when an actor, or anything that it holds, changes. Null stands for every actor. */
export function forgetActor(actor: Actor | null): void {
  if (actor?.isToken) return forgetToken(actor.token!);
  for (const [scene, { creatures, staleTokenIds }] of cache) {
    for (const token of scene.tokens) {
      // Any of the party's tokens may stand for the whole of it.
      const isAffected = !actor || token.actorId === actor.id || creatures.get(token.id!)?.side === "party";
      if (isAffected) staleTokenIds.set(token.id!, false);
    }
  }
}

/** Call when a door opens or shuts. */
export function setDoorOpen(wall: WallDocument, open: boolean): void {
  cache.get(wall.parent!)?.map?.setDoorOpen(wall.id!, open);
}
