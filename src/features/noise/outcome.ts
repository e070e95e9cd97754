import * as v from "valibot";
import type { NoiseEffects } from "../../engine/knowledge/noises";
import { observeNoise, type Door, type MadeNoise } from "../../engine/knowledge/observe-noise";
import type { Cause } from "../../engine/knowledge/state";
import { plainPosition, type SceneMap } from "../../engine/map/scene-map";
import type { Creature } from "../../engine/perception/creature";
import { findHearers, heardGroupSchema, type HeardGroup } from "../../engine/perception/hearers";
import { bearingOf, directionSchema } from "../../engine/perception/listening";
import { idsOf, type Snapshot } from "../../engine/perception/snapshot";
import type { NoiseResult } from "../../engine/results";
import { PRESET_NAMES, type NoisePreset } from "../../engine/rules/noise";
import { finite, position, strings } from "../../engine/rules/schemas";
import { record } from "../../foundry/knowledge";
import { sceneOfCard, type Card, type Press } from "../cards/kind";
import { groupResult } from "../cards/phrases";
import { sourceAt, type Subject } from "../overlay/subject";

export const noiseOutcomeSchema = v.object({
  preset: v.nullable(v.picklist(PRESET_NAMES)),
  noiseFeet: finite,
  positions: v.pipe(v.array(position), v.minLength(1)),
  groups: v.array(v.object({ ...heardGroupSchema.entries, isForewarned: v.boolean(), direction: directionSchema })),
  nearMiss: v.nullable(heardGroupSchema),
  /** Those whom it put on alert, until the GM undoes that. */
  alertedIds: strings,
  /** The combat whose alarm that was, "card" for the card's own, or null on a card of format 1. */
  alarmId: v.nullable(v.string()),
});

/** Who heard a one-off noise or a fight. */
export type NoiseOutcome = v.InferOutput<typeof noiseOutcomeSchema>;

export const OWN_ALARM = "card";

const doorsOfMap = new WeakMap<SceneMap, Door[]>();

/** A change to the walls makes a new map, so the list lasts as long as its map does. */
function doorsOf(scene: Scene, map: SceneMap): Door[] {
  if (!doorsOfMap.has(map)) {
    const ends = scene.walls.filter((wall) => !!wall.door && Array.isArray(wall.c)).map((wall) => wall.c);
    doorsOfMap.set(
      map,
      ends.map(([x0, y0, x1, y1]) => ({ from: { x: x0, y: y0 }, to: { x: x1, y: y1 } })),
    );
  }
  return doorsOfMap.get(map)!;
}

/** A noise to be ruled on. A fight has one source for each combatant. */
export interface Noise {
  scene: Scene;
  snapshot: Snapshot;
  preset: NoisePreset | null;
  sources: readonly MadeNoise[];
  combatId: string | null;
}

/** Who among the listeners hears a noise, and what that does to them. It changes nothing. */
export function ruleNoise(
  noise: Noise,
  listeners: readonly Creature[],
): { outcome: NoiseOutcome; effects: NoiseEffects } {
  const { scene, snapshot, preset, sources, combatId } = noise;
  const { groups, nearMiss } = findHearers(snapshot, sources, listeners);
  const cause: Cause = combatId ? { kind: "fight" } : { kind: "noise", preset };
  const effects = observeNoise(snapshot, sources, groups, {
    sceneId: scene.id!,
    cause,
    doors: doorsOf(scene, snapshot.map),
  });
  const alarmIds = new Set(effects.alarmIds);
  const isForewarned = ({ side, tokenIds }: HeardGroup): boolean =>
    effects.contacts.some(
      ({ warning, noticer, foeIds }) => warning && noticer === side && (side === "party" || foeIds === tokenIds),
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

/** Who heard, as the API gives it. */
export function noiseResult({ noiseFeet, groups, nearMiss }: NoiseOutcome): NoiseResult {
  return { noiseFeet, groups: groups.map(groupResult), nearMiss: nearMiss && groupResult(nearMiss) };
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
