import { i18n, text } from "../client/i18n";
import { el, icon } from "./dom";

export interface WindowOptions {
  frame: boolean;
  title: string;
  icon: string;
  contentClasses: string[];
}

export interface Placement {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

let topmost = 100;

export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

/** A window with no left or top stays centred. */
export function place(element: HTMLElement, placement: Placement): void {
  for (const [side, value] of Object.entries(placement)) {
    element.style.setProperty(side, typeof value === "number" ? `${value}px` : null);
  }
  if (placement.left !== undefined) element.style.translate = "none";
}

function dragBy(header: HTMLElement, element: HTMLElement, start: PointerEvent): void {
  if ((start.target as Element).closest("button")) return;
  const { left, top } = element.getBoundingClientRect();
  header.setPointerCapture(start.pointerId);
  header.onpointermove = ({ x, y }) =>
    place(element, { left: left + x - start.x, top: Math.max(0, top + y - start.y) });
  header.onpointerup = () => (header.onpointermove = null);
}

/** Fills `element` with a title bar and a content section, and returns the latter. */
export function addFrame(element: HTMLElement, title: string, options: WindowOptions): HTMLElement {
  const close = { type: "button", class: "header-control icon fa-solid fa-xmark", "data-action": "close" };
  const header: HTMLElement = el(
    "header",
    { class: "window-header", pointerdown: (event: PointerEvent) => dragBy(header, element, event) },
    options.icon && icon(`window-icon ${options.icon}`),
    el("h1", { class: "window-title" }, i18n.localize(title)),
    el("button", { ...close, "aria-label": text("Window.Close") }),
  );
  const content = el("section", { class: ["window-content", ...options.contentClasses].join(" ") });
  element.classList.add("application");
  element.append(header, content);
  element.addEventListener("pointerdown", () => raise(element));
  return content;
}
