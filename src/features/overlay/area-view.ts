import type { Point } from "../../engine/acoustics/wall-data";
import { flagsOf } from "../../foundry/stored";
import { addAudible, type AudibleArea } from "../../engine/perception/audible-area";
import { withDoors, type Source } from "../../engine/perception/hearing";
import type { SceneMap } from "../../engine/map/scene-map";

/** Faint, as a GM has tokens selected all evening. */
const OPACITY = 0.25;

const VERTEX_SHADER =
  "attribute vec2 at;uniform mat3 translationMatrix,projectionMatrix;" +
  "void main(){gl_Position=vec4(projectionMatrix*translationMatrix*vec3(at,1),1);}";

/** Stripes are spaced in screen pixels, so that they read at any zoom. One as wide as its spacing is solid. */
const STRIPE_PIXELS = [4, 12];

/** Makes a container show an audible area: hatched for the alert, and solid for the unalert too. */
export function createAreaView(): PIXI.Container {
  const view = new PIXI.Container();
  // Opaque paint under one filter, so that the areas of a fight's many sources do not darken where they overlap.
  view.filters = [new PIXI.AlphaFilter(OPACITY)];
  for (const pixels of STRIPE_PIXELS) {
    const paint = `void main(){gl_FragColor=vec4(1,.55,0,1)*step(mod(gl_FragCoord.x+gl_FragCoord.y,12.),${pixels}.);}`;
    view.addChild(new PIXI.Mesh(new PIXI.Geometry().addAttribute("at", [], 2), PIXI.Shader.from(VERTEX_SHADER, paint)));
  }
  return view;
}

/** Paints where the sources are heard. Listen, which gives `earDoorIds`, has no unalert range. */
export function paintArea(
  view: PIXI.Container,
  scene: Scene,
  map: SceneMap,
  sources: readonly Source[],
  earDoorIds?: string[],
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
    withDoors(source.position, earDoorIds ?? [], true, () => addAudible(area, map, source, regionEdges));
  }
  (view.children as PIXI.Mesh[]).forEach((mesh, isUnalert) => {
    mesh.geometry.getBuffer("at").update(area[isUnalert]);
    mesh.visible = area[isUnalert]!.length > 0 && !(isUnalert && earDoorIds);
  });
}
