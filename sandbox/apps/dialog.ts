import { text } from "../client/i18n";
import { onlyOptions, strict } from "../client/strict";
import { button, el, parseHTML } from "./dom";
import { addFrame, place, raise } from "./window-frame";

type Config = Pick<foundry.applications.api.DialogV2.ConfirmConfig, "window" | "modal"> & { content?: string };

/** Resolves to true for Yes, false for No, and null if it is dismissed. No is the default button. */
function confirm(config: Config = {}): Promise<boolean | null> {
  onlyOptions("DialogV2.confirm", config, ["window", "content", "modal"]);
  const dialog = el("dialog", { class: "dialog" });
  const frame = { frame: true, title: config.window?.title ?? "", icon: "", contentClasses: ["standard-form"] };
  const answers = ["yes", "no"].map((answer) =>
    button(text(`Window.${answer}`), () => dialog.close(answer), { "data-action": answer, autofocus: answer === "no" }),
  );
  addFrame(dialog, frame.title, frame).append(
    el("div", { class: "dialog-content" }, parseHTML(config.content ?? "")),
    el("footer", { class: "form-footer" }, ...answers),
  );
  dialog.querySelector("[data-action=close]")!.addEventListener("click", () => dialog.close());
  // Escape is the dialog's own, and must not close the windows behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  place(dialog, { width: 400 });
  raise(dialog);
  if (config.modal) dialog.showModal();
  else dialog.show();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? dialog.returnValue === "yes" : null);
    }),
  );
}

export const DialogV2 = strict({ confirm }, "foundry.applications.api.DialogV2");
