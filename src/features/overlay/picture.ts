import type { KnownCard } from "../cards/messages";
import type { Plan } from "../../engine/acoustics/plan";
import type { Journey } from "../../engine/knowledge/journeys";
import type { SceneMap } from "../../engine/map/scene-map";
import type { Snapshot } from "../../engine/perception/snapshot";
import { selectedTokens } from "../../foundry/combats";
import { unprompted } from "../../foundry/failures";
import { viewedLevel } from "../../foundry/generation";
import { t } from "../../foundry/language";
import { centreOf } from "../../foundry/scene-map";
import { inSlices, pauseIfDue } from "../../foundry/slices";
import { isFollowed, isMeasurable, snapshotOf } from "../../foundry/snapshot";
import { journeysOf } from "../arrivals/journeys";
import { createAreaView, startPainting, type Painter } from "./area-view";
import { AMBER, showLabels, type Label } from "./labels";
import { creatureLabels, markGroup, markSubject, type PointedGroup } from "./marks";
import { drawRooms } from "./rooms-view";
import { drawPlaces, drawRoute, type MarkedPlace } from "./routes";
import { footstepsSubject } from "./subject";
import { isShown } from "./toggles";

/** What the GM is pointing at. A card takes the place of the selection's footsteps. */
export interface Pointed {
  card: KnownCard | null | undefined;
  group: PointedGroup | undefined;
  /** What Show Where has marked. */
  places: readonly MarkedPlace[];
}

/** Everything that Earshot draws on one canvas. */
export interface Picture {
  scene: Scene;
  layers: PIXI.Container[];
  /** `mapRevision` must change whenever the map does. */
  draw(pointed: Pointed, mapRevision: number): void;
}

/** Among Foundry's interface layers, over the tokens and under the door icons. */
const MARKS_Z = 950;

// On the screen, clear of the hotbar.
const KEY_RISE_PIXELS = 100;
const KEY_TEXT_PIXELS = 14;
const KEY_ROW_PIXELS = 26;

/** One line of the key, counted from the bottom. */
function keyLabel(name: string, row: number, tint?: number): Label {
  const view = canvas!.stage!;
  const { x, y } = view.toLocal({ x: innerWidth / 2, y: innerHeight - KEY_RISE_PIXELS - KEY_ROW_PIXELS * row });
  return { name, x, y, heightPixels: KEY_TEXT_PIXELS / view.scale.x, tint };
}

/** Adds the overlay's graphics to the canvas, which must be showing this scene. */
export function createPicture(scene: Scene): Picture {
  const layers = [createAreaView(), new PIXI.Graphics(), new PIXI.Graphics()] as const;
  const [area, rooms, marks] = layers;
  for (const layer of layers) canvas!.interface!.addChildAt(layer, 0).eventMode = "none";
  canvas!.interface!.addChild(marks).zIndex = MARKS_Z;
  let drawnPlan: Plan | undefined;
  let painting: { key: string; paint: Painter } | undefined;
  let isFillingIn = false;
  /** New routes can take several frames to find, and one search runs at a time. */
  let routing: Promise<Journey[]> | undefined;
  let drawCount = 0;

  const fillIn = unprompted(async () => {
    isFillingIn = true;
    try {
      do await pauseIfDue();
      while (!area.destroyed && area.visible && painting!.paint());
    } finally {
      isFillingIn = false;
    }
  });

  function showRooms(map: SceneMap): Label[] {
    // Wall Height's floors have no view of their own, and follow the selected token.
    const [token] = selectedTokens();
    const { floor } = map.locate(token ? centreOf(token) : { x: 0, y: 0, ...viewedLevel() });
    const plan = floor.sound().plan();
    if (plan !== drawnPlan) drawRooms(rooms, scene, plan);
    drawnPlan = plan;
    rooms.visible = true;
    return [keyLabel(`${t("Overlay.Outside")}   ○ ${t("Overlay.LooseEnd")}   □ ${t("Overlay.IdleDoor")}`, 1)];
  }

  function showHearing(snapshot: Snapshot, known: Pointed["card"], mapRevision: number): Label[] {
    const cardSubject = known?.card.sceneId === scene.id ? known.kind.subject(known.card, snapshot) : null;
    const subject = cardSubject ?? (isFollowed(scene) ? footstepsSubject(scene, snapshot) : null);
    if (!subject) return [];
    const { openDoorIds, isListening } = subject;
    const { level } = viewedLevel();
    const sources = subject.sources.filter(({ position }) => position.level === level);
    const labels = markSubject(marks, scene, { ...subject, sources });
    if (sources.length === 0) return labels;

    const key = JSON.stringify([mapRevision, sources, openDoorIds, isListening]);
    if (key !== painting?.key)
      painting = { key, paint: startPainting(area, scene, snapshot.map, { ...subject, sources }) };
    area.visible = true;
    if (painting.paint() && !isFillingIn) fillIn();
    const unalertKey = isListening ? "" : `   ■ ${t("Overlay.UnalertKey")}`;
    return [keyLabel(`▨ ${t("Overlay.AlertKey")}${unalertKey}`, 0, AMBER), ...labels];
  }

  /** The routes of those who are pointed at, if they are coming to look. */
  const showRoutes = unprompted(async (snapshot: Snapshot, { card, group }: Pointed) => {
    const listed = group ? [group] : card?.card.sceneId === scene.id ? card.kind.groups(card.card) : [];
    const tokenIds = new Set(listed.flatMap((each) => each.tokenIds));
    if (tokenIds.size === 0) return;
    const ownDraw = drawCount;
    // An earlier frame's search is of an earlier table, but leaves this one little to do.
    while (routing) await routing;
    if (drawCount !== ownDraw) return;
    routing = inSlices(journeysOf(scene, snapshot)).finally(() => (routing = undefined));
    const journeys = await routing;
    if (drawCount !== ownDraw || marks.destroyed) return;
    for (const { way, members } of journeys)
      if (way && members.some(({ id }) => tokenIds.has(id))) drawRoute(marks, way);
  });

  function draw(pointed: Pointed, mapRevision: number): void {
    const { card, group, places } = pointed;
    // Cleared first, so that a refusal leaves nothing stale on the map.
    drawCount++;
    marks.clear();
    area.visible = false;
    rooms.visible = false;
    const labels: Label[] = [];
    let badges: Label[] = [];
    try {
      if (!isMeasurable(scene)) return;
      const snapshot = snapshotOf(scene);
      badges = creatureLabels(snapshot.creatures);
      if (group) markGroup(marks, group);
      showRoutes(snapshot, pointed);
      labels.push(...drawPlaces(marks, places));
      if (isShown("Rooms")) labels.push(...showRooms(snapshot.map));
      if (isShown("Hearing")) labels.push(...showHearing(snapshot, card, mapRevision));
    } finally {
      showLabels(marks, [...labels, ...badges]);
    }
  }

  return { scene, layers: [...layers], draw };
}
