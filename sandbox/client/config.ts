import { GRID_DIAGONALS } from "../grid/square-grid";
import { isV14, session } from "./session";
import { strict } from "./strict";

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
}

const CORE_STATUSES = [
  "dead",
  "unconscious",
  "sleep",
  "stun",
  "prone",
  "paralysis",
  "blind",
  "deaf",
  "silence",
  "invisible",
];
// prettier-ignore
const DND5E_STATUSES = ["dead", "unconscious", "sleeping", "stunned", "prone", "paralyzed", "blinded", "deafened", "silenced", "invisible", "hiding", "surprised"];
const ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];

function statusList(ids: string[]): StatusEffect[] {
  return ids.map((id) => ({ id, name: id.replace(/^./, (first) => first.toUpperCase()), img: `icons/svg/${id}.svg` }));
}

/** v14's list is still an array, but can also be read and written by id. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): boolean => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const indexOf = (key: string | symbol): number => list.findIndex(({ id }) => id === key);
  return new Proxy(list, {
    get: (_, key) => (isId(key) ? list[indexOf(key)] : Reflect.get(list, key)),
    has: (_, key) => key in list || indexOf(key) >= 0,
    set: (_, key, value) =>
      Reflect.set(list, isId(key) ? (indexOf(key) >= 0 ? indexOf(key) : list.length) : key, value),
  });
}

const actions: Record<string, { label: string; teleport?: boolean }> = Object.fromEntries(
  ACTIONS.map((label) => [label, { label, teleport: label === "blink" || label === "displace" }]),
);

export const CONFIG = strict(
  {
    statusEffects: [] as StatusEffect[] | Record<string, StatusEffect>,
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    Token: strict({ movement: strict({ actions, defaultAction: "walk" }, "CONFIG.Token.movement") }, "CONFIG.Token"),
    Dice: strict({ randomUniform: (): number => Math.random() }, "CONFIG.Dice"),
  },
  "CONFIG",
);

export function isTeleport(action: string): boolean {
  return actions[action]?.teleport ?? false;
}

export function setCoreStatuses(): void {
  CONFIG.statusEffects = isV14() ? keyedById(statusList(CORE_STATUSES)) : statusList(CORE_STATUSES);
}

/** What game systems do at `i18nInit`: dnd5e discards earlier additions, and pf2e swaps in a plain object. */
export function setSystemStatuses(): void {
  if (session.world.system === "dnd5e") {
    CONFIG.statusEffects = isV14() ? keyedById(statusList(DND5E_STATUSES)) : statusList(DND5E_STATUSES);
    CONFIG.specialStatusEffects.BLIND = "blinded";
  } else if (session.world.system === "pf2e" && isV14()) {
    CONFIG.statusEffects = Object.fromEntries(statusList(CORE_STATUSES).map((status) => [status.id, status]));
  }
}

type Named<Key extends keyof typeof foundry.CONST> = Record<keyof (typeof foundry.CONST)[Key], number>;

const SENSES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 } satisfies Named<"WALL_SENSE_TYPES">;
const DIRECTIONS = { BOTH: 0, LEFT: 1, RIGHT: 2 } satisfies Named<"WALL_DIRECTIONS">;

export const CONSTANTS = {
  GRID_DIAGONALS,
  GRID_TYPES: {
    GRIDLESS: 0,
    SQUARE: 1,
    HEXODDR: 2,
    HEXEVENR: 3,
    HEXODDQ: 4,
    HEXEVENQ: 5,
  } satisfies Named<"GRID_TYPES">,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } satisfies Named<"TOKEN_DISPOSITIONS">,
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } satisfies Named<"USER_ROLES">,
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 } satisfies Named<"WALL_DOOR_TYPES">,
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 } satisfies Named<"WALL_DOOR_STATES">,
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 } satisfies Named<"WALL_MOVEMENT_TYPES">,
  WALL_SENSE_TYPES: SENSES,
  WALL_DIRECTIONS: DIRECTIONS,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 } satisfies Named<"KEYBINDING_PRECEDENCE">,
};

export function createConstants(): object {
  if (!isV14()) return strict({ ...CONSTANTS }, "CONST", ["EDGE_SENSE_TYPES", "EDGE_DIRECTIONS"]);
  return strict({ ...CONSTANTS, EDGE_SENSE_TYPES: SENSES, EDGE_DIRECTIONS: DIRECTIONS }, "CONST");
}
