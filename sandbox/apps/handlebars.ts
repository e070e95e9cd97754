import Handlebars from "handlebars/dist/handlebars.js";
import { fetchText } from "../client/activity";
import { i18n } from "../client/i18n";
import { onlyOptions } from "../client/strict";
import type { Data } from "../world/data";
import type { ApplicationV2, RenderOptions } from "./application";
import { el, parseHTML } from "./dom";
import { type Parts, replaceParts } from "./parts";

interface SelectOptions {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

/** In an array, a plain label's value is its index. */
function selectOptions(choices: Data | unknown[], { hash }: { hash: SelectOptions }): Handlebars.SafeString {
  onlyOptions("selectOptions", hash, ["selected", "blank", "localize", "valueAttr", "labelAttr"]);
  const { blank, localize, valueAttr = Array.isArray(choices) ? "value" : "", labelAttr = "label" } = hash;
  const selected = [hash.selected ?? []].flat().map(String);
  const entries = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object" ? [(choice as Data)[valueAttr] ?? key, (choice as Data)[labelAttr]] : [key, choice],
  );
  if (blank != null) entries.unshift(["", blank]);
  const options = entries.map(([value, label]) => {
    const attributes = { value: String(value), selected: selected.includes(String(value)) };
    return el("option", attributes, localize ? i18n.localize(String(label)) : String(label)).outerHTML;
  });
  return new Handlebars.SafeString(options.join(""));
}

Handlebars.registerHelper({
  selectOptions,
  localize: (key: unknown, { hash }: { hash: Data }) =>
    Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...args: unknown[]) => new Handlebars.SafeString(args.slice(0, -1).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => args.slice(0, -1).every(Boolean),
  or: (...args: unknown[]) => args.slice(0, -1).some(Boolean),
});

/** A loaded template is also a partial, under its path or the id given. */
async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  if (!(id in Handlebars.partials)) Handlebars.registerPartial(id, Handlebars.compile(await fetchText(path)));
  return Handlebars.partials[id] as Handlebars.TemplateDelegate;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

interface PartConfig {
  template: string;
  templates?: string[];
  classes?: string[];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, PartConfig> = {};

    get #configs(): Record<string, PartConfig> {
      return (this.constructor as typeof HandlebarsApplication).PARTS;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      options.parts ??= Object.keys(this.#configs);
    }

    async _preparePartContext(partId: string, context: Data): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Parts> {
      const parts: Parts = {};
      for (const id of options.parts!) {
        const { template, templates = [], classes = [] } = this.#configs[id]!;
        await loadTemplates(templates);
        const { children } = parseHTML(await renderTemplate(template, await this._preparePartContext(id, context)));
        if (children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
        parts[id] = children[0] as HTMLElement;
        parts[id].classList.add(...classes);
      }
      return parts;
    }

    override _replaceHTML(parts: Parts, content: HTMLElement): void {
      replaceParts(parts, content);
    }
  };
}
