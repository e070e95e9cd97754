import type { Plan, PlanEdge } from "../../engine/acoustics/plan";
import { OUTSIDE } from "../../engine/acoustics/rooms";

const LEAK_RED = 0xff2020;

/** Every room has a hue, so the outside has none. */
const OUTSIDE_GREY = 0x303030;

/** Whether the GM drew a wall along an edge. The map also walls the scene's own edge. */
function isDrawn({ from, to }: PlanEdge, scene: Scene): boolean {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  return scene.walls.some(({ c: [x0, y0, x1, y1] }) => {
    const along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2);
    const gapPixels = Math.hypot(x0 + along * (x1 - x0) - x, y0 + along * (y1 - y0) - y);
    return along >= 0 && along <= 1 && gapPixels < scene.grid.size / 10;
  });
}

/** The areas that run to the scene's edge with no wall in the way: the rock or the open air. */
function outsideIds(scene: Scene, { edges }: Plan): Set<number> {
  const ids = new Set<number>();
  for (const edge of edges) {
    const { leftRoom, rightRoom, isJoin } = edge;
    if (isJoin || (leftRoom === OUTSIDE) === (rightRoom === OUTSIDE)) continue;
    const id = leftRoom === OUTSIDE ? rightRoom : leftRoom;
    if (!ids.has(id) && !isDrawn(edge, scene)) ids.add(id);
  }
  return ids;
}

/** Red is kept for the leaks. Stepping by the golden section of the rest keeps rooms with near numbers far apart. */
function hueOf(roomId: number): number {
  return 30 + ((roomId * 114.6) % 300);
}

/** Tints each room, greys the outside, rings the loose wall ends, and boxes the doors that separate nothing. */
export function drawRooms(pen: PIXI.Graphics, scene: Scene, plan: Plan): void {
  const { rooms, looseEnds, idleDoorIds } = plan;
  const greyIds = outsideIds(scene, plan);
  const { size } = scene.grid;
  pen.clear().lineStyle(size / 25);
  // The first room is all that lies beyond the scene's edge.
  for (const { id, outline, holes } of rooms.slice(1)) {
    if (greyIds.has(id)) pen.beginFill(OUTSIDE_GREY, 0.55);
    else pen.beginFill({ h: hueOf(id), s: 90, l: 50 }, 0.3);
    pen.drawPolygon(outline);
    for (const hole of holes) pen.beginHole().drawPolygon(hole).endHole();
  }
  pen.lineStyle(size / 12, LEAK_RED).beginFill(0xffffff, 0.5);
  for (const { x, y } of looseEnds) pen.drawCircle(x, y, size / 3);
  for (const id of idleDoorIds) {
    const [x0, y0, x1, y1] = scene.walls.get(id)!.c;
    pen.drawRect((x0 + x1 - size) / 2, (y0 + y1 - size) / 2, size, size);
  }
}
