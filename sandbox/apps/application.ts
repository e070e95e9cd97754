/* eslint @typescript-eslint/no-unused-vars: ["error", { "argsIgnorePattern": "^_" }] -- the overridable steps name what they are given */
import { tracked } from "../client/activity";
import { Hooks } from "../client/hooks";
import { i18n } from "../client/i18n";
import { ABSENT, strict } from "../client/strict";
import type { Data } from "../world/data";
import { deepClone, isPlain } from "../world/objects";
import { FormDataExtended } from "./form-data";
import { notifications } from "./notifications";
import { addFrame, place, type Placement, raise, type WindowOptions } from "./window-frame";

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

interface Options extends Data {
  id: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  position: Placement;
  actions: Record<string, Action | { handler: Action }>;
  form: {
    handler?(event: Event, form: HTMLFormElement, data: FormDataExtended): unknown;
    closeOnSubmit: boolean;
    submitOnChange: boolean;
  };
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
}

/** Every rendered application, by id. */
export const instances = new Map<string, ApplicationV2>();
let lastUniqueId = 0;

/** Options merge down the class chain, and their arrays add up. */
function mergeOptions(base: Data, extra: Data): Data {
  for (const [key, value] of Object.entries(extra)) {
    const existing = base[key];
    if (Array.isArray(existing) && Array.isArray(value)) base[key] = [...new Set([...existing, ...value])];
    else base[key] = isPlain(existing) && isPlain(value) ? mergeOptions(existing, value) : deepClone(value);
  }
  return base;
}

export class ApplicationV2 implements Pick<foundry.applications.api.ApplicationV2, "id" | "title" | "rendered"> {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, title: "", icon: "", contentClasses: [] },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { closeOnSubmit: false, submitOnChange: false },
  };

  readonly [ABSENT] = ["document", "token", "object"];
  readonly options: Options;
  readonly id: string;
  /** This class first, ApplicationV2 last. */
  readonly #chain: (typeof ApplicationV2)[] = [];
  #element: HTMLElement | null = null;
  #content: HTMLElement | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    for (let type = new.target; type !== Function.prototype; type = Object.getPrototypeOf(type)) this.#chain.push(type);
    const defaults = this.#chain
      .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"))
      .map((type) => type.DEFAULT_OPTIONS);
    this.options = [...defaults.reverse(), options].reduce(mergeOptions, {}) as Options;
    this.id = this.options.id.replace("{id}", String(++lastUniqueId));
  }

  get element(): HTMLElement {
    return this.#element!;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get rendered(): boolean {
    return this.#element?.isConnected ?? false;
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Without `force`, an application that is not open stays shut. */
  render(given: boolean | RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { force: given } : { ...given };
    return this.#enqueue(async () => {
      if (!this.#element && !options.force) return;
      options.isFirstRender = !this.#element;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      const result = await this._renderHTML(context, options);
      if (options.isFirstRender) this.#createElement();
      this._replaceHTML(result, this.#content!, options);
      if (options.isFirstRender) {
        instances.set(this.id, this);
        this._insertElement(this.element);
        await this._onFirstRender(context, options);
      }
      if (options.force) this.bringToFront();
      if (options.isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
      await this._onRender(context, options);
      for (const { name } of this.#chain) Hooks.callAll(`render${name}`, this, this.element, context, options);
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      this.#element.remove();
      this.#element = null;
      instances.delete(this.id);
      this._onClose(options);
      for (const { name } of this.#chain) Hooks.callAll(`close${name}`, this);
    });
  }

  bringToFront(): void {
    if (this.options.window.frame) raise(this.element);
  }

  #enqueue(work: () => Promise<void>): Promise<this> {
    const done = tracked(this.#queue.then(work));
    this.#queue = done.catch(() => {});
    return done.then(() => this);
  }

  #createElement(): void {
    const { tag, classes, window, position, form } = this.options;
    const element = Object.assign(document.createElement(tag), { id: this.id, className: classes.join(" ") });
    this.#element = element;
    this.#content = window.frame ? addFrame(element, this.title, window) : element;
    if (window.frame) place(element, position);
    element.addEventListener("click", (event) => this.#onClick(event));
    if (tag !== "form") return;
    element.addEventListener("submit", (event) => void this.#onSubmit(event));
    if (form.submitOnChange) element.addEventListener("change", (event) => void this.#onSubmit(event));
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    if (target.dataset.action === "close") return void this.close();
    const action = this.options.actions[target.dataset.action!];
    (typeof action === "object" ? action.handler : action)?.call(this, event, target);
  }

  async #onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    const { handler, closeOnSubmit } = this.options.form;
    try {
      await handler?.call(this, event, this.form!, new FormDataExtended(this.form!));
    } catch (error) {
      return notifications.error(error as Error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  /** An element with the same id is replaced, so a second window of one kind displaces the first. */
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  // The steps of rendering, for subclasses to override.

  _configureRenderOptions(_options: RenderOptions): void {}

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`The ${this.constructor.name} Application class is not renderable.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}

  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  _onClose(_options: Data): void {}
}

strict(ApplicationV2.prototype);
