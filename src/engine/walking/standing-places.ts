import type { Point } from "../acoustics/wall-data";
import { stepThrough, type Steps } from "../steps";
import type { Cell } from "./cell";
import type { CellTree } from "./cell-tree";
import { isInBox, pixelsBetween, spreadOut } from "./geometry";
import { isBlocked } from "./legs";
import type { Network } from "./network";
import { PausedSearch } from "./paused-search";
import type { Place } from "./place";
import { findRoutes, slackPixelsFor, type Route } from "./route";
import { Search } from "./search";

/** Somewhere to stand, and the way there. */
export interface StandingPlace {
  point: Point;
  route: Route;
}

const MAX_PLACES = 24;
/** A route is typically this much longer before it is pulled taut. */
const SLACK_SHARE = 0.02;
const MIN_APART_SQUARES = 1.5;
const ELBOW_ROOM_SQUARES = 0.25;
const MAX_SPOTS_ACROSS_CELL = 16;
/** A square's centre, then the middles of two sides and a corner, for passages that lie off the grid. */
const SPOTS_IN_SQUARE: readonly Point[] = [
  { x: 0.5, y: 0.5 },
  { x: 0, y: 0.5 },
  { x: 0.5, y: 0 },
  { x: 0, y: 0 },
];

/** Places at about a distance on foot, each as far as it can be from those before it. */
export function* findStandingPlaces(
  network: Network,
  from: Point,
  pixels: number,
  tolerancePixels: number,
): Steps<StandingPlace[]> {
  const { tree } = network;
  const minPixels = pixels - tolerancePixels;
  const maxPixels = pixels + tolerancePixels;
  const search = new PausedSearch(
    () => new Search(network, [from], "forwards", slackPixelsFor(maxPixels, tree.gridSize)),
  );
  // The lengths are copied, as a search made during a pause would write over them.
  const settled = new Map<Cell, { place: Place; walkedPixels: number }[]>();
  for (const place of search.latest.settleAll()) {
    for (const cell of place.cells) {
      if (!settled.has(cell)) settled.set(cell, []);
      settled.get(cell)!.push({ place, walkedPixels: place.pixels });
    }
  }
  const isAbout = (slackPixels: number): boolean =>
    slackPixels >= minPixels && slackPixels <= maxPixels + SLACK_SHARE * pixels;
  /** Far cheaper than reaching it, and it rules out the rock and all that is too far. */
  function mayBeAbout(spot: Point): boolean {
    const end = network.placeAt(spot, "finish");
    const cell = end?.cells[0];
    return (
      !!cell &&
      (settled.get(cell) ?? []).some(
        ({ place, walkedPixels }) =>
          isAbout(walkedPixels + pixelsBetween(place, end)) && !isBlocked(place, end, tree.contentsOf(cell).solids),
      )
    );
  }
  const farCells = [...settled]
    .filter(([cell, places]) => places.some(({ walkedPixels }) => walkedPixels + 2 * cell.sizePixels >= minPixels))
    .map(([cell]) => cell);
  const likely: Point[] = [];
  for (const spot of (yield* stepThrough(farCells, (cell) => spotsIn(tree, cell).filter(mayBeAbout))).flat()) {
    if (isAbout((yield* search.reach(spot))?.pixels ?? -Infinity)) likely.push(spot);
  }
  const routes = yield* findRoutes(network, [from], likely, { maxPixels, widthPixels: 0, towards: false });
  const places = routes.flatMap((route, at) =>
    route && route.pixels >= minPixels ? { point: likely[at]!, route } : [],
  );
  return spreadOut(places, ({ point }) => point, MAX_PLACES, MIN_APART_SQUARES * tree.gridSize);
}

/** One spot clear of walls in each square of a cell, or in a sample of them if the cell is vast. */
function spotsIn(tree: CellTree, cell: Cell): Point[] {
  const { gridSize, root } = tree;
  const stridePixels = gridSize * Math.ceil(cell.sizePixels / gridSize / MAX_SPOTS_ACROSS_CELL);
  const lineBefore = (value: number, origin: number): number =>
    origin + gridSize * Math.floor((value - origin) / gridSize);
  const spots: Point[] = [];
  for (let top = lineBefore(cell.top, root.top); top < cell.bottom; top += stridePixels) {
    for (let left = lineBefore(cell.left, root.left); left < cell.right; left += stridePixels) {
      const spot = SPOTS_IN_SQUARE.map(({ x, y }) => ({ x: left + x * gridSize, y: top + y * gridSize })).find(
        (point) => tree.solidsNear(point, ELBOW_ROOM_SQUARES * gridSize).length === 0,
      );
      if (spot && isInBox(cell, spot, 0)) spots.push(spot);
    }
  }
  return spots;
}
