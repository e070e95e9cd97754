import { tracked } from "../client/activity";
import { collections } from "../client/collections";
import { Hooks } from "../client/hooks";
import { i18n, text } from "../client/i18n";
import { session } from "../client/session";
import { ChatMessage } from "../documents/chat-message";
import type { Operation } from "../world/data";
import { el, iconButton, parseHTML } from "./dom";
import { enrich } from "./enrich";
import { PartsApplication } from "./parts";

const clock = new Intl.DateTimeFormat("en", { timeStyle: "short" });

async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const { author, whisper, isContentVisible } = message;
  const html = message.content || message.rolls.map(({ total }) => total).join(", ");
  const content = isContentVisible ? parseHTML(await enrich(html)) : text("Chat.Stub", { name: author?.name });
  const names = i18n.getListFormatter().format(whisper.map((id) => collections.users.get(id)?.name ?? id));
  const element = el(
    "li",
    { class: `chat-message message flexcol${whisper.length ? " whisper" : ""}`, "data-message-id": message.id },
    el(
      "header",
      { class: "message-header flexrow" },
      el("h4", { class: "message-sender" }, isContentVisible ? message.alias : author?.name),
      el(
        "span",
        { class: "message-metadata" },
        el("time", { class: "message-timestamp" }, clock.format(message.timestamp)),
        message.isOwner &&
          iconButton("message-delete inline-control icon fa-solid fa-trash", text("Chat.Delete"), () =>
            message.delete(),
          ),
      ),
      whisper.length > 0 && el("span", { class: "whisper-to" }, text("Chat.To", { names })),
    ),
    el("div", { class: "message-content" }, content),
  );
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), author });
  return element;
}

function say(event: KeyboardEvent): void {
  const input = event.target as HTMLInputElement;
  if (event.key !== "Enter" || !input.value.trim()) return;
  void ChatMessage.create({ content: el("p", {}, input.value).outerHTML });
  input.value = "";
}

export class ChatLog extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "chat",
    tag: "section",
    classes: ["sidebar-tab", "chat-sidebar"],
    window: { frame: false },
  };
  readonly #log = el("ol", { class: "chat-log plain themed theme-light" });
  readonly #shown = new Map<string, HTMLElement>();
  #queue: Promise<unknown> = Promise.resolve();

  protected get parts(): Record<string, () => HTMLElement> {
    const label = text("Chat.Say");
    return {
      log: () =>
        el("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": text("Chat.Title") }, this.#log),
      input: () =>
        el("input", { id: "chat-message", type: "text", "aria-label": label, placeholder: label, keydown: say }),
    };
  }

  override async _onRender(): Promise<void> {
    for (const message of collections.messages) await this.updateMessage(message);
  }

  /** Draws a message again, or for the first time, or removes it if this user may no longer see it. */
  updateMessage(message: ChatMessage): Promise<void> {
    const done = this.#queue.then(async () => {
      const isShown = message.visible && collections.messages.has(message.id);
      const element = isShown ? await renderMessage(message) : null;
      const previous = this.#shown.get(message.id);
      if (previous) previous.replaceWith(...(element ? [element] : []));
      else if (element) this.#log.append(element);
      if (element) this.#shown.set(message.id, element);
      else this.#shown.delete(message.id);
    });
    this.#queue = done.catch(() => {});
    return tracked(done);
  }

  onWrite(action: Operation["action"], message: ChatMessage): void {
    void this.updateMessage(message);
    if (action !== "create") return;
    if (message.sound) session.tells.push({ kind: "sound", detail: message.sound });
    if (message.visible && !message.isContentVisible) session.tells.push({ kind: "stub", detail: message.id });
  }
}
