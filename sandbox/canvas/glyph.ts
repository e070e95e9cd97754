export const GLYPH_FONT = '900 32px "Font Awesome 6 Free"';

const characters = new Map<string, string>();

/** The stylesheet knows which character each icon is. */
function characterOf(name: string): string {
  if (!characters.has(name)) {
    const probe = document.body.appendChild(
      Object.assign(document.createElement("i"), { className: `fa-solid fa-${name}` }),
    );
    characters.set(name, getComputedStyle(probe, "::before").content.replaceAll('"', ""));
    probe.remove();
  }
  return characters.get(name)!;
}

const textures = new Map<string, PIXI.Texture>();

/** A Font Awesome icon, centred on its position. */
export function glyph(name: string, size: number, tint: PIXI.ColorSource): PIXI.Sprite {
  if (!textures.has(name)) {
    const style = {
      fontFamily: "Font Awesome 6 Free",
      fontWeight: "900",
      fontSize: 48,
      fill: 0xffffff,
      padding: 4,
    } as const;
    const drawn = new PIXI.Text(characterOf(name), style);
    drawn.updateText(true);
    textures.set(name, drawn.texture);
  }
  const sprite = Object.assign(new PIXI.Sprite(textures.get(name)), { tint });
  sprite.anchor.set(0.5);
  sprite.scale.set(size / 48);
  return sprite;
}
