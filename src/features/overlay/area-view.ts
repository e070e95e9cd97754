import { doSlice } from "../../foundry/slices";
import { flagsOf } from "../../foundry/stored";
import { addAudible, type AudibleArea } from "../../engine/perception/audible-area";
import { HAIR_FEET } from "../../engine/perception/audible-outline";
import { simplify, type Shape } from "../../engine/perception/audible-pieces";
import { withDoors } from "../../engine/perception/hearing";
import type { SceneMap } from "../../engine/map/scene-map";
import type { Steps } from "../../engine/steps";
import { spreadOut } from "../../engine/walking/geometry";
import type { Subject } from "./subject";

/** Faint, as a GM has tokens selected all evening. */
const OPACITY = 0.25;

/** A great battle is painted from its most widely spread fighters. The rest would add little to the area. */
const MAX_SOURCES = 24;

const VERTEX_SHADER = `
  attribute vec2 at;
  uniform mat3 translationMatrix;
  uniform mat3 projectionMatrix;
  void main() {
    gl_Position = vec4(projectionMatrix * translationMatrix * vec3(at, 1.0), 1.0);
  }`;

/** Stripes are spaced in screen pixels, so that they read at any zoom. One as wide as its spacing is solid. */
const STRIPE_SPACING_PIXELS = 12;
const STRIPE_PIXELS = { alert: 4, unalert: STRIPE_SPACING_PIXELS };

function stripeShader(widthPixels: number): string {
  return `
    void main() {
      float across = mod(gl_FragCoord.x + gl_FragCoord.y, float(${STRIPE_SPACING_PIXELS}));
      gl_FragColor = vec4(1.0, 0.55, 0.0, 1.0) * step(across, float(${widthPixels}));
    }`;
}

/** Makes a container show an audible area: hatched for the alert, and solid for the unalert too. */
export function createAreaView(): PIXI.Container {
  const view = new PIXI.Container();
  // Opaque paint under one filter, so that the areas of a fight's many sources do not darken where they overlap.
  view.filters = [new PIXI.AlphaFilter(OPACITY)];
  for (const widthPixels of [STRIPE_PIXELS.alert, STRIPE_PIXELS.unalert]) {
    const shader = PIXI.Shader.from(VERTEX_SHADER, stripeShader(widthPixels));
    view.addChild(new PIXI.Mesh(new PIXI.Geometry().addAttribute("at", [], 2), shader));
  }
  return view;
}

function showTriangles(mesh: PIXI.Mesh, coordinates: number[]): void {
  mesh.geometry.getBuffer("at").update(coordinates);
  mesh.visible = coordinates.length > 0;
}

const edgesOfPolygon = new WeakMap<PIXI.Polygon, Shape[]>();

/** A traced or round region has hundreds of corners that no eye could tell from a few dozen. */
function edgesOf(polygon: PIXI.Polygon, map: SceneMap): Shape[] {
  if (!edgesOfPolygon.has(polygon)) {
    const { points } = polygon;
    const corners = points.flatMap((x, at) => (at % 2 ? [] : { x, y: points[at + 1]! }));
    const ring = corners.length > 0 ? simplify([...corners, corners[0]!], HAIR_FEET / map.feetPerPixel) : [];
    edgesOfPolygon.set(
      polygon,
      ring.slice(1).map((to, at) => [ring[at]!, to]),
    );
  }
  return edgesOfPolygon.get(polygon)!;
}

/** Paints one task's share of an area, and says whether there is more. */
export type Painter = () => boolean;

/** Begins to paint where the sources are heard. A large area fills in over several frames. */
export function startPainting(
  view: PIXI.Container,
  scene: Scene,
  map: SceneMap,
  { sources, openDoorIds = [], isListening }: Subject,
): Painter {
  const regionEdges = scene.regions
    .filter((region) => !!(flagsOf(region).overwhelming || flagsOf(region).soundproof))
    .flatMap((region) => region.polygons)
    .flatMap((polygon) => edgesOf(polygon, map));
  const area: AudibleArea = [[], []];
  const painted = spreadOut(sources, ({ position }) => position, MAX_SOURCES, 0);
  function* paintAll(): Steps {
    for (const source of painted) yield* addAudible(area, map, source, regionEdges);
  }
  const steps = paintAll();
  let isDone = false;

  return () => {
    if (isDone) return false;
    isDone = withDoors(sources[0]!.position, openDoorIds, true, () => doSlice(steps).done === true);
    const [alertMesh, unalertMesh] = view.children as [PIXI.Mesh, PIXI.Mesh];
    const [alertTriangles, unalertTriangles] = area;
    showTriangles(alertMesh, alertTriangles);
    showTriangles(unalertMesh, isListening ? [] : unalertTriangles);
    return !isDone;
  };
}
