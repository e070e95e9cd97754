import type { Steps } from "../steps";
import { Doors, NO_DOOR } from "./doors";
import { EdgeIndex } from "./edge-index";
import { joinGaps } from "./gaps";
import { Budget } from "./limits";
import { COST, doorOf, wallCostOf, type Material } from "./materials";
import { nodeEdges, type NodedGraph } from "./noding";
import { traceRooms, type Rooms } from "./rooms";
import { toSteps } from "./segments";
import type { Rectangle, WallData } from "./wall-data";
import { WallGraph } from "./wall-graph";
import { isBroken, isSoundproof, isWellFormed, stopsSound, wallIdOf } from "./walls";

/** One floor's walls as rooms. Only the doors' `isOpen` ever changes. */
export interface Floor extends NodedGraph {
  readonly rooms: Rooms;
  readonly doors: Doors;
  readonly skippedWallIds: readonly string[];
}

function drawWalls(
  walls: readonly WallData[],
  bounds: Rectangle,
  budget: Budget,
): Pick<Floor, "graph" | "doors" | "skippedWallIds"> {
  const graph = new WallGraph(walls.length + 4, budget);
  const doors = new Doors(walls.length);
  const skippedWallIds: string[] = [];
  const draw = (c: readonly number[], material: Material): void => {
    const from = graph.vertices.add(toSteps(c[0]!), toSteps(c[1]!));
    graph.addEdge(from, graph.vertices.add(toSteps(c[2]!), toSteps(c[3]!)), material);
  };

  for (let index = 0; index < walls.length; index++) {
    const wall = walls[index];
    // Every door is listed, so that opening one that does not muffle is no error.
    const door = doors.add(wall!, index);
    if (!isWellFormed(wall)) skippedWallIds.push(wallIdOf(wall, index));
    else if (!stopsSound(wall)) continue;
    else if (door !== NO_DOOR) draw(wall.c, doorOf(door));
    else if (!isBroken(wall)) draw(wall.c, isSoundproof(wall) ? COST.soundproof : COST.shut);
  }
  const { x: left, y: top } = bounds;
  const right = left + bounds.width;
  const bottom = top + bounds.height;
  draw([left, top, right, top], COST.shut);
  draw([right, top, right, bottom], COST.shut);
  draw([right, bottom, left, bottom], COST.shut);
  draw([left, bottom, left, top], COST.shut);
  return { graph, doors, skippedWallIds };
}

/** Turns Foundry's walls and the scene's edge into rooms. Throws a `LimitError` for a tangle. */
export function* buildFloor(walls: readonly WallData[], bounds: Rectangle, gapPixels: number): Steps<Floor> {
  const budget = new Budget();
  const { graph, doors, skippedWallIds } = drawWalls(walls, bounds, budget);
  yield;
  const index = new EdgeIndex(graph);
  nodeEdges(index, budget, graph.edgeCount);
  yield;
  if (gapPixels > 0)
    joinGaps(index, toSteps(gapPixels), (edge) => isSoundproofWhenShut({ graph, doors }, edge), budget);
  yield;
  const noded = { graph, grid: index.finish() };
  return { ...noded, rooms: traceRooms(noded), doors, skippedWallIds };
}

/** Whether no route crosses an edge while its doors are shut. */
export function isSoundproofWhenShut({ graph, doors }: Pick<Floor, "graph" | "doors">, edge: number): boolean {
  const material = graph.materialOf(edge);
  return (
    wallCostOf(material) === COST.soundproof ||
    graph.stacks.doorsOf(material).some((door) => doors.shutCosts[door] === COST.soundproof)
  );
}
