import { isDoor, isOpenDoor, isOrdinaryDoor } from "../engine/acoustics/walls";
import type { Door } from "../engine/knowledge/observe-noise";
import { lowest } from "../engine/map/distance";
import type { Body, SceneMap } from "../engine/map/scene-map";
import { reachOf } from "../engine/perception/listening";
import { nearestOn, pixelsBetween } from "../engine/walking/geometry";

/** The way to a door is tested to this far short of it, as the door itself would block it. */
const DOORSTEP_PIXELS = 2;

const doorsOfMap = new WeakMap<SceneMap, (Door & { wall: WallDocument })[]>();

/** A scene's doors. A change to the walls makes a new map, so the list lasts as long as its map does. */
export function doorsOf(scene: Scene, map: SceneMap): (Door & { wall: WallDocument })[] {
  if (!doorsOfMap.has(map)) {
    const doors = scene.walls
      .filter((wall) => isDoor(wall) && Array.isArray(wall.c))
      .map((wall) => ({ wall, from: { x: wall.c[0], y: wall.c[1] }, to: { x: wall.c[2], y: wall.c[3] } }));
    doorsOfMap.set(map, doors);
  }
  return doorsOfMap.get(map)!;
}

/** The nearest shut door that a body can lay hands on. It is never a secret one. */
export function doorInReach(scene: Scene, map: SceneMap, body: Body): WallDocument | null {
  const { position } = body;
  const inReach = doorsOf(scene, map).flatMap(({ wall, from, to }) => {
    const touch = nearestOn({ a: from, b: to }, position);
    const pixels = pixelsBetween(touch, position);
    if (pixels > reachOf(map, body) || isOpenDoor(wall) || !isOrdinaryDoor(wall)) return [];
    const back = pixels > DOORSTEP_PIXELS ? DOORSTEP_PIXELS / pixels : 1;
    const doorstep = { x: touch.x + back * (position.x - touch.x), y: touch.y + back * (position.y - touch.y) };
    const { floor } = position;
    return floor.hasDoor(wall.id!) && floor.movement().isClear(position, doorstep) ? { wall, pixels } : [];
  });
  return lowest(inReach, ({ pixels }) => pixels)?.wall ?? null;
}
