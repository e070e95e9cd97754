import { isMoveOnly } from "../../../foundry/changes";
import { isOnLevel, levelsOf, openLevelsOf } from "../../../foundry/generation";
import { travelledPaths } from "../../../foundry/movement";
import { centreOf, readSceneMap } from "../../../foundry/scene-map";
import { CannotRun, hookFiredBy, insist, insistOn } from "../probe";
import { onScratchScene, SPACE_FEET, SPACE_PIXELS } from "../scratch";

const SPACES = 3;

/** A scene that is not in view gives its size, a token's centre, and distances along and up. */
export function probeGrid(): Promise<void> {
  return onScratchScene(({ scene, token }) => {
    const from = centreOf(token);
    const { measureFeet } = readSceneMap(scene);
    const feet = SPACES * SPACE_FEET;
    insistOn("dimensions.sceneRect", scene.dimensions.sceneRect.width, scene.width!);
    insistOn("getCenterPoint", from.x, SPACE_PIXELS / 2);
    insistOn("measurePath", measureFeet(from, { ...from, x: from.x + SPACES * SPACE_PIXELS }), feet);
    insistOn("measurePath", measureFeet(from, { ...from, elevation: from.elevation + feet }), feet);
  });
}

/** A move is reported with its id and path, and changes nothing but the token's place. */
export function probeMovement(): Promise<void> {
  return onScratchScene(async ({ token }) => {
    const x = SPACES * SPACE_PIXELS;
    const isToken = (subject: unknown): boolean => subject === token;
    let changed: object = {};
    const [, movement] = await hookFiredBy("moveToken", isToken, async () => {
      [, changed] = await hookFiredBy("updateToken", isToken, () => token.move({ x, y: 0 }));
    });
    insist(typeof movement.id === "string" && Array.isArray(movement.chain), "noMoveId");
    insistOn("_source.x", token._source.x, x);
    insistOn("getCompleteMovementPath", travelledPaths(token, movement).flat().length, SPACES + 1);
    insist(isMoveOnly(changed), "extraChanges");
  });
}

/** A region knows its bounds, and what is inside it. */
export function probeRegions(): Promise<void> {
  return onScratchScene(({ token, region }) => {
    const { x, y, elevation } = centreOf(token);
    insistOn("bounds", Math.round(region.bounds.width), SPACE_PIXELS);
    insistOn("testPoint", region.testPoint({ x, y, elevation }), true);
    insistOn("testPoint", region.testPoint({ x: x + SPACE_PIXELS, y, elevation }), false);
  });
}

/** A token is on a level, and a surface stops sight on a scene that is not in view. */
export function probeLevels(): Promise<void> {
  return onScratchScene(async ({ scene, token, region }) => {
    const levels = openLevelsOf(scene);
    if (!levels) throw new CannotRun("noLevels");
    const below = centreOf(token);
    const above = { ...below, elevation: below.elevation + 2 * SPACE_FEET };
    const hasLevel = levelsOf(scene).some(({ id }) => id === below.level);
    insistOn("levels", hasLevel, true);
    insistOn("includedInLevel", isOnLevel(region, below.level), true);
    insistOn("visibility.levels", levels.canSee(below.level, foundry.utils.randomID()), false);
    insistOn("testSurfaceCollision", levels.countSurfaces(below, above, "sight"), 0);
    const floor = {
      name: region.name,
      shapes: region._source.shapes,
      elevation: { bottom: below.elevation + SPACE_FEET },
      behaviors: [{ type: "defineSurface" }],
    };
    await scene.createEmbeddedDocuments("Region", [floor as unknown as RegionDocument.CreateData]);
    insistOn("testSurfaceCollision", levels.countSurfaces(below, above, "sight"), 1);
  });
}
