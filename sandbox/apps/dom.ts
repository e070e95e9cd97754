export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. A function is a listener for the event of that name, and a string child is text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(classes: string): HTMLElement {
  return el("i", { class: classes, "aria-hidden": "true" });
}

export function button(label: string, click: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return el("button", { type: "button", click, ...attributes }, label);
}

/** A button that shows only the icon among its classes. */
export function iconButton(
  classes: string,
  label: string,
  click: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button("", click, { class: classes, "aria-label": label, "data-tooltip-text": label, ...attributes });
}

export function select(attributes: Attributes, choices: [unknown, string][], chosen: unknown): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    el("option", { value: String(value), selected: String(value) === String(chosen) }, label),
  );
  return el("select", attributes, ...options);
}

export function parseHTML(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}
