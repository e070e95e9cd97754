import type { EncounterRoll } from "../../engine/encounter/facts";
import { restate } from "../../engine/encounter/gather-facts";
import { knownOfCombat, needsCheck } from "../../engine/knowledge/combats";
import { settlingRoll } from "../../engine/knowledge/standing-roll";
import type { KeptRoll } from "../../engine/knowledge/state";
import { asleep } from "../../engine/perception/creature";
import { currentScene, scenesOf } from "../../foundry/combats";
import { stepsAlone } from "../../foundry/failures";
import { readRules, terrainOf } from "../../foundry/house-rules";
import { knowledge, record } from "../../foundry/knowledge";
import { ruleInSlices } from "../../foundry/queue";
import { isSwitchedOn, procedureSetting } from "../../foundry/settings";
import { foeIdsOf, sceneParty, sidesOfCombat, type Sides } from "../../foundry/sides";
import { isFollowed } from "../../foundry/snapshot";
import { rollFor, withMissingDice } from "../encounter/encounter-dice";
import { factsOf } from "../encounter/meeting";
import { rollSneaks } from "../sneak/sneak";
import { ruleOnFight } from "./fight-noise";
import { newEncounterCard } from "../encounter/new-card";

type Earlier = Omit<KeptRoll, "cardId"> & { isSettled: boolean };

/** The combatants, with the scene's party if none of it is in the tracker. */
export function sidesAtStart(combat: Combat, scene: Scene | null): Sides {
  const { party, foes } = sidesOfCombat(combat, scene);
  return { party: party.length > 0 ? party : sceneParty(scene), foes };
}

/** Rules on the combatants as they stand, with an earlier roll's dice if there is one. */
export async function rollAtStart(
  combat: Combat,
  scene: Scene | null,
  { party, foes }: Sides,
  earlier: Earlier | null,
): Promise<{ roll: EncounterRoll; unmeasuredBecause: string | null }> {
  const { encounter, unmeasuredBecause } = await ruleInSlices(
    factsOf({
      scene,
      combatId: combat.id!,
      // A night watch puts the party to sleep for its roll alone, so their tokens do not show it.
      sides: {
        party: party.map((member) => (earlier?.sleeperIds.includes(member.creatureId) ? asleep(member) : member)),
        foes,
      },
      procedure: earlier?.roll.encounter.procedure ?? procedureSetting("combatProcedure"),
      terrain: terrainOf(scene, readRules()),
    }),
  );
  if (!earlier) return { roll: await rollFor(encounter), unmeasuredBecause };
  const { distances } = earlier.roll.encounter;
  const roll = earlier.isSettled
    ? restate(earlier.roll, encounter)
    : { ...earlier.roll, encounter: { ...encounter, distances } };
  return { roll: await withMissingDice(roll), unmeasuredBecause };
}

/**
 * Runs a combat's one automatic check unless it has had it, or rules it again for foes who have joined in round 1.
 * Returns the scene on which it has also ruled who hears the fight, if it has.
 */
export async function checkCombat(combat: Combat): Promise<Scene | null> {
  const combatId = combat.id!;
  const known = knownOfCombat(knowledge(), combatId);
  const foeIds = foeIdsOf(combat);
  const openCheck = known?.openCheck ?? null;
  if (openCheck ? foeIds.every((id) => known!.foeIds!.includes(id)) : !needsCheck(known, foeIds)) return null;

  const scene = scenesOf(combat)[0] ?? combat.scene ?? currentScene();
  const checked = { combatId, foeIds, amends: openCheck !== null };
  if (!isSwitchedOn("autoSurprise") || !isFollowed(scene)) {
    record("combatChecked", {
      ...checked,
      card: null,
      openCheck: null,
      usesStandingRoll: false,
      noise: null,
      heardByIds: [],
    });
    return null;
  }

  await rollSneaks(
    combat.combatants.contents.flatMap(({ token }) => token ?? []),
    "needed",
  );
  const sides = sidesAtStart(combat, scene);
  const standing = settlingRoll(knowledge(), sides);
  const earlier = standing ? { ...standing, isSettled: true } : openCheck;
  const { roll, unmeasuredBecause } = await rollAtStart(combat, scene, sides, earlier);
  const isSettled = earlier?.isSettled ?? false;
  // The neighbours who hear the first blows share the card, so that beginning a combat posts just one.
  const fight = scene && (await ruleInSlices(stepsAlone(ruleOnFight(combat, scene, []), null)));
  const card = newEncounterCard(scene, {
    occasion: "combat",
    roll,
    combatId,
    isSettled,
    unmeasuredBecause,
    noise: fight?.news ?? null,
  });
  record("combatChecked", {
    ...checked,
    card,
    openCheck: openCheck || foeIds.length === 0 ? { roll, isSettled, sleeperIds: earlier?.sleeperIds ?? [] } : null,
    usesStandingRoll: standing !== null,
    noise: fight?.effects ?? null,
    heardByIds: fight?.newIds ?? [],
  });
  return fight && scene;
}
