import { i18n } from "../client/i18n";
import { el } from "./dom";

const MARGIN = 6;

/** `data-tooltip` is localised and read as HTML; `data-tooltip-text` is shown as it stands. */
export function startTooltips(): void {
  const tooltip = el("aside", { id: "tooltip", role: "tooltip", hidden: true });
  document.body.append(tooltip);
  const show = ({ target }: Event): void => {
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    tooltip.hidden = !owner;
    if (!owner) return;
    const plain = owner.dataset.tooltipText ?? (owner.dataset.tooltip ? undefined : (owner.ariaLabel ?? ""));
    if (plain === undefined) tooltip.innerHTML = i18n.localize(owner.dataset.tooltip!);
    else tooltip.textContent = plain;
    const { left, width, top, bottom } = owner.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    const fitsBelow = bottom + offsetHeight + MARGIN < innerHeight;
    tooltip.style.top = `${fitsBelow ? bottom + MARGIN : top - offsetHeight - MARGIN}px`;
    tooltip.style.left = `${Math.max(MARGIN, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - MARGIN))}px`;
  };
  document.body.addEventListener("pointerover", show);
  document.body.addEventListener(
    "focusin",
    (event) => (event.target as Element).matches(":focus-visible") && show(event),
  );
  for (const type of ["click", "focusout"]) document.body.addEventListener(type, () => (tooltip.hidden = true));
}
