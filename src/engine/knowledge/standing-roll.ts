import type { EncounterRoll } from "../encounter/facts";
import type { Member } from "../perception/creature";
import type { BySide } from "../rules/sides";
import { post, type CardFacts } from "./news";
import { overlap, type Knowledge, type Occasion, type StandingRoll } from "./state";

export interface EncounterRolled extends Pick<StandingRoll, "roll" | "partyIds" | "sleeperIds"> {
  card: CardFacts;
}

/** Roll Encounter or Check Surprise. It stands, in place of any earlier roll. */
export function encounterRolled(draft: Knowledge, { card, ...kept }: EncounterRolled, occasion: Occasion): void {
  const { id, atSeconds } = occasion;
  draft.standingRoll = { ...kept, cardId: id, sceneId: card.sceneId, newTokenIds: [], atSeconds, walkedFeet: {} };
  post(draft, occasion, card, true);
}

/** A card is rerolled or overruled. Wherever its roll is kept, that follows. */
export function encounterRuled(
  draft: Knowledge,
  { cardId, roll, isSettled }: { cardId: string; roll: EncounterRoll; isSettled: boolean },
): void {
  if (draft.standingRoll?.cardId === cardId) draft.standingRoll.roll = roll;
  for (const { openCheck } of draft.combats)
    if (openCheck?.cardId === cardId) Object.assign(openCheck, { roll, isSettled });
}

/** The GM drops the standing roll. */
export function standingRollDropped(draft: Knowledge, { cardId }: { cardId: string }): void {
  if (draft.standingRoll?.cardId === cardId) draft.standingRoll = null;
}

function namedFoeIds({ roll }: StandingRoll): string[] {
  return roll.encounter.sides.foes.tokenIds;
}

/** A roll that named no foes is for those who are put down after it. */
export function tokenCreated({ standingRoll }: Knowledge, { tokenId }: { tokenId: string }): void {
  if (standingRoll && namedFoeIds(standingRoll).length === 0) standingRoll.newTokenIds.push(tokenId);
}

/** Whether the standing roll is for this foe. */
export function isCovered({ standingRoll }: Knowledge, tokenId: string): boolean {
  return !!standingRoll && [...namedFoeIds(standingRoll), ...standingRoll.newTokenIds].includes(tokenId);
}

/** The standing roll, if it settles a combat between these sides. */
export function settlingRoll(knowledge: Knowledge, { party, foes }: BySide<readonly Member[]>): StandingRoll | null {
  const { standingRoll } = knowledge;
  if (!standingRoll) return null;
  const coversFoes = foes.some(({ id }) => id !== null && isCovered(knowledge, id));
  if (namedFoeIds(standingRoll).length === 0) {
    // Foes with no token, or none at all, cannot have been there before the roll.
    return coversFoes || foes.every(({ id }) => id === null) ? standingRoll : null;
  }
  // A scout's roll does not settle a fight that the scout is not in.
  const partyIds = party.map(({ creatureId }) => creatureId);
  const isSameParty =
    partyIds.length === 0 || standingRoll.partyIds.length === 0 || overlap(partyIds, standingRoll.partyIds);
  return coversFoes && isSameParty ? standingRoll : null;
}
