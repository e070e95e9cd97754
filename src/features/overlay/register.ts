import { cardOf } from "../cards/messages";
import { unprompted } from "../../foundry/failures";
import { on } from "../../foundry/hooks";
import { flagsOf, recordOf } from "../../foundry/stored";
import { createPicture, type Picture } from "./picture";
import { previews } from "./subject";
import { addToggles, registerToggles } from "./toggles";

const FRESH_NOISE_MS = 6000;

/** A change to any of these may change what is heard. */
const DOCUMENTS = [
  "Scene",
  "Token",
  "Wall",
  "Region",
  "RegionBehavior",
  "Level",
  "Actor",
  "Item",
  "ActiveEffect",
  "Combat",
  "Combatant",
  "Setting",
  "ChatMessage",
] as const;

let picture: Picture | undefined;
let revision = 0;
let frameRequest = 0;
let freshTimer: number | undefined;

/** The message whose card is hovered or focused, and the one for a noise just made. */
let pointedId: string | null | undefined;
let freshId: string | undefined;

const drawNow = unprompted(() => {
  frameRequest = 0;
  const message = game.messages.get(pointedId ?? freshId ?? "");
  picture?.draw(message && cardOf(message), revision);
});

/** However often it is called, the picture is drawn once a frame. */
function redraw(): void {
  if (picture) frameRequest ||= requestAnimationFrame(drawNow);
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
  on(["refreshToken", "destroyToken", "canvasPan", "updateWorldTime"], redraw);
  for (const name of DOCUMENTS) {
    on([`create${name}`, `update${name}`, `delete${name}`], () => {
      revision++;
      redraw();
    });
  }
}
