// A redraw that replaced its elements would lose what the GM is typing, the focus, the scroll and what is unfolded.
// So the elements stay, and only what differs is changed. Those with an id keep their identity wherever they move.

type Field = HTMLInputElement | HTMLSelectElement;

function isField(element: Element): element is Field {
  return element.matches("input, select");
}

/** The value that the markup gives a field, whatever has been typed over it. */
function drawnValue(field: Field): string | null {
  return (field.querySelector("option[selected]") ?? field).getAttribute("value");
}

function patchAttributes(shown: Element, wanted: Element): void {
  for (const name of shown.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function patchNode(shown: Node, wanted: Node, byId: ReadonlyMap<string, Element>): void {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    shown.nodeValue = wanted.nodeValue;
    return;
  }
  const [element, model] = [shown as Element, wanted as Element];
  const hasNewValue = isField(element) && drawnValue(element) !== drawnValue(model as Field);
  const value = hasNewValue && !element.matches(":focus") ? (model as Field).value : null;
  patchAttributes(element, model);
  patchChildren(element, model, byId);
  if (value !== null) (element as Field).value = value;
}

function idOf(node: Node): string {
  return (node as Partial<Element>).id ?? "";
}

function patchChildren(parent: Element, model: ParentNode, byId: ReadonlyMap<string, Element>): void {
  const unnamed: Node[] = [...parent.childNodes].filter((node) => !idOf(node));
  const children = [...model.childNodes].map((wanted): Node => {
    const index = idOf(wanted) ? -1 : unnamed.findIndex(({ nodeName }) => nodeName === wanted.nodeName);
    const shown = index < 0 ? byId.get(idOf(wanted)) : unnamed.splice(index, 1)[0];
    if (shown) patchNode(shown, wanted, byId);
    return shown ?? wanted;
  });
  const kept = new Set(children);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next: Node | null = parent.firstChild;
  for (const child of children) {
    // Stepping over one that has slipped down the list saves moving all the rest up past it.
    if (child === next || child === next?.nextSibling) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** Makes an element's content match this HTML. */
export function patchContent(root: HTMLElement, html: string): void {
  const { ownerDocument } = root;
  const template = ownerDocument.createElement("template");
  template.innerHTML = html;
  const focused = ownerDocument.activeElement as HTMLElement | null;
  const byId = new Map([...root.querySelectorAll("[id]")].map((element) => [element.id, element]));
  patchChildren(root, template.content, byId);
  // Moving an element takes the focus from it.
  if (focused !== ownerDocument.activeElement && root.contains(focused)) focused?.focus();
}
