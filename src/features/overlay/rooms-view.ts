import type { Plan } from "../../engine/acoustics/plan";

const LEAK_RED = 0xff2020;

/** Red is kept for the leaks. Stepping by the golden section of the rest keeps rooms with near numbers far apart. */
function hueOf(roomId: number): number {
  return 30 + ((roomId * 114.6) % 300);
}

/** Tints each room, rings the loose wall ends, and boxes the doors that separate nothing. */
export function drawRooms(pen: PIXI.Graphics, scene: Scene, { rooms, looseEnds, idleDoorIds }: Plan): void {
  const { size } = scene.grid;
  pen.clear().lineStyle(size / 25);
  // The first room is all that lies beyond the scene's edge.
  for (const { id, outline, holes } of rooms.slice(1)) {
    pen.beginFill({ h: hueOf(id), s: 90, l: 50 }, 0.3).drawPolygon(outline);
    for (const hole of holes) pen.beginHole().drawPolygon(hole).endHole();
  }
  pen.lineStyle(size / 12, LEAK_RED).beginFill(0xffffff, 0.5);
  for (const { x, y } of looseEnds) pen.drawCircle(x, y, size / 3);
  for (const id of idleDoorIds) {
    const [x0, y0, x1, y1] = scene.walls.get(id)!.c;
    pen.drawRect((x0 + x1 - size) / 2, (y0 + y1 - size) / 2, size, size);
  }
}
