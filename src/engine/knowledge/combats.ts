import { opposite, SIDES, type BySide } from "../rules/sides";
import { addContact, knownOf } from "./contacts";
import { underWay } from "./investigations";
import { marksFallDue } from "./marks";
import { amend, post, type CardFacts } from "./news";
import { hearNoise, type NoiseEffects } from "./noises";
import { addMissing, draftScene, knownOn, overlap, removeWhere } from "./state";
import type { CombatKnowledge, Knowledge, Occasion } from "./state";

/** What is known of a combat, if anything. */
export function knownOfCombat(knowledge: Knowledge, combatId: string): CombatKnowledge | undefined {
  return knowledge.combats.find(({ id }) => id === combatId);
}

function draftCombat(draft: Knowledge, id: string): CombatKnowledge {
  if (!knownOfCombat(draft, id)) draft.combats.push({ id, round: 0, foeIds: null, openCheck: null, heardByIds: [] });
  return knownOfCombat(draft, id)!;
}

/** Ruling: a combat has one check, and another only if it is used again for other foes. `foeIds` include the fallen. */
export function needsCheck(combat: CombatKnowledge | undefined, foeIds: readonly string[]): boolean {
  return !combat?.foeIds || (foeIds.length > 0 && !overlap(foeIds, combat.foeIds));
}

export interface RoundBegan {
  combatId: string;
  round: number;
  /** The actors who are in some other combat. */
  sparedUuids: string[];
  /** The scenes on which those who are coming to look walk by its rounds. */
  sceneIds: string[];
}

/** A round begins, forwards or back. Marks last until the round that they were made in ends. */
export function roundBegan(draft: Knowledge, { combatId, round, sparedUuids, sceneIds }: RoundBegan): void {
  const combat = draftCombat(draft, combatId);
  if (round > 1 && round > combat.round) marksFallDue(draft, sparedUuids);
  if (round !== 1) combat.openCheck = null;
  // No time passes as the first round begins.
  const roundsPassed = Math.max(round, 1) - Math.max(combat.round, 1);
  for (const investigation of sceneIds.flatMap((id) => underWay(knownOn(draft, id))))
    investigation.rounds += roundsPassed;
  combat.round = round;
}

export interface CombatChecked {
  combatId: string;
  foeIds: string[];
  /** Null where the automatic check is off. */
  card: CardFacts | null;
  /** Whether it rules the combat's card again, for foes who have joined. */
  amends: boolean;
  /** The roll to keep for that, if the combat began with no foes. */
  openCheck: Omit<NonNullable<CombatKnowledge["openCheck"]>, "cardId"> | null;
  usesStandingRoll: boolean;
  /** The neighbours who hear the first blows, and share the card. */
  noise: NoiseEffects | null;
  heardByIds: string[];
}

/** A combat has its surprise check. Of two made at once by two tabs, the first stands. */
export function combatChecked(draft: Knowledge, event: CombatChecked, occasion: Occasion): void {
  const combat = draftCombat(draft, event.combatId);
  if (event.amends ? !combat.openCheck : !needsCheck(combat, event.foeIds)) return;
  const cardId = event.amends ? combat.openCheck!.cardId : occasion.id;
  combat.foeIds = event.foeIds;
  combat.heardByIds = event.heardByIds;
  combat.openCheck = event.openCheck && { ...event.openCheck, cardId };
  if (event.usesStandingRoll) draft.standingRoll = null;
  if (event.noise) hearNoise(draftScene(draft, event.noise.sceneId), event.noise, combat.id, occasion.atSeconds);
  if (event.card && event.amends) amend(draft, occasion, cardId, event.card);
  else if (event.card) post(draft, occasion, event.card, false);
}

/** A running fight is heard. `card` tells of `newIds`, who have not been reported before. */
export function fightHeard(
  draft: Knowledge,
  event: { combatId: string; effects: NoiseEffects; newIds: string[]; card: CardFacts | null },
  occasion: Occasion,
): void {
  const { heardByIds } = draftCombat(draft, event.combatId);
  hearNoise(draftScene(draft, event.effects.sceneId), event.effects, event.combatId, occasion.atSeconds);
  if (event.card && !event.newIds.every((id) => heardByIds.includes(id))) post(draft, occasion, event.card, false);
  addMissing(heardByIds, event.newIds);
}

export interface CombatEnded {
  combatId: string;
  /** Those left standing, on each scene. */
  survivors: (BySide<string[]> & { sceneId: string })[];
  /** The actors who are in some other combat. */
  sparedUuids: string[];
}

/** Marks end with their combat, and those who fought in it are forewarned of each other. */
export function combatEnded(draft: Knowledge, event: CombatEnded, { id, atSeconds }: Occasion): void {
  removeWhere(draft.combats, (combat) => combat.id === event.combatId);
  marksFallDue(draft, event.sparedUuids);
  for (const sides of event.survivors.filter(({ party, foes }) => party.length > 0 && foes.length > 0)) {
    for (const noticer of SIDES) {
      const noticed = Object.fromEntries(sides[opposite(noticer)].map((tokenId) => [tokenId, knownOf("spotted")]));
      const source = { id: `${id} ${noticer}`, sourceId: id, cause: { kind: "fight" } as const };
      const contact = { ...source, noticer, foeIds: [...sides.foes], noticed, warning: "fought" as const };
      addContact(draftScene(draft, sides.sceneId), contact, atSeconds);
    }
  }
}
