import type { ClientOptions } from "../client/boot";
import type { World } from "../world/data";
import { type Conditions, Hub } from "../world/hub";
import { nextTask } from "../world/line";
import { loadClient } from "./frames";

const SETTLE_TIMEOUT_MS = 20_000;
// A chain of promises can pass through a task in which nothing is counted as pending.
const QUIET_TASKS = 2;

type ClientWindow = Window & typeof globalThis;

/** A page with a hub and no client of its own. Each client is a frame, and they are stacked down the page. */
class Host {
  readonly frames = new Map<string, HTMLIFrameElement>();
  readonly #held = new Map<string, () => void>();
  readonly hub: Hub;
  /** Added to `Date.now()` in every client. */
  clockOffsetMs = 0;

  constructor(world: World, conditions: Conditions) {
    this.hub = new Hub(world, conditions);
  }

  /** Opens a tab of that name, or reloads it. */
  join(name: string, options: ClientOptions): Promise<void> {
    this.release(name);
    const frame = this.frames.get(name) ?? Object.assign(document.createElement("iframe"), { name, title: name });
    const ready = loadClient(frame, this.hub, options);
    if (!frame.isConnected) document.body.append(frame);
    this.frames.set(name, frame);
    return ready;
  }

  drop(name: string): void {
    this.release(name);
    this.frames.get(name)!.remove();
    this.frames.delete(name);
  }

  client(name: string): ClientWindow {
    return this.frames.get(name)!.contentWindow as ClientWindow;
  }

  /** Keeps back what a client sends, until `release`. */
  hold(name: string): void {
    this.client(name).standIn.session.connection.up.holdUntil(new Promise((resolve) => this.#held.set(name, resolve)));
  }

  release(name: string): void {
    this.#held.get(name)?.();
    this.#held.delete(name);
  }

  /** Resolves when nothing is in flight or pending anywhere and every token has arrived. */
  async settle(): Promise<void> {
    await this.#quiet();
    const clients = [...this.frames.keys()].map((name) => this.client(name).standIn);
    for (const client of clients) client.finishAnimations();
    if (clients.some(({ session }) => session.hasCanvas)) await new Promise(requestAnimationFrame);
    await this.#quiet();
  }

  async #quiet(): Promise<void> {
    const started = performance.now();
    for (let quietTasks = 0; quietTasks < QUIET_TASKS;) {
      const waited = performance.now() - started;
      await (waited < 5 || quietTasks > 0 ? nextTask() : new Promise((resolve) => setTimeout(resolve)));
      const busy = [...this.frames.keys()].filter((name) => this.#isBusy(name));
      quietTasks = busy.length > 0 ? 0 : quietTasks + 1;
      if (busy.length > 0 && waited > SETTLE_TIMEOUT_MS)
        throw new Error(`The table never settled: ${busy.join(", ")} stayed busy.`);
    }
  }

  #isBusy(name: string): boolean {
    const { isBusy, session } = this.client(name).standIn;
    const { up, down } = session.connection;
    return isBusy() || down.pending > 0 || (up.pending > 0 && !this.#held.has(name));
  }
}

declare global {
  var host: Host;
  function openHost(worldJson: string, conditions: Conditions): void;
}

window.openHost = (worldJson, conditions) => {
  window.host = new Host(JSON.parse(worldJson) as World, conditions);
};
