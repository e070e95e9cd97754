import { Refusal } from "./failures";
import { fullKey, type TextKey } from "./language";
import { MODULE_ID } from "./stored";
import { templatePath } from "./templates";
import { pressOnce } from "./elements";

/** A submitted form: the text of each field, and the button that was pressed. */
export interface Submission {
  text(name: string): string;
  all(name: string): string[];
  isTicked(name: string): boolean;
  button: { name: string; value: string };
}

interface FormSpec {
  template: Parameters<typeof templatePath>[0];
  title: TextKey;
  icon: string;
  widthPixels: number;
  context(): object;
  /** The window closes when this is done, and stays open with the cause shown if it throws. */
  submit(submission: Submission): unknown;
}

function submissionOf(event: Event, form: HTMLFormElement): Submission {
  const data = new FormData(form);
  const { name = "", value = "" } = ((event as SubmitEvent).submitter as HTMLButtonElement | null) ?? {};
  return {
    text: (field) => String(data.get(field) ?? "").trim(),
    all: (field) => data.getAll(field).map((entry) => String(entry).trim()),
    isTicked: (field) => data.has(field),
    button: { name, value },
  };
}

/** The class of a window that holds one form. Foundry's settings menus need a class, not an instance. */
export function formWindow(spec: FormSpec): new () => foundry.applications.api.ApplicationV2 {
  const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
  return class extends HandlebarsApplicationMixin(ApplicationV2) {
    static override DEFAULT_OPTIONS = {
      id: `${MODULE_ID}-${spec.template}`,
      classes: [MODULE_ID],
      tag: "form",
      window: { title: fullKey(spec.title), icon: `fa-solid ${spec.icon}`, contentClasses: ["standard-form"] },
      position: { width: spec.widthPixels },
      form: {
        closeOnSubmit: false,
        async handler(
          this: foundry.applications.api.ApplicationV2,
          event: Event,
          form: HTMLFormElement,
        ): Promise<void> {
          const submission = submissionOf(event, form);
          pressOnce(spec.template, undefined, async () => {
            await spec.submit(submission);
            await this.close();
          });
        },
      },
    };

    static override PARTS = { form: { template: templatePath(spec.template) } };

    protected override async _prepareContext(): Promise<never> {
      return spec.context() as never;
    }
  };
}

const opened = new Map<string, foundry.applications.api.ApplicationV2>();

/** Opens a form, in place of the last one of its kind. */
export async function openForm(spec: FormSpec): Promise<void> {
  await opened.get(spec.template)?.close({ animate: false });
  const window = new (formWindow(spec))();
  opened.set(spec.template, window);
  await window.render({ force: true });
}

/** A field's value, or a refusal that names the field and what it takes. */
export function fieldValue(
  label: string,
  typed: string,
  value: number | undefined,
  limit: { min: number; max: number; whole?: boolean },
): number {
  const { min, max, whole = false } = limit;
  if (value !== undefined && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  throw new Refusal(whole ? "Error.BadWholeNumber" : "Error.BadNumber", { label, typed, min, max });
}
