import { at, fieldsOf, listOf, systemOf, textOf } from "./loose-data";
import { parseTypedNumber } from "../engine/text/typed-text";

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

/** Moving a mark, or dealing a lasting spell's damage, is an activity that spends no slot beside one that does. */
function isFollowUp(spell: unknown, activityId: unknown): boolean {
  const activities = listOf(at(spell, "activities"));
  const spendsSlot = (activity: unknown): unknown => at(activity, "consumption", "spellSlot");
  const used = activities.find((activity) => at(activity, "_id") === activityId);
  return spendsSlot(used) === false && activities.some(spendsSlot);
}

function castInDnd5e(message: unknown, context: CastContext): Cast | null {
  const flags = at(message, "flags", "dnd5e");
  const item = at(message, "system", "item") ?? at(flags, "item");
  const isUse = at(message, "type") === "usage" || at(flags, "messageType") === "usage";
  const itemUuid = textOf(at(item, "uuid"));
  if (!isUse || at(item, "type") !== "spell" || !itemUuid) return null;
  const spell = systemOf(context.itemOfUuid(itemUuid));
  const isSpoken = listOf(at(spell, "properties")).includes("vocal");
  const activityId = at(message, "system", "activity", "id") ?? at(flags, "activity", "id");
  return isSpoken && !isFollowUp(spell, activityId) ? castOf(itemUuid) : null;
}

function castInShadowdark(message: unknown): Cast | null {
  const roll = at(message, "flags", "shadowdark", "rollConfig");
  // Keeping focus, or spending luck on a second roll, casts nothing new.
  const isRepeat = at(roll, "cast", "focus") === true || at(roll, "mainRoll", "reroll") === true;
  return at(roll, "type") === "spell" && !isRepeat ? castOf(textOf(at(roll, "itemUuid"))) : null;
}

/** The spoken spell that a new chat message reports as cast, or null. */
export function castInMessage(systemId: string, message: unknown, context: CastContext): Cast | null {
  switch (systemId) {
    case "dnd5e":
      return castInDnd5e(message, context);
    case "shadowdark":
      return castInShadowdark(message);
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

/**
 * True if the update moves a spell's counter by one, as casting does, and changes nothing else. Typing that same step
 * into the counter sends the same update, and so counts too.
 */
export function castInItemUpdate(systemId: string, { item, changed, castBefore }: ItemUpdate): boolean {
  const step = COUNTER_STEPS.get(systemId);
  const changes = fieldsOf(at(changed, "system"));
  const castAfter = parseTypedNumber(changes.cast);
  if (!step || at(item, "type") !== "spell" || castBefore === undefined || castAfter === undefined) return false;
  // OSE's reset button sets the counter to the number memorised, which can happen to be one lower.
  const isReset = step < 0 && castAfter === at(systemOf(item), "memorized");
  return castAfter - castBefore === step && Object.keys(changes).length === 1 && !isReset;
}
