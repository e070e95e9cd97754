import { at, listOf, systemOf, textOf } from "./loose-data";
import { parseTypedNumber } from "./typed-text";

/** Who cast, and what. Where `actorUuid` is missing, the message's speaker cast. */
export interface Cast {
  actorUuid?: string;
  itemUuid?: string;
}

/** What only a running game can look up. */
export interface CastContext {
  itemOfUuid(uuid: string): unknown;
}

/** An embedded item's UUID begins with its owner's, which also tells unlinked tokens apart. */
function castOf(itemUuid: string | undefined): Cast {
  if (!itemUuid) return {};
  const actorUuid = /^((?:Actor|Scene)\..+)\.Item\.[^.]+$/.exec(itemUuid)?.[1];
  return actorUuid ? { actorUuid, itemUuid } : { itemUuid };
}

function castInDnd5e(message: unknown, context: CastContext): Cast | null {
  const flags = at(message, "flags", "dnd5e");
  const item = at(message, "system", "item") ?? at(flags, "item");
  const isUse = at(message, "type") === "usage" || at(flags, "messageType") === "usage";
  const itemUuid = textOf(at(item, "uuid"));
  if (!isUse || at(item, "type") !== "spell" || !itemUuid) return null;
  const isSpoken = listOf(at(systemOf(context.itemOfUuid(itemUuid)), "properties")).includes("vocal");
  return isSpoken ? castOf(itemUuid) : null;
}

/** The spoken spell that a new chat message reports as cast, or null. */
export function castInMessage(systemId: string, message: unknown, context: CastContext): Cast | null {
  switch (systemId) {
    case "dnd5e":
      return castInDnd5e(message, context);
    case "shadowdark": {
      const roll = at(message, "flags", "shadowdark", "rollConfig");
      return at(roll, "type") === "spell" ? castOf(textOf(at(roll, "itemUuid"))) : null;
    }
    case "dcc":
      return at(message, "flags", "dcc", "RollType") === "SpellCheck" ? {} : null;
    default:
      return null;
  }
}

/** One update to an item, with the value that `system.cast` had before it. */
export interface ItemUpdate {
  item: unknown;
  changed: unknown;
  castBefore: number | undefined;
}

// OSE counts the casts left, and ACKS the casts made.
const COUNTER_STEPS = new Map([
  ["ose", -1],
  ["ose-dev", -1],
  ["acks", 1],
]);

/** True if the update moves a spell's counter as casting does. */
export function castInItemUpdate(systemId: string, { item, changed, castBefore }: ItemUpdate): boolean {
  const step = COUNTER_STEPS.get(systemId);
  const castAfter = parseTypedNumber(at(changed, "system", "cast") ?? at(changed, "system.cast"));
  if (!step || at(item, "type") !== "spell" || castBefore === undefined || castAfter === undefined) return false;
  return castAfter - castBefore === step;
}
