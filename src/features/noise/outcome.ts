import * as v from "valibot";
import type { NoiseEffects } from "../../engine/knowledge/noises";
import { observeNoise, type MadeNoise } from "../../engine/knowledge/observe-noise";
import type { Cause } from "../../engine/knowledge/state";
import { plainPosition } from "../../engine/map/scene-map";
import { groupWays, searchedWay, summarise } from "../../engine/map/way-summary";
import type { Creature } from "../../engine/perception/creature";
import { findHearers, heardGroupSchema, type HeardGroup } from "../../engine/perception/hearers";
import { bearingOf, directionSchema } from "../../engine/perception/listening";
import { idsOf, type Snapshot } from "../../engine/perception/snapshot";
import type { NoiseResult } from "../../engine/results";
import { NOISE_NAMES, type NoiseName } from "../../engine/rules/noise";
import { finite, position, strings } from "../../engine/rules/schemas";
import type { Steps } from "../../engine/steps";
import { doorsOf } from "../../foundry/doors";
import { stepsAlone } from "../../foundry/failures";
import { record } from "../../foundry/knowledge";
import { sceneOfCard, type Card, type Press } from "../cards/kind";
import { groupResult } from "../cards/phrases";
import { sourceAt, type Subject } from "../overlay/subject";

export const noiseOutcomeSchema = v.object({
  preset: v.nullable(v.picklist(NOISE_NAMES)),
  noiseFeet: finite,
  positions: v.pipe(v.array(position), v.minLength(1)),
  groups: v.array(
    v.object({ ...heardGroupSchema.entries, isForewarned: v.boolean(), direction: directionSchema, way: searchedWay }),
  ),
  nearMiss: v.nullable(heardGroupSchema),
  /** Those whom it put on alert, until the GM undoes that. */
  alertedIds: strings,
  /** The combat whose alarm that was, "card" for the card's own, or null on a card of format 1. */
  alarmId: v.nullable(v.string()),
});

/** Who heard a one-off noise or a fight. */
export type NoiseOutcome = v.InferOutput<typeof noiseOutcomeSchema>;

export const OWN_ALARM = "card";

/** A noise to be ruled on. A fight has one source for each combatant. */
export interface Noise {
  scene: Scene;
  snapshot: Snapshot;
  preset: NoiseName | null;
  sources: readonly MadeNoise[];
  combatId: string | null;
}

/** What a card says of a noise, and what the noise does to those who heard it. */
export interface NoiseRuling {
  outcome: NoiseOutcome;
  effects: NoiseEffects;
}

/** Everyone but a noise's maker. Those of the party who are with it need no telling that they heard it. */
export function audienceOf({ creatures, groupOf }: Snapshot, maker: Creature | null): Creature[] {
  const companions = new Set(maker?.side === "party" ? groupOf(maker) : [maker]);
  return creatures.filter((creature) => !companions.has(creature));
}

/** Who among the listeners hears a noise, and what that does to them. It changes nothing. */
export function* ruleNoise(noise: Noise, listeners: readonly Creature[]): Steps<NoiseRuling> {
  const { scene, snapshot, preset, sources, combatId } = noise;
  const { groups, nearMiss } = yield* findHearers(snapshot, sources, listeners);
  yield;
  const cause: Cause = combatId ? { kind: "fight" } : { kind: "noise", preset };
  const effects = observeNoise(snapshot, sources, groups, {
    sceneId: scene.id!,
    cause,
    doors: doorsOf(scene, snapshot.map),
  });
  const alarmIds = new Set(effects.alarmIds);
  const isForewarned = ({ side, tokenIds }: HeardGroup): boolean =>
    effects.contacts.some(
      ({ warning, noticer, foeIds, sleeperIds }) =>
        warning && !sleeperIds && noticer === side && (side === "party" || foeIds === tokenIds),
    );
  const outcome: NoiseOutcome = {
    preset,
    noiseFeet: sources[0]!.noiseFeet,
    positions: sources.map((source) => plainPosition(source.position)),
    groups: groups.map((group) => ({
      ...group,
      isForewarned: isForewarned(group),
      direction: bearingOf(snapshot.map, group.position, sources[0]!.position),
    })),
    nearMiss,
    alertedIds: idsOf(listeners.filter(({ id, attention }) => attention === "unalert" && alarmIds.has(id))),
    alarmId: combatId ?? OWN_ALARM,
  };
  return { outcome, effects };
}

/** Adds each group's way on foot to the noise. If the routes cannot be found, the rest still stands. */
export function* withWays(outcome: NoiseOutcome, { snapshot, sources }: Noise): Steps<NoiseOutcome> {
  const byId = new Map(snapshot.creatures.map((creature) => [creature.id, creature]));
  const walkers = outcome.groups.map(({ tokenIds }) => tokenIds.map((id) => byId.get(id)!));
  const ways = yield* stepsAlone(groupWays(snapshot.map, sources, walkers), null);
  return ways
    ? { ...outcome, groups: outcome.groups.map((group, at) => ({ ...group, way: summarise(ways[at]!) })) }
    : outcome;
}

/** Who heard, as the API gives it. */
export function noiseResult({ noiseFeet, groups, nearMiss }: NoiseOutcome): NoiseResult {
  return {
    noiseFeet,
    groups: groups.map((group) => ({ ...groupResult(group), walkFeet: group.way?.feet ?? null })),
    nearMiss: nearMiss && groupResult(nearMiss),
  };
}

/** Takes back the alert that a noise caused. */
export function undoAlert(card: Card, noise: NoiseOutcome, { cardId }: Press): void {
  const alarmId = noise.alarmId === OWN_ALARM ? cardId : noise.alarmId;
  record("alertUndone", { sceneId: sceneOfCard(card).id!, alarmId, tokenIds: noise.alertedIds.splice(0) });
}

/** The noise, for the overlay. */
export function noiseSubject({ positions, noiseFeet, groups, nearMiss }: NoiseOutcome, snapshot: Snapshot): Subject {
  return { sources: positions.map((each) => sourceAt(snapshot, each, noiseFeet)), groups, nearMiss };
}
