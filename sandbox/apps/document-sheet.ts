import { text } from "../client/i18n";
import type { PrototypeToken } from "../documents/actor";
import type { ClientDocument } from "../documents/document";
import type { Data } from "../world/data";
import { expandObject, getProperty } from "../world/objects";
import { type Child, el, icon, select } from "./dom";
import type { FormDataExtended } from "./form-data";
import { PartsApplication } from "./parts";

export function formGroup(label: string, field: HTMLElement, hint?: string): HTMLElement {
  return el(
    "div",
    { class: "form-group" },
    el("label", { for: field.id }, label),
    el("div", { class: "form-fields" }, field),
    hint && el("p", { class: "hint" }, hint),
  );
}

/** An input that suits the value, or a select if there are choices. Null stands for an empty number. */
export function fieldFor(id: string, name: string, value: unknown, choices?: [unknown, string][]): HTMLElement {
  if (choices) return select({ id, name, "data-dtype": typeof value === "number" && "Number" }, choices, value);
  if (typeof value === "boolean") return el("input", { id, name, type: "checkbox", checked: value });
  if (typeof value === "string") return el("input", { id, name, type: "text", value });
  return el("input", { id, name, type: "number", step: "any", value: value as number | null });
}

export function formFooter(): HTMLElement {
  return el(
    "footer",
    { class: "form-footer" },
    el("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), text("Sheet.Save")),
  );
}

/** A form over a document. Every named input in it is saved, whoever added it. */
export abstract class DocumentSheetV2<
  Subject extends ClientDocument | PrototypeToken = ClientDocument,
> extends PartsApplication {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["sheet"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: {
      closeOnSubmit: true,
      handler(
        this: DocumentSheetV2,
        _event: Event,
        _form: HTMLFormElement,
        { object }: FormDataExtended,
      ): Promise<unknown> {
        return this.save(expandObject(object));
      },
    },
    actions: {
      tab(this: DocumentSheetV2, _event: Event, target: HTMLElement): void {
        this.changeTab(target.dataset.tab!);
      },
    },
  };

  #activeTab: string | undefined;

  /** `owner` is the document whose changes redraw the sheet: the subject, or a prototype token's actor. */
  constructor(
    protected readonly subject: Subject,
    readonly owner: ClientDocument,
  ) {
    super({ id: `${new.target.name}-${owner.uuid.replaceAll(".", "-")}` });
  }

  override get title(): string {
    return text(`Sheet.${this.constructor.name}`, { name: this.owner.name ?? this.owner.id });
  }

  get isEditable(): boolean {
    return this.owner.isOwner;
  }

  protected save(changes: Data): Promise<unknown> {
    return this.subject.update(changes);
  }

  changeTab(tab: string): void {
    this.#activeTab = tab;
    for (const element of this.element.querySelectorAll<HTMLElement>("[data-tab][data-group=sheet]")) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
  }

  /** A labelled field for a path in the source. `choices` names a set of constants and its labels. */
  protected field(path: string, choices?: Record<string, number>): HTMLElement {
    const options =
      choices && Object.entries(choices).map(([key, value]): [number, string] => [value, text(`Choice.${key}`)]);
    const field = fieldFor(`${this.id}-${path}`, path, getProperty(this.subject._source, path), options);
    return formGroup(text(`Field.${path.replaceAll(".", "_")}`), field);
  }

  /** A part for the navigation, one for each tab, and the footer. */
  protected tabbedParts(tabs: Record<string, () => Child[]>): Record<string, () => HTMLElement> {
    const ids = Object.keys(tabs);
    const attributes = (id: string, classes: string): Record<string, string> => ({
      class: `${classes}${id === (this.#activeTab ?? ids[0]) ? " active" : ""}`,
      "data-group": "sheet",
      "data-tab": id,
    });
    const link = (id: string): HTMLElement =>
      el("button", { type: "button", "data-action": "tab", ...attributes(id, "") }, text(`Tab.${id}`));
    return {
      tabs: () => el("nav", { class: "sheet-tabs tabs", "aria-label": this.title }, ...ids.map(link)),
      ...Object.fromEntries(ids.map((id) => [id, () => el("div", attributes(id, "tab scrollable"), ...tabs[id]!())])),
      footer: formFooter,
    };
  }
}
