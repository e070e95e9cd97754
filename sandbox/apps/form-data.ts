import type { Data } from "../world/data";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(value: string, dtype: string | undefined): unknown {
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value.trim();
}

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map(({ value }) => cast(value, dtype));
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

/** A form's typed values by their dotted names. Disabled fields are left out, and a repeated name gives an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const fields = [...form.querySelectorAll<Field>(":is(input, select, textarea)[name]:not(:disabled)")];
    for (const name of new Set(fields.map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      if (group[0]!.type === "radio") {
        const chosen = group.find((field) => field.matches(":checked"));
        this.object[name] = chosen ? valueOf(chosen) : null;
      } else this.object[name] = group.length > 1 ? group.map(valueOf) : valueOf(group[0]!);
    }
  }

  get(name: string): string | null {
    return name in this.object ? String(this.object[name]) : null;
  }
}
