import Handlebars from "handlebars/dist/handlebars.js";
import { idleTimeout } from "../client/activity";
import { i18n } from "../client/i18n";
import { session } from "../client/session";
import { strict } from "../client/strict";
import { el, parseHTML } from "./dom";

type Options = Omit<foundry.applications.ui.Notifications.NotifyOptions, "progress">;
type Level = "info" | "warning" | "error";

const LIFETIME_MS = 5000;
const MOST_SHOWN = 5;

/** Cleaning removes scripts and handlers but keeps other markup, so it is no substitute for escaping. */
function clean(fragment: DocumentFragment): void {
  for (const element of fragment.querySelectorAll("*")) {
    if (element.matches("script, style")) element.remove();
    for (const name of element.getAttributeNames()) if (name.startsWith("on")) element.removeAttribute(name);
  }
}

function notify(level: Level, message: string | Error, options: Options): void {
  const { localize = false, format, escape = true, permanent = false } = options;
  let html = message instanceof Error ? message.message : String(message);
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [
      key,
      escape ? Handlebars.escapeExpression(value) : value,
    ]);
    html = i18n.format(html, Object.fromEntries(values));
  } else if (localize) html = i18n.localize(html);
  const content = parseHTML(html);
  if ((options.clean ?? true) && !(format ? escape : localize)) clean(content);

  const item = el("li", { class: `notification ${level}` }, el("p", {}, content));
  const list = document.getElementById("notifications")!;
  list.prepend(item);
  list.children[MOST_SHOWN]?.remove();
  if (!permanent) idleTimeout(() => item.remove(), LIFETIME_MS);
  session.tells.push({ kind: "notification", detail: `${level}: ${item.textContent}` });
}

export const notifications = strict(
  {
    info: (message: string, options: Options = {}): void => notify("info", message, options),
    warn: (message: string, options: Options = {}): void => notify("warning", message, options),
    error: (message: string | Error, options: Options = {}): void => notify("error", message, options),
  },
  "ui.notifications",
);
