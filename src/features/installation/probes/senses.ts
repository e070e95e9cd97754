import type { Carrier } from "../../../engine/light/lighting";
import { hasClearLine } from "../../../engine/map/clear-line";
import { plainPoint, type MapPosition, type SceneMap } from "../../../engine/map/scene-map";
import type { Creature } from "../../../engine/perception/creature";
import { viewedLevel } from "../../../foundry/generation";
import { t } from "../../../foundry/language";
import { isMeasurable, snapshotOf } from "../../../foundry/snapshot";
import { flagsOf } from "../../../foundry/stored";
import { CannotRun, insist } from "../probe";

// Earshot works out sight and light from documents. For the scene in view, Foundry's canvas can be asked the same.

const MAX_TOKENS = 8;
const MAX_TOKEN_PLACES = 100;
const LATTICE_SIDE = 12;
const RIM_POINTS = 8;
/** Foundry rounds to pixels and draws circles as polygons, so the two may fairly differ this close to an edge. */
const MARGIN_PIXELS = 4;

interface View {
  scene: Scene;
  map: SceneMap;
  creatures: Creature[];
  /** The tokens' places, and a lattice over the scene. */
  places: MapPosition[];
}

function viewToCompare(): View {
  const scene = canvas?.ready ? canvas.scene : null;
  if (!scene) throw new CannotRun("noCanvas");
  if (!isMeasurable(scene)) throw new CannotRun("unmeasurable");
  const { map, creatures: all } = snapshotOf(scene);
  const viewed = viewedLevel();
  const creatures = all.filter(({ position }) => position.level === viewed.level);
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const shares = Array.from({ length: LATTICE_SIDE }, (_, index) => (index + 0.5) / LATTICE_SIDE);
  const lattice = shares.flatMap((across) =>
    shares.map((down) => map.locate({ x: x + across * width, y: y + down * height, ...viewed })),
  );
  return {
    scene,
    map,
    creatures,
    places: [...creatures.slice(0, MAX_TOKEN_PLACES).map(({ position }) => position), ...lattice],
  };
}

/** Whether the two agree about a place; nothing if Earshot's answer changes close by. */
function agreement(place: MapPosition, ours: (place: MapPosition) => boolean, theirs: () => boolean): boolean[] {
  const answer = ours(place);
  const shifts = [-MARGIN_PIXELS, MARGIN_PIXELS];
  const around = shifts.flatMap((dx) => shifts.map((dy) => ({ ...place, x: place.x + dx, y: place.y + dy })));
  return around.every((near) => ours(near) === answer) ? [theirs() === answer] : [];
}

function tally(agreements: readonly boolean[]): string {
  const count = agreements.length;
  if (count === 0) throw new CannotRun("nothingToCompare");
  const differing = agreements.filter((agrees) => !agrees).length;
  insist(differing === 0, "differs", { differing, count });
  return t("Check.Found.agrees", { count });
}

/** Earshot's lines of sight stop at the walls that Foundry's do. */
export function probeSight(): string {
  const { creatures, places } = viewToCompare();
  if (creatures.length === 0) throw new CannotRun("noToken");
  const config = { type: "sight", mode: "any", useThreshold: true } as const;
  const agreements = creatures.slice(0, MAX_TOKENS).flatMap(({ position: eye }) =>
    places
      // Soundproof regions and storeys stop sight by Earshot's own ruling.
      .filter((place) => place !== eye && place.enclosure === eye.enclosure && place.elevation === eye.elevation)
      .flatMap((place) =>
        agreement(
          place,
          (to) => hasClearLine(eye, to, { sense: "sight", passesWalls: false, isFixture: false }),
          () => !CONFIG.Canvas.polygonBackends.sight.testCollision(plainPoint(eye), plainPoint(place), config),
        ),
      ),
  );
  return tally(agreements);
}

/** Places just inside and outside the reach of a creature's light, which the lattice would miss. */
function rimOf(map: SceneMap, { light, position }: Creature): MapPosition[] {
  if (!light) return [];
  return [-2 * MARGIN_PIXELS, 2 * MARGIN_PIXELS].flatMap((beyondPixels) =>
    Array.from({ length: RIM_POINTS }, (_, index) => {
      const pixels = light.radiusFeet / map.feetPerPixel + beyondPixels;
      const radians = (2 * Math.PI * index) / RIM_POINTS;
      const [x, y] = [position.x + pixels * Math.cos(radians), position.y + pixels * Math.sin(radians)];
      return map.locate({ ...position, x, y });
    }),
  );
}

/** What Earshot takes to be lit, Foundry lights. */
export function probeLight(): string {
  const { scene, map, creatures, places } = viewToCompare();
  const { light: override } = flagsOf(scene);
  if (!scene.tokenVision || override === "lit" || override === "dark") throw new CannotRun("lightOverridden");
  const isLit = (position: MapPosition): boolean => {
    const bystander: Carrier = { id: "", position, rotationDegrees: 0, light: null };
    return map.lighting.lightOn(bystander, bystander) !== null;
  };
  const effects = canvas!.effects!;
  const isLitInFoundry = (place: MapPosition): boolean =>
    effects.testInsideLight(plainPoint(place)) && !effects.testInsideDarkness(plainPoint(place));
  const bearers = creatures.filter(({ light }) => light).slice(0, MAX_TOKENS);
  const tested = [...places, ...bearers.flatMap((bearer) => rimOf(map, bearer))].filter(({ enclosure }) => !enclosure);
  if (!tested.some((place) => isLit(place) || isLitInFoundry(place))) throw new CannotRun("noLight");
  return tally(tested.flatMap((place) => agreement(place, isLit, () => isLitInFoundry(place))));
}
