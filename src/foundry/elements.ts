import { prompted } from "./failures";
import { render, type Template } from "./templates";

/** The buttons whose last press is still being carried out. */
const busy = new Set<string>();

/** Does a button's work, but not again for the second half of a double click, nor while it is still under way. */
export const pressOnce = prompted(async (key: string, event: Event | undefined, work: () => unknown) => {
  if (busy.has(key) || (event?.type === "click" && (event as MouseEvent).detail > 1)) return;
  busy.add(key);
  try {
    await work();
  } finally {
    busy.delete(key);
  }
});

/** The button last pressed by keyboard. The redraw that follows throws it away, and the focus with it. */
let keyedButton: string | null = null;

/** Routes clicks on Earshot's buttons inside an element. They have an attribute of their own, as systems bind `data-action`. */
export function onButtons(root: Element, owner: string, act: (data: DOMStringMap) => unknown): void {
  const nameOf = ({ dataset }: HTMLElement): string =>
    [owner, dataset.earshotAction, dataset.index, dataset.value].join();
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button[data-earshot-action]");
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    pressOnce(nameOf(button), event, () => act(button.dataset));
    // Asked afterwards, as a button may give the focus up on purpose.
    keyedButton = button.matches(":focus-visible") ? nameOf(button) : null;
  });
  const successor = [...root.querySelectorAll("button")].find((button) => nameOf(button) === keyedButton);
  // A card is not in the page until its hook has returned.
  if (successor) setTimeout(() => root.ownerDocument.activeElement === root.ownerDocument.body && successor.focus());
}

/**
 * Renders a template of one element into an application, in place of any copy from an earlier render.
 * The application may be in another window, so its own document makes the element.
 */
export async function inject(
  root: HTMLElement,
  template: Template,
  context: object,
  place: (element: Element) => void,
): Promise<Element> {
  const holder = root.ownerDocument.createElement("div");
  holder.innerHTML = await render(template, context);
  const element = holder.firstElementChild!;
  root.querySelector(`.earshot-${template}`)?.remove();
  place(element);
  return element;
}
