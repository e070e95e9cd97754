/** The same at any zoom, so that a mark is found on a map seen whole. */
const LINE_SCREEN_PIXELS = 3;

/** Draws what `trace` traces in a colour on black, which shows on any map. */
export function outlined(pen: PIXI.Graphics, colour: number, trace: () => void): void {
  const linePixels = LINE_SCREEN_PIXELS / canvas!.stage!.scale.x;
  pen.lineStyle(2 * linePixels, 0x000000);
  trace();
  pen.lineStyle(linePixels, colour);
  trace();
}
