import { pressOnce } from "./elements";
import { Refusal } from "./failures";
import { oncePerFrame } from "./redraws";
import { templateWindow, type AppWindow, type WindowSpec } from "./template-window";

/** A submitted form: the text of each field, and the button that was pressed. */
export interface Submission {
  text(name: string): string;
  all(name: string): string[];
  isTicked(name: string): boolean;
  button: { name: string; value: string };
}

/** What `submit` returns to leave its window open. */
export const KEEP_OPEN = Symbol("keep open");

interface FormSpec extends WindowSpec {
  /** Whether it shows something that can change while it is open, such as the selection. */
  followsTable?: boolean;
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

/** The class of a window that holds one form. */
export function formWindow(spec: FormSpec): new () => AppWindow {
  async function handler(this: AppWindow, event: Event, form: HTMLFormElement): Promise<void> {
    const submission = submissionOf(event, form);
    pressOnce(spec.template, undefined, async () => {
      if ((await spec.submit(submission)) !== KEEP_OPEN) await this.close();
    });
  }
  return templateWindow(spec, {
    tag: "form",
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: false, handler },
  });
}

const opened = new Map<string, { window: AppWindow; spec: FormSpec }>();

/** Opens a form, in place of the last one of its kind. */
export async function openForm(spec: FormSpec): Promise<void> {
  await opened.get(spec.template)?.window.close({ animate: false });
  const window = new (formWindow(spec))();
  opened.set(spec.template, { window, spec });
  await window.render({ force: true });
}

function followingWindows(): AppWindow[] {
  return [...opened.values()].flatMap(({ window, spec }) => (spec.followsTable && window.rendered ? window : []));
}

const redrawForms = oncePerFrame(() => Promise.all(followingWindows().map((window) => window.render())));

/** Call when the table, the scene in view or the selection changes. */
export function refreshForms(): void {
  if (followingWindows().length > 0) redrawForms();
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
