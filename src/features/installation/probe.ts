import type english from "../../../lang/en-check.json";
import { t } from "../../foundry/language";
import { patiently } from "../../foundry/queue";
import type { HookConfig } from "../../foundry/hooks";

type Words = (typeof english)["EARSHOT"]["Check"];
type Placeholders = Parameters<typeof t>[1];

export type ProbeId = keyof Words["Probe"];

/** Tests one thing that Earshot relies on, and may return what it measured. No text of its may name anything in the world. */
export type Probe = (() => string) | (() => void | Promise<void>);

/** What a probe throws when Foundry does not behave as Earshot expects. */
export class Fault extends Error {
  constructor(key: keyof Words["Fault"], placeholders?: Placeholders) {
    super(t(`Check.Fault.${key}`, placeholders));
  }
}

/** What a probe throws when it has nothing to test on. */
export class CannotRun extends Error {
  constructor(key: keyof Words["CannotRun"]) {
    super(t(`Check.CannotRun.${key}`));
  }
}

/** Fails the probe unless something holds. */
export function insist(holds: unknown, key: keyof Words["Fault"], placeholders?: Placeholders): asserts holds {
  if (!holds) throw new Fault(key, placeholders);
}

/** Fails the probe unless one of Foundry's calls gives the answer that Earshot expects. */
export function insistOn(call: string, found: unknown, expected: number | boolean): void {
  // Anything else could be text from the world.
  const shown = typeof found === typeof expected ? String(found) : typeof found;
  insist(found === expected, "wrongAnswer", { call, found: shown, expected: String(expected) });
}

/** Fails the probe unless Foundry's markup has these elements. */
export function insistOnElements(root: HTMLElement, selectors: readonly string[]): void {
  for (const selector of selectors) insist(root.querySelector(selector), "noElement", { selector });
}

const HOOK_PATIENCE_MS = 2000;

/** Does something that should fire a hook, and returns the arguments of the call that is about `subject`. */
export async function hookFiredBy<Name extends keyof HookConfig>(
  hook: Name,
  isSubject: (subject: Parameters<HookConfig[Name]>[0]) => boolean,
  work: () => unknown,
): Promise<Parameters<HookConfig[Name]>> {
  let heard: Parameters<HookConfig[Name]> | undefined;
  let listenerId!: number;
  const hearing = new Promise<void>((resolve) => {
    const listener = (...args: Parameters<HookConfig[Name]>): void => {
      if (!isSubject(args[0])) return;
      heard ??= args;
      resolve();
    };
    listenerId = Hooks.on(hook as keyof HookConfig, listener as never);
  });
  try {
    await work();
    await patiently(hearing, HOOK_PATIENCE_MS);
  } finally {
    Hooks.off(hook as keyof HookConfig, listenerId);
  }
  insist(heard, "noHook", { hook });
  return heard;
}
