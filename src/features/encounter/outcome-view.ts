import { PROCEDURES } from "../../engine/procedures/procedures";
import { SIDES } from "../../engine/rules/sides";
import { counted, t } from "../../foundry/language";
import { length } from "../cards/phrases";
import type { EncounterCard } from "./card";
import { distanceUnits } from "./distance-view";

/** Whether the card says what surprise costs. A meeting that is only rolled for may never come to blows. */
export function statesEffect({ occasion, roll }: EncounterCard): boolean {
  return occasion !== "encounter" || PROCEDURES[roll.encounter.procedure].effect !== null;
}

/** It names nobody, so it serves as the player-safe line too. */
export function headlineOf(card: EncounterCard): string {
  const { sides, isCancelled } = card.ruling;
  const { effect } = card.roll.encounter;
  const distance = length(card.ruling.distance.feet, distanceUnits(card));
  const [side, other] = SIDES.filter((each) => sides[each].isSurprised);
  if (!side) return t("Outcome.None", { distance });
  const plain = t(other ? "Outcome.Both" : `Outcome.Surprised.${side}`, { distance });
  if (!statesEffect(card)) return plain;
  if (isCancelled) return t("Outcome.Cancelled", { distance });
  if (effect === "segments") {
    const loser = SIDES.find((each) => sides[each].segments > 0);
    if (!loser) return plain;
    const segments = counted("Count.Segments", sides[loser].segments);
    return t(other ? `Outcome.BothLosing.${loser}` : `Outcome.Losing.${loser}`, { segments, distance });
  }
  if (other) return t("Outcome.SomeOfBoth", { distance });
  if (sides[side].isPartial && effect !== "turn") return t(`Outcome.Some.${side}`, { distance });
  return effect === "initiative" ? plain : t(`Outcome.${effect}.${side}`, { distance });
}

/** What the surprised lose, where the headline leaves something to say. */
export function effectNotes(card: EncounterCard): string[] {
  const { sides } = card.ruling;
  const { effect, ruleset } = card.roll.encounter;
  const losers = SIDES.map((side) => sides[side]).filter(({ segments }) => segments > 0);
  if (losers.length === 0 || effect === "segments" || !statesEffect(card)) return [];
  if (effect === "turn") return [t("Effect.turn")];
  if (effect === "round") return ruleset === "dnd5e" ? [t("Effect.firstTurn")] : [];
  const isLate = losers.some(({ surprisedIds }) => surprisedIds.some((id) => card.initiativeIds.includes(id)));
  return [t(isLate ? "Effect.initiativeFirst" : "Effect.initiative")];
}
