import * as v from "valibot";
import { CASES } from "../../engine/encounter/cases";
import { encounterRollSchema } from "../../engine/encounter/facts";
import { ruleEncounter } from "../../engine/encounter/ruling";
import { directionOf } from "../../engine/map/distance";
import { finite, forEachSide, position, strings } from "../../engine/rules/schemas";

// Cards of format 1, as those of today. Each schema names only what must change: the rest is passed through, to be
// checked by the schema of its kind. A card is converted as it is read, and stored again only when a button changes it.

const group = v.pipe(
  v.looseObject({ spot: position, tokenIds: strings, sleeperCount: finite }),
  v.transform(({ spot, sleeperCount, ...rest }) => ({
    ...rest,
    position: spot,
    inRangeIds: rest.tokenIds,
    // Only the number of sleepers was kept. Waking one who is awake does no harm.
    sleeperIds: sleeperCount === rest.tokenIds.length ? rest.tokenIds : rest.tokenIds.slice(0, sleeperCount),
    atPeace: false,
    isForewarned: false,
    words: null,
  })),
);

const noise = v.pipe(
  v.looseObject({
    spots: v.pipe(v.array(position), v.minLength(1)),
    groups: v.array(group),
    nearMiss: v.nullable(group),
  }),
  v.transform(({ spots, groups, ...rest }) => ({
    ...rest,
    positions: spots,
    groups: groups.map((each) => ({ ...each, direction: directionOf(each.position, spots[0]!) })),
    alarmId: null,
  })),
);

const sideFacts = v.pipe(
  v.looseObject({
    readiness: v.object({
      case: v.picklist(CASES),
      edgeFeet: v.optional(finite, 0),
      rusherIds: v.optional(strings, []),
    }),
  }),
  v.transform(({ readiness, ...rest }) => ({
    ...rest,
    readiness: {
      case: readiness.case,
      edgeFeetById: Object.fromEntries(readiness.rusherIds.map((id) => [id, readiness.edgeFeet])),
    },
    watchers: [],
    occasions: [],
  })),
);

const encounterCard = v.pipe(
  v.looseObject({
    kind: v.literal("encounter"),
    encounter: v.looseObject({ sides: forEachSide(sideFacts) }),
    settledBy: v.nullable(v.string()),
    noise: v.nullable(noise),
  }),
  v.transform((card) => {
    const roll = v.safeParse(encounterRollSchema, card);
    const ruled = roll.success && { roll: roll.output, ruling: ruleEncounter(roll.output) };
    return { ...card, ...ruled, isSettled: card.settledBy !== null };
  }),
);

const contactEntry = v.pipe(
  v.looseObject({
    key: v.string(),
    spot: position,
    observers: v.array(v.looseObject({ id: v.string() })),
    target: v.looseObject({ id: v.string() }),
    seenAtFeet: v.nullable(finite),
  }),
  v.transform((entry) => ({
    ...entry,
    contactId: entry.key,
    isChecked: entry.checked,
    hasOwnAlarm: false,
    alertedById: entry.target.id,
    perceptions: [
      {
        ...entry,
        position: entry.spot,
        hearerIds: entry.hearing ? entry.observers.map(({ id }) => id) : [],
        activity: null,
        sighting: entry.seenAtFeet === null ? null : { by: null, distanceFeet: entry.seenAtFeet },
      },
    ],
  })),
);

const contactCard = v.pipe(
  v.looseObject({ kind: v.literal("contact"), entries: v.array(contactEntry) }),
  v.transform((card) => ({ ...card, contacts: card.entries })),
);

const listenCard = v.pipe(
  v.looseObject({ kind: v.literal("listen"), listener: v.looseObject({ spot: position }), groups: v.array(group) }),
  v.transform((card) => ({
    ...card,
    listener: { ...card.listener, position: card.listener.spot, isDeaf: false },
    isRetry: false,
  })),
);

const sneakCard = v.pipe(
  v.looseObject({
    kind: v.literal("sneak"),
    entries: v.array(v.looseObject({ stint: v.string(), tokenId: v.string() })),
  }),
  v.transform((card) => ({
    ...card,
    sneaks: card.entries.map((entry) => ({ ...entry, sneakId: entry.stint, creatureId: entry.tokenId })),
  })),
);

const noiseCard = v.looseObject({ kind: v.literal("noise"), noise });

const anyCard = v.union([encounterCard, contactCard, listenCard, sneakCard, noiseCard]);

/** A card of format 1 in today's shape; null if it is not one. */
export function cardFromFormat1(data: unknown): object | null {
  const parsed = v.safeParse(anyCard, data);
  // Which message held a shared line was not kept, so it can be shared again.
  return parsed.success ? { ...parsed.output, shared: null } : null;
}
