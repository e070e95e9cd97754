import type { Point } from "../world/data";
import { canvas } from "./canvas";
import { endsOf, wallsOn } from "./obstacles";
import type { Gesture } from "./pointer";

const MAGNET_SCREEN_PIXELS = 12;
const SNAPS_A_SPACE = 4;

/** A wall's end close by, so that a gap closes exactly; else the nearest quarter of a space. */
function snapped(point: Point): Point {
  const scene = canvas.scene!;
  const pixelsTo = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const [end] = wallsOn(scene, canvas.level?.id)
    .flatMap((wall) => endsOf(wall)!)
    .filter((one) => pixelsTo(one) * canvas.stage!.scale.x < MAGNET_SCREEN_PIXELS)
    .sort((a, b) => pixelsTo(a) - pixelsTo(b));
  const stepPixels = scene.grid.size / SNAPS_A_SPACE;
  const round = (pixels: number): number => Math.round(Math.round(pixels / stepPixels) * stepPixels);
  return end ?? { x: round(point.x), y: round(point.y) };
}

/** A drag that adds a plain wall to the viewed level. */
export function drawWall(press: Point): Gesture {
  const line = canvas.controls!.addChild(new PIXI.LegacyGraphics());
  const from = snapped(press);
  const endAt = (shift: Point): Point => snapped({ x: press.x + shift.x, y: press.y + shift.y });
  return {
    move(shift) {
      const to = endAt(shift);
      line.clear().lineStyle(canvas.grid!.size / 8, 0xff9829);
      line.moveTo(from.x, from.y).lineTo(to.x, to.y);
    },
    end(shift) {
      line.destroy();
      const to = endAt(shift);
      if (to.x === from.x && to.y === from.y) return;
      const wall = { c: [from.x, from.y, to.x, to.y], ...(canvas.level && { levels: [canvas.level.id] }) };
      void canvas.scene!.createEmbeddedDocuments("Wall", [wall]);
    },
  };
}
