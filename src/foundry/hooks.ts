import type { Hooks as HookTypes } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { unprompted } from "./failures";
import { isReferee } from "./referee";

export type HookConfig = HookTypes.HookConfig;
type HookName = keyof HookConfig;

/** Handles a hook on every client. No fault of the handler's can block what Foundry was doing. */
export function on<Name extends HookName>(
  names: Name | Name[],
  handler: (...args: Parameters<HookConfig[Name]>) => unknown,
): void {
  for (const name of [names].flat()) Hooks.on(name as HookName, unprompted(handler) as never);
}

/** Handles a hook on the one tab that does the automatic work. */
export const onReferee: typeof on = (names, handler) => on(names, (...args) => isReferee() && handler(...args));
