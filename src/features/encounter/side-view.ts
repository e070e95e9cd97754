import type { Term } from "../../engine/encounter/odds";
import { PROCEDURES } from "../../engine/procedures/procedures";
import { opposite, type Side } from "../../engine/rules/sides";
import { listOf, t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { length } from "../cards/phrases";
import { only, type Button, type Row, type Section } from "../cards/view";
import type { EncounterCard } from "./card";
import { contestRows, contestVerdict } from "./contest-view";

const MAX_REASONS_IN_VIEW = 2;

function termText({ amount, reason, name, isOpponents }: Term): string {
  const words = t(`Reason.${reason}`);
  const named = name === null ? words : t("Reason.Named", { reason: words, name: roster(name) });
  return t(amount > 0 ? "Sum.Plus" : "Sum.Minus", {
    amount: Math.abs(amount),
    reason: isOpponents ? t("Reason.Against", { reason: named }) : named,
  });
}

/** The sum, and what it would have meant where something else decided. */
function dieLines({ roll, ruling }: EncounterCard, side: Side): string[] {
  const { die, isSurprised, decidedBy, contest } = ruling.sides[side];
  const words = { roll: roll.dice[side], start: die.start, score: die.score, terms: die.terms.map(termText).join("") };
  const sum = t(`Procedure.${roll.encounter.procedure}.${words.terms ? "Modified" : "Plain"}`, words);
  if (contest) return [sum];
  return [
    sum,
    ...only(die.surprises !== isSurprised && decidedBy !== "die", t(die.surprises ? "Sum.SetAside" : "Sum.Regardless")),
  ];
}

/** Why the side's die does or does not decide. */
function caseLines({ occasion, roll, ruling }: EncounterCard, side: Side): string[] {
  const { die, decidedBy, contest } = ruling.sides[side];
  const { sides } = roll.encounter;
  const { readiness, immuneName } = sides[side];
  if (decidedBy === "die" && contest) return [];
  if (decidedBy === "immune") return [t("Case.immune", { name: brief(immuneName ?? "") })];
  if (decidedBy === "light") return [t("Case.light", { name: brief(sides[opposite(side)].lightBearerName ?? "") })];
  if (decidedBy === "gm" || decidedBy === "unopposed") return [t(`Case.${decidedBy}`)];
  // A bare 2 beside "not surprised" would look like a mistake.
  const reasons = die.terms.slice(0, MAX_REASONS_IN_VIEW).map(({ reason }) => t(`Reason.${reason}`));
  if (decidedBy === "die" && readiness.case === "rolls" && reasons.length > 0)
    return [t("Sum.Counting", { reasons: listOf([...new Set(reasons)]) })];
  return only(occasion !== "encounter" || readiness.case !== "rolls", t(`Case.${readiness.case}`));
}

function verdict(card: EncounterCard, side: Side, names: string): string {
  const { isSurprised, decidedBy, contest } = card.ruling.sides[side];
  const wholeName = names || t(`Side.${side}`);
  if (decidedBy === "die" && contest) return contestVerdict(card, side, wholeName);
  return t(isSurprised ? "Encounter.SideSurprised" : "Encounter.SideReady", { side: wholeName });
}

/** One side's die and verdict, and the button that marks it. */
export function sideRow(card: EncounterCard, side: Side): Row<"markSurprised"> {
  const { procedure, sides } = card.roll.encounter;
  const { names } = sides[side];
  const { isPartial, surprisedIds, contest } = card.ruling.sides[side];
  const mark: Button<"markSurprised"> = {
    action: "markSurprised",
    label: t(isPartial ? "Button.MarkSome" : "Button.MarkSurprised"),
    icon: "fa-tag",
    compact: true,
    value: side,
  };
  return {
    dice: only(!contest, { face: card.roll.dice[side], faces: PROCEDURES[procedure].faces, side }),
    text: verdict(card, side, side === "party" && names.length > 1 ? "" : brief(names)),
    lines: caseLines(card, side),
    buttons: only(surprisedIds.length > 0, mark),
  };
}

/** Who is on a side, the sum behind its die, and the GM's ways of changing it. */
export function sideDetails(card: EncounterCard, side: Side): Section<"overrule" | "applyOccasion"> {
  const { names, surprisesOn, readiness, occasions } = card.roll.encounter.sides[side];
  const { isSurprised, decidedBy, contest } = card.ruling.sides[side];
  const edgeFeet = Math.max(0, ...Object.values(readiness.edgeFeetById));
  const lines = [
    ...dieLines(card, side),
    ...only(decidedBy === "gm" && readiness.case !== "rolls", t(`Case.${readiness.case}`)),
    ...only(
      edgeFeet > 0 && card.roll.encounter.effect !== "initiative",
      t("Case.RushedFrom", { edge: length(edgeFeet, card.units) }),
    ),
    ...(!contest && surprisesOn.reason === "ordinary" && surprisesOn.name !== null
      ? [t("Encounter.Clumsiest", { name: roster(surprisesOn.name) })]
      : []),
  ];
  const label = t(isSurprised ? "Button.RuleReady" : "Button.RuleSurprised");
  return {
    title: t(`Side.${side}`),
    rows: [
      { text: roster(names), lines, buttons: [{ action: "overrule", label, icon: "fa-gavel", value: side }] },
      ...(contest ? contestRows(card, side) : []),
      ...occasions.map(({ chance, value, when, applies }, index) => ({
        text: t(`Encounter.Occasion.${chance}`, { value, when: roster(when) }),
        buttons: [
          {
            action: "applyOccasion" as const,
            label: t("Button.ApplyOdds"),
            icon: "fa-check",
            pressed: applies,
            index,
            value: side,
          },
        ],
      })),
    ],
  };
}
