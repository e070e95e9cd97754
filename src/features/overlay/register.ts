import { cardOf } from "../cards/messages";
import { on } from "../../foundry/hooks";
import { oncePerFrame, onMapChange, onTableChange } from "../../foundry/redraws";
import { inSlices } from "../../foundry/slices";
import { readSheets } from "../../foundry/snapshot";
import { flagsOf, recordOf } from "../../foundry/stored";
import type { PointedGroup } from "./marks";
import { createPicture, type Picture } from "./picture";
import { markedPlaces, markPlaces, watchPlaces } from "./places";
import { previews } from "./subject";
import { addToggles, registerToggles } from "./toggles";

const FRESH_NOISE_MS = 6000;

let picture: Picture | undefined;
let mapRevision = 0;
let pointedGroup: PointedGroup | undefined;
let freshTimer: number | undefined;

/** The message whose card is hovered or focused, and the one for a noise just made. */
let pointedId: string | null | undefined;
let freshId: string | undefined;

let isReading = false;

const drawSoon = oncePerFrame(async () => {
  if (isReading || !picture) return;
  // The sheets of a crowd take several frames to read, and the drawing that follows serves for all of them.
  isReading = true;
  await inSlices(readSheets(picture.scene)).finally(() => (isReading = false));
  const message = game.messages.get(pointedId ?? freshId ?? "");
  picture?.draw({ card: message && cardOf(message), group: pointedGroup, places: markedPlaces() }, mapRevision);
});

function redraw(): void {
  if (picture) drawSoon();
}

/** Marks a group's tokens, in place of any marked before. */
export function pointAtGroup(group: PointedGroup | undefined): void {
  if (group === pointedGroup) return;
  pointedGroup = group;
  redraw();
}

function pointAt(messageId?: string | null): void {
  pointedId = messageId;
  redraw();
}

function showFresh(messageId?: string): void {
  freshId = messageId;
  redraw();
}

function watchCard({ id }: ChatMessage, element: HTMLElement): void {
  for (const event of ["pointerenter", "focusin"]) element.addEventListener(event, () => pointAt(id));
  for (const event of ["pointerleave", "focusout"]) element.addEventListener(event, () => pointAt());
}

function tearDown(): void {
  for (const layer of picture?.layers ?? []) layer.destroy({ children: true });
  picture = undefined;
  markPlaces(null);
}

/** Hooks the overlay up. A player's client never makes a picture, so it draws and works out nothing. */
export function registerOverlay(): void {
  on("init", () => registerToggles(redraw));
  on("getSceneControlButtons", addToggles);
  on("renderChatMessageHTML", watchCard);
  on("canvasTearDown", tearDown);
  on("canvasReady", ({ scene }) => {
    tearDown();
    if (scene && game.user.isGM) picture = createPicture(scene);
    redraw();
  });
  watchPlaces(redraw);
  on("earshot.noise", ({ messageId }) => {
    // Nobody asked for a fight's noise, and it would cover the fight.
    if (recordOf(flagsOf(game.messages.get(messageId ?? "")).card).combatId) return;
    clearTimeout(freshTimer);
    freshTimer = window.setTimeout(() => showFresh(), FRESH_NOISE_MS);
    showFresh(messageId ?? undefined);
  });
  // The GM has turned to the map. A card that vanished under the pointer never said that it was left.
  on("controlToken", () => pointAt((freshId = undefined)));
  on("refreshToken", (token) => token._original && previews.set(token._original.document, token));
  on(["refreshToken", "destroyToken", "canvasPan"], redraw);
  onMapChange(() => mapRevision++);
  onTableChange(redraw);
}
