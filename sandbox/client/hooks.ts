import { notifications } from "../apps/notifications";
import { strict } from "./strict";

type Handler = (...args: never[]) => unknown;

interface Listener {
  id: number;
  handler: Handler;
  once: boolean;
}

const listeners = new Map<string, Listener[]>();
let lastId = 0;

function run(hook: string, listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(hook, listener.id);
  try {
    return listener.handler(...(args as never[]));
  } catch (error) {
    if (hook === "error") return console.error(error);
    Hooks.onError("Hooks.#call", error as Error, { msg: `Error thrown in a ${hook} hook`, log: "error" });
  }
}

/** Handlers are never awaited, and one that throws does not stop the rest. */
export const Hooks = strict(
  {
    on(hook: string, handler: Handler, { once = false } = {}): number {
      listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, handler, once }]);
      return lastId;
    },

    once(hook: string, handler: Handler): number {
      return Hooks.on(hook, handler, { once: true });
    },

    off(hook: string, which: number | Handler): void {
      const kept = listeners.get(hook)?.filter(({ id, handler }) => id !== which && handler !== which);
      listeners.set(hook, kept ?? []);
    },

    call(hook: string, ...args: unknown[]): boolean {
      return (listeners.get(hook) ?? []).every((listener) => run(hook, listener, args) !== false);
    },

    callAll(hook: string, ...args: unknown[]): true {
      for (const listener of listeners.get(hook) ?? []) run(hook, listener, args);
      return true;
    },

    onError(
      location: string,
      error: Error,
      { msg = "", log, notify, ...data }: { msg?: string; log?: "warn" | "error"; notify?: "warn" | "error" } = {},
    ): void {
      const reported = msg ? new Error(`${msg}. ${error.message}`, { cause: error }) : error;
      if (log) console[log](msg, error);
      if (notify) notifications[notify](msg || error.message);
      Hooks.callAll("error", location, reported, data);
    },
  },
  "Hooks",
);
