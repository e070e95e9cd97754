import type { Point } from "../../engine/acoustics/wall-data";
import { flagsOf } from "../../foundry/stored";
import { addAudible, type AudibleArea } from "../../engine/perception/audible-area";
import { withDoors } from "../../engine/perception/hearing";
import type { SceneMap } from "../../engine/map/scene-map";
import type { Subject } from "./subject";

/** Faint, as a GM has tokens selected all evening. */
const OPACITY = 0.25;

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

/** Paints where the sources are heard. */
export function paintArea(
  view: PIXI.Container,
  scene: Scene,
  map: SceneMap,
  { sources, openDoorIds = [], isListening }: Subject,
): void {
  const regionEdges = scene.regions
    .filter((region) => !!(flagsOf(region).overwhelming || flagsOf(region).soundproof))
    .flatMap((region) => region.polygons)
    .flatMap(({ points }) => {
      const corner = (at: number): Point => ({ x: points.at(at)!, y: points.at(at + 1)! });
      return points.flatMap((_, at) => (at % 2 ? [] : [[corner(at - 2), corner(at)]]));
    });
  const area: AudibleArea = [[], []];
  for (const source of sources) {
    withDoors(source.position, openDoorIds, true, () => addAudible(area, map, source, regionEdges));
  }
  const [alertMesh, unalertMesh] = view.children as [PIXI.Mesh, PIXI.Mesh];
  const [alertTriangles, unalertTriangles] = area;
  showTriangles(alertMesh, alertTriangles);
  showTriangles(unalertMesh, isListening ? [] : unalertTriangles);
}
