import { inject } from "../../foundry/elements";
import { notify, prompted } from "../../foundry/failures";
import { isPalette } from "../../foundry/generation";
import { FORMAT_VERSION, MODULE_ID } from "../../foundry/stored";

/** One row of Earshot's part of a config sheet. It is a checkbox unless it has `options` or `text`. */
export interface ConfigField {
  flag: string;
  label: string;
  hint?: string;
  /** What can be typed in the field. */
  takes?: string;
  isInvalid?: boolean;
  /** The flag of a field that is cleared when this one is turned on. */
  excludes?: string;
  checked?: boolean;
  options?: { value: string; label: string; selected: boolean }[];
  text?: { value: string; placeholder: string };
  /** The warning to give if the sheet is saved with this typed in the field. */
  warningFor?(typed: string): string | undefined;
}

/** Earshot's part of a config sheet. */
export interface ConfigSection {
  /** The tab to join, if the sheet has it. */
  tab: string | null;
  fields: readonly ConfigField[];
  /** Sentences to show above the fields. */
  notes?: readonly string[];
  /** One line for each field, with its hint beside it. */
  compact?: boolean;
}

type Control = HTMLInputElement | HTMLSelectElement;

const nameOf = (flag: string): string => `flags.${MODULE_ID}.${flag}`;
const controlOf = (root: Element, flag: string): Control | null => root.querySelector(`[name="${nameOf(flag)}"]`);

function keepExclusive(section: Element, fields: readonly ConfigField[]): void {
  const isOn = (control: Control): boolean => ("checked" in control ? control.checked : control.value === "true");
  for (const { flag, excludes } of fields) {
    if (!excludes) continue;
    const [own, rival] = [controlOf(section, flag)!, controlOf(section, excludes)!];
    own.addEventListener("change", () => {
      if (!isOn(own) || !isOn(rival)) return;
      if ("checked" in rival) rival.checked = false;
      else rival.value = "";
    });
  }
}

/** A sheet keeps its form from one render to the next, so each form's last listener has to be taken off. */
const saveListeners = new WeakMap<HTMLElement, () => void>();

/** Refusing to save would also hold up Foundry's own fields, for a slip that may be on another tab. */
function warnOnSave(form: HTMLElement, fields: readonly ConfigField[]): void {
  const warn = prompted(() => {
    for (const field of fields) {
      const warning = field.warningFor?.(controlOf(form, field.flag)?.value ?? "");
      if (warning) notify("warn", warning);
    }
  });
  const previous = saveListeners.get(form);
  if (previous) form.removeEventListener("submit", previous, { capture: true });
  form.addEventListener("submit", warn, { capture: true });
  saveListeners.set(form, warn);
}

/** Adds fields to one of Foundry's sheets. They save as flags with the sheet. */
export async function addFields(root: HTMLElement, { tab, fields, notes, compact }: ConfigSection): Promise<void> {
  if (isPalette(root)) return;
  const context = {
    compact,
    notes,
    version: FORMAT_VERSION,
    fields: fields.map((field) => ({
      ...field,
      name: nameOf(field.flag),
      id: `${root.id}-${MODULE_ID}-${field.flag}`,
    })),
  };
  const section = await inject(root, "config-fields", context, (element) => {
    const body =
      (tab && root.querySelector(`.tab[data-tab="${tab}"]`)) || root.querySelector('[data-application-part="body"]');
    const footer = root.querySelector(".form-footer");
    if (body) body.append(element);
    else if (footer) footer.before(element);
    else root.append(element);
  });
  keepExclusive(section, fields);
  warnOnSave(root, fields);
}
