import { knownOfCombat } from "../../engine/knowledge/combats";
import type { NoiseEffects } from "../../engine/knowledge/noises";
import { idsOf } from "../../engine/perception/snapshot";
import { NOISE_PRESETS } from "../../engine/rules/noise";
import type { Steps } from "../../engine/steps";
import { combatantTokenIds, scenesOf, shownTokenIds } from "../../foundry/combats";
import { knowledge, record } from "../../foundry/knowledge";
import { ruleInSlices } from "../../foundry/queue";
import { isSwitchedOn } from "../../foundry/settings";
import { fighterIds, isFight } from "../../foundry/sides";
import { isFollowed, isMeasurable, snapshotInSteps } from "../../foundry/snapshot";
import type { NewCard } from "../cards/kind";
import type { NoiseCard } from "../noise/card";
import { ruleNoise, withWays, type Noise, type NoiseOutcome } from "../noise/outcome";

interface FightRuling {
  effects: NoiseEffects;
  /** The bystanders who hear it and have not been reported before; null if there are none. */
  news: NoiseOutcome | null;
  newIds: string[];
}

/** Who hears a combat on one of its scenes; null if it makes no noise there. */
export function* ruleOnFight(combat: Combat, scene: Scene, toldIds: readonly string[]): Steps<FightRuling | null> {
  if (!isSwitchedOn("reportFights") || !isFollowed(scene) || !isMeasurable(scene) || !isFight(combat)) return null;
  const snapshot = yield* snapshotInSteps(scene);
  const { map, creatures, groupOf } = snapshot;
  const shownIds = shownTokenIds(scene, combat);
  const ownIds = shownIds.size > 0 ? shownIds : combatantTokenIds(scene, [combat]);
  const fighters = creatures.filter(({ id }) => ownIds.has(id));
  if (fighters.length === 0) return null;

  // Those who are with the party's fighters need no telling that they heard it.
  const companions = [...new Set(fighters.filter(({ side }) => side === "party").map(groupOf))].flat();
  const involvedIds = new Set([...ownIds, ...fighterIds(scene), ...idsOf(companions)]);
  const bystanders = creatures.filter(({ id }) => !involvedIds.has(id));
  const noiseFeet = map.rules.noiseFeet[NOISE_PRESETS.battle];
  const sources = fighters.map((maker) => ({ position: maker.position, spaces: maker.spaces, noiseFeet, maker }));
  const noise: Noise = { scene, snapshot, preset: "battle", sources, combatId: combat.id! };

  const { effects, outcome } = yield* ruleNoise(noise, bystanders);
  const told = new Set(toldIds);
  const newIds = outcome.groups.flatMap(({ tokenIds }) => tokenIds).filter((id) => !told.has(id));
  if (newIds.length === 0) return { effects, news: null, newIds };
  const untold = bystanders.filter(({ id }) => !told.has(id));
  const news = told.size === 0 ? outcome : (yield* ruleNoise(noise, untold)).outcome;
  return { effects, news: news.groups.length > 0 ? yield* withWays(news, noise) : null, newIds };
}

/** Keeps a fight's hearers alert, and reports whoever newly hears it. `doneScene` has just been seen to. */
export async function hearFight(combat: Combat, doneScene: Scene | null = null): Promise<void> {
  const combatId = combat.id!;
  for (const scene of scenesOf(combat).filter((each) => each !== doneScene)) {
    const fight = await ruleInSlices(
      ruleOnFight(combat, scene, knownOfCombat(knowledge(), combatId)?.heardByIds ?? []),
    );
    if (!fight) continue;
    const { effects, news, newIds } = fight;
    const card: NewCard<NoiseCard> | null = news && {
      kind: "noise",
      sceneId: scene.id,
      sourceName: null,
      combatId,
      noise: news,
    };
    record("fightHeard", { combatId, effects, newIds, card });
  }
}
