import { currentUser } from "./collections";
import { strict } from "./strict";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyContext {
  key: string;
  event: KeyboardEvent;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  repeat: boolean;
  up: boolean;
}

interface Action {
  name: string;
  restricted?: boolean;
  repeat?: boolean;
  editable?: Binding[];
  uneditable?: Binding[];
  /** Returning true consumes the key. */
  onDown?(context: KeyContext): unknown;
  onUp?(context: KeyContext): unknown;
}

function bindingsOf({ editable = [], uneditable = [] }: Action): Binding[] {
  return [...uneditable, ...editable];
}

let isListening = false;

export const keybindings = strict(
  {
    actions: new Map<string, Action>(),

    /** Nobody can rebind a key here, so these are the ones registered. */
    get bindings(): Map<string, Binding[]> {
      return new Map([...keybindings.actions].map(([id, action]) => [id, bindingsOf(action)]));
    },

    register(namespace: string, name: string, action: Action): void {
      if (isListening) throw new Error("You cannot register a Keybinding after the init hook");
      keybindings.actions.set(`${namespace}.${name}`, action);
    },
  },
  "game.keybindings",
);

function onKey(event: KeyboardEvent): void {
  const focus = event.target as Element;
  if (event.code !== "Escape" && focus.matches("input, select, textarea, form button")) return;
  if (event.code === "Space" && focus.matches("button, summary")) return;
  const [isShift, isControl, isAlt] = [event.shiftKey, event.ctrlKey || event.metaKey, event.altKey];
  const context = {
    key: event.code,
    event,
    isShift,
    isControl,
    isAlt,
    repeat: event.repeat,
    up: event.type === "keyup",
  };
  const isPressed = ({ key, modifiers = [] }: Binding): boolean =>
    key === event.code &&
    Object.entries({ Shift: isShift, Control: isControl, Alt: isAlt }).every(
      ([modifier, isHeld]) => modifiers.some((wanted) => wanted.toLowerCase() === modifier.toLowerCase()) === isHeld,
    );
  for (const action of keybindings.actions.values()) {
    if ((action.restricted && !currentUser().isGM) || (event.repeat && !action.repeat)) continue;
    if (!bindingsOf(action).some(isPressed)) continue;
    if (action[context.up ? "onUp" : "onDown"]?.(context)) return event.preventDefault();
  }
}

export function listenForKeys(): void {
  isListening = true;
  window.addEventListener("keydown", onKey);
  window.addEventListener("keyup", onKey);
}
