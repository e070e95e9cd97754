import * as v from "valibot";
import { WARNINGS } from "../encounter/cases";
import { encounterRollSchema } from "../encounter/facts";
import { activitySchema, ATTENTIONS, sneakRollsSchema } from "../perception/creature";
import { AWARENESSES } from "../perception/perception";
import { ARMOURS, NOISE_NAMES } from "../rules/noise";
import { finite, position, side, soundItems, strings } from "../rules/schemas";

// What each side knows, for the whole world. Only `applyEvent` changes it. Times are the world's clock.

const id = v.string();

/** How far each creature has walked since something began. */
const feetById = v.record(id, finite);

const causeSchema = v.variant("kind", [
  v.object({ kind: v.literal("footsteps"), name: v.string(), armour: v.picklist(ARMOURS) }),
  v.object({ kind: v.picklist(["sight", "activity", "listen"]), name: v.string() }),
  v.object({ kind: v.literal("noise"), preset: v.nullable(v.picklist(NOISE_NAMES)) }),
  v.object({ kind: v.picklist(["fight", "woken", "unknown"]) }),
]);

/** What was heard or seen, for telling the GM why a group knows what it does. */
export type Cause = v.InferOutput<typeof causeSchema>;

const noticedSchema = v.object({
  awareness: v.picklist(AWARENESSES),
  isLoud: v.boolean(),
  /** Whether it came to those who noticed it, and was not come upon. */
  approached: v.boolean(),
  /** How far apart they were at the edge of noticing, and how far it has walked since. */
  edgeFeet: finite,
  walkedFeet: finite,
  /** Those who saw it, and did not only hear it. */
  spotterIds: v.optional(strings),
});
export type Noticed = v.InferOutput<typeof noticedSchema>;

const contactSchema = v.object({
  id,
  /** The card or the combat that it came from. */
  sourceId: id,
  cause: causeSchema,
  noticer: side,
  foeIds: strings,
  /** The creatures of the other side that have been noticed, by token id. */
  noticed: v.record(id, noticedSchema),
  /** The moves that made the contact, and how far the noticing side has walked in later ones. */
  moveIds: strings,
  walkedFeet: feetById,
  /** Why the noticing side is forewarned; null while the rush is on. */
  warning: v.nullable(v.picklist(WARNINGS)),
  /** The card of the failed try at a door that gave that warning, which an overrule takes back. */
  stoppedById: v.optional(id),
  /** Only sleepers have heard, so it counts for nothing until one is woken. */
  onlySleepers: v.boolean(),
  /** Those sleepers, where it was a one-off noise that they heard. */
  sleeperIds: v.optional(strings),
  /** The GM ruled that it did not happen. */
  dismissed: v.boolean(),
  firstSeconds: finite,
  lastSeconds: finite,
  /** The first-contact card that tells of it. */
  cardId: v.nullable(id),
});

/** That one side has noticed the other. The party counts as one; foes count by the group. */
export type Contact = v.InferOutput<typeof contactSchema>;

const alarmSchema = v.object({
  /** The id of the contact, card or combat that raised it. */
  id,
  cause: causeSchema,
  tokenIds: strings,
  /** Those whose alert the GM took back, whom the same cause does not alert again. */
  calmIds: strings,
  lastSeconds: finite,
});

/** Creatures whom play has put on alert. */
export type Alarm = v.InferOutput<typeof alarmSchema>;

const gmWordSchema = v.object({
  tokenId: id,
  attention: v.optional(v.picklist(ATTENTIONS)),
  atPeace: v.optional(v.boolean()),
  activity: v.optional(v.nullable(activitySchema)),
  /** It was said to be forewarned before it went to investigate, and still is. */
  staysForewarned: v.optional(v.boolean()),
  /** To be added to the next combat on its scene, if one begins within a turn of this being said. */
  isJoining: v.optional(v.boolean()),
  joiningSinceSeconds: v.optional(finite),
});

/** What the GM has said of one token. It holds until the GM changes it. */
export type GmWord = v.InferOutput<typeof gmWordSchema>;

const investigationSchema = v.object({
  /** The noise that they are going to; null for where the party stood. */
  noiseId: v.nullable(id),
  goals: v.array(position),
  walkers: v.array(v.object({ tokenId: id, from: position, hasArrived: v.boolean() })),
  /** They have walked for these rounds of combat, and by the clock since this time, which leaves those rounds out. */
  rounds: finite,
  startSeconds: finite,
});

/** Creatures who set out together to look. Their route is not kept, as a door may be locked meanwhile. */
export type Investigation = v.InferOutput<typeof investigationSchema>;

export const wanderingCheckSchema = v.object({ roll: finite, chanceInSix: finite });
export type WanderingCheck = v.InferOutput<typeof wanderingCheckSchema>;

const sceneSchema = v.object({
  id,
  gmWords: soundItems(gmWordSchema),
  alarms: soundItems(alarmSchema),
  contacts: soundItems(contactSchema),
  openedDoors: soundItems(v.object({ id, side, walkedFeet: feetById })),
  /** The doors listened at in the last turn, by whom. */
  listens: soundItems(v.object({ doorId: id, tokenId: id, atSeconds: finite })),
  /** Where the latest noises were made, and who heard them. */
  noises: soundItems(v.object({ id, positions: v.array(position), hearerIds: strings, atSeconds: finite })),
  investigations: soundItems(investigationSchema),
  /** The turns taken since the last wandering-monster check, and how that went. */
  uncheckedTurns: v.fallback(finite, 0),
  lastCheck: v.fallback(v.nullable(wanderingCheckSchema), null),
});
export type SceneKnowledge = v.InferOutput<typeof sceneSchema>;

const keptRollSchema = v.object({
  cardId: id,
  roll: encounterRollSchema,
  /** The creatures that a night watch put to sleep for this roll. */
  sleeperIds: strings,
});

/** A roll that may be stated again. */
export type KeptRoll = v.InferOutput<typeof keptRollSchema>;

const standingRollSchema = v.object({
  ...keptRollSchema.entries,
  sceneId: v.nullable(id),
  /** The creatures of the party that rolled. */
  partyIds: strings,
  /** For a roll that named no foes: the tokens created since. */
  newTokenIds: strings,
  atSeconds: finite,
  walkedFeet: feetById,
});
export type StandingRoll = v.InferOutput<typeof standingRollSchema>;

const combatSchema = v.object({
  id,
  /** The round last attended to. */
  round: finite,
  /** The foes that it was checked for; null until it has been. */
  foeIds: v.nullable(strings),
  /** Kept through round 1 of a combat that began with no foes, to be ruled again as they join. */
  openCheck: v.nullable(v.object({ ...keptRollSchema.entries, isSettled: v.boolean() })),
  /** The bystanders who have been reported as hearing it. */
  heardByIds: strings,
});
export type CombatKnowledge = v.InferOutput<typeof combatSchema>;

const sneakSchema = v.object({
  id,
  creatureId: id,
  /** Null once they have lapsed. They are rolled again at the creature's next move. */
  rolls: v.nullable(sneakRollsSchema),
  atSeconds: finite,
});

/** When to take off the Surprised status. Whether a creature is marked is the status itself. */
const markTimerSchema = v.object({ actorUuids: strings, atSeconds: finite, walkedFeet: feetById, isDue: v.boolean() });
export type MarkTimer = v.InferOutput<typeof markTimerSchema>;

const newsSchema = v.object({
  id,
  cardId: id,
  /** Whether it changes a card that is already posted. */
  amends: v.boolean(),
  /** Whether someone clicked for it, and is waiting. */
  isAsked: v.boolean(),
  card: v.looseObject({ kind: v.string(), sceneId: v.nullable(id) }),
});

/** A card that is owed to the GM. It is stored with the ruling, so that neither is ever had without the other. */
export type News = v.InferOutput<typeof newsSchema>;

export const knowledgeSchema = v.object({
  scenes: soundItems(sceneSchema),
  standingRoll: v.fallback(v.nullable(standingRollSchema), null),
  combats: soundItems(combatSchema),
  sneaks: soundItems(sneakSchema),
  markTimers: soundItems(markTimerSchema),
  news: soundItems(newsSchema),
  /** The first-contact cards that are still the latest thing told. A newcomer is added to one of those. */
  openCardIds: soundItems(id),
});
export type Knowledge = v.InferOutput<typeof knowledgeSchema>;

export const NO_KNOWLEDGE: Knowledge = {
  scenes: [],
  standingRoll: null,
  combats: [],
  sneaks: [],
  markTimers: [],
  news: [],
  openCardIds: [],
};

/** Where and when an event happened. Its id is also that of any card that it leads to. */
export interface Occasion {
  id: string;
  atSeconds: number;
}

/** A scene that nobody has played on. */
export function freshScene(sceneId: string): SceneKnowledge {
  return {
    id: sceneId,
    gmWords: [],
    alarms: [],
    contacts: [],
    openedDoors: [],
    listens: [],
    noises: [],
    investigations: [],
    uncheckedTurns: 0,
    lastCheck: null,
  };
}

const UNPLAYED_SCENE = freshScene("");

/** What is known on a scene, for reading. */
export function knownOn(knowledge: Knowledge, sceneId: string | null): SceneKnowledge {
  return knowledge.scenes.find((scene) => scene.id === sceneId) ?? UNPLAYED_SCENE;
}

/** What is known on a scene, for an event to change. */
export function draftScene(draft: Knowledge, sceneId: string): SceneKnowledge {
  if (!draft.scenes.some((scene) => scene.id === sceneId)) draft.scenes.push(freshScene(sceneId));
  return knownOn(draft, sceneId);
}

/** Removes items in place, and leaves a list with none to remove untouched. */
export function removeWhere<T>(items: T[], test: (item: T) => boolean): void {
  for (let index = items.length - 1; index >= 0; index--) if (test(items[index]!)) items.splice(index, 1);
}

/** Adds to a list of ids those that it lacks. */
export function addMissing(ids: string[], more: readonly string[]): void {
  const present = new Set(ids);
  for (const each of new Set(more)) if (!present.has(each)) ids.push(each);
}

/** Whether two lists have an id in common. */
export function overlap(these: readonly string[], those: readonly string[]): boolean {
  const present = new Set(these);
  return those.some((each) => present.has(each));
}
