import { NEAR_NOISE_FEET } from "../../engine/knowledge/observe-noise";
import { contactOver } from "../../engine/knowledge/prior";
import { knownOn } from "../../engine/knowledge/state";
import { nearestTo } from "../../engine/map/distance";
import { ONE_SPACE, type Body, type Position, type SceneMap } from "../../engine/map/scene-map";
import { suffers, type Creature } from "../../engine/perception/creature";
import type { Snapshot } from "../../engine/perception/snapshot";
import type { NoiseResult, Posted } from "../../engine/results";
import { matchChoice, requireNumber, requireObject } from "../../engine/rules/arguments";
import { NOISE_PRESETS, PRESET_NAMES, type NoisePreset } from "../../engine/rules/noise";
import { parseUnits } from "../../engine/rules/units";
import { atOnce, type Steps } from "../../engine/steps";
import { parseTypedFeet } from "../../engine/text/typed-length";
import { sceneFrom, someTokensFrom, type TokenRef } from "../../foundry/arguments";
import { Refusal, requireGm } from "../../foundry/failures";
import { viewedLevel } from "../../foundry/generation";
import { isWithin, RULE_LIMITS } from "../../foundry/house-rules";
import { knowledge, record } from "../../foundry/knowledge";
import { listOf } from "../../foundry/language";
import { inTurn, ruleInSlices } from "../../foundry/queue";
import { centreOf, spacesOf } from "../../foundry/scene-map";
import { isSwitchedOn } from "../../foundry/settings";
import { fighterIds } from "../../foundry/sides";
import { isFollowed, isMeasurable, memberOf, snapshotInSteps } from "../../foundry/snapshot";
import { isRecord } from "../../foundry/stored";
import type { NewCard } from "../cards/kind";
import { postedResult } from "../cards/posted";
import type { NoiseCard } from "./card";
import { audienceOf, noiseResult, ruleNoise, withWays, type Noise, type NoiseRuling } from "./outcome";

/** A point on the map, in pixels. Elevation and level default to the level in view. */
export type PointRef = Pick<Position, "x" | "y"> & Partial<Position>;

export interface NoiseOptions {
  /** A token or a point; the selected token if left out. */
  from?: TokenRef | PointRef;
  /** A preset's name, or the range in feet at which an alert listener hears it. */
  noise?: string | number;
  scene?: Scene | string;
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

/** Ruling: a noise at a point is the party's doing if one of them is near enough to have made it. */
function makerAt({ map, creatures }: Snapshot, point: Body): Creature | null {
  const nearest = nearestTo(
    map,
    point,
    creatures.filter(({ side, isAbsent }) => side === "party" && !isAbsent),
  );
  return nearest && nearest.distanceFeet <= NEAR_NOISE_FEET ? nearest.other : null;
}

/** Works out who would hear a noise, and changes nothing. */
function* ruleOn(options: NoiseOptions): Steps<NoiseRuling & { card: NewCard<NoiseCard> }> {
  const { from, noise = "talk" } = requireObject("options", options);
  const named = options.scene === undefined ? undefined : sceneFrom(options.scene);
  const token = isPoint(from) ? null : someTokensFrom("from", from, named)[0]!;
  const scene = token?.parent ?? sceneFrom(named);
  const snapshot = yield* snapshotInSteps(scene);
  const { map, creatures } = snapshot;
  const position = isPoint(from)
    ? { ...viewedLevel(), ...from, x: requireNumber("from.x", from.x), y: requireNumber("from.y", from.y) }
    : centreOf(token!);
  requireNumber("from.elevation", position.elevation);
  const { preset, noiseFeet } = loudnessOf(noise, map);
  const body = { position: map.locate(position), spaces: token ? spacesOf(token) : ONE_SPACE };

  const own = creatures.find(({ id }) => id === token?.id) ?? null;
  const sources = [{ ...body, noiseFeet, maker: token ? own : makerAt(snapshot, body) }];
  const made: Noise = { scene, snapshot, preset, sources, combatId: null };
  const { outcome: heard, effects } = yield* ruleNoise(made, audienceOf(snapshot, own));
  const outcome = yield* withWays(heard, made);
  const sourceName = token?.name || null;
  return { outcome, effects, card: { kind: "noise", sceneId: scene.id, sourceName, combatId: null, noise: outcome } };
}

/** Who would hear a noise. It posts nothing and alerts nobody. */
export function whoHears(options: NoiseOptions = {}): NoiseResult {
  requireGm();
  return noiseResult(atOnce(ruleOn(options)).outcome);
}

/** Makes a noise at a token or a point. */
export async function makeNoise(options: NoiseOptions = {}): Promise<NoiseResult & Posted> {
  requireGm();
  const { card, cardId } = await inTurn(async () => {
    const ruling = await ruleInSlices(ruleOn(options));
    return { ...ruling, cardId: record("noiseMade", { effects: ruling.effects, card: ruling.card, isAsked: true }) };
  });
  return postedResult(cardId, card.sceneId, noiseResult(card.noise));
}

/** A spell starts a rush. It gets a card only if it reaches ears on the other side that are new to the caster's. */
export async function hearSpell(token: TokenDocument): Promise<void> {
  const scene = token.parent!;
  const caster = memberOf(token);
  if (!caster || suffers(caster, "silenced") || !isFollowed(scene) || !isMeasurable(scene)) return;
  if (fighterIds(scene).has(token.id!)) return;
  const { effects, card } = await ruleInSlices(ruleOn({ from: token, noise: "spell" }));
  const known = knownOn(knowledge(), scene.id);
  const isNews = effects.contacts.some(({ noticer, foeIds }) => !contactOver(known, noticer, foeIds));
  record("noiseMade", { effects, card: isNews && isSwitchedOn("reportMoves") ? card : null, isAsked: false });
}
