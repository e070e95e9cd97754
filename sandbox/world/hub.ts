import type { Broadcast, Data, Delivery, World } from "./data";
import { Line } from "./line";
import { applyOperation, findSource } from "./operations";
import { mayWrite } from "./permissions";

/** How the table differs from a plain one. All clients share it. */
export interface Conditions {
  /** Each message takes up to this long each way, drawn from `seed`. */
  latencyMs?: number;
  seed?: number;
  /** With "stalled", its animations never finish. */
  diceSoNice?: boolean | "stalled";
  /** Interactive rolls wait for ever for a result to be typed in. */
  manualDice?: boolean;
  /** The game system replaces the combat tracker's header with its own. */
  replacedTracker?: boolean;
}

/** One tab's link to the hub. Only JSON text crosses it. */
export interface Connection {
  userId: string;
  up: Line;
  down: Line;
  receive: (json: string) => void;
}

/** The server's part: it owns the world, checks each write, and tells every client in one order. */
export class Hub {
  readonly connections = new Set<Connection>();
  /** Faces that the next dice will show, whichever client rolls them. */
  readonly loadedDice: number[] = [];
  /** Each user's client-scoped settings, which outlive a reload. */
  readonly browserStorage: Record<string, Data> = {};
  #randomState: number;

  constructor(
    readonly world: World,
    readonly conditions: Conditions = {},
  ) {
    this.#randomState = conditions.seed ?? 1;
  }

  get activeUserIds(): string[] {
    return [...new Set([...this.connections].map(({ userId }) => userId))];
  }

  connect(userId: string, receive: Connection["receive"]): Connection {
    if (!this.activeUserIds.includes(userId)) this.#tellAll({ kind: "presence", active: true, userId });
    const delayMs = (): number => this.#random() * (this.conditions.latencyMs ?? 0);
    const connection = { userId, receive, up: new Line(delayMs), down: new Line(delayMs) };
    this.connections.add(connection);
    return connection;
  }

  /** Whatever the tab had in flight is lost. */
  disconnect(connection: Connection): void {
    const { userId } = connection;
    if (!this.connections.delete(connection) || this.activeUserIds.includes(userId)) return;
    this.#tellAll({ kind: "presence", active: false, userId });
  }

  submit(sender: Connection, requestId: number, json: string): void {
    const { userId } = sender;
    sender.up.send(() => {
      if (!this.connections.has(sender)) return;
      const message = JSON.parse(json) as Broadcast;
      try {
        this.#accept(message, userId);
      } catch (error) {
        return this.#tell(sender, { kind: "refusal", reason: (error as Error).message, userId, requestId });
      }
      for (const connection of this.connections) {
        this.#tell(connection, { ...message, userId, ...(connection === sender && { requestId }) });
      }
    });
  }

  #accept(message: Broadcast, userId: string): void {
    if (message.kind === "pause") this.world.paused = message.paused;
    if (message.kind !== "write") return;
    const { operation } = message;
    if (!mayWrite(this.world, userId, operation)) {
      const { name } = findSource(this.world, "User", userId)!;
      throw new Error(`User ${String(name)} lacks permission to ${operation.action} ${operation.type}`);
    }
    applyOperation(this.world, operation);
  }

  #tellAll(delivery: Delivery): void {
    for (const connection of this.connections) this.#tell(connection, delivery);
  }

  #tell(connection: Connection, delivery: Delivery): void {
    const json = JSON.stringify(delivery);
    connection.down.send(() => this.connections.has(connection) && connection.receive(json));
  }

  #random(): number {
    this.#randomState = (Math.imul(this.#randomState, 1664525) + 1013904223) >>> 0;
    return this.#randomState / 2 ** 32;
  }
}
