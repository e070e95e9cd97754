const channel = new MessageChannel();
const tasks: (() => void)[] = [];
channel.port1.onmessage = () => tasks.shift()!();

/** Resolves in a later task, without the 4 ms that nested timers cost. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    tasks.push(resolve);
    channel.port2.postMessage(null);
  });
}

/** One direction of a connection: messages arrive in order, each in a task of its own. */
export class Line {
  /** Messages sent and not yet delivered. */
  pending = 0;
  #last = Promise.resolve();

  constructor(private readonly delayMs: () => number) {}

  send(deliver: () => void): void {
    const due = performance.now() + this.delayMs();
    this.pending++;
    this.#last = this.#last.then(async () => {
      const remaining = due - performance.now();
      await (remaining > 0 ? new Promise((resolve) => setTimeout(resolve, remaining)) : nextTask());
      this.pending--;
      try {
        deliver();
      } catch (error) {
        reportError(error);
      }
    });
  }

  /** Keeps back whatever is sent from now until `released` resolves. */
  holdUntil(released: Promise<void>): void {
    this.#last = this.#last.then(() => released);
  }
}
