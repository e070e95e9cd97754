import Flatbush from "flatbush";
import Coordinate from "jsts/org/locationtech/jts/geom/Coordinate.js";
import GeometryFactory from "jsts/org/locationtech/jts/geom/GeometryFactory.js";
import PrecisionModel from "jsts/org/locationtech/jts/geom/PrecisionModel.js";
import GeometryNoder from "jsts/org/locationtech/jts/noding/snapround/GeometryNoder.js";
import Polygonizer from "jsts/org/locationtech/jts/operation/polygonize/Polygonizer.js";
import ArrayList from "jsts/java/util/ArrayList.js";
import type { SoundMapInput } from "../../src/engine/acoustics/sound-map";
import type { Point } from "../../src/engine/acoustics/wall-data";
import { isOpenDoor, stopsSound } from "../../src/engine/acoustics/walls";

/** The areas of the rooms that JSTS finds by snap-rounding to `1 / scale` pixel and polygonising. It joins no gaps. */
export function jstsRoomAreas({ walls, bounds }: SoundMapInput, scale = 1): number[] {
  const factory = new GeometryFactory();
  const line = (c: readonly number[]) =>
    factory.createLineString([new Coordinate(c[0], c[1]), new Coordinate(c[2], c[3])]);
  const corners = [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height];
  const frame = ["0121", "2123", "2303", "0301"].map((side) => [...side].map((at) => corners[+at]!));
  const lines = new ArrayList();
  for (const c of [...walls.filter(stopsSound).map((wall) => wall.c), ...frame]) {
    const rounded = c.map((value) => Math.round(value * scale) / scale);
    if (rounded[0] !== rounded[2] || rounded[1] !== rounded[3]) lines.add(line(rounded));
  }
  const polygonizer = new Polygonizer();
  const seen = new Set<string>();
  for (const noded of new GeometryNoder(new PrecisionModel(scale)).node(lines).toArray()) {
    const points: Point[] = noded.getCoordinates();
    for (let at = 1; at < points.length; at++) {
      const [from, to] = [points[at - 1]!, points[at]!].sort((p, q) => p.x - q.x || p.y - q.y) as [Point, Point];
      const c = [from.x, from.y, to.x, to.y];
      if (seen.size < seen.add(c.join()).size) polygonizer.add(line(c));
    }
  }
  const polygons: { getArea(): number }[] = polygonizer.getPolygons().toArray();
  return polygons.map((polygon) => polygon.getArea());
}

/** The plain alternative to a sound map: one indexed ray that counts the walls it crosses. */
export function createRay({ walls }: SoundMapInput): (a: Point, b: Point) => number {
  const ends = Float64Array.from(walls.flatMap((wall) => (stopsSound(wall) && !isOpenDoor(wall) ? wall.c : [])));
  if (ends.length === 0) return () => 0;
  const index = new Flatbush(ends.length / 4);
  for (let at = 0; at < ends.length; at += 4) {
    const [x0, y0, x1, y1] = [ends[at]!, ends[at + 1]!, ends[at + 2]!, ends[at + 3]!];
    index.add(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
  }
  index.finish();
  return (a, b) => {
    let count = 0;
    for (const wall of index.search(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y))) {
      const x0 = ends[4 * wall]! - a.x;
      const y0 = ends[4 * wall + 1]! - a.y;
      const x1 = ends[4 * wall + 2]! - a.x;
      const y1 = ends[4 * wall + 3]! - a.y;
      const dx = b.x - a.x;
      const dy = b.y - a.y;
      if (dx * y0 > dy * x0 === dx * y1 > dy * x1) continue;
      if (x0 * y1 > y0 * x1 !== (x0 - dx) * (y1 - dy) > (y0 - dy) * (x1 - dx)) count++;
    }
    return count;
  };
}
