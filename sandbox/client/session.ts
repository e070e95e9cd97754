import type { Broadcast, World } from "../world/data";
import type { Connection, Hub } from "../world/hub";

/** Something other than a chat card that a user could notice. */
export interface Tell {
  kind: "stub" | "sound" | "dice" | "ghost-dice" | "ping" | "notification";
  detail: string;
}

interface Session {
  hub: Hub;
  connection: Connection;
  /** This client's copy, which trails the hub's by the writes in flight. */
  world: World;
  userId: string;
  hasCanvas: boolean;
  moduleId: string;
  activeUserIds: Set<string>;
  viewedSceneId: string | null;
  tells: Tell[];
  /** One entry for each write that this client sent, such as "update Token". */
  writes: string[];
}

/** This tab's state. `boot` fills it in. */
export const session = { viewedSceneId: null, tells: [] as Tell[], writes: [] as string[] } as Session;

export function isV14(): boolean {
  return session.world.generation >= 14;
}

let lastRequestId = 0;

/** Requests that the hub has yet to answer. */
export const awaitingReply = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();

/** Resolves once this client has itself handled the hub's broadcast. */
export function request(message: Broadcast): Promise<unknown> {
  return new Promise((resolve, reject) => {
    awaitingReply.set(++lastRequestId, { resolve, reject });
    session.hub.submit(session.connection, lastRequestId, JSON.stringify(message));
  });
}

export function deprecated(what: string): void {
  console.warn(`Deprecated in Foundry v${session.world.generation}: ${what}`);
}
