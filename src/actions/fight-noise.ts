import type { NoiseOutcome } from "../cards/card";
import { cardBase } from "../cards/messages";
import { combatantTokenIds, runningCombats, scenesOf, shownTokenIds } from "../foundry/combats";
import { isFollowed, isMeasurable, snapshotOf } from "../foundry/snapshot";
import { isSwitchedOn } from "../foundry/settings";
import { flagData, flagsOf, stringsOf, unseen } from "../foundry/stored";
import { NOISE_PRESETS } from "../engine/rules/noise";
import { splitIntoGroups } from "../engine/perception/groups";
import { writeAlert } from "./attention";
import { outcomeOf } from "./noise";
import { publish } from "./results";

/** The bystanders who hear a fight and have not been reported yet; null if there are none. */
export function newFightNoise(combat: Combat, scene: Scene): NoiseOutcome | null {
  if (!isSwitchedOn("reportFights") || !isFollowed(scene) || !isMeasurable(scene)) return null;
  const { map, creatures } = snapshotOf(scene);
  const shownIds = shownTokenIds(scene, combat);
  const ownIds = shownIds.size > 0 ? shownIds : combatantTokenIds(scene, [combat]);
  // Those who are with the party's fighters need no telling that they heard it.
  const companions = splitIntoGroups(
    map,
    creatures.filter(({ side }) => side === "party"),
  )
    .filter((group) => group.some(({ id }) => ownIds.has(id)))
    .flat();
  const toldIds = new Set([
    ...combatantTokenIds(scene),
    ...stringsOf(flagsOf(combat).heardBy),
    ...companions.map(({ id }) => id),
  ]);
  const noiseFeet = map.rules.noiseFeet[NOISE_PRESETS.battle];
  const sources = creatures.filter(({ id }) => ownIds.has(id)).map((fighter) => ({ ...fighter, noiseFeet }));
  if (sources.length === 0) return null;
  const noise = outcomeOf(
    map,
    "battle",
    sources,
    creatures.filter(({ id }) => !toldIds.has(id)),
  );
  return noise.groups.length > 0 ? noise : null;
}

/** Alerts a fight's new hearers, and notes them so that they are reported once. */
export async function recordFightNoise(combat: Combat, scene: Scene, noise: NoiseOutcome): Promise<void> {
  const heardBy = [...stringsOf(flagsOf(combat).heardBy), ...noise.groups.flatMap(({ tokenIds }) => tokenIds)];
  await Promise.all([
    game.combats.has(combat.id!) && combat.update(flagData({ heardBy }), unseen()),
    writeAlert(scene, noise.alertedIds),
  ]);
}

/** Reports whoever newly hears a running combat. */
export async function hearFight(combat: Combat): Promise<void> {
  for (const scene of scenesOf(combat)) {
    const noise = runningCombats().includes(combat) && newFightNoise(combat, scene);
    if (!noise) continue;
    await Promise.all([
      publish({ ...cardBase(scene), kind: "noise", sourceName: null, combatId: combat.id, noise }),
      recordFightNoise(combat, scene, noise),
    ]);
  }
}
