import { fullKey, type TextKey } from "./language";
import { patchContent } from "./patch-dom";
import { MODULE_ID } from "./stored";
import { render, type Template } from "./templates";

export type AppWindow = foundry.applications.api.ApplicationV2;

export interface WindowSpec {
  template: Template;
  title: TextKey;
  icon: string;
  widthPixels: number;
  context(): object | Promise<object>;
  /** Adds listeners to the window's content, each time that it opens. They outlast redraws. */
  listen?(content: HTMLElement): void;
  onClose?(): void;
}

/** The class of a window that shows one template, and is redrawn in place. Foundry's settings menus need a class. */
export function templateWindow(
  spec: WindowSpec,
  options: foundry.applications.api.ApplicationV2.DefaultOptions = {},
): new () => AppWindow {
  return class extends foundry.applications.api.ApplicationV2 {
    static override DEFAULT_OPTIONS = {
      ...options,
      id: `${MODULE_ID}-${spec.template}`,
      classes: [MODULE_ID],
      window: { ...options.window, title: fullKey(spec.title), icon: `fa-solid ${spec.icon}` },
      position: { ...options.position, width: spec.widthPixels },
    };

    #drawnHtml = "";

    protected override async _renderHTML(): Promise<string> {
      return (await render(spec.template, await spec.context())).replace(/>\s*\n\s*</g, "><").trim();
    }

    protected override _replaceHTML(html: string, content: HTMLElement): void {
      const isEmpty = !content.hasChildNodes();
      if (isEmpty || html !== this.#drawnHtml) patchContent(content, html);
      this.#drawnHtml = html;
      if (isEmpty) spec.listen?.(content);
    }

    protected override _onClose(): void {
      spec.onClose?.();
    }
  };
}
