import { lowest } from "../map/distance";
import { placesOnFoot, waysTo, type PlaceOnFoot } from "../map/on-foot";
import { ONE_SPACE, type SceneMap } from "../map/scene-map";
import type { Creature } from "../perception/creature";
import { hasLineOfSight } from "../perception/sight";
import type { BETWEEN } from "../procedures/alertness";
import type { Steps } from "../steps";
import { pixelsBetween } from "../walking/geometry";

type Feature = (typeof BETWEEN)[number];

const MAX_PLACES = 3;

/** Ruling: "about" that distance is within a fifth of it, or 10 ft. */
const SLACK_SHARE = 0.2;
const LEAST_SLACK_FEET = 10;

/** Two marks nearer than this would be the same suggestion. */
const APART_FEET = 15;

/** A bend of less than this is a doorway's jamb or a curved wall, and not a corner. */
const CORNER_RADIANS = Math.PI / 4;

/** Somewhere that the monsters could start. */
export interface StartPlace extends PlaceOnFoot {
  isOutOfSight: boolean;
  /** What most plainly lies between it and the party. */
  cover: "door" | "twoCorners" | "corner" | null;
}

/** How far a path turns in all, in right angles. A taut path rounds one corner in several small bends. */
function cornersOn(path: PlaceOnFoot["way"]["path"]): number {
  const headings = path.slice(1).map((to, at) => Math.atan2(to.y - path[at]!.y, to.x - path[at]!.x));
  const bends = headings.slice(1).map((heading, at) => Math.acos(Math.cos(heading - headings[at]!)));
  const radians = bends.reduce((sum, bend) => sum + bend, 0);
  return Math.floor((radians + CORNER_RADIANS) / (Math.PI / 2));
}

function coverOf({ doorIds, path }: PlaceOnFoot["way"], isOutOfSight: boolean): StartPlace["cover"] {
  if (doorIds.length > 0) return "door";
  if (!isOutOfSight || path.length === 2) return null;
  return cornersOn(path) > 1 ? "twoCorners" : "corner";
}

/** The cover that best stands for each thing that the nearer die can put between. */
const COVER_FOR: Record<Feature, readonly StartPlace["cover"][]> = {
  door: ["door"],
  corner: ["corner"],
  intersection: ["corner"],
  stairwell: [],
  twoCorners: ["twoCorners"],
  wall: ["twoCorners", "door"],
};

/** The two of the party who are farthest apart, near enough: monsters may come at either end of it. */
function endsOf(party: readonly Creature[]): Creature[] {
  const farthestFrom = (from: Creature): Creature =>
    lowest(party, ({ position }) => -pixelsBetween(position, from.position))!;
  const end = farthestFrom(party[0]!);
  return [...new Set([end, farthestFrom(end)])];
}

function* candidatesAt(map: SceneMap, party: readonly Creature[], feet: number): Steps<StartPlace[]> {
  const places: PlaceOnFoot[] = [];
  for (const end of endsOf(party)) places.push(...(yield* placesOnFoot(map, end, feet)));
  const bodies = places.map(({ position }) => ({ position, spaces: ONE_SPACE }));
  const slackFeet = Math.max(LEAST_SLACK_FEET, SLACK_SHARE * feet);
  const ways = yield* waysTo(map, party, bodies);
  return ways.flatMap((way, at) => {
    if (!way || way.feet === 0 || Math.abs(way.feet - feet) > slackFeet) return [];
    const isOutOfSight = !party.some((member) => hasLineOfSight(map, member, { ...member, ...bodies[at]! }));
    return { position: bodies[at]!.position, way, isOutOfSight, cover: coverOf(way, isOutOfSight) };
  });
}

/** The places that pass a test, or all of them if none does. */
function preferring(places: StartPlace[], test: (place: StartPlace) => boolean): StartPlace[] {
  return places.some(test) ? places.filter(test) : places;
}

/** Up to three places about this far on foot from the nearest of the party, the best first. */
export function* startPlaces(
  map: SceneMap,
  party: readonly Creature[],
  feet: number,
  feature: Feature | null,
): Steps<StartPlace[]> {
  const unseen = preferring(yield* candidatesAt(map, party, feet), ({ isOutOfSight }) => isOutOfSight);
  let candidates = preferring(unseen, ({ way }) => way.lockedDoorIds.length === 0);
  const places: StartPlace[] = [];
  while (places.length < MAX_PLACES && candidates.length > 0) {
    const matching = preferring(candidates, ({ cover }) => feature !== null && COVER_FOR[feature].includes(cover));
    // The first is the truest to the distance. Each other is as far as can be from those before, to give a real choice.
    const best = lowest(matching, ({ way, position }) =>
      places.length === 0
        ? Math.abs(way.feet - feet)
        : -Math.min(...places.map((place) => pixelsBetween(place.position, position))),
    )!;
    places.push(best);
    candidates = candidates.filter(
      ({ position }) => pixelsBetween(position, best.position) * map.feetPerPixel >= APART_FEET,
    );
  }
  return places;
}
