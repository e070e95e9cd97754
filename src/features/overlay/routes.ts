import type { Way } from "../../engine/map/on-foot";
import type { Label } from "./labels";
import { outlined } from "./outline";

/** Unlike the amber of hearing, to those who are colour-blind too. */
const ROUTE_BLUE = 0x56c8ff;

/** A place that Show Where suggests. Its way starts there. */
export interface MarkedPlace {
  way: Way;
  caption: string;
}

/** Draws a way on foot, with a dot where it ends. A teleport leaves a gap. */
export function drawRoute(pen: PIXI.Graphics, { path, teleportLegs }: Way): void {
  const end = path.at(-1)!;
  outlined(pen, ROUTE_BLUE, () => {
    path.forEach(({ x, y }, at) => (at === 0 || teleportLegs.includes(at - 1) ? pen.moveTo(x, y) : pen.lineTo(x, y)));
    pen.drawCircle(end.x, end.y, canvas!.grid!.size / 12);
  });
}

/** Rings each place and draws its way to the party. Returns their captions. */
export function drawPlaces(pen: PIXI.Graphics, places: readonly MarkedPlace[]): Label[] {
  const { size } = canvas!.grid!;
  return places.map(({ way, caption }) => {
    const { x, y } = way.path[0]!;
    drawRoute(pen, way);
    outlined(pen, ROUTE_BLUE, () => pen.drawCircle(x, y, size / 2));
    return { name: caption, x, y: y - 0.85 * size, heightPixels: 0.45 * size, tint: ROUTE_BLUE };
  });
}
