import type { KnownCard } from "../cards/messages";
import type { Plan } from "../../engine/acoustics/plan";
import { selectedTokens } from "../../foundry/combats";
import { viewedLevel } from "../../foundry/generation";
import { t } from "../../foundry/language";
import { centreOf } from "../../foundry/scene-map";
import { isFollowed, isMeasurable, snapshotOf } from "../../foundry/snapshot";
import { createAreaView, paintArea } from "./area-view";
import { AMBER, putLabel } from "./labels";
import { markCreatures, markSubject } from "./marks";
import { drawRooms } from "./rooms-view";
import { footstepsSubject } from "./subject";
import { isShown } from "./toggles";

/** Everything that Earshot draws on one canvas. */
export interface Picture {
  layers: PIXI.Container[];
  /** A card takes the place of the selection's footsteps. `revision` must change whenever a document does. */
  draw(known: KnownCard | null | undefined, revision: number): void;
}

/** Among Foundry's interface layers, over the tokens and under the door icons. */
const MARKS_Z = 950;

// On the screen, clear of the hotbar.
const KEY_RISE_PIXELS = 100;
const KEY_TEXT_PIXELS = 14;

/** Adds the overlay's graphics to the canvas, which must be showing this scene. */
export function createPicture(scene: Scene): Picture {
  const layers = [createAreaView(), new PIXI.Graphics(), new PIXI.Graphics()] as const;
  const [area, rooms, marks] = layers;
  for (const layer of layers) canvas!.interface!.addChildAt(layer, 0).eventMode = "none";
  canvas!.interface!.addChild(marks).zIndex = MARKS_Z;
  let drawnPlan: Plan | undefined;
  let paintedKey: string | undefined;

  function addKey(text: string, row: number, tint?: number): void {
    const view = canvas!.stage!;
    const { x, y } = view.toLocal({ x: innerWidth / 2, y: innerHeight - KEY_RISE_PIXELS - 20 * row });
    putLabel(marks, text, x, y, KEY_TEXT_PIXELS / view.scale.x, tint);
  }

  function draw(known: KnownCard | null | undefined, revision: number): void {
    // Cleared first, so that a refusal leaves nothing stale on the map.
    for (const part of [area, rooms, ...marks.clear().children]) part.visible = false;
    if (!isMeasurable(scene)) return;
    const snapshot = snapshotOf(scene);
    const { map } = snapshot;
    const viewed = viewedLevel();
    markCreatures(marks, snapshot.creatures);

    if (isShown("Rooms")) {
      // Wall Height's floors have no view of their own, and follow the selected token.
      const [token] = selectedTokens();
      const { floor } = map.locate(token ? centreOf(token) : { x: 0, y: 0, ...viewed });
      const plan = floor.sound().plan();
      if (plan !== drawnPlan) drawRooms(rooms, scene, (drawnPlan = plan));
      rooms.visible = true;
      addKey(`○ ${t("Overlay.LooseEnd")}   □ ${t("Overlay.IdleDoor")}`, 1);
    }

    const subject =
      isShown("Hearing") &&
      ((known?.card.sceneId === scene.id && known.kind.subject(known.card, snapshot)) ||
        (isFollowed(scene) && footstepsSubject(scene, snapshot)));
    if (!subject) return;
    const { earDoorIds } = subject;
    const sources = subject.sources.filter(({ position }) => position.level === viewed.level);
    markSubject(marks, scene, { ...subject, sources });
    if (sources.length === 0) return;
    const key = JSON.stringify([revision, sources, earDoorIds]);
    if (key !== paintedKey) paintArea(area, scene, map, sources, earDoorIds);
    paintedKey = key;
    area.visible = true;
    addKey(`▨ ${t("Overlay.AlertKey")}${earDoorIds ? "" : `   ■ ${t("Overlay.UnalertKey")}`}`, 0, AMBER);
  }

  return { layers: [...layers], draw };
}
