/** Drawn large and scaled down, to stay sharp as the GM zooms in. */
const FONT_PIXELS = 40;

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
  text.name = name;
  text.anchor.set(0.5);
  return text;
}

/** The nearest place to a label's own that is clear of all the others, if there is one. */
function freePlace({ x, y }: Label, text: PIXI.Text, taken: readonly PIXI.Rectangle[]): PIXI.Rectangle | undefined {
  const { width, height } = text;
  for (const [across, down] of NUDGES) {
    const left = x + across * (width + 1) - width / 2;
    const place = new PIXI.Rectangle(left, y + down * (height + 1) - height / 2, width, height);
    if (!taken.some((other) => other.intersects(place))) return place;
  }
  return undefined;
}

/**
 * Shows these labels and no others, the most important first. One that would print over another steps aside, or is left
 * out if there is no room. Making a text is costly, so those of earlier frames are used again.
 */
export function showLabels(layer: PIXI.Container, labels: readonly Label[]): void {
  const spares = new Map<string | null, PIXI.Text[]>();
  for (const text of layer.children as PIXI.Text[]) {
    text.visible = false;
    if (!spares.has(text.name)) spares.set(text.name, []);
    spares.get(text.name)!.push(text);
  }
  const distinct = new Map(labels.map((label) => [[label.name, label.x, label.y].join(), label]));
  const taken: PIXI.Rectangle[] = [];
  for (const label of distinct.values()) {
    const text = spares.get(label.name)?.pop() ?? layer.addChild(createText(label.name));
    text.scale.set(label.heightPixels / FONT_PIXELS);
    const place = freePlace(label, text, taken);
    text.visible = place !== undefined;
    if (!place) continue;
    taken.push(place);
    text.tint = label.tint ?? 0xffffff;
    text.position.set(place.x + place.width / 2, place.y + place.height / 2);
  }
}
