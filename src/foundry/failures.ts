import { LimitError } from "../engine/acoustics/limits";
import type { Steps } from "../engine/steps";
import { t, type TextKey } from "./language";

/** Something that cannot be done, with a message meant for the user. */
export class Refusal extends Error {
  constructor(key: TextKey, placeholders?: Parameters<typeof t>[1]) {
    super(t(key, placeholders));
  }
}

/** Shows plain text. Foundry would read it as markup. */
export function notify(kind: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[kind](foundry.utils.escapeHTML(text));
}

/** While Foundry starts there is no user to warn, no language to do it in, and nowhere to show it. */
function afterStart(work: () => void): void {
  Hooks.once("ready", work);
}

const warned = new Set<string>();

/** Warns a GM once for each load of the page, for faults that would otherwise come up on every step. */
export function warnOnce(text: string): void {
  if (!game.ready) return afterStart(() => warnOnce(text));
  if (!game.user.isGM || warned.has(text)) return;
  warned.add(text);
  notify("warn", text);
}

const logged = new Set<string>();

/** Logs a fault that was stepped over. It would otherwise fill the console, once for every token. */
export function logOnce(error: unknown): void {
  if (!logged.has(String(error))) console.warn("Earshot |", error);
  logged.add(String(error));
}

let faults = 0;

/** How many unexpected errors there have been since the page loaded. */
export function faultCount(): number {
  return faults;
}

/** What to tell the user of a failure. One that is not an expected refusal is logged. */
export function explainFailure(error: unknown): string {
  if (error instanceof LimitError) return t(`Limit.${error.limit}`, { max: error.max });
  if (error instanceof Refusal) return error.message;
  faults++;
  console.error("Earshot |", error);
  return t("Error.Unexpected", { message: error instanceof Error ? error.message : String(error) });
}

/** How Foundry's server refuses a write that another GM's has overtaken. It tells the user so itself. */
const LOST_RACE = /^\w+ "\w+" does not exist|_id \[\w+\] already exists/;

function report(error: unknown, warn: (text: string) => void): void {
  if (error instanceof Error && LOST_RACE.test(error.message)) console.warn("Earshot |", error);
  else if (game.ready) warn(explainFailure(error));
  else {
    // Logged now as well, in case Foundry never gets as far as being ready.
    console.warn("Earshot |", error);
    afterStart(() => warn(explainFailure(error)));
  }
}

function attempt<Result, Fallback>(
  work: () => Result,
  fallback: Fallback,
  warn: (text: string) => void,
): Result | Fallback {
  try {
    const result = work();
    if (result instanceof Promise) result.catch((error) => report(error, warn));
    return result;
  } catch (error) {
    report(error, warn);
    return fallback;
  }
}

/** Does one part of a ruling, so that it fails alone: the GM is warned once, and the ruling goes on with the fallback. */
export function alone<Result, Fallback>(work: () => Result, fallback: Fallback): Result | Fallback {
  return attempt(work, fallback, warnOnce);
}

/** The same, for a part that is done in steps. */
export function* stepsAlone<Result, Fallback>(steps: Steps<Result>, fallback: Fallback): Steps<Result | Fallback> {
  try {
    return yield* steps;
  } catch (error) {
    report(error, warnOnce);
    return fallback;
  }
}

function catching<Args extends unknown[]>(
  work: (...args: Args) => unknown,
  warn: (text: string) => void,
): (...args: Args) => void {
  return (...args) => void attempt(() => work(...args), undefined, warn);
}

/** Wraps a hook's handler. It returns nothing and throws nothing, so it can never block a move or a combat. */
export function unprompted<Args extends unknown[]>(work: (...args: Args) => unknown): (...args: Args) => void {
  return catching(work, warnOnce);
}

/** Wraps what a click or a key does, so that the user is told why it failed. */
export function prompted<Args extends unknown[]>(work: (...args: Args) => unknown): (...args: Args) => void {
  return catching(work, (text) => notify("warn", text));
}

/** Refuses anyone but a GM. */
export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("Error.GmOnly");
}

/** Refuses unless the canvas shows this scene. */
export function requireViewed(scene: Scene): void {
  if (!canvas?.ready || canvas.scene !== scene) throw new Refusal("Error.ViewScene", { scene: scene.name });
}
