import type { ClientOptions } from "../client/boot";
import type { Hub } from "../world/hub";

/** An iframe that holds a client. The page inside calls `join` to get its hub, and hands back its boot. */
export interface ClientFrame extends HTMLIFrameElement {
  join(boot: (hub: Hub, options: ClientOptions) => Promise<void>): void;
}

/** Loads a client into the frame, in place of any that it holds. Resolves when that client is ready. */
export function loadClient(frame: HTMLIFrameElement, hub: Hub, options: ClientOptions): Promise<void> {
  return new Promise((resolve) => {
    (frame as ClientFrame).join = (boot) => resolve(boot(hub, options));
    frame.src = "/client.html";
  });
}
