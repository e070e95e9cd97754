import { currentUser } from "../client/collections";
import { Hooks } from "../client/hooks";
import { i18n, text } from "../client/i18n";
import { deprecated } from "../client/session";
import type { RenderOptions } from "./application";
import { el, iconButton } from "./dom";
import { PartsApplication } from "./parts";

type Tool = foundry.applications.ui.SceneControls.Tool;
type Control = Tool & { activeTool: string; tools: Record<string, Tool> };

interface Activation {
  control?: string;
  tool?: string;
  toggles?: Record<string, boolean>;
  event?: Event;
}

function coreControl(name: string, icon: string, order: number): Control {
  const select = { name: "select", order: 0, title: text(`Controls.Select.${name}`), icon: "fa-solid fa-expand" };
  const visible = name === "tokens" || currentUser().isGM;
  return {
    name,
    order,
    visible,
    title: text(`Controls.${name}`),
    icon: `fa-solid ${icon}`,
    activeTool: "select",
    tools: { select },
  };
}

function shown<T extends Tool>(entries: Record<string, T>): T[] {
  return Object.values(entries)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => a.order - b.order);
}

export class SceneControls extends PartsApplication {
  static override DEFAULT_OPTIONS = { id: "scene-controls", tag: "aside", window: { frame: false } };
  controls: Record<string, Control> = {};
  #controlName = "tokens";
  readonly #toolNames = new Map<string, string>();

  get control(): Control {
    return this.controls[this.#controlName]!;
  }

  get tools(): Record<string, Tool> {
    return this.control.tools;
  }

  get tool(): Tool {
    return this.tools[this.#toolNames.get(this.#controlName)!] ?? this.tools[this.control.activeTool]!;
  }

  get activeTool(): string {
    deprecated("ui.controls.activeTool; use ui.controls.tool.name");
    return this.tool.name;
  }

  async activate(activation: Activation = {}): Promise<void> {
    await this.render({ ...activation });
  }

  /** Modules are asked for their tools on the first render and on `reset`, not on every render. */
  override _configureRenderOptions(options: RenderOptions & Activation): void {
    super._configureRenderOptions(options);
    if (options.isFirstRender || options.reset) {
      const controls = [
        coreControl("tokens", "fa-user-large", 1),
        coreControl("walls", "fa-bars-staggered", 2),
        coreControl("regions", "fa-draw-polygon", 3),
      ];
      this.controls = Object.fromEntries(controls.map((control) => [control.name, control]));
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const { event = new Event("change") } = options;
    const previous = { control: this.control, tool: this.tool };
    this.#controlName = options.control ?? this.#controlName;
    if (options.tool) this.#toolNames.set(this.#controlName, options.tool);
    for (const kind of ["control", "tool"] as const) {
      if (previous[kind] === this[kind]) continue;
      previous[kind].onChange?.(event, false);
      this[kind].onChange?.(event, true);
    }
    for (const [name, active] of Object.entries(options.toggles ?? {})) {
      const toggle = this.tools[name];
      if (!toggle || Boolean(toggle.active) === active) continue;
      toggle.active = active;
      toggle.onChange?.(event, active);
    }
  }

  protected get parts(): Record<string, () => HTMLElement> {
    const entry = (
      kind: "control" | "tool",
      tool: Tool,
      pressed: boolean,
      click: (event: Event) => unknown,
    ): HTMLElement => {
      const classes = `control ui-control icon ${kind === "tool" ? "tool" : "layer"}${tool.toggle ? " toggle" : ""} ${tool.icon}`;
      const attributes = {
        id: `${kind}-${tool.name}`,
        [`data-${kind}`]: tool.name,
        "aria-pressed": !tool.button && String(pressed),
      };
      return el("li", {}, iconButton(classes, i18n.localize(tool.title), click as () => unknown, attributes));
    };
    const layer = (control: Control): HTMLElement =>
      entry("control", control, control === this.control, (event) => this.activate({ event, control: control.name }));
    const tool = (one: Tool): HTMLElement =>
      entry("tool", one, one.toggle ? Boolean(one.active) : one === this.tool, (event) => this.#use(one, event));
    return {
      layers: () => el("menu", { id: "scene-controls-layers" }, ...shown(this.controls).map(layer)),
      tools: () => el("menu", { id: "scene-controls-tools" }, ...shown(this.tools).map(tool)),
    };
  }

  #use(tool: Tool, event: Event): unknown {
    if (tool.button) return tool.onChange?.(event, true);
    return this.activate(tool.toggle ? { event, toggles: { [tool.name]: !tool.active } } : { event, tool: tool.name });
  }
}
