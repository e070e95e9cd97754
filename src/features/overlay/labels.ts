/** Drawn large and scaled down, to stay sharp as the GM zooms in. */
const FONT_PIXELS = 40;

export const AMBER = 0xffc23d;

/** The page is asked for each glyph and font, as Foundry's generations ship different releases of Font Awesome. */
function createLabel(name: string): PIXI.Text {
  const isIcon = name.startsWith("fa-");
  const probe = document.body.appendChild(document.createElement("i"));
  if (isIcon) probe.className = `fa-solid ${name}`;
  const { content, fontFamily } = getComputedStyle(probe, "::before");
  probe.remove();
  const label = new PIXI.Text(isIcon ? content[1] : name, {
    fontFamily,
    fontSize: FONT_PIXELS,
    fontWeight: "900",
    fill: "#fff",
    strokeThickness: 10,
    lineJoin: "round",
  });
  label.name = name;
  label.anchor.set(0.5);
  return label;
}

/** Shows text, or an icon given by its class, centred on a point. Making one is costly, so hidden ones are reused. */
export function putLabel(
  layer: PIXI.Container,
  name: string,
  x: number,
  y: number,
  heightPixels: number,
  tint = 0xffffff,
): void {
  const spare = layer.children.find((child) => !child.visible && child.name === name) as PIXI.Text | undefined;
  const label = spare ?? layer.addChild(createLabel(name));
  label.visible = true;
  label.tint = tint;
  label.setTransform(x, y, heightPixels / FONT_PIXELS, heightPixels / FONT_PIXELS);
}
