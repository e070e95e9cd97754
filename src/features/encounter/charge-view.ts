import { chargeFeet, type Charge } from "../../engine/rules/charge";
import type { Units } from "../../engine/rules/units";
import { counted, t } from "../../foundry/language";
import { brief, roster } from "../cards/names";
import { length } from "../cards/phrases";
import type { Row, Section } from "../cards/view";
import type { EncounterCard } from "./card";

function wordsOf(charge: Charge, units: Units): Record<string, string | number> {
  const { movement, segment, segmentsLeft, coveredFeet, distanceFeet, farthestFeet } = charge;
  const [nearest, farthest] = [length(distanceFeet, units), length(farthestFeet, units)];
  return {
    movement,
    segment,
    left: counted("Count.Segments", segmentsLeft),
    pace: length(chargeFeet({ movement, segments: 1 }), units),
    covered: length(coveredFeet, units),
    distance: nearest === farthest ? nearest : t("Charge.Span", { nearest, farthest }),
  };
}

function chargeRow(charge: Charge, units: Units): Row {
  const words = { ...wordsOf(charge, units), names: roster(charge.names) || t("Charge.Anyone") };
  return {
    text: counted(`Charge.${charge.outcome}`, charge.names.length, words),
    lines: charge.outcome === "inReach" ? [] : [t("Charge.Sum", words)],
  };
}

/** The quickest charge, in a line. */
export function chargeNotes({ ruling: { charges } }: EncounterCard): string[] {
  const [first] = charges;
  if (!first) return [];
  if (first.outcome !== "inReach" && first.outcome !== "arrives") return [t("Charge.NoneArrive")];
  return [
    t(`Charge.First.${first.outcome}`, { names: brief(first.names) || t("Charge.Anyone"), segment: first.segment }),
  ];
}

/** Every charge, and those whose Dexterity changes their own segments. */
export function chargeSections({ ruling, units }: EncounterCard): Section[] {
  const reactions = ruling.reactions.map(({ name, change, segments }) => ({
    text: t("Reaction.Line", { name: roster(name), segments: counted("Count.Segments", segments) }),
    lines: [t(change > 0 ? "Reaction.Slow" : "Reaction.Quick", { change: Math.abs(change) })],
  }));
  return [
    { title: t("Reaction.Title"), rows: reactions },
    { title: t("Charge.Title"), rows: ruling.charges.map((charge) => chargeRow(charge, units)) },
  ];
}
