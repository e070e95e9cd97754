import type { Data } from "../world/data";
import { ApplicationV2, type RenderOptions } from "./application";

export type Parts = Record<string, HTMLElement>;

/** Swaps in the parts that were rendered and leaves the rest, with whatever modules added to them. */
export function replaceParts(parts: Parts, content: HTMLElement): void {
  for (const [id, element] of Object.entries(parts)) {
    element.dataset.applicationPart = id;
    const previous = content.querySelector(`:scope > [data-application-part="${id}"]`);
    const focused = previous?.querySelector(":focus");
    const key = ["id", "name"].find((attribute) => focused?.hasAttribute(attribute));
    if (previous) previous.replaceWith(element);
    else content.append(element);
    if (key) element.querySelector<HTMLElement>(`[${key}="${CSS.escape(focused!.getAttribute(key)!)}"]`)?.focus();
  }
}

/** The base of the stand-in's own applications, whose parts are built in code. */
export abstract class PartsApplication extends ApplicationV2 {
  protected abstract get parts(): Record<string, () => HTMLElement>;

  override _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender || !options.parts) options.parts = Object.keys(this.parts);
  }

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<Parts> {
    const { parts } = this;
    return Object.fromEntries(options.parts!.map((id) => [id, parts[id]!()]));
  }

  override _replaceHTML(parts: Parts, content: HTMLElement): void {
    replaceParts(parts, content);
  }
}
