import type { Box } from "./dungeon-plan";

/** The edges between floor and rock along one axis, with runs joined. Ends of doors break a run. */
function edges(floors: Box[], doors: Box[], isUpright: boolean): Box[] {
  const isFloor = (column: number, row: number): boolean =>
    floors.some(([left, top, right, bottom]) => column >= left && column < right && row >= top && row < bottom);
  const point = (line: number, step: number): [number, number] => (isUpright ? [line, step] : [step, line]);
  const doorEnds = doors.flatMap((ends) => [ends.slice(0, 2).join(), ends.slice(2).join()]);
  const extent = Math.max(...floors.flat());
  const runs: Box[] = [];
  for (let line = 0; line <= extent; line++) {
    for (let step = 0; step <= extent; step++) {
      if (isFloor(...point(line, step)) === isFloor(...point(line - 1, step))) continue;
      const start = point(line, step);
      const last = runs.at(-1);
      const continues = last?.slice(2).join() === start.join() && !doorEnds.includes(start.join());
      if (continues) last.splice(2, 2, ...point(line, step + 1));
      else runs.push([...start, ...point(line, step + 1)]);
    }
  }
  return runs;
}

/** The walls around some floors, in squares. */
export function stoneWalls(floors: Box[], doors: Box[]): Box[] {
  return [...edges(floors, doors, true), ...edges(floors, doors, false)];
}
