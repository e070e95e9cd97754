import { formatNumber, t } from "../foundry/language";
import type { EncounterRuling } from "../engine/rules/encounter";
import type { Chance } from "../engine/rules/encounter-facts";
import { D20_STEP } from "../engine/rules/roll-under";
import { opposite, ORDINARY_CHANCE, type Side } from "../engine/rules/sides";
import type { EncounterCard } from "./card";
import { hearingSum, length, roster } from "./phrases";
import type { Button, Row } from "./view";

function reasonOf({ reason, name }: Chance): string {
  const words = t(`Reason.${reason}`);
  return name === null ? words : t("Reason.Named", { reason: words, name });
}

function term(amount: number, reason: string): string {
  return amount === 0 ? "" : t(amount > 0 ? "Sum.Plus" : "Sum.Minus", { amount: Math.abs(amount), reason });
}

function dieSum({ encounter, dice }: EncounterCard, ruling: EncounterRuling, side: Side): string {
  const { surprisedOn, modifier, skill, trained } = encounter.sides[side];
  const { surprisesOn } = encounter.sides[opposite(side)];
  // `step` is what one point of alertness adds to this procedure's score.
  const terms = (step: number): string =>
    term(step * (ORDINARY_CHANCE - surprisedOn.value), reasonOf(surprisedOn)) +
    term(step * (ORDINARY_CHANCE - surprisesOn.value), t("Reason.Against", { reason: reasonOf(surprisesOn) })) +
    term(Math.sign(step) * modifier, t("Reason.situation"));
  const roll = dice[side];
  const score = ruling.scores[side];

  if (encounter.procedure === "alertness")
    return t(terms(1) ? "Sum.Alertness" : "Sum.Plain", { roll, terms: terms(1), score });
  if (encounter.procedure === "segments") {
    const sum = terms(-1) && t("Sum.Steps", { start: ORDINARY_CHANCE, terms: terms(-1) });
    return t("Sum.Segments", { roll, score: Math.min(6, Math.max(0, score)), sum });
  }
  const steps = terms(D20_STEP) + term(trained ? D20_STEP : 0, t("Reason.trained"));
  const sum = steps && t("Sum.Steps", { start: formatNumber(skill), terms: steps });
  return t(roll <= score ? "Sum.Under" : "Sum.Over", { roll, score, sum, margin: Math.abs(score - roll) });
}

function caseLines(card: EncounterCard, side: Side): string[] {
  const { readiness, surprisesOn } = card.encounter.sides[side];
  const { overheard, edgeFeet } = readiness;
  const lines: string[] = [];
  if (surprisesOn.reason === "ordinary" && surprisesOn.name !== null)
    lines.push(t("Encounter.Clumsiest", { name: surprisesOn.name }));
  if (edgeFeet) lines.push(t("Case.RushedFrom", { edge: length(edgeFeet, card.units) }));
  else if (card.occasion !== "encounter" || !["rolls", "random"].includes(readiness.case))
    lines.push(t(`Case.${readiness.case}`));
  if (overheard)
    lines.push(hearingSum(overheard.hearing, t("Noise.FootstepsOf", { name: overheard.name }), card.units));
  if (card.overrules[side] !== null) lines.push(t("Case.Overruled"));
  return lines;
}

/** One side's die, the sum behind it, the case that applied, and the GM's buttons for it. */
export function sideRow(card: EncounterCard, ruling: EncounterRuling, side: Side): Row {
  const { names, tokenIds } = card.encounter.sides[side];
  const isSurprised = ruling.surprised[side];
  const buttons: Button[] = [
    {
      action: "overrule",
      label: t(isSurprised ? "Button.RuleReady" : "Button.RuleSurprised"),
      icon: "fa-gavel",
      compact: true,
      value: side,
    },
  ];
  if (tokenIds.length > 0 && (isSurprised || card.marked[side])) {
    buttons.push({
      action: "markSurprised",
      label: t("Button.MarkSurprised"),
      icon: "fa-tag",
      compact: true,
      pressed: card.marked[side],
      value: side,
    });
  }
  return {
    die: { face: card.dice[side], faces: card.encounter.procedure === "roll-under" ? 20 : 6, side },
    text: t(isSurprised ? "Encounter.SideSurprised" : "Encounter.SideReady", { side: t(`Side.${side}`) }),
    details: [...(names.length > 0 ? [roster(names)] : []), dieSum(card, ruling, side), ...caseLines(card, side)],
    buttons,
    buttonsBeside: true,
  };
}
