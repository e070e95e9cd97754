import type { EncounterCard } from "../cards/card";
import { postCard, recentCards, type Posted } from "../cards/messages";
import { currentScene, scenesOf } from "../foundry/combats";
import { isFollowed } from "../foundry/snapshot";
import { isSwitchedOn } from "../foundry/settings";
import { flagData, flagsOf, stringsOf, unseen } from "../foundry/stored";
import { SIDES, type Side } from "../engine/rules/sides";
import { RECENT_MS } from "../engine/perception/contact";
import type { Member } from "../engine/perception/creature";
import { encounterCard } from "./encounter-card";
import { newFightNoise, recordFightNoise } from "./fight-noise";
import { announce, noiseResult } from "./results";
import { checkSetting, sceneParty, sidesOfCombat, type Setting } from "./sides";
import { rollMissingSneaks } from "./sneak";

function idsOf(members: readonly Member[]): string[] {
  return members.flatMap(({ id }) => id ?? []);
}

/** Two lists of tokens may be the same side unless both name some and they have none in common. */
function mayBeSame(these: readonly string[], those: readonly string[]): boolean {
  return these.length === 0 || those.length === 0 || these.some((id) => those.includes(id));
}

/** Ruling: an earlier roll stands once, for 10 real minutes, for the same foes or, if it named none, for foes placed since. */
function findSettled({ scene, sides }: Setting): Posted<EncounterCard> | undefined {
  const cards = recentCards("encounter");
  const { foes } = sides;
  const isAbout = ({ encounter, sceneId, atMs }: EncounterCard): boolean => {
    const isShared = (side: Side): boolean => mayBeSame(encounter.sides[side].tokenIds, idsOf(sides[side]));
    if (encounter.sides.foes.tokenIds.length > 0)
      return sceneId === scene?.id && foes.length > 0 && SIDES.every(isShared);
    // Foes with no token, or none at all, cannot have been there before the roll.
    return foes.length === 0 || foes.some(({ id, placedAtMs }) => id === null || (placedAtMs ?? 0) >= atMs);
  };
  const latest = cards.find(
    ({ card }) => card.occasion !== "combat" && Date.now() - card.atMs < RECENT_MS && isAbout(card),
  );
  return cards.some(({ card }) => card.settledBy === latest?.message.id) ? undefined : latest;
}

/** The earlier dice and odds, over the combatants and the distance as they are now. */
async function restate(setting: Setting, { message, card: earlier }: Posted<EncounterCard>): Promise<EncounterCard> {
  const { procedure, terrain, tableFeet } = earlier.encounter;
  const card = await encounterCard("combat", { ...setting, procedure }, earlier.dice);
  for (const side of SIDES) {
    const { surprisesOn, surprisedOn, modifier, skill, trained, readiness, sleepers } = earlier.encounter.sides[side];
    const facts = card.encounter.sides[side];
    Object.assign(facts, { surprisesOn, surprisedOn, modifier, skill, trained, readiness });
    // A night watch puts the party to sleep for its roll alone, so their tokens do not show it.
    const nappers = sleepers.filter(({ id }) => facts.runners.some((runner) => runner.id === id));
    const isUp = ({ id }: { id: string | null }): boolean => !nappers.some((napper) => napper.id === id);
    facts.sleepers.push(...nappers);
    facts.runners = facts.runners.filter(isUp);
    facts.reactions = facts.reactions.filter(isUp);
  }
  const encounter = { ...card.encounter, terrain, tableFeet };
  return { ...card, encounter, overrules: earlier.overrules, marked: earlier.marked, settledBy: message.id };
}

function foeIdsOf(combat: Combat): string[] {
  return idsOf(sidesOfCombat(combat, scenesOf(combat)[0] ?? null).foes);
}

/** A combat is the fight that was checked while any of those foes is in it, fallen or not, or no others are. */
function isSameFight(combat: Combat, checkedFoeIds: readonly string[]): boolean {
  return (
    combat.combatants.some(({ tokenId }) => checkedFoeIds.includes(tokenId!)) ||
    mayBeSame(checkedFoeIds, foeIdsOf(combat))
  );
}

function cardsOf(combat: Combat): Posted<EncounterCard>[] {
  return recentCards("encounter").filter(
    ({ card }) => card.combatId === combat.id && isSameFight(combat, card.encounter.sides.foes.tokenIds),
  );
}

function isChecked(combat: Combat): boolean {
  const { checked, foeIds } = flagsOf(combat);
  return checked === true && isSameFight(combat, stringsOf(foeIds));
}

async function postCheck(combat: Combat, scene: Scene | null): Promise<void> {
  if (scene) await rollMissingSneaks(scene);
  const { party, foes } = sidesOfCombat(combat, scene);
  const setting = checkSetting(scene, { party: party.length > 0 ? party : sceneParty(scene), foes });
  const settled = findSettled(setting);
  const card = settled ? await restate(setting, settled) : await encounterCard("combat", setting);
  card.combatId = combat.id;
  // The neighbours who hear the first blows share the card, so that beginning a combat posts just one.
  try {
    card.noise = scene && newFightNoise(combat, scene);
  } catch {
    // A map past a limit must not cost the check. The fight is heard again straight after, which reports the cause.
  }

  const messageId = await postCard(card);
  // Another GM may have taken over while the card was on its way. The earlier card stands.
  const [newest, older] = cardsOf(combat);
  if (older && newest!.message.id === messageId) return void (await newest!.message.delete());
  announce(card, messageId);
  if (!card.noise) return;
  Hooks.callAll("earshot.noise", structuredClone({ messageId, sceneId: card.sceneId, ...noiseResult(card.noise) }));
}

/** Runs a combat's one automatic check, unless it has had it. The card goes first: a GM who drops in between loses nothing. */
export async function checkCombatStart(combat: Combat): Promise<void> {
  if (!game.combats.has(combat.id!) || isChecked(combat)) return;
  if (flagsOf(combat).checked) await combat.update(flagData({ checked: false, heardBy: [] }), unseen());
  const scene = scenesOf(combat)[0] ?? combat.scene ?? currentScene();
  if (isSwitchedOn("autoSurprise") && isFollowed(scene) && cardsOf(combat).length === 0) await postCheck(combat, scene);
  // Read back from the card, which may be the work of a GM who has since dropped.
  const noise = cardsOf(combat)[0]?.card.noise;
  if (noise && scene) await recordFightNoise(combat, scene, noise);
  if (game.combats.has(combat.id!))
    await combat.update(flagData({ checked: true, foeIds: foeIdsOf(combat) }), unseen());
}
