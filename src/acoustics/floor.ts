import { joinGaps } from "./gaps";
import { Budget } from "./limits";
import { nodeEdges, type NodedGraph } from "./noding";
import { traceRooms, type Rooms } from "./rooms";
import { toSteps } from "./segments";
import type { Rectangle, WallData } from "./wall-data";
import { COST, WallGraph, type Cost, type Material } from "./wall-graph";
import { isBroken, isDoor, isOpenDoor, isSoundproof, isWellFormed, stopsSound, wallIdOf } from "./walls";

const WALL: Material = { wallCost: COST.shut, doors: [], isJoin: false };
const SOUNDPROOF_WALL: Material = { ...WALL, wallCost: COST.soundproof };

/** A door that stops sound, or did until it was broken. */
export interface Door {
  readonly id: string;
  readonly shutCost: Cost;
  isOpen: boolean;
}

/** One floor's walls as rooms. Only the doors' `isOpen` ever changes. */
export interface Floor extends NodedGraph {
  readonly rooms: Rooms;
  /** By place in the list of walls. */
  readonly doors: ReadonlyMap<number, Door>;
  readonly skippedWallIds: readonly string[];
}

/** Turns Foundry's walls and the scene's edge into rooms. Throws a `LimitError` for a tangle. */
export function buildFloor(walls: readonly WallData[], bounds: Rectangle, gapPixels: number): Floor {
  const budget = new Budget();
  const graph = new WallGraph(walls.length + 4, budget);
  const doors = new Map<number, Door>();
  const skippedWallIds: string[] = [];
  const draw = (c: readonly number[], material: Material): void => {
    const from = graph.vertices.add(toSteps(c[0]!), toSteps(c[1]!));
    graph.addEdge(from, graph.vertices.add(toSteps(c[2]!), toSteps(c[3]!)), material);
  };

  for (let index = 0; index < walls.length; index++) {
    const wall = walls[index];
    if (!isWellFormed(wall)) skippedWallIds.push(wallIdOf(wall, index));
    else if (!stopsSound(wall)) continue;
    else if (isDoor(wall)) {
      // A broken door stays as one that is always open, so it also cancels the other leaf of a double door.
      const shutCost = isBroken(wall) ? COST.open : isSoundproof(wall) ? COST.soundproof : COST.shut;
      doors.set(index, { id: wallIdOf(wall, index), shutCost, isOpen: isOpenDoor(wall) });
      draw(wall.c, { wallCost: COST.open, doors: [index], isJoin: false });
    } else if (!isBroken(wall)) draw(wall.c, isSoundproof(wall) ? SOUNDPROOF_WALL : WALL);
  }
  const { x: left, y: top } = bounds;
  const right = left + bounds.width;
  const bottom = top + bounds.height;
  draw([left, top, right, top], WALL);
  draw([right, top, right, bottom], WALL);
  draw([right, bottom, left, bottom], WALL);
  draw([left, bottom, left, top], WALL);

  let noded = nodeEdges(graph, budget);
  if (gapPixels > 0) noded = joinGaps(noded, toSteps(gapPixels), (drawn) => isSoundproofWhenShut(drawn, doors), budget);
  return { ...noded, rooms: traceRooms(noded), doors, skippedWallIds };
}

/** Whether no route crosses the material while its doors are shut. */
export function isSoundproofWhenShut(material: Material, doors: Floor["doors"]): boolean {
  return (
    material.wallCost === COST.soundproof ||
    material.doors.some((index) => doors.get(index)!.shutCost === COST.soundproof)
  );
}
