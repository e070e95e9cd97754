import { isPalette } from "../../foundry/generation";
import { FORMAT_VERSION, MODULE_ID } from "../../foundry/stored";
import { inject } from "../../foundry/elements";

/** One row of Earshot's part of a config sheet. It is a checkbox unless it has `options` or `text`. */
export interface ConfigField {
  flag: string;
  label: string;
  hint?: string;
  isInvalid?: boolean;
  checked?: boolean;
  options?: { value: string; label: string; selected: boolean }[];
  text?: { value: string; placeholder: string };
}

/** Adds fields to one of Foundry's sheets, in the named tab if it has one. They save as flags with the sheet. */
export async function addFields(
  root: HTMLElement,
  tab: string | null,
  fields: readonly ConfigField[],
  compact = false,
): Promise<void> {
  if (isPalette(root)) return;
  const context = {
    compact,
    version: FORMAT_VERSION,
    fields: fields.map((field) => ({
      ...field,
      name: `flags.${MODULE_ID}.${field.flag}`,
      id: `${root.id}-${MODULE_ID}-${field.flag}`,
    })),
  };
  await inject(root, "config-fields", context, (element) => {
    const body =
      (tab && root.querySelector(`.tab[data-tab="${tab}"]`)) || root.querySelector('[data-application-part="body"]');
    const footer = root.querySelector(".form-footer");
    if (body) body.append(element);
    else if (footer) footer.before(element);
    else root.append(element);
  });
}
