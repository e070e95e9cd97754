import type { NoiseOutcome } from "../cards/card";
import { cardBase } from "../cards/messages";
import { Refusal, requireGm } from "../foundry/failures";
import { viewedLevel } from "../foundry/generation";
import { isWithin, RULE_LIMITS } from "../foundry/house-rules";
import { listOf } from "../foundry/language";
import { inTurn } from "../foundry/queue";
import { centreOf, spacesOf } from "../foundry/scene-map";
import { snapshotOf, type Snapshot } from "../foundry/snapshot";
import { isRecord } from "../foundry/stored";
import { matchChoice, requireNumber, requireObject } from "../engine/rules/arguments";
import { NOISE_PRESETS, type NoisePreset } from "../engine/rules/noise";
import { parseUnits } from "../engine/rules/units";
import type { Creature } from "../engine/perception/creature";
import { groupOf } from "../engine/perception/groups";
import type { Source } from "../engine/perception/hearing";
import { findHearers } from "../engine/perception/noise-report";
import { ONE_SPACE, plainPosition, type Position, type SceneMap } from "../engine/map/scene-map";
import { parseTypedFeet } from "../engine/text/typed-length";
import { sceneFrom, someTokensFrom, type TokenRef } from "./arguments";
import { writeAlert } from "./attention";
import { noiseResult, publish } from "./results";

export const PRESET_NAMES = Object.keys(NOISE_PRESETS) as NoisePreset[];

/** A point on the map, in pixels. Elevation and level default to the level in view. */
export type PointRef = Pick<Position, "x" | "y"> & Partial<Position>;

export interface NoiseOptions {
  /** A token or a point; the selected token if left out. */
  from?: TokenRef | PointRef;
  /** A preset's name, or the range in feet at which an alert listener hears it. */
  noise?: string | number;
  scene?: Scene | string;
}

/** Who hears the sources, and whom that puts on alert: a loud noise always does. */
export function outcomeOf(
  map: SceneMap,
  preset: NoisePreset | null,
  sources: readonly Source[],
  listeners: readonly Creature[],
): NoiseOutcome {
  const { groups, nearMiss } = findHearers(map, sources, listeners);
  const { noiseFeet } = sources[0]!;
  const hearerIds = new Set(noiseFeet >= map.rules.noiseFeet.loud ? groups.flatMap(({ tokenIds }) => tokenIds) : []);
  return {
    preset,
    noiseFeet,
    spots: sources.map(({ position }) => plainPosition(position)),
    groups: groups.map((group) => ({ ...group, attention: null })),
    nearMiss,
    alertedIds: listeners
      .filter(({ id, attention }) => attention === "unalert" && hearerIds.has(id))
      .map(({ id }) => id),
  };
}

function loudnessOf(noise: string | number, map: SceneMap): { preset: NoisePreset | null; noiseFeet: number } {
  const preset = matchChoice(noise, PRESET_NAMES);
  if (preset) return { preset, noiseFeet: map.rules.noiseFeet[NOISE_PRESETS[preset]] };
  const noiseFeet = parseTypedFeet(noise, parseUnits("ft"));
  if (isWithin(noiseFeet, RULE_LIMITS.feet)) return { preset: null, noiseFeet };
  throw new Refusal("Error.BadNoise", { value: String(noise), known: listOf(PRESET_NAMES), ...RULE_LIMITS.feet });
}

function isPoint(from: unknown): from is PointRef {
  return isRecord(from) && !("document" in from) && !("documentName" in from);
}

/** Those who are with the noise-maker need no telling that they heard it. */
function audienceOf({ map, creatures }: Snapshot, token: TokenDocument | null): Creature[] {
  const maker = creatures.find(({ id }) => id === token?.id);
  const companions = new Set(maker?.side === "party" ? groupOf(map, maker, creatures) : [maker]);
  return creatures.filter((creature) => !companions.has(creature));
}

/** Works out who would hear a noise, and changes nothing. */
export function soundOut(options: NoiseOptions): { scene: Scene; token: TokenDocument | null; noise: NoiseOutcome } {
  const { from, noise = "talk" } = requireObject("options", options);
  const named = options.scene === undefined ? undefined : sceneFrom(options.scene);
  const token = isPoint(from) ? null : someTokensFrom("from", from, named)[0]!;
  const scene = token?.parent ?? sceneFrom(named);
  const snapshot = snapshotOf(scene);
  const spot = isPoint(from)
    ? { ...viewedLevel(), ...from, x: requireNumber("from.x", from.x), y: requireNumber("from.y", from.y) }
    : centreOf(token!);
  requireNumber("from.elevation", spot.elevation);
  const { preset, noiseFeet } = loudnessOf(noise, snapshot.map);
  const source = { position: snapshot.map.locate(spot), spaces: token ? spacesOf(token) : ONE_SPACE, noiseFeet };
  return { scene, token, noise: outcomeOf(snapshot.map, preset, [source], audienceOf(snapshot, token)) };
}

/** Whispers who heard a noise, and alerts them if it was loud. */
export async function publishNoise(scene: Scene, noise: NoiseOutcome, sourceName: string | null): Promise<object> {
  await writeAlert(scene, noise.alertedIds);
  return publish({ ...cardBase(scene), kind: "noise", sourceName, combatId: null, noise });
}

/** Who would hear a noise. It posts nothing and alerts nobody. */
export function whoHears(options: NoiseOptions = {}): object {
  requireGm();
  return noiseResult(soundOut(options).noise);
}

/** Makes a noise at a token or a point. */
export async function makeNoise(options: NoiseOptions = {}): Promise<object> {
  requireGm();
  return inTurn(() => {
    const { scene, token, noise } = soundOut(options);
    return publishNoise(scene, noise, token?.name || null);
  });
}
