import { crosses, endsOf, wallsOn } from "../canvas/obstacles";
import type { Scene } from "../documents/scene";
import type { WallDocument } from "../documents/structures";
import type { Point } from "../world/data";

const MOST_SPACES_SEARCHED = 400;
const MOST_LANDMARKS_TRIED = 20;
// prettier-ignore
const DIRECTIONS = [[1, 0], [0, 1], [-1, 0], [0, -1]] as const;

function pixelsBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isClear(from: Point, to: Point, walls: WallDocument[]): boolean {
  return !walls.some((wall) => crosses(from, to, endsOf(wall)!));
}

function doorsteps(door: WallDocument, pixels: number): Point[] {
  const [a, b] = endsOf(door)!;
  const share = pixels / (pixelsBetween(a, b) || 1);
  return [share, -share].map((out) => ({
    x: (a.x + b.x) / 2 + out * (b.y - a.y),
    y: (a.y + b.y) / 2 - out * (b.x - a.x),
  }));
}

/** Walls do not say which side is rock, but there is floor wherever a token stands or a door opens. */
function floorNear(middle: Point, landmarks: Point[], walls: WallDocument[]): Point {
  const nearest = landmarks
    .sort((a, b) => pixelsBetween(a, middle) - pixelsBetween(b, middle))
    .slice(0, MOST_LANDMARKS_TRIED);
  return nearest.some((landmark) => isClear(middle, landmark, walls)) ? middle : (nearest[0] ?? middle);
}

/** The corners of `count` spaces on the floor nearest a point, a short walk apart. In a full room they overlap. */
export function freeSpaces(scene: Scene, levelId: string | undefined, middle: Point, count: number): Point[] {
  const { grid, dimensions } = scene;
  const centreOf = ({ x, y }: Point): Point => (grid.isGridless ? { x, y } : grid.getCenterPoint({ x, y }));
  const walls = wallsOn(scene, levelId).filter(({ move }) => move > 0);
  const tokens: Point[] = scene.tokens.filter(({ level }) => level === levelId).map((token) => token.getCenterPoint());
  const steps = walls.filter(({ door }) => door > 0).flatMap((door) => doorsteps(door, grid.size / 2));
  const landmarks = [...tokens, ...steps].filter((point) => isClear(point, centreOf(point), walls)).map(centreOf);
  const isAmong = (points: Point[], point: Point): boolean =>
    points.some((other) => pixelsBetween(other, point) < grid.size / 2);

  const reached = [floorNear(centreOf(middle), landmarks, walls)];
  const solid = walls.filter(({ door }) => door === 0);
  const free: Point[] = [];
  // The party stays on one side of a door, unless there is no room for it there.
  for (const barriers of [walls, solid]) {
    for (const from of reached) {
      if (free.length === count || reached.length > MOST_SPACES_SEARCHED) break;
      if (!isAmong([...tokens, ...free], from)) free.push(from);
      for (const [dx, dy] of DIRECTIONS) {
        const to = centreOf({ x: from.x + dx * grid.size, y: from.y + dy * grid.size });
        const isOnMap = (dimensions.sceneRect as PIXI.Rectangle).contains(to.x, to.y);
        if (isOnMap && !isAmong(reached, to) && isClear(from, to, barriers)) reached.push(to);
      }
    }
  }
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = free[index] ?? reached[index % reached.length]!;
    return { x: Math.round(x - grid.sizeX / 2), y: Math.round(y - grid.sizeY / 2) };
  });
}
