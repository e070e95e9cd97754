import type { Steps } from "../../engine/steps";
import { unprompted } from "../../foundry/failures";
import { inSlices } from "../../foundry/slices";

/** Drawn large and scaled down, to stay sharp as the GM zooms in. */
const FONT_PIXELS = 40;

/** A smaller label is a speck, and a map seen whole could have thousands. */
const LEAST_SCREEN_PIXELS = 3;
const MAX_LABELS = 600;

export const AMBER = 0xffc23d;

/** Text, or an icon given by its class, to be centred on a point. */
export interface Label {
  name: string;
  x: number;
  y: number;
  heightPixels: number;
  tint?: number;
}

/** Where a label is tried, in its own widths and heights from where it belongs. */
const NUDGES = [
  [0, 0],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 2],
  [0, -2],
] as const;

/** The page is asked for each glyph and font, as Foundry's generations ship different releases of Font Awesome. */
function createText(name: string): PIXI.Text {
  const isIcon = name.startsWith("fa-");
  const probe = document.body.appendChild(document.createElement("i"));
  if (isIcon) probe.className = `fa-solid ${name}`;
  const { content, fontFamily } = getComputedStyle(probe, "::before");
  probe.remove();
  const text = new PIXI.Text(isIcon ? content[1] : name, {
    fontFamily,
    fontSize: FONT_PIXELS,
    fontWeight: "900",
    fill: "#fff",
    strokeThickness: 10,
    lineJoin: "round",
  });
  text.resolution = devicePixelRatio;
  text.updateText(false);
  return text;
}

/** PIXI measures a font the first time that it draws in it, which takes several milliseconds. */
export function measureFont(): void {
  createText("0").destroy();
}

/** What one layer shows. Drawing a text is costly, so all the labels of one name show the same drawing. */
interface Lettering {
  labels: readonly Label[];
  texts: Map<string, PIXI.Text>;
}

const letterings = new WeakMap<PIXI.Container, Lettering>();

function letteringOf(layer: PIXI.Container): Lettering {
  if (!letterings.has(layer)) {
    const texts: Lettering["texts"] = new Map();
    letterings.set(layer, { labels: [], texts });
    layer.once("destroyed", () => texts.forEach((text) => text.destroy()));
  }
  return letterings.get(layer)!;
}

function addSprite(layer: PIXI.Container, name: string, { texture }: PIXI.Text): PIXI.Sprite {
  const sprite = layer.addChild(new PIXI.Sprite(texture));
  sprite.name = name;
  sprite.anchor.set(0.5);
  return sprite;
}

/** Those that can be made out on the screen. Its edge is given some room, as a label reaches past its own centre. */
function inView(labels: readonly Label[]): Label[] {
  const stage = canvas!.stage!;
  const from = stage.toLocal({ x: -innerWidth / 4, y: -innerHeight / 4 });
  const to = stage.toLocal({ x: 1.25 * innerWidth, y: 1.25 * innerHeight });
  const leastPixels = LEAST_SCREEN_PIXELS / stage.scale.x;
  return labels.filter(
    ({ x, y, heightPixels }) => heightPixels >= leastPixels && x > from.x && x < to.x && y > from.y && y < to.y,
  );
}

/** The nearest place to a label's own that is clear of all the others, if there is one. */
function freePlace({ x, y }: Label, sprite: PIXI.Sprite, taken: readonly PIXI.Rectangle[]): PIXI.Rectangle | undefined {
  const { width, height } = sprite;
  for (const [across, down] of NUDGES) {
    const left = x + across * (width + 1) - width / 2;
    const place = new PIXI.Rectangle(left, y + down * (height + 1) - height / 2, width, height);
    if (!taken.some((other) => other.intersects(place))) return place;
  }
  return undefined;
}

/** Places the labels whose texts are drawn. The sprites of earlier frames are used again. */
function placeLabels(layer: PIXI.Container, { labels, texts }: Lettering): void {
  const spares = new Map<string | null, PIXI.Sprite[]>();
  for (const sprite of layer.children as PIXI.Sprite[]) {
    sprite.visible = false;
    if (!spares.has(sprite.name)) spares.set(sprite.name, []);
    spares.get(sprite.name)!.push(sprite);
  }
  const taken: PIXI.Rectangle[] = [];
  for (const label of labels) {
    const text = texts.get(label.name);
    if (!text) continue;
    const sprite = spares.get(label.name)?.pop() ?? addSprite(layer, label.name, text);
    sprite.scale.set(label.heightPixels / FONT_PIXELS);
    const place = freePlace(label, sprite, taken);
    sprite.visible = place !== undefined;
    if (!place) continue;
    taken.push(place);
    sprite.tint = label.tint ?? 0xffffff;
    sprite.position.set(place.x + place.width / 2, place.y + place.height / 2);
  }
}

function* drawMissingTexts(layer: PIXI.Container, lettering: Lettering): Steps {
  const { labels, texts } = lettering;
  for (const { name } of labels) {
    if (texts.has(name)) continue;
    yield;
    // A later frame may have other labels, and sees to them itself.
    if (layer.destroyed || lettering.labels !== labels) return;
    texts.set(name, createText(name));
  }
  placeLabels(layer, lettering);
}

/**
 * Shows these labels and no others, the most important first. One that would print over another steps aside, or is left
 * out if there is no room. Many new texts take a few frames to appear.
 */
export function showLabels(layer: PIXI.Container, labels: readonly Label[]): void {
  const lettering = letteringOf(layer);
  const shown = inView(labels).slice(0, MAX_LABELS);
  lettering.labels = [...new Map(shown.map((label) => [[label.name, label.x, label.y].join(), label])).values()];
  placeLabels(layer, lettering);
  if (shown.some(({ name }) => !lettering.texts.has(name)))
    unprompted(() => inSlices(drawMissingTexts(layer, lettering)))();
}
