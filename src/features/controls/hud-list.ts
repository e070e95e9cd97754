// A labelled list on the token HUD. It opens under the pointer, so that a choice is the only click. It is a popover,
// which keeps its size at any zoom and is drawn over the sidebar.

const MARGIN_PIXELS = 4;

/** Time for the pointer to cut the corner between the button and the far end of its list. */
const LINGER_MS = 300;

const ARROW_STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

/** Beside its button, away from the token if there is room, and wholly inside the window. */
function place(list: HTMLElement, opener: HTMLElement): void {
  const { innerWidth, innerHeight } = list.ownerDocument.defaultView!;
  const { width, height } = list.getBoundingClientRect();
  const anchor = opener.getBoundingClientRect();
  const [toLeft, toRight] = [anchor.left - width - MARGIN_PIXELS, anchor.right + MARGIN_PIXELS];
  const goesLeft = opener.closest(".col.left") ? toLeft >= 0 : toRight + width > innerWidth;
  const within = (start: number, room: number): string =>
    `${Math.max(MARGIN_PIXELS, Math.min(start, room - MARGIN_PIXELS))}px`;
  list.style.left = within(goesLeft ? toLeft : toRight, innerWidth - width);
  list.style.top = within(anchor.top + (anchor.height - height) / 2, innerHeight - height);
}

/** Brings to life an element that holds a button and its list. */
export function bindHudList(holder: HTMLElement): void {
  const [opener, list] = [...holder.children] as [HTMLElement, HTMLElement];
  const choices = [...list.querySelectorAll("button")];
  let lingerTimer: number | undefined;

  function setOpen(isOpen: boolean): void {
    clearTimeout(lingerTimer);
    if (!list.isConnected) return;
    list.togglePopover(isOpen);
    opener.setAttribute("aria-expanded", String(isOpen));
    if (isOpen) place(list, opener);
  }

  function onKey(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (!list.matches(":popover-open") || (!step && event.key !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) return choices.at((choices.indexOf(event.target as HTMLButtonElement) + step) % choices.length)!.focus();
    opener.focus();
    setOpen(false);
  }

  holder.addEventListener("pointerenter", () => setOpen(true));
  holder.addEventListener("pointerleave", ({ pointerType }) => {
    // A finger leaves as soon as it is lifted.
    if (pointerType !== "touch") lingerTimer = window.setTimeout(() => setOpen(false), LINGER_MS);
  });
  holder.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !holder.contains(relatedTarget as Node)) setOpen(false);
  });
  holder.addEventListener("keydown", onKey);
  opener.addEventListener("click", () => {
    setOpen(true);
    (list.querySelector<HTMLElement>("[aria-pressed=true]") ?? choices[0]!).focus();
  });
  for (const choice of choices) choice.addEventListener("click", () => setOpen(false));
}
